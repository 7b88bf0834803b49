"""Tells, from a linked image, whether a crash in it will unwind."""

import struct
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace

from unspool.elf import cfi, symbols
from unspool.elf.image import STT_FUNC, Image
from unspool.tables.faults import check_faults
from unspool.tables.finding import Finding
from unspool.tables.format import NAMES, PLACE_TABLES, UNWIND, TableKind, linked_table
from unspool.tables.generate import Generator, Options
from unspool.tables.linked import fresh_table, options_of
from unspool.tables.stores import check_stores
from unspool.tables.usage import seems_used

LONGEST_PADDING = 64
# What the linker writes: version 1, a PC-relative pointer, a count, and a table of offsets.
USUAL_HEADER = b"\x01\x1b\x03\x3b"

FLAG = "compile every file with -fasynchronous-unwind-tables"
FRAGMENT = (
    "put `INCLUDE unspool.ld` in the linker script, and remove any other mention of .eh_frame"
)
GENERATE = "link through unspool_add_tables or `unspool link`"
DERIVE = f"use compact tables with derived rows: {GENERATE}"
HEADER = "link with -Wl,--eh-frame-hdr, and keep .eh_frame_hdr as unspool.ld does"
RISCV_HEADER = f"with lld, {HEADER}; the bare-metal GNU ld cannot, so use compact tables"


@dataclass(frozen=True)
class Report:
    machine: str
    build_id: str | None
    coverage: float
    derived: dict[str, list[str]]  # functions whose rows are added, mended or still unknown
    flash_bytes: dict[str, int | None]
    findings: list[Finding]

    @property
    def ok(self) -> bool:
        return all(finding.severity != "error" for finding in self.findings)


def _covered_bytes(functions: list[cfi.Function], start: int, end: int) -> int:
    index = max(bisect_right(functions, start, key=lambda f: f.start) - 1, 0)
    covered = 0
    while index < len(functions) and functions[index].start < end:
        covered += max(0, min(end, functions[index].end) - max(start, functions[index].start))
        index += 1
    return covered


def _uncovered(generator: Generator, functions: list[cfi.Function]) -> tuple[int, list[str]]:
    """The bytes of code that have no CFI, and whose they are. Padding is not code."""
    image = generator.image
    if not image.section(".symtab"):
        gaps: list[tuple[int, int]] = []
        for code in image.code:
            inside = [f for f in functions if code.start <= f.start < code.end]
            starts, ends = [code.start, *(f.end for f in inside)], [f.start for f in inside]
            gaps += zip(starts, [*ends, code.end], strict=True)
        gaps = [(start, end) for start, end in gaps if end - start > LONGEST_PADDING]
        return sum(end - start for start, end in gaps), [f"{s:#x}..{e:#x}" for s, e in gaps]

    has_rows = generator.left_out.has_rows
    named = [n for n in generator.named if has_rows(n.start)]
    missing = [(n.end - n.start - _covered_bytes(functions, n.start, n.end), n) for n in named]
    unsized = [
        ascii(s.name)[1:-1]
        for s in image.symbols
        if s.kind == STT_FUNC
        and s.size == 0
        and has_rows(s.address)
        and not _covered_bytes(functions, s.address, s.address + 1)
    ]
    lacking = [n.name for size, n in missing if size > (n.end - n.start) // 2]
    return sum(size for size, _ in missing), list(dict.fromkeys(lacking + unsized))


def _check_coverage(share: float, lacking: list[str], minimum: float) -> Iterator[Finding]:
    cure = f"{FLAG}; give assembly .cfi directives, or declare it as a region"
    if share < minimum:
        problem = f"CFI covers {share:.1%} of the code, less than {minimum:.0%}"
        yield Finding("error", "low-coverage", problem, cure, tuple(lacking))
    elif lacking:
        yield Finding("warning", "no-cfi", "some functions have no CFI", cure, tuple(lacking))


def _returning_with_frame(generator: Generator) -> list[int]:
    """At a return the frame is gone, so a row that still has one is wrong."""
    image, machine = generator.image, generator.image.machine
    instruction = machine.return_instruction

    def returns_with_frame(function: cfi.Function) -> bool:
        code = image.read(function.start, function.end)
        return any(
            code.startswith(instruction, address - function.start)
            for start, end, row in function.spans()
            if (row.cfa_column, row.cfa_offset, row.cfa_expression) != (machine.sp, 0, None)
            and machine.sp not in dict(row.rules)
            for address in range(start, end, len(instruction))
        )

    return [f.start for f in generator.functions if instruction and returns_with_frame(f)]


def _check_epilogues(generator: Generator) -> Iterator[Finding]:
    """For an image whose walk takes the CFI as it is."""
    mended = generator.derivation.mended
    if wrong := [*filter(generator.left_out.has_rows, mended or _returning_with_frame(generator))]:
        yield Finding(
            "warning",
            "no-epilogue-cfi",
            "the CFI is wrong in some epilogues, so an interrupt there may not unwind",
            DERIVE if mended else f"{FLAG}, with GCC or with clang 19 or newer",
            tuple(symbols.describe(generator.named, start) for start in wrong),
        )


def _check_header(image: Image, eh_frame: cfi.Source) -> Iterator[Finding]:
    section = image.section(".eh_frame_hdr")
    data = section.data() if section and image.is_loaded(section) else b""
    if not section or len(data) < 12 or not data.startswith(USUAL_HEADER):
        problem = "there is no search table in .eh_frame_hdr, so each frame scans .eh_frame"
        cure = RISCV_HEADER if image.machine.name.startswith("riscv") else HEADER
        yield Finding("warning", "no-header", problem, cure)
        return
    base, mask = section["sh_addr"], image.machine.word_mask
    pointer, count = struct.unpack_from("<iI", data, 4)
    table = data[12 : 12 + 8 * count]
    pairs = list(struct.iter_unpack("<ii", table)) if len(table) == 8 * count else []
    listed = {(base + start & mask, base + fde & mask) for start, fde in pairs}
    live = set(cfi.fde_addresses(image, eh_frame))
    unlisted = {start for start, _ in live} - {start for start, _ in live & listed}
    # For an empty function and the one that shares its address, lld lists only the first.
    unlisted -= {start for start, fde in listed if image.read(fde + 12, fde + 16) == bytes(4)}
    if unlisted or pairs != sorted(pairs, key=lambda pair: pair[0]):
        yield Finding("error", "wrong-header", ".eh_frame_hdr does not match .eh_frame", FRAGMENT)
    elif base + 4 + pointer & mask != eh_frame.address:
        problem = ".eh_frame_hdr does not point at .eh_frame, which misleads other tools"
        yield Finding("warning", "wrong-header", problem, FRAGMENT)


def _check_eh_frame(image: Image) -> Iterator[Finding]:
    """For an image whose walk reads .eh_frame."""
    eh_frame = cfi.source(image, ".eh_frame")
    if not eh_frame:
        if image.address_of("unspool_eh_frame") is not None:  # that function always has an FDE
            yield Finding("error", "dropped", "the linker dropped .eh_frame", FRAGMENT)
        elif image.section(".debug_frame"):
            problem = "the only CFI is .debug_frame, which is not loaded"
            yield Finding("error", "not-loaded", problem, f"{FLAG}, or {GENERATE}")
        else:
            yield Finding("error", "no-tables", "there is no CFI", f"{FLAG}, and {FRAGMENT}")
        return
    section = image.section(".eh_frame")
    if section and not image.is_loaded(section):
        yield Finding(
            "error", "not-loaded", ".eh_frame is not loaded", f"{FRAGMENT}; or {GENERATE}"
        )
        return
    if not section:
        yield Finding("warning", "folded", ".eh_frame is folded into another section", FRAGMENT)
    start, end = image.bounds("unspool_eh_frame")
    if start is not None and (start != eh_frame.address or start == end):
        problem = "unspool_eh_frame_start and _end do not enclose .eh_frame"
        yield Finding("error", "misplaced", problem, FRAGMENT)
    yield from _check_header(image, eh_frame)


def _check_generated(image: Image, kind: TableKind) -> Iterator[Finding]:
    table = linked_table(image, kind)
    if table and not fresh_table(image, kind):
        yield Finding("error", "stale", f"{kind.title} were made from other code", GENERATE)
    elif not table and seems_used(image, kind.reader, kind.symbol):
        problem = f"the configuration uses {kind.title}, but none are loaded"
        has_place = table is not None
        cure = GENERATE if has_place else f"{GENERATE}, and {PLACE_TABLES}"
        yield Finding("error", "not-generated", problem, cure)


def _check_identity(image: Image) -> Iterator[Finding]:
    if not image.build_id:
        cure = "link with -Wl,--build-id, and keep .note.gnu.build-id as unspool.ld does"
        yield Finding("warning", "no-build-id", "a report will not say which build crashed", cure)
    start, end = image.bounds("unspool_code")
    if start is not None and end is not None:
        outside = [
            f"{c.start:#x}..{c.end:#x}" for c in image.code if c.start < start or c.end > end
        ]
        if outside:
            cure = "assign unspool_code_start and unspool_code_end, or declare a second image"
            problem = "some code is outside UNSPOOL_THIS_IMAGE"
            yield Finding("warning", "code-outside", problem, cure, tuple(outside))


def _flash_bytes(generator: Generator) -> dict[str, int | None]:
    """What each kind of table costs, or would."""
    image, functions = generator.image, generator.functions
    source = cfi.source(image, ".eh_frame")
    return {
        "code": sum(len(code.data) for code in image.code),
        "eh_frame": len(source.data) + 12 + 8 * len(cfi.fde_addresses(image, source))
        if source
        else None,
        "compact": len(fresh_table(image, UNWIND) or generator.table(UNWIND))
        if functions
        else None,
        "names": len(fresh_table(image, NAMES) or generator.table(NAMES))
        if generator.named
        else None,
    }


def _derived(generator: Generator) -> dict[str, list[str]]:
    found = generator.derivation
    groups = {"added": found.added, "mended": found.mended, "unknown": found.unknown}
    unsized = {
        s.address: ascii(s.name)[1:-1] for s in generator.image.symbols if s.kind == STT_FUNC
    }
    names = unsized | {named.start: named.name for named in generator.named}
    return {
        group: [
            names.get(start) or symbols.describe(generator.named, start)
            for start in starts
            if generator.left_out.has_rows(start)
        ]
        for group, starts in groups.items()
    }


def _uses_derived_rows(generator: Generator, options: Options) -> bool:
    linked = linked_table(generator.image, UNWIND)
    if not linked or generator.derivation.functions == generator.functions:
        return False
    plain = Generator(generator.image, replace(options, derive=False))
    return not plain.functions or linked != plain.table(UNWIND)


def _in_eh_frame(image: Image, functions: list[cfi.Function]) -> list[cfi.Function]:
    """The device cannot read .debug_frame. An image that has nothing else has its own finding."""
    eh_frame = cfi.source(image, ".eh_frame")
    if not eh_frame:
        return functions
    starts = {start for start, _ in cfi.fde_addresses(image, eh_frame)}
    return [function for function in functions if function.start in starts]


def check(image: Image, minimum_coverage: float) -> Report:
    options = options_of(image)
    generator = Generator(image, options)
    is_compact = bool(
        linked_table(image, UNWIND) or seems_used(image, UNWIND.reader, UNWIND.symbol)
    )
    reads_eh_frame = not is_compact or seems_used(image, "unspool_eh_frame", "unspool_eh_frame")
    is_derived = not reads_eh_frame and _uses_derived_rows(generator, options)
    functions = generator.derivation.functions if is_derived else generator.functions
    if not is_compact:
        functions = _in_eh_frame(image, functions)
    covered = sum(function.end - function.start for function in functions)
    missing, lacking = _uncovered(generator, functions)
    share = covered / (covered + missing) if covered else 0.0

    findings = [
        *_check_generated(image, UNWIND),
        *_check_generated(image, NAMES),
    ]
    if reads_eh_frame:
        findings += _check_eh_frame(image)
    if generator.functions:
        findings += _check_coverage(share, lacking, minimum_coverage)
        if not is_derived:
            findings += _check_epilogues(generator)
        if caveats := generator.caveats():
            problem = "with compact tables, a walk may stop in some functions"
            cure = "generate them with --keep for a register that is named; otherwise use .eh_frame"
            findings.append(Finding("warning", "compact-loses", problem, cure, tuple(caveats)))
    findings += _check_identity(image)
    findings += check_stores(image)
    findings += check_faults(image)
    derived, sizes = _derived(generator), _flash_bytes(generator)
    return Report(image.machine.name, image.build_id, share, derived, sizes, findings)
