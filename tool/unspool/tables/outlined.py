"""Whether an image saves outlines, and the configuration that it saves them by."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from unspool.elf.constness import Constness
from unspool.elf.image import STT_OBJECT, Image
from unspool.elf.pointers import Pointers
from unspool.elf.symbols import addresses_of, source_name
from unspool.tables.configuration import (
    BUILD_ID,
    FALLBACKS,
    FIND_STACK,
    FORMAT,
    IMAGE_WORDS,
    LAYOUT,
    LOAD_BIAS,
    MAX_COUNT,
    REGION_WORDS,
    Reader,
    Region,
)

MARK = ".unspool_outline"  # the section that unspool-outline.ld makes
SAVER = 4  # in words, from the start of an unspool_fault_setup


def has_writer(image: Image, kinds: str = "(rtos_)?outline") -> bool:
    """Any function may be inlined, but the entry's assembly must read this pointer."""
    stacks = addresses_of(image, f"unspool_{kinds}_reserves_")
    chosen = addresses_of(image, "unspool_reserves_") if stacks else ()
    return any(Pointers(image).at(address) in stacks for address in chosen)


def is_outlined(image: Image) -> bool:
    """The mark tells even if the file is stripped, or the linker has dropped an unused entry."""
    return bool(image.section(MARK)) or has_writer(image)


@dataclass
class OutlineSetup:
    """What the file shows of it. A member is None if that is decided at run time."""

    code: list[range] | None = None  # of the images
    regions: list[Region] = field(default_factory=list)
    has_stacks: bool | None = None
    has_build_id: bool | None = None
    has_tables: bool = False
    has_fallbacks: bool = False
    variables: list[str] = field(default_factory=list)  # the parts that are not const


class _SetupReader(Reader):
    def __init__(self, image: Image) -> None:
        super().__init__(image)
        self._is_constant = Constness(image).holds
        self._setup = OutlineSetup()

    def _addresses(self) -> Iterator[int | None]:
        """A link-time optimiser may leave only the configuration itself, which is then found
        through its image."""
        image, at = self.image, self.pointers.at
        savers = [at(a + SAVER * self.word_size) for a in addresses_of(image, "unspool_fault")]
        yield from map(at, filter(None, [*addresses_of(image, "unspool_saver_"), *savers]))
        if note := image.bounds("unspool_build_id")[0]:
            images = {a - BUILD_ID * self.word_size for a, _ in self.pointers.holding({note})}
            yield from (address for address, _ in self.listing(images))

    def _expect_constant(self, address: int, part: str) -> bool:
        if self._is_constant(address):
            return True
        objects = (s for s in self.image.symbols if s.kind == STT_OBJECT)
        holder = next((s for s in objects if 0 <= address - s.address < s.size), None)
        name = ascii(source_name(holder))[1:-1] if holder else f"{address:#x}"
        if (line := f"{name}: {part}") not in self._setup.variables:
            self._setup.variables.append(line)
        return False

    def _read_images(self, address: int, count: int) -> None:
        is_constant = not count or self._expect_constant(address, "the images")
        array = self.array(address, count, IMAGE_WORDS)
        images = [words for at in array if (words := self.words(at, IMAGE_WORDS))]
        self._setup.has_tables = any(words[FORMAT] for words in images)
        if is_constant:
            self._setup.has_build_id = any(w[BUILD_ID] < w[BUILD_ID + 1] for w in images)
            self._setup.code = [
                self._code(w[0] - w[LOAD_BIAS], w[1] - w[LOAD_BIAS]) for w in images
            ]

    def _read_regions(self, address: int, count: int) -> None:
        if count:
            self._expect_constant(address, "the regions")
        self._setup.regions = list(filter(None, self.regions(address, count)))
        for at in self.array(address, count, REGION_WORDS):
            if layout := self.pointers.at(at + LAYOUT * self.word_size):
                self._expect_constant(layout, "a trap layout")
                if slots := self.pointers.at(layout):
                    self._expect_constant(slots, "a trap layout's slots")

    def read(self) -> OutlineSetup:
        setup, address = self._setup, next(filter(None, self._addresses()), None)
        is_constant = address and self._expect_constant(address, "the configuration")
        words = self.words(address, FALLBACKS + 1) if address else None
        if not words or max(words[1:8:2]) > MAX_COUNT:
            setup.regions = list(self.loose_regions())
            return setup
        images, image_count, stacks, stack_count, regions, region_count = words[:6]
        self._read_images(images, image_count)
        if stack_count:
            self._expect_constant(stacks, "the stacks")
        self._read_regions(regions, region_count)
        setup.has_fallbacks = bool(words[FALLBACKS])
        if is_constant:
            is_rtos = has_writer(self.image, "rtos_outline")
            setup.has_stacks = bool(stack_count or words[FIND_STACK] or is_rtos)
        else:
            setup.code = setup.has_build_id = None
        return setup


def read_setup(image: Image) -> OutlineSetup:
    """As far as the file has it: a part that is not const is taken to keep its first value."""
    return _SetupReader(image).read()
