"""Whether the tables that the walk needs are in the image, and whole."""

import struct
from collections.abc import Iterator

from unspool.elf import cfi
from unspool.elf.image import Image
from unspool.tables.check.cures import COMPACT, FRAGMENT, GENERATE, compile_with_cfi
from unspool.tables.finding import Finding
from unspool.tables.format import PLACE_TABLES, TableKind
from unspool.tables.linked import fresh_table, table_in

# What the linker writes: version 1, a PC-relative pointer, a count, and a table of offsets.
USUAL_HEADER = b"\x01\x1b\x03\x3b"

HEADER = "link with -Wl,--eh-frame-hdr, and keep .eh_frame_hdr as unspool.ld does"
RISCV_HEADER = f"with lld, {HEADER}; the bare-metal GNU ld cannot, so {COMPACT}"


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


def check_eh_frame(image: Image) -> Iterator[Finding]:
    """For an image whose walk reads .eh_frame."""
    eh_frame, flags = cfi.source(image, ".eh_frame"), compile_with_cfi(image.machine)
    if not eh_frame:
        if image.address_of("unspool_eh_frame") is not None:  # that function always has an FDE
            yield Finding("error", "dropped", "the linker dropped .eh_frame", FRAGMENT)
        elif image.section(".debug_frame"):
            problem = "the only CFI is .debug_frame, which is not loaded"
            yield Finding("error", "not-loaded", problem, f"{flags}; or {COMPACT}")
        else:
            yield Finding("error", "no-tables", "there is no CFI", f"{flags}, and {FRAGMENT}")
        return
    section = image.section(".eh_frame")
    if section and not image.is_loaded(section):
        yield Finding("error", "not-loaded", ".eh_frame is not loaded", f"{FRAGMENT}; or {COMPACT}")
        return
    if not section:
        yield Finding("warning", "folded", ".eh_frame is folded into another section", FRAGMENT)
    start, end = image.bounds("unspool_eh_frame")
    if start is not None and (start != eh_frame.address or start == end):
        problem = "unspool_eh_frame_start and _end do not enclose .eh_frame"
        yield Finding("error", "misplaced", problem, FRAGMENT)
    yield from _check_header(image, eh_frame)


def check_generated(image: Image, kind: TableKind, is_used: bool) -> Iterator[Finding]:
    table = table_in(image, kind)
    if table and not fresh_table(image, kind):
        yield Finding("error", "stale", f"{kind.title} were made from other code", GENERATE)
    elif not table and is_used:
        problem = f"the configuration uses {kind.title}, but none are loaded"
        # The linker does not load a section that is left empty, and its symbols go with it.
        has_place = table is not None or any(s.name == ".unspool_tables" for s in image.sections)
        cure = GENERATE if has_place else f"{GENERATE}, and {PLACE_TABLES}"
        yield Finding("error", "not-generated", problem, cure)
