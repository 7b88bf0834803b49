"""The words of an image's memory, as they are once it has been relocated to its link address."""

import struct
from collections.abc import Iterator

from elftools.elf.constants import SH_FLAGS
from elftools.elf.sections import Section

from unspool.elf.image import Image
from unspool.elf.references import relocation_entries

_CONTENTS = ("SHT_PROGBITS", "SHT_INIT_ARRAY", "SHT_PREINIT_ARRAY")


def allocated(image: Image) -> list[Section]:
    """The sections that have addresses of their own, which a thread's variables have not."""
    flags = SH_FLAGS.SHF_ALLOC | SH_FLAGS.SHF_TLS
    return [s for s in image.sections if s["sh_flags"] & flags == SH_FLAGS.SHF_ALLOC]


def contents(image: Image) -> Iterator[tuple[int, bytes]]:
    """The address and bytes of each section of code or data."""
    for section in allocated(image):
        if section["sh_type"] in _CONTENTS:
            start = section["sh_addr"]
            yield start, image.read(start, start + section["sh_size"])


def _relocated(image: Image) -> Iterator[tuple[int, int]]:
    """In a position-independent image the file may hold zero where a pointer will be."""
    size = image.machine.word_size
    for section in allocated(image):
        if section["sh_type"] not in ("SHT_REL", "SHT_RELA"):
            continue
        for address, number, kind, addend in relocation_entries(image, section):
            if addend is None:
                addend = int.from_bytes(image.read(address, address + size), "little")
            if number:
                addend += image.sections[section["sh_link"]].get_symbol(number)["st_value"]
            if kind:
                yield address, addend & image.machine.word_mask


class Pointers:
    def __init__(self, image: Image) -> None:
        self._image, self._size = image, image.machine.word_size
        with image.reading("relocation section"):
            self._relocated = dict(_relocated(image))

    def at(self, address: int) -> int | None:
        if address in self._relocated:
            return self._relocated[address]
        data = self._image.read(address, address + self._size)
        return int.from_bytes(data, "little") if len(data) == self._size else None

    def holding(self, values: set[int]) -> Iterator[tuple[int, int]]:
        """The address and value of each aligned word that is one of these."""
        yield from (pair for pair in self._relocated.items() if pair[1] in values)
        layout = "<Q" if self._size == 8 else "<I"
        for start, data in contents(self._image):
            skip = -start % self._size
            whole = data[skip : len(data) - (len(data) - skip) % self._size]
            for index, (value,) in enumerate(struct.iter_unpack(layout, whole)):
                if value in values:
                    address = start + skip + index * self._size
                    if address not in self._relocated:
                        yield address, value
