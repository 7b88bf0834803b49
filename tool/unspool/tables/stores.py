"""Finds the stores in retained RAM that would lose their record, or are too small for one."""

import re
from collections.abc import Iterator

from elftools.elf.sections import Section

from unspool.elf.image import Image
from unspool.elf.pointers import Pointers, allocated
from unspool.elf.symbols import addresses_of
from unspool.elf.variables import (
    end_of,
    is_set_at_start,
    object_name,
    object_with,
    objects,
    section_at,
)
from unspool.tables.finding import Finding

# An unspool_store is this many words. It begins with `medium`, `size` and `ram`.
STORE_WORDS = 12
PINNED_SECTION = ".unspool_store"
# An ELF file does not say where a memory starts. People choose multiples of this for one, and a
# section that follows another seldom lands on one.
ROUND = 256
# A script may align the location counter between sections, which leaves no mark on either.
LONGEST_GAP = 64
# An outline's PC comes after the other registers. A store of so many words leaves room for it.
OUTLINE_WORDS = 64
ARCHIVE_STATE = r"unspool_state_of_\w+_"  # which the macro that defines one names

PIN = "define it with UNSPOOL_PINNED_STORE, and put `INCLUDE unspool-store.ld` in the linker script"
UNLOAD = "link with -Wl,--nmagic, or give the store a page of its own"

_GROWS = re.compile(r"\.?[sl]?(bss|datas?|rodata|text|noinit)")


def _stores(image: Image) -> Iterator[tuple[str, int, int]]:
    """Each one's name, RAM and size. It may be a member of a larger object."""
    media = {a | image.machine.code_bit for a in addresses_of(image, "unspool_retained_ram")}
    if not media:
        return
    pointers, word = Pointers(image), image.machine.word_size
    for address, _ in sorted(pointers.holding(media)):
        name = object_name(image, address, STORE_WORDS * word)
        size, ram = pointers.at(address + word), pointers.at(address + 2 * word)
        if name and size and ram:
            yield name, ram, size


def _pushed_by(sections: list[Section], address: int, alignment: int) -> Section | None:
    """The section that ends at the address, if that is why the address is what it is."""
    before = [s for s in sections if 0 <= address - end_of(s) < max(alignment, LONGEST_GAP)]
    if not before:
        return None
    last = max(reversed(before), key=end_of)
    is_next = address - end_of(last) < max(alignment, 1)
    if is_next and _GROWS.fullmatch(last.name):
        return last
    if address % ROUND == 0 and not (is_next and alignment >= ROUND):
        return None  # a heap or a stack may fill one memory, right up to the next
    if _GROWS.fullmatch(last.name):
        return last
    earlier = sections[: sections.index(last)]
    has_variables = last["sh_type"] != "SHT_NOBITS"
    is_pushed = has_variables or _pushed_by(earlier, last["sh_addr"], last["sh_addralign"])
    return last if is_pushed else None


def _why_it_moves(image: Image, section: Section | None, ram: int) -> str | None:
    sections = allocated(image)
    if section is None:
        pusher = _pushed_by(sections, ram, 1)
        return f"follows {pusher.name!a}" if pusher else None
    own = object_with(image, ram, 1)
    start = own.address if own else ram
    if not own and ram % ROUND == 0 and ram != section["sh_addr"]:
        return None  # a fixed address, in a section that only claims the rest of a memory
    if any(section["sh_addr"] <= symbol.address < start for symbol in objects(image)):
        return f"follows other variables in {section.name!a}"
    # An empty section matters too, since it will not always be empty.
    earlier = sections[: sections.index(section)]
    pusher = _pushed_by(earlier, section["sh_addr"], section["sh_addralign"])
    return f"is in {section.name!a}, which follows {pusher.name!a}" if pusher else None


def _is_loaded_over(image: Image, ram: int) -> bool:
    with image.reading("program header"):
        return any(
            segment["p_filesz"] and 0 <= ram - segment["p_paddr"] < segment["p_memsz"]
            for segment in image.elf.iter_segments("PT_LOAD")
        )


def check_stores(image: Image) -> Iterator[Finding]:
    for name, ram, _ in _stores(image):
        section = section_at(image, ram)
        subject = f"the RAM of the store `{name}`"
        if section and section.name == PINNED_SECTION:
            if _is_loaded_over(image, ram):
                problem = f"{subject} is in a loaded segment, so loading the image clears it"
                yield Finding("warning", "store-cleared", problem, UNLOAD)
        elif section and is_set_at_start(image, ram):
            problem = f"{subject} is in {section.name!a}, which start-up code overwrites"
            yield Finding("warning", "store-cleared", problem, PIN)
        elif reason := _why_it_moves(image, section, ram):
            problem = f"{subject} {reason}, so an update may move it and lose the record"
            yield Finding("warning", "store-moves", problem, PIN)


def _has_small_stack(image: Image) -> bool:
    """Without --gc-sections every stack is linked, so this goes by the pointer that chooses."""
    chosen = map(Pointers(image).at, addresses_of(image, "unspool_reserves_"))
    return bool(addresses_of(image, "unspool_outline_reserves_").intersection(chosen))


def check_room_for_outline(image: Image) -> Iterator[Finding]:
    if addresses_of(image, ARCHIVE_STATE) and _has_small_stack(image):
        problem = "an outline that is saved to an archive may overflow its small stack"
        yield Finding("error", "store-archive", problem, "use UNSPOOL_OUTLINE_TO_ARCHIVE_ON_FAULT")
    needed = OUTLINE_WORDS * image.machine.word_size
    for name, _, size in _stores(image):
        if size < needed:
            problem = f"the store `{name}` has {size} bytes, so an outline may be cut before its PC"
            yield Finding("warning", "store-small", problem, f"give it at least {needed}")
