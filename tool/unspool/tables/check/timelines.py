"""The mistakes in a timeline that would fault, or fill it with what the RAM held before."""

import re
from collections.abc import Iterator

from elftools.elf.constants import SH_FLAGS

from unspool.elf.image import Image
from unspool.elf.pointers import Pointers
from unspool.elf.symbols import addresses_of
from unspool.elf.variables import is_set_at_start, object_name, section_at
from unspool.tables.finding import Finding


def _missing(image: Image, pointers: Pointers, emit: int) -> list[str]:
    """In an unspool_timeline, `emit_` is followed by the count of CPUs and its padding, the first
    ring, `cpu`, `clock` and `hertz`."""
    word = image.machine.word_size
    count, cpu = emit + word, emit + 8 + 2 * word

    def number(address: int) -> int:
        return int.from_bytes(image.read(address, address + 4), "little")

    is_given = {
        "cpu": number(count) == 1 or pointers.at(cpu),
        "clock": pointers.at(cpu + word),
        "hertz": number(cpu + 2 * word),
    }
    return [member for member, value in is_given.items() if not value]


def _is_retained(image: Image, address: int) -> bool:
    """Start-up code may zero a section of any name, so only these names show that it does not."""
    section = section_at(image, address)
    if not section or re.search("no_?init|uninit|retain|persist|backup", section.name, re.I):
        return True
    return section.name == ".bss" and not is_set_at_start(image, address)


def check_timelines(image: Image) -> Iterator[Finding]:
    emitters = {a | image.machine.code_bit for a in addresses_of(image, "unspool_emit_timeline_")}
    if not emitters:
        return
    pointers, word = Pointers(image), image.machine.word_size
    for emit, _ in sorted(pointers.holding(emitters)):
        name, memory = object_name(image, emit - word - 8, 24 + 5 * word), pointers.at(emit - word)
        if not name or not memory:
            continue
        section = section_at(image, emit)
        is_const = section and not section["sh_flags"] & SH_FLAGS.SHF_WRITE
        if is_const and (missing := _missing(image, pointers, emit)):
            problem = f"the timeline `{name}` has no " + " and no ".join(f"`{m}`" for m in missing)
            yield Finding("error", "timeline-incomplete", problem, "add that to its initialiser")
        if _is_retained(image, memory) and not addresses_of(image, "unspool_timeline_start"):
            problem = f"nothing empties the timeline `{name}`, so it may show what the RAM held"
            cure = "call unspool_timeline_start at boot, or put its memory in .bss"
            yield Finding("warning", "timeline-not-started", problem, cure)
