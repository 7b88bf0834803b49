"""Finds Cortex-M vector tables by their contents, since vendors agree on no name for one."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass

from unspool.elf.image import STT_OBJECT, Image
from unspool.elf.pointers import contents
from unspool.elf.symbols import addresses_of

RESET, NMI, HARD_FAULT = 1, 2, 3
SYSTEM_SLOTS = 16
# Vendors keep checksums and headers in the slots that some CPUs reserve.
RESERVED = {7, 8, 9, 10, 13}
VTOR_ALIGNMENT = 128
# How far into the code a boot header, such as the pico-sdk's boot2, may push the table.
LONGEST_HEADER = 0x2000


@dataclass(frozen=True)
class VectorTable:
    address: int
    slots: tuple[int, ...]  # the system's, or as many of them as the table has


def is_handler(image: Image, word: int) -> bool:
    return bool(word & 1) and image.holds_code(word - 1, word + 1)


def _is_plausible(image: Image, slots: tuple[int, ...]) -> bool:
    return (
        len(slots) > HARD_FAULT
        and slots[0] % 4 == 0
        and is_handler(image, slots[RESET])
        and all(not word or is_handler(image, word) for word in slots[NMI : HARD_FAULT + 1])
    )


def _is_whole(image: Image, slots: tuple[int, ...]) -> bool:
    handlers = (word for n, word in enumerate(slots) if n and n not in RESERVED)
    return len(slots) == SYSTEM_SLOTS and all(not w or is_handler(image, w) for w in handlers)


def vector_tables(image: Image) -> Iterator[VectorTable]:
    """Everything that could be one, and that VTOR could point at."""
    sizes = {s.address: s.size for s in image.symbols if s.kind == STT_OBJECT and s.size}
    for start, data in contents(image):
        for offset in range(-start % VTOR_ALIGNMENT, len(data), VTOR_ALIGNMENT):
            size = min(sizes.get(start + offset, len(data)), len(data) - offset)
            slots = struct.unpack_from(f"<{min(size // 4, SYSTEM_SLOTS)}I", data, offset)
            if _is_plausible(image, slots):
                yield VectorTable(start + offset, slots)


def boot_table(image: Image, tables: list[VectorTable]) -> VectorTable | None:
    """The first that resets to the entry point. Some images have an entry point that only a
    debugger uses, or none, and then it is a whole table near the start of the code."""
    stacked = sorted((table for table in tables if table.slots[0]), key=lambda t: t.address)
    entered = (table for table in stacked if table.slots[RESET] == image.elf["e_entry"] | 1)
    first = (
        table
        for table in stacked
        if _is_whole(image, table.slots)
        and table.slots[HARD_FAULT]
        and table.address < image.code[0].start + LONGEST_HEADER
    )
    return next(entered, None) or next(first, None)


def entry_points(image: Image) -> set[int]:
    """With no ENTRY, a linker for Cortex-M names whichever function is first, without the Thumb
    bit. CMSIS's reset handler goes on to newlib's own entry, which moves SP and has no CFI."""
    entry = image.elf["e_entry"]
    if not image.machine.code_bit:
        return {entry}
    table = boot_table(image, list(vector_tables(image)))
    named = entry, table.slots[RESET] if table else 0
    return {each - 1 for each in named if each & 1} | addresses_of(image, "_mainCRTStartup")
