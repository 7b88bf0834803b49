"""Which extensions a RISC-V image was built for. Some give other meanings to the same bits."""

import re
from bisect import bisect_right
from functools import lru_cache
from typing import NamedTuple

from unspool.elf.image import Image

Extensions = frozenset[str]

# Tag_RISCV_arch, which is 5, and its string. pyelftools refuses any attribute that is new to it.
_ARCH_ATTRIBUTE = re.compile(rb"\x05(rv(?:32|64)[a-z0-9_]+)\0")
_VERSION = r"\d+(?:p\d+)?"
_FLOAT_ABIS = (), ("f",), ("f", "d"), ("f", "d")  # what each needs, by its number in e_flags
_IMPLIED = {
    "g": ("f", "d"),
    "d": ("f",),
    "zce": ("zcb", "zcmp", "zcmt"),
    "zdinx": ("zfinx",),
    "zhinx": ("zfinx",),
    "zhinxmin": ("zfinx",),
}


class Isa(NamedTuple):
    word_size: int
    extensions: Extensions = frozenset()  # those known to be in use. There may be others
    jump_table: int | None = None  # Zcmt's

    def has(self, extension: str, *rivals: str) -> bool:
        return extension in self.extensions and self.extensions.isdisjoint(rivals)

    def has_any(self, prefix: str) -> bool:
        return any(name.startswith(prefix) for name in self.extensions)


def parse(isa: str) -> Extensions:
    """The names in a string such as rv32i2p1_m2p0_zcmp1p0 or rv64gc, and those that they imply."""
    names: set[str] = set()
    for part in isa[len("rv32") :].split("_"):
        letters, name = re.split("(?=[sxz])|$", part, maxsplit=1)
        names |= {*re.sub(_VERSION, "", letters), re.sub(f"{_VERSION}$", "", name)}
    names |= {implied for name in names for implied in _IMPLIED.get(name, ())}
    if "c" in names or "zce" in names:
        names |= {"zcf"} if "f" in names else set()
        names |= {"zcd"} if {"c", "d"} <= names else set()
    return frozenset(names - {""})


@lru_cache(maxsize=4)
def _stretches(image: Image) -> list[tuple[int, Isa]]:
    """A mapping symbol may give the ISA of the code after it. Any other code may use whatever
    some part of the image does, since the linker merges the attributes."""
    section = image.section(".riscv.attributes")
    with image.reading("attributes section"):
        attributes = (
            [isa.decode() for isa in _ARCH_ATTRIBUTE.findall(section.data())] if section else []
        )
    marks = {s.address: s.name[2:].partition(".")[0] for s in image.symbols if s.name[:2] == "$x"}
    parsed = {isa: parse(isa) for isa in {*attributes, *marks.values()} if isa.startswith("rv")}
    merged = frozenset[str]().union(_FLOAT_ABIS[image.elf["e_flags"] >> 1 & 3], *parsed.values())
    size, table = image.machine.word_size, image.address_of("__jvt_base$")
    places = [(-1, ""), *sorted(marks.items())]
    return [(at, Isa(size, parsed.get(mark, merged), table)) for at, mark in places]


def isa_at(image: Image, address: int) -> Isa:
    stretches = _stretches(image)
    return stretches[bisect_right(stretches, address, key=lambda stretch: stretch[0]) - 1][1]
