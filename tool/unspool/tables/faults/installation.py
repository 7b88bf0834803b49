"""Whether anything installs the ready entry, on the CPUs whose vectors are set at run time."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import chain

from unspool.elf.image import Image
from unspool.elf.pointers import Pointers
from unspool.elf.symbols import addresses_of
from unspool.tables.faults.handlers import REPORTING
from unspool.tables.faults.mentions import mentions
from unspool.tables.finding import Finding
from unspool.tables.outlined import is_outlined

ENTRIES = r"unspool_fault_entr\w+"
# With LTO an installer is inlined, and its caller then names the vectors itself.
WAYS_IN = r"unspool_(fault_(entr|install|vectors)|overflow_(entry|at_interrupt))\w*"
X86_64_ENTRY_OFFSETS = range(0, 32 * 16, 16)
INSTALL = "call unspool_fault_install at boot"


def _exports_an_installer(image: Image) -> bool:
    """Another image may then install it."""
    names = image.section(".dynstr")
    with image.reading("table of exported names"):
        return bool(names and b"unspool_fault_install" in names.data())


def check_installation(image: Image) -> Iterator[Finding]:
    if not addresses_of(image, ENTRIES):
        if is_outlined(image) and not addresses_of(image, REPORTING):
            problem = "nothing installs the ready fault entry, so no outline will be saved"
            cure = f"use UNSPOOL_OUTLINE_ON_FAULT, and {INSTALL}"
            yield Finding("error", "entry-not-installed", problem, cure)
        return
    if _exports_an_installer(image):
        return
    ways_in = addresses_of(image, WAYS_IN)
    gates = addresses_of(image, "unspool_fault_entries")
    targets = ways_in | {start + offset for start in gates for offset in X86_64_ENTRY_OFFSETS}
    starts = sorted({s.address for s in image.symbols if not s.name.startswith(("$", ".L"))})
    sizes = {s.address: s.size for s in image.symbols if s.size}

    def is_the_programs(address: int) -> bool:
        start = starts[max(bisect_right(starts, address) - 1, 0)]
        return start not in ways_in or not 0 <= address - start < sizes.get(start, address + 1)

    stored = (address for address, _ in Pointers(image).holding(targets))
    if not any(map(is_the_programs, chain(mentions(image, targets), stored))):
        problem = "the ready fault entry is linked, but nothing installs it"
        yield Finding("warning", "entry-not-installed", problem, INSTALL)
