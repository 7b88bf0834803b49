"""The images and regions that a program declares, read from its data.

The structures are those of <unspool/image.h>, <unspool/config.h> and <unspool/region.h>, in words.
What the program fills in at run time cannot be seen.
"""

import struct
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import IntEnum

from unspool.elf.image import STT_OBJECT, Image
from unspool.elf.pointers import Pointers
from unspool.tables.format import NAMES, UNWIND
from unspool.tables.linked import table_address

IMAGE_WORDS, STACK_WORDS, REGION_WORDS, LAYOUT_WORDS = 16, 6, 8, 10
# In words, from the start of an unspool_config, an unspool_image and an unspool_region.
READABLE, FIND_STACK, FALLBACKS, LIMITS = 6, 10, 12, 17
FORMAT, BUILD_ID, LOAD_BIAS, FLAGS = 2, 7, 13, 15
LAYOUT = 4
MAX_COUNT, MAX_NAME_LENGTH = 65535, 79
SLOT = struct.Struct("<3H")
# How far into a configuration's array the first image that has this file's tables may be.
MOST_IMAGES_BEFORE = 64


class Role(IntEnum):
    OWN_STEP = 0
    ROOT = 1
    TRAMPOLINE = 2
    HANDLER = 3


@dataclass(frozen=True)
class DeclaredImage:
    code: range  # empty if it is set at run time
    is_compact: bool
    has_names: bool = False  # this file's generated ones
    is_execute_only: bool = False


@dataclass(frozen=True)
class Layout:
    slots: tuple[tuple[int, int, int], ...]  # one register each, with its offset and size
    size: int
    pc_is_return_address: bool
    name: str | None
    frame_register: int  # or 0 for SP
    frame_offset: int
    frame_is_linked: bool
    settled: range


@dataclass(frozen=True)
class Region:
    code: range
    role: Role
    layout: Layout | None = None
    has_hook: bool = False

    @property
    def frame_register(self) -> int:
        return self.layout.frame_register if self.layout else 0


@dataclass(frozen=True)
class Configuration:
    images: list[DeclaredImage]  # those that use this file's own tables
    regions: list[Region]


class Reader:
    def __init__(self, image: Image) -> None:
        self.image, self.pointers = image, Pointers(image)
        self.word_size = image.machine.word_size

    def words(self, address: int, count: int) -> list[int] | None:
        words = [self.pointers.at(address + n * self.word_size) for n in range(count)]
        found = [word for word in words if word is not None]
        return found if len(found) == count else None

    def _code(self, start: int, end: int) -> range:
        mask = self.image.machine.word_mask & ~self.image.machine.code_bit
        return range(start & mask, end & mask)

    def _tables(self) -> Iterator[tuple[str, int | None, bool]]:
        """Each format's function, where this file's table starts, and whether it is compact."""
        start, section = self.image.bounds("unspool_eh_frame")[0], self.image.section(".eh_frame")
        if start is None and section and self.image.is_loaded(section):
            start = section["sh_addr"]
        yield "unspool_eh_frame", start, False
        yield UNWIND.reader, table_address(self.image, UNWIND), True

    def images(self) -> dict[int, DeclaredImage]:
        """By address. An image begins with its code, its format and the start of its table."""
        image, found = self.image, {}
        own_names = table_address(image, NAMES)
        for name, table, is_compact in self._tables():
            reader = image.address_of(name)
            if not table or (reader is None and image.section(".symtab")):
                continue
            for address, _ in self.pointers.holding({table}):
                address -= 3 * self.word_size
                if not (words := self.words(address, IMAGE_WORDS)):
                    continue
                start, end, format_, _, table_end, *_, names, _, _, load_bias, _, flags = words
                format_ &= ~image.machine.code_bit
                is_reader = format_ == reader if reader else image.holds_code(format_, format_ + 1)
                if is_reader and start <= end and table <= table_end:
                    code = self._code(start - load_bias, end - load_bias)
                    has_names, is_execute_only = names == own_names, bool(flags >> 24 & 0xFF)
                    found[address] = DeclaredImage(code, is_compact, has_names, is_execute_only)
        return found

    def text(self, address: int) -> str | None:
        """As much of a name as the device would show."""
        found = bytearray()
        for at in range(address, address + MAX_NAME_LENGTH) if address else ():
            if (byte := self.image.read(at, at + 1)) in (b"", b"\0"):
                break
            found += byte
        return found.decode(errors="backslashreplace") or None

    def _slots(self, address: int, count: int) -> Iterator[tuple[int, int, int]]:
        """A slot that is wider than a word holds consecutive registers."""
        word, limit = self.word_size, len(self.image.machine.arch.registers)
        data = self.image.read(address, address + min(count, MAX_COUNT) * SLOT.size)
        for first, offset, size in SLOT.iter_unpack(data):
            for register, done in zip(range(first, limit), range(0, size, word), strict=False):
                yield register, offset + done, min(size, word)

    def _layout(self, address: int) -> Layout | None:
        if not (words := self.words(address, LAYOUT_WORDS) if address else None):
            return None
        slots, count, size, is_return, name, register, offset, is_linked, *settled = words
        return Layout(
            tuple(self._slots(slots, count)),
            size,
            bool(is_return & 0xFF),
            self.text(name),
            register & 0xFFFF,
            offset,
            bool(is_linked & 0xFF),
            self._code(*settled),
        )

    def _region(self, address: int) -> Region | None:
        if not (words := self.words(address, REGION_WORDS)):
            return None
        start, end, role, step, layout, step_hook, return_hook, undo_patch = words
        is_sound = {
            Role.OWN_STEP: step and not (layout and step_hook) and not any(words[6:]),
            Role.HANDLER: step and step_hook and not layout and not any(words[6:]),
            Role.ROOT: not any(words[3:]),
            Role.TRAMPOLINE: not any(words[3:6]) and bool(return_hook) == bool(undo_patch),
        }
        if start >= end or role not in is_sound or not is_sound[Role(role)]:
            return None
        has_hook = bool(step_hook or return_hook)
        return Region(self._code(start, end), Role(role), self._layout(layout), has_hook)

    def array(self, address: int, count: int, words: int) -> range:
        return range(address, address + count * words * self.word_size, words * self.word_size)

    def regions(self, address: int, count: int) -> Iterator[Region | None]:
        return map(self._region, self.array(address, count, REGION_WORDS))

    def listing(self, images: set[int]) -> Iterator[tuple[int, set[int]]]:
        """The address of each configuration that lists any of these images, and those that it
        does. It begins with four arrays, each with its count."""
        size = IMAGE_WORDS * self.word_size
        arrays = {address - n * size for address in images for n in range(MOST_IMAGES_BEFORE)}
        for address, _ in self.pointers.holding(arrays):
            words = self.words(address, 8)
            if not words or max(words[1::2]) > MAX_COUNT:
                continue
            own = {at for at in images if at in self.array(words[0], words[1], IMAGE_WORDS)}
            if own and all(self.words(words[0] + n * size, 1) for n in (0, words[1] - 1)):
                yield address, own

    def configurations(self, images: set[int]) -> Iterator[tuple[set[int], list[Region]]]:
        """The images and regions of each."""
        for address, own in self.listing(images):
            regions, count = self.words(address + 4 * self.word_size, 2) or (0, 0)
            yield own, list(filter(None, self.regions(regions, count)))

    def loose_regions(self, is_wanted: Callable[[int], bool] = lambda _: True) -> Iterator[Region]:
        """For a configuration that is made at run time: each object that holds only regions."""
        size = REGION_WORDS * self.word_size
        for symbol in self.image.symbols:
            if symbol.kind == STT_OBJECT and symbol.size % size == 0:
                array = symbol.address, symbol.size // size
                if all(self.regions(*array)) and symbol.size and is_wanted(symbol.address):
                    yield from filter(None, self.regions(*array))


def read_configuration(image: Image) -> Configuration:
    """If the program has several, this is their sum."""
    reader = Reader(image)
    images = reader.images()
    found = list(reader.configurations(set(images))) if images else []
    listed = {address for addresses, _ in found for address in addresses} or set(images)
    regions = [region for _, regions in found for region in regions]
    return Configuration(
        [images[at] for at in sorted(listed)], regions or [*reader.loose_regions()]
    )
