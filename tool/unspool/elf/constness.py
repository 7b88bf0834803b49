"""Whether the data at an address stays as the file has it."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from elftools.elf.constants import SH_FLAGS

from unspool import leb128
from unspool.elf.dies import entries, origins, value_of
from unspool.elf.image import STT_OBJECT, Image
from unspool.elf.pointers import allocated

DW_OP_ADDR, DW_OP_ADDRX = b"\x03", b"\xa1"
_WRAPPERS = "DW_TAG_typedef", "DW_TAG_array_type", "DW_TAG_volatile_type"
_MAX_WRAPPERS = 64


def _offsets(data: bytes, pattern: bytes) -> Iterator[int]:
    at = -1
    while (at := data.find(pattern, at + 1)) >= 0:
        yield at


def _has_const_type(variable: Any) -> bool:
    die = next((each for each in origins(variable) if value_of(each, "type")), None)
    for _ in range(_MAX_WRAPPERS):
        if not die or not value_of(die, "type"):
            break
        die = die.get_DIE_from_attribute("DW_AT_type")
        if die.tag not in _WRAPPERS:
            return bool(die.tag == "DW_TAG_const_type")
    return False


class Constness:
    """A position-independent build puts constants that hold pointers in .data.rel.ro, which many
    linker scripts merge into .data. Then only the debug information tells."""

    def __init__(self, image: Image) -> None:
        self._image = image
        self._known: dict[int, bool] = {}

    @cached_property
    def _dwarf(self) -> Any:
        return self._image.elf.get_dwarf_info(relocate_dwarf_sections=False, follow_links=False)

    def _locations(self, address: int) -> Iterator[tuple[Any, bytes]]:
        """Each unit that may have a variable there, with the location that it would give. Reading
        every unit of a kernel would take minutes."""
        dwarf, size = self._dwarf, self._image.machine.word_size
        word = address.to_bytes(size, "little")
        for at in _offsets(dwarf.debug_info_sec.stream.getvalue(), DW_OP_ADDR + word):
            yield dwarf.get_CU_containing(at), DW_OP_ADDR + word
        table = dwarf.debug_addr_sec.stream.getvalue() if dwarf.debug_addr_sec else b""
        if word in table:
            units = {
                value_of(unit.get_top_DIE(), "addr_base", 0): unit for unit in dwarf.iter_CUs()
            }
            bases = sorted(units)
            for at in _offsets(table, word):
                base = bases[max(bisect_right(bases, at) - 1, 0)]
                yield units[base], DW_OP_ADDRX + leb128.unsigned(abs(at - base) // size)

    def _is_declared_const(self, address: int) -> bool:
        objects = (s for s in self._image.symbols if s.kind == STT_OBJECT)
        start = next((s.address for s in objects if 0 <= address - s.address < s.size), address)
        try:
            return any(
                _has_const_type(die)
                for unit, location in dict.fromkeys(self._locations(start))
                for die in entries(unit)
                if die.tag == "DW_TAG_variable" and value_of(die, "location") == list(location)
            )
        except Exception:  # pyelftools meets damage with exceptions of every type
            return False

    def holds(self, address: int) -> bool:
        for section in allocated(self._image):
            if 0 <= address - section["sh_addr"] < section["sh_size"]:
                if section["sh_type"] == "SHT_NOBITS":
                    return False
                is_writable = section["sh_flags"] & SH_FLAGS.SHF_WRITE or ".data" in section.name
                if not is_writable or "rodata" in section.name or ".rel.ro" in section.name:
                    return True
                if address not in self._known:
                    self._known[address] = self._is_declared_const(address)
                return self._known[address]
        return False
