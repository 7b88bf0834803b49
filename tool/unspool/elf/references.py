"""What refers to what in an image, from the relocations that `--emit-relocs` leaves in it."""

import struct
from collections.abc import Iterator
from typing import NamedTuple

from elftools.elf.constants import SH_FLAGS
from elftools.elf.sections import Section

from unspool.elf.image import STT_FUNC, STT_OBJECT, STT_SECTION, Image, Symbol

# These describe every function, and call none.
_DESCRIPTIONS = (".eh_frame", ".ARM.exidx", ".ARM.extab", ".gcc_except_table", ".sframe")
_ARM_WHOLE_ADDRESS = {2, 38}  # R_ARM_ABS32 and R_ARM_TARGET1
_X86_64_FROM_NEXT_INSTRUCTION = {2, 4}  # R_X86_64_PC32 and R_X86_64_PLT32


class Reference(NamedTuple):
    source: int
    target: int | None  # None if only the instruction's own bits tell
    symbol: Symbol


def relocation_entries(
    image: Image, section: Section
) -> Iterator[tuple[int, int, int, int | None]]:
    """Each relocation's address, symbol number, type, and addend if it has one."""
    word, shift = ("Q", 32) if image.elf.elfclass == 64 else ("I", 8)
    layout = f"<2{word}" + word.lower() * (section["sh_type"] == "SHT_RELA")
    for address, info, *addend in struct.iter_unpack(layout, section.data()):
        yield address, info >> shift, info & (1 << shift) - 1, addend[0] if addend else None


def _target(image: Image, source: int, symbol: Symbol, kind: int, addend: int | None) -> int | None:
    if symbol.kind in (STT_FUNC, STT_OBJECT):
        return symbol.address
    if addend is not None:
        is_biased = image.machine.name == "x86_64" and kind in _X86_64_FROM_NEXT_INSTRUCTION
        return symbol.address + addend + 4 * (is_biased and image.holds_code(source, source + 4))
    if symbol.kind != STT_SECTION:
        return symbol.address
    if kind in _ARM_WHOLE_ADDRESS:
        return int.from_bytes(image.read(source, source + 4), "little")
    return None


def _is_wanted(image: Image, section: Section) -> bool:
    if (
        section["sh_type"] not in ("SHT_REL", "SHT_RELA")
        or section["sh_flags"] & SH_FLAGS.SHF_ALLOC
    ):
        return False
    subject = image.sections[section["sh_info"]]
    is_loaded = bool(subject["sh_flags"] & SH_FLAGS.SHF_ALLOC)
    return is_loaded and not subject.name.startswith(_DESCRIPTIONS)


def read_references(image: Image) -> list[Reference]:
    """Those from loaded code and data. An image that was linked as usual has none."""
    if not image.section(".symtab"):
        return []
    with image.reading("relocation section"):
        symbols = image.symbol_table
        return [
            Reference(source, _target(image, source, symbols[n], kind, addend), symbols[n])
            for section in image.sections
            if _is_wanted(image, section)
            for source, n, kind, addend in relocation_entries(image, section)
            if n and kind
        ]
