"""An image's variables: which one is at an address, and whether start-up code sets it."""

import re
from collections.abc import Iterator

from elftools.elf.sections import Section

from unspool.elf.image import STT_OBJECT, Image, Symbol
from unspool.elf.pointers import allocated
from unspool.elf.symbols import addresses_of, source_name

_SET_AT_START = re.compile(r"\.?[sl]?(bss|datas?)")
_END_OF_START_UP = r"_*(e(bss|data|zero)|(bss|data)_end)_*"


def objects(image: Image) -> Iterator[Symbol]:
    return (symbol for symbol in image.symbols if symbol.kind == STT_OBJECT and symbol.size)


def object_with(image: Image, start: int, size: int) -> Symbol | None:
    return next((s for s in objects(image) if 0 <= start - s.address <= s.size - size), None)


def object_name(image: Image, start: int, size: int) -> str | None:
    """For a message. A member of a larger object has its offset too."""
    holder = object_with(image, start, size)
    if not holder:
        return None
    name, offset = ascii(source_name(holder))[1:-1], start - holder.address
    return f"{name}+{offset:#x}" if offset else name


def end_of(section: Section) -> int:
    return int(section["sh_addr"] + section["sh_size"])


def section_at(image: Image, address: int) -> Section | None:
    return next((s for s in allocated(image) if s["sh_addr"] <= address < end_of(s)), None)


def is_set_at_start(image: Image, address: int) -> bool:
    """Some scripts put .noinit at the end of .bss, after the symbol at which the zeroing stops."""
    section = section_at(image, address)
    if not section or not _SET_AT_START.fullmatch(section.name):
        return False
    start, end = section["sh_addr"], end_of(section)
    ends = (a for a in addresses_of(image, _END_OF_START_UP) if start < a <= end)
    return address < max(ends, default=end)
