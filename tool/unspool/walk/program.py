"""The images and the configuration of a program as it ran, in run-time addresses. Many crashes
share one, so it remembers what it has found out about each address."""

from dataclasses import dataclass
from functools import cached_property

from elftools.elf.sections import ARMAttributesSection

from unspool.elf.image import Image
from unspool.elf.symbols import source_name
from unspool.machines import Machine
from unspool.spans import Spans
from unspool.tables.configuration import Region, Role
from unspool.walk import cpus
from unspool.walk.calls import follows_call
from unspool.walk.configuration import Configuration, ImageSettings
from unspool.walk.derived import Derived
from unspool.walk.entries import Entries
from unspool.walk.rows import Row, row_of

ASSERT_FUNCTIONS = (
    "unspool_outline_assert_failed_",
    *("unspool_freertos_outline_", "unspool_freertos_fail_"),
)
MAX_SITES = 1 << 18  # damaged records bring ever new addresses
_EF_RISCV_RVE = 8
_BEFORE_ARMV8M = (10, 11, 12, 13)  # values of Tag_CPU_arch
# The C runtime's own sections, which a program that is under way does not return into.
_RUNTIME_SECTIONS = (".init", ".fini")


@dataclass(eq=False)
class Code:
    """An image. Without its file it has no rows, and its code cannot be read."""

    declared: range
    settings: ImageSettings
    rows: Derived | None = None
    bias: int = 0

    @cached_property
    def entries(self) -> Entries | None:
        return Entries(self.rows) if self.rows else None

    def linked(self, address: int) -> int:
        return address - self.bias & self.rows.image.machine.word_mask if self.rows else address

    def read(self, address: int, size: int) -> bytes:
        start = self.linked(address)
        return self.rows.image.read_code(start, start + size) if self.rows else b""


@dataclass(slots=True)
class Site:
    """What is at an address. For a return address, that is the one before it."""

    code: Code | None
    region: Region | None
    row: Row | None
    root: Region | None  # UNSPOOL_ROOT names only the start of the function
    follows_call: bool  # of the next address
    is_ordinary: bool  # a return to the next address needs no other check


NOWHERE = Site(None, None, None, None, False, False)


def _may_be_armv8m(image: Image) -> bool:
    with image.reading("attributes section"):
        return not any(
            attribute.value in _BEFORE_ARMV8M
            for section in image.sections
            if isinstance(section, ARMAttributesSection)
            for vendor in section.iter_subsections("aeabi")
            for scope in vendor.iter_subsubsections()
            for attribute in scope.iter_attributes("TAG_CPU_ARCH")
        )


def _cpu(machine: Machine, image: Image | None, settings: bytes) -> cpus.Cpu:
    if machine.name == "cortex-m":
        return cpus.CortexM(machine, settings, not image or _may_be_armv8m(image))
    if machine.name.startswith("riscv"):
        return cpus.RiscV(machine, settings, bool(image and image.elf["e_flags"] & _EF_RISCV_RVE))
    return (cpus.AArch64 if machine.name == "aarch64" else cpus.X86)(machine, settings)


class Program:
    def __init__(self, machine: Machine, codes: list[Code], configuration: Configuration) -> None:
        self.codes, self.configuration = codes, configuration
        self._files = [(code, code.rows.image) for code in codes if code.rows]
        self.cpu = _cpu(machine, self._files[0][1] if self._files else None, configuration.arch)
        self.has_roots = any(region.role == Role.ROOT for region in configuration.regions)
        self.sites: dict[int, Site] = {}

    def code_at(self, address: int) -> Code | None:
        """As generated tables would, a file adds the code that lies outside the declared range."""
        declared = next((code for code in self.codes if address in code.declared), None)
        return declared or next((code for code, _ in self._files if code.read(address, 1)), None)

    def region_at(self, address: int) -> Region | None:
        return next((r for r in self.configuration.regions if address in r.code), None)

    def _root_at(self, start: int) -> Region | None:
        region = self.region_at(start)
        return region if region and region.role == Role.ROOT else None

    def site(self, address: int) -> Site:
        if address not in self.sites:
            if len(self.sites) == MAX_SITES:
                self.sites.clear()
            self.sites[address] = self._site(address)
        return self.sites[address]

    def _site(self, address: int) -> Site:
        code, region = self.code_at(address), self.region_at(address)
        if not code or not code.rows:
            return Site(code, region, None, None, bool(code), False)
        image, linked = code.rows.image, code.linked(address)
        extent = code.rows.extent_at(linked)
        root = self._root_at(address - linked + extent.start) if extent else None
        is_declared = root or (region and region.role != Role.TRAMPOLINE)
        is_outermost = code.entries and code.entries.hold(linked)
        function = code.rows.at(linked, is_needed=not (is_declared or is_outermost))
        root = root or (self._root_at(address - linked + function.start) if function else None)
        row = row_of(image.machine, function, linked)
        owner = self.region_at(address - linked + function.start) if function else None
        region = region or (owner if owner and owner.role == Role.HANDLER else None)
        # Unlike the device, the host can read code that is execute-only.
        is_after_call = follows_call(image, linked + 1)
        is_ordinary = is_after_call and not region and not self.region_at(address + 1)
        return Site(code, region, row, root, is_after_call, is_ordinary)

    def follows_call(self, pc: int) -> bool:
        """For a word that may be anything, so it looks for no row."""
        if known := self.sites.get(pc - 1):
            return known.follows_call
        code = self.code_at(pc - 1)
        return bool(code and (not code.rows or follows_call(code.rows.image, code.linked(pc))))

    def unsigned(self, saved: int) -> int:
        """Of a return address that its row says is signed. By default the device's CPU strips the
        signature. Only the images can tell the host how wide that is."""
        cpu, usual = self.cpu, self.cpu.code_address(saved)
        if not isinstance(cpu, cpus.AArch64) or cpu.address_bits or self.code_at(usual - 1):
            return usual
        others = (cpu.stripped(saved, bits) for bits in range(52, 24, -1))
        return next((pc for pc in others if self.follows_call(pc)), usual)

    @cached_property
    def has_undeclared_calls(self) -> bool:
        """Whether a sound return address may lie where an outline does not keep it."""
        kept = Spans(code.declared for code in self.codes)
        kept |= Spans(region.code for region in self.configuration.regions)
        for code, image in self._files:
            runtime = filter(None, map(image.section, _RUNTIME_SECTIONS))
            outside = Spans(range(run.start, run.end) for run in image.code)
            outside -= Spans(range(s["sh_addr"], s["sh_addr"] + s["sh_size"]) for s in runtime)
            outside -= Spans(range(code.linked(r.start), code.linked(r.stop)) for r in kept)
            if any(follows_call(image, address + 1) for span in outside for address in span):
                return True
        return False

    @cached_property
    def assert_code(self) -> list[range]:
        """Of the functions between an assert and its outline."""
        return [
            range(start := symbol.address + code.bias & self.cpu.mask, start + symbol.size)
            for code, image in self._files
            for symbol in image.symbols
            if source_name(symbol) in ASSERT_FUNCTIONS
        ]
