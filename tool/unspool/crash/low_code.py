"""Source lines for the first code in a flash that starts at address 0.

--gc-sections leaves each discarded function's debug information at address 0, with its length. Both
llvm-symbolizer and addr2line take it for real, and give a wrong line for the code that is there."""

import posixpath
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import pairwise
from typing import Any

from elftools.dwarf.descriptions import describe_form_class
from elftools.dwarf.ranges import BaseAddressEntry

from unspool.elf.image import Image

MAX_FUNCTION_SIZE = 1 << 20
DISCARDED = 1  # or 0: in a list of ranges, 0 would end the list
FUNCTION_TAGS = ("DW_TAG_subprogram", "DW_TAG_inlined_subroutine")

Place = tuple[str, str, int]  # a function, a file and a line


def _value(die: Any, name: str, default: Any = None) -> Any:
    attribute = die.attributes.get(f"DW_AT_{name}")
    return attribute.value if attribute else default


def _ranges(die: Any) -> Iterator[range]:
    low, high = _value(die, "low_pc"), die.attributes.get("DW_AT_high_pc")
    if high:
        is_length = describe_form_class(high.form) == "constant"
        yield range(low, low + high.value if is_length else high.value)
    elif _value(die, "ranges") is not None:
        base = _value(die.cu.get_top_DIE(), "low_pc", 0)
        lists = die.dwarfinfo.range_lists()
        for entry in lists.get_range_list_at_offset(_value(die, "ranges"), die.cu):
            if isinstance(entry, BaseAddressEntry):
                base = entry.base_address
            else:
                start = 0 if entry.is_absolute else base
                yield range(start + entry.begin_offset, start + entry.end_offset)


def _scopes(dies: Iterable[Any]) -> Iterator[tuple[range, Any]]:
    """The code that each has and that was not discarded."""
    for die in dies:
        if die.tag == "DW_TAG_namespace":
            yield from _scopes(die.iter_children())
        else:
            yield from ((span, die) for span in _ranges(die) if span.start > DISCARDED)


def _name(die: Any) -> str:
    for link in ("abstract_origin", "abstract_origin", "specification"):
        if not _value(die, "name") and _value(die, link):
            die = die.get_DIE_from_attribute(f"DW_AT_{link}")
    return str(_value(die, "name", b"").decode(errors="replace"))


def _file(unit: Any, program: Any, index: int) -> str:
    first = 0 if program["version"] >= 5 else 1
    entry = program["file_entry"][index - first]
    folder = program["include_directory"][entry.dir_index - first] if entry.dir_index else b""
    parts = [_value(unit, "comp_dir", b""), folder, entry.name]
    return str(posixpath.join(*parts).decode(errors="replace"))


def _rows(program: Any) -> Iterator[tuple[range, Any]]:
    sequence: list[Any] = []
    for entry in program.get_entries():
        sequence += [entry.state] if entry.state else []
        if entry.state and entry.state.end_sequence:
            if sequence[0].address > DISCARDED:
                yield from ((range(a.address, b.address), a) for a, b in pairwise(sequence))
            sequence = []


class _Spans:
    """Things by the addresses that they cover."""

    def __init__(self, pairs: Iterable[tuple[range, Any]]) -> None:
        self._pairs = sorted((pair for pair in pairs if pair[0]), key=lambda pair: pair[0].start)

    def at(self, address: int) -> Any:
        index = bisect_right(self._pairs, address, key=lambda pair: pair[0].start) - 1
        return self._pairs[index][1] if index >= 0 and address in self._pairs[index][0] else None


class LowCode:
    def __init__(self, image: Image, needs_lines: bool) -> None:
        self._image, self._needs_lines = image, needs_lines
        self._children: dict[Any, _Spans] = {}  # by DIE; the units are those of None
        self._lines: dict[Any, _Spans] = {}  # by unit

    @cached_property
    def _dwarf(self) -> Any:
        return self._image.elf.get_dwarf_info(relocate_dwarf_sections=False)

    @cached_property
    def _units(self) -> list[Any]:
        return [unit.get_top_DIE() for unit in self._dwarf.iter_CUs()]

    @cached_property
    def _shadow(self) -> int:
        """How far the longest discarded function reaches."""
        spans = [span for unit in self._units for span in _ranges(unit)]
        table = self._dwarf.get_aranges()
        spans += (
            [range(e.begin_addr, e.begin_addr + e.length) for e in table.entries] if table else []
        )
        return max((span.stop for span in spans if span.start <= DISCARDED), default=0)

    def locate(self, address: int) -> list[Place] | None:
        """None where the symboliser can be trusted."""
        if address >= MAX_FUNCTION_SIZE or not self._image.section(".debug_info"):
            return None
        with self._image.reading("debug information"):
            return self._places(address) if address < self._shadow else None

    def _nest(self, address: int) -> Iterator[Any]:
        """The unit, and then each DIE within the one before."""
        die = None
        while True:
            if die not in self._children:
                self._children[die] = _Spans(_scopes(die.iter_children() if die else self._units))
            die = self._children[die].at(address)
            if not die:
                return
            yield die

    def _places(self, address: int) -> list[Place]:
        unit, *scopes = list(self._nest(address)) or [None]
        functions = [die for die in reversed(scopes) if die.tag in FUNCTION_TAGS]
        names = [_name(die) for die in functions] or [self._image.function_at(address) or ""]
        program = self._dwarf.line_program_for_CU(unit.cu) if unit and self._needs_lines else None
        if unit not in self._lines:
            self._lines[unit] = _Spans(_rows(program) if program else [])
        row = self._lines[unit].at(address)
        if not row:
            return [(name, "", 0) for name in names]
        calls = [(_value(die, "call_file"), _value(die, "call_line")) for die in functions[:-1]]
        lines = zip(names, [(row.file, row.line), *calls], strict=True)
        return [(name, _file(unit, program, file), line) for name, (file, line) in lines]
