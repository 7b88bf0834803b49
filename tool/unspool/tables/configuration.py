"""The images and regions that a program declares, read from its data.

The structures are those of <unspool/image.h>, <unspool/config.h> and <unspool/region.h>, in words.
What the program fills in at run time cannot be seen.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

from unspool.elf.image import STT_OBJECT, Image
from unspool.elf.pointers import Pointers
from unspool.tables.format import NAMES, UNWIND
from unspool.tables.linked import table_address

IMAGE_WORDS, REGION_WORDS, LAYOUT_WORDS = 16, 8, 6
MAX_COUNT = 65535
# How far into a configuration's array the first image that has this file's tables may be.
MOST_IMAGES_BEFORE = 64


class Role(IntEnum):
    OWN_STEP = 0
    ROOT = 1
    TRAMPOLINE = 2


@dataclass(frozen=True)
class DeclaredImage:
    code: range  # empty if it is set at run time
    is_compact: bool
    has_names: bool = False  # this file's generated ones
    is_execute_only: bool = False


@dataclass(frozen=True)
class Region:
    code: range
    role: Role
    frame_register: int = 0  # of its trap layout, or 0 for SP


@dataclass(frozen=True)
class Configuration:
    images: list[DeclaredImage]  # those that use this file's own tables
    regions: list[Region]


class _Reader:
    def __init__(self, image: Image) -> None:
        self._image, self._pointers = image, Pointers(image)
        self._word = image.machine.word_size

    def _words(self, address: int, count: int) -> list[int] | None:
        words = [self._pointers.at(address + n * self._word) for n in range(count)]
        found = [word for word in words if word is not None]
        return found if len(found) == count else None

    def _code(self, start: int, end: int) -> range:
        mask = self._image.machine.word_mask & ~self._image.machine.code_bit
        return range(start & mask, end & mask)

    def _tables(self) -> Iterator[tuple[str, int | None, bool]]:
        """Each format's function, where this file's table starts, and whether it is compact."""
        start, section = self._image.bounds("unspool_eh_frame")[0], self._image.section(".eh_frame")
        if start is None and section and self._image.is_loaded(section):
            start = section["sh_addr"]
        yield "unspool_eh_frame", start, False
        yield UNWIND.reader, table_address(self._image, UNWIND), True

    def images(self) -> dict[int, DeclaredImage]:
        """By address. An image begins with its code, its format and the start of its table."""
        image, found = self._image, {}
        own_names = table_address(image, NAMES)
        for name, table, is_compact in self._tables():
            reader = image.address_of(name)
            if not table or (reader is None and image.section(".symtab")):
                continue
            for address, _ in self._pointers.holding({table}):
                address -= 3 * self._word
                if not (words := self._words(address, IMAGE_WORDS)):
                    continue
                start, end, format_, _, table_end, *_, names, _, _, load_bias, _, flags = words
                format_ &= ~image.machine.code_bit
                is_reader = format_ == reader if reader else image.holds_code(format_, format_ + 1)
                if is_reader and start <= end and table <= table_end:
                    code = self._code(start - load_bias, end - load_bias)
                    has_names, is_execute_only = names == own_names, bool(flags >> 24 & 0xFF)
                    found[address] = DeclaredImage(code, is_compact, has_names, is_execute_only)
        return found

    def _region(self, address: int) -> Region | None:
        if not (words := self._words(address, REGION_WORDS)):
            return None
        start, end, role, step, layout, step_hook, return_hook, undo_patch = words
        is_sound = {
            Role.OWN_STEP: step and bool(layout) != bool(step_hook) and not any(words[6:]),
            Role.ROOT: not any(words[3:]),
            Role.TRAMPOLINE: not any(words[3:6]) and bool(return_hook) == bool(undo_patch),
        }
        if start >= end or role not in is_sound or not is_sound[Role(role)]:
            return None
        members = self._words(layout, LAYOUT_WORDS) if layout else None
        return Region(self._code(start, end), Role(role), members[-1] & 0xFFFF if members else 0)

    def _array(self, address: int, count: int, words: int) -> range:
        return range(address, address + count * words * self._word, words * self._word)

    def _regions(self, address: int, count: int) -> Iterator[Region | None]:
        return map(self._region, self._array(address, count, REGION_WORDS))

    def configurations(self, images: set[int]) -> Iterator[tuple[set[int], list[Region]]]:
        """The images and regions of each. It begins with four arrays, each with its count."""
        size = IMAGE_WORDS * self._word
        arrays = {address - n * size for address in images for n in range(MOST_IMAGES_BEFORE)}
        for address, _ in self._pointers.holding(arrays):
            words = self._words(address, 8)
            if not words or max(words[1::2]) > MAX_COUNT:
                continue
            own = {at for at in images if at in self._array(words[0], words[1], IMAGE_WORDS)}
            if own and all(self._words(words[0] + n * size, 1) for n in (0, words[1] - 1)):
                yield own, list(filter(None, self._regions(words[4], words[5])))

    def loose_regions(self) -> Iterator[Region]:
        """For a configuration that is made at run time: each object that holds only regions."""
        size = REGION_WORDS * self._word
        for symbol in self._image.symbols:
            if symbol.kind == STT_OBJECT and symbol.size % size == 0:
                array = symbol.address, symbol.size // size
                if all(self._regions(*array)):
                    yield from filter(None, self._regions(*array))


def read_configuration(image: Image) -> Configuration:
    """If the program has several, this is their sum."""
    reader = _Reader(image)
    images = reader.images()
    found = list(reader.configurations(set(images))) if images else []
    listed = {address for addresses, _ in found for address in addresses} or set(images)
    regions = [region for _, regions in found for region in regions]
    return Configuration(
        [images[at] for at in sorted(listed)], regions or [*reader.loose_regions()]
    )
