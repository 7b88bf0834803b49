"""The configuration that a crash was saved by, from the ELF file, in run-time addresses.

Only what is constant counts, since the program may have changed anything else before it crashed.
"""

import struct
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import TypeVar

from unspool.elf.constness import Constness
from unspool.elf.image import Image
from unspool.elf.symbols import addresses_of
from unspool.stacks import Stack
from unspool.tables.configuration import (
    BUILD_ID,
    FIND_STACK,
    FLAGS,
    IMAGE_WORDS,
    LIMITS,
    LOAD_BIAS,
    MAX_COUNT,
    MOST_IMAGES_BEFORE,
    REGION_WORDS,
    STACK_WORDS,
    Reader,
    Region,
)

DEFAULT_MAX_FRAMES, DEFAULT_MAX_CROSSINGS = 100_000, 32
SETUP_WORDS = 5
DUMPERS_CONFIG = 3  # in words, from the start of an unspool_dumper

T = TypeVar("T")


@dataclass(frozen=True)
class ImageSettings:
    code: range = range(0)
    red_zone: int = 0
    is_privileged: bool = False
    load_bias: int = 0
    may_be_own: bool = True  # it does not name another build ID than the file's


@dataclass
class Configuration:
    images: list[ImageSettings] = field(default_factory=list)
    stacks: list[Stack] = field(default_factory=list)
    regions: list[Region] = field(default_factory=list)
    has_all_stacks: bool = False
    max_frames: int = DEFAULT_MAX_FRAMES
    max_crossings: int = DEFAULT_MAX_CROSSINGS
    arch: bytes = b""


def _distinct(*lists: list[T]) -> list[T]:
    return list(dict.fromkeys(item for items in lists for item in items))


def _moved(code: range, distance: int) -> range:
    return range(code.start + distance, code.stop + distance)


class _Finder(Reader):
    def __init__(self, image: Image) -> None:
        super().__init__(image)
        self._is_constant = Constness(image).holds
        note = image.section(".note.gnu.build-id")
        starts = image.bounds("unspool_build_id")[0], note and note["sh_addr"]
        self._notes = {start for start in starts if start}  # where the build ID is

    def _named(self) -> Iterator[int]:
        """Through `unspool_fault`. A link-time optimiser may leave only what that points to."""
        for saver in addresses_of(self.image, "unspool_saver_"):
            yield from self.words(saver, 1) or ()
        for setup in addresses_of(self.image, "unspool_fault"):
            config, _, dumper, _, saver = self.words(setup, SETUP_WORDS) or [0] * SETUP_WORDS
            if dumper or saver:
                yield from self.words(saver or dumper + DUMPERS_CONFIG * self.word_size, 1) or ()
            yield config

    def _by_shape(self, start: int) -> Iterator[int]:
        """An image has the start of its code and of its build ID, and a configuration starts with
        an array of images."""
        word = self.word_size
        offsets = {start: 0} if start else {}  # too many words are zero
        offsets |= dict.fromkeys(self._notes, BUILD_ID * word)
        images = {at - offsets[value] for at, value in self.pointers.holding(set(offsets))}
        size = IMAGE_WORDS * word
        arrays = {at - n * size for at in images for n in range(MOST_IMAGES_BEFORE)} - {0}
        for address, array in self.pointers.holding(arrays):
            count = self.pointers.at(address + word) or 0
            if any(at in self.array(array, count, IMAGE_WORDS) for at in images):
                yield address

    def _elements(self, address: int, count: int, words: int) -> list[list[int]] | None:
        """Empty if the array is not constant, and None if it cannot be one of these at all."""
        if count > MAX_COUNT or bool(address) < bool(count) or address % self.word_size:
            return None
        if not count or not self._is_constant(address):
            return []
        found = [self.words(at, words) or [] for at in self.array(address, count, words)]
        return found if all(found) else None

    def _image(self, words: list[int]) -> ImageSettings:
        red_zone, is_privileged = words[FLAGS] & 0xFFFF, bool(words[FLAGS] >> 16 & 0xFF)
        may_be_own = not words[BUILD_ID] or words[BUILD_ID] in self._notes
        code = range(words[0], words[1])
        return ImageSettings(code, red_zone, is_privileged, words[LOAD_BIAS], may_be_own)

    def _stack(self, words: list[int]) -> Stack:
        name, start, end, link, entry_sp, partial = words
        return Stack(self.text(name), start, end, link, entry_sp, bool(partial & 0xFF))

    def _configuration(self, address: int) -> Configuration | None:
        words = self.words(address, LIMITS) if address else None
        if not words or not words[1] or not self._is_constant(address):
            return None
        images = self._elements(words[0], words[1], IMAGE_WORDS)
        stacks = self._elements(words[2], words[3], STACK_WORDS)
        regions = self._elements(words[4], words[5], REGION_WORDS)
        if images is None or stacks is None or regions is None or words[7] > MAX_COUNT:
            return None
        if any(image[0] > image[1] for image in images):
            return None
        at = address + LIMITS * self.word_size
        rest = self.image.read(at, at + (14 if self.image.machine.name == "x86_64" else 8))
        max_frames, max_crossings = struct.unpack_from("<IH", rest) if rest else (0, 0)
        return Configuration(
            [self._image(image) for image in images],
            [self._stack(stack) for stack in stacks if stack[1] < stack[2]],
            list(filter(None, self.regions(words[4], len(regions)))),
            len(stacks) == words[3] and not words[FIND_STACK],
            max_frames or DEFAULT_MAX_FRAMES,
            max_crossings or DEFAULT_MAX_CROSSINGS,
            rest[6:],
        )

    def find(self, start: int) -> Configuration:
        """If no symbol tells which of several it is, this is their sum."""
        if named := next(filter(None, map(self._configuration, self._named())), None):
            return named
        found = list(filter(None, map(self._configuration, self._by_shape(start))))
        if not found or any(self._named()):
            # The one in use is made at run time, so another tells nothing of it. But what a
            # constant region says of its code holds whichever configuration lists it.
            return Configuration(regions=list(self.loose_regions(self._is_constant)))
        return replace(
            found[0],
            images=_distinct(*(each.images for each in found)),
            stacks=_distinct(*(each.stacks for each in found)),
            regions=_distinct(*(each.regions for each in found)),
            has_all_stacks=all(each.has_all_stacks for each in found),
        )


def _relocated(found: Configuration, bias: int, mask: int) -> Configuration:
    def address(linked: int) -> int:
        return linked and linked + bias & mask

    def code(linked: range) -> range:
        return _moved(linked, address(linked.start) - linked.start)

    def stack(s: Stack) -> Stack:
        start, end, link, entry_sp = map(address, (s.start, s.end, s.link, s.entry_sp))
        return Stack(s.name, start, end, link, entry_sp, s.is_partial)

    def region(r: Region) -> Region:
        layout = r.layout and replace(r.layout, settled=code(r.layout.settled))
        return replace(r, code=code(r.code), layout=layout)

    return replace(
        found,
        images=[replace(image, code=code(image.code)) for image in found.images],
        stacks=[*map(stack, found.stacks)],
        regions=[*map(region, found.regions)],
    )


def find_configuration(image: Image, start: int, bias: int) -> Configuration:
    """For an image whose code was loaded at `start`. One that is moved without being relocated
    declares its run-time addresses itself."""
    mask = image.machine.word_mask
    found = _Finder(image).find(start - bias & mask)
    is_as_declared = not bias or any(each.code.start == start for each in found.images)
    return found if is_as_declared else _relocated(found, bias, mask)
