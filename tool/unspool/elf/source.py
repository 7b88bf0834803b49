"""An address's function, file and line, from an image's debug information.

--gc-sections leaves each discarded function's debug information at address 0, with its length. In a
flash that starts there, llvm-symbolizer and addr2line take it for real and give wrong lines."""

import posixpath
import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import pairwise
from typing import Any

from elftools.dwarf.descriptions import describe_form_class
from elftools.dwarf.ranges import BaseAddressEntry

from unspool.elf.image import STB_WEAK, STT_FUNC, STT_NOTYPE, Image

DISCARDED = 1  # or 0: in a list of ranges, 0 would end the list
FUNCTION_TAGS = ("DW_TAG_subprogram", "DW_TAG_inlined_subroutine")
_MARK = re.compile(r"\$|\.L|unspool_code_start")  # symbols that name no code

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
        spans = list(_ranges(die))
        if not spans and die.tag in ("DW_TAG_namespace", "DW_TAG_lexical_block"):
            yield from _scopes(die.iter_children())
        yield from ((span, die) for span in spans if span.start > DISCARDED)


def _name(die: Any) -> str:
    """The mangled one, if it has that."""
    chain = [die]
    for link in ("abstract_origin", "abstract_origin", "specification"):
        if _value(chain[-1], link):
            chain.append(chain[-1].get_DIE_from_attribute(f"DW_AT_{link}"))
    mangled = (_value(d, key) for key in ("linkage_name", "MIPS_linkage_name") for d in chain)
    names = [name for name in mangled if name and name.startswith((b"_Z", b"_R"))]
    names += filter(None, (_value(d, "name") for d in chain))
    return str(names[0].decode(errors="replace")) if names else ""


def _file(unit: Any, program: Any, index: int | None) -> str:
    first = 0 if program["version"] >= 5 else 1
    if index is None or index < first:
        return ""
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


class SourceMap:
    """It reads only the units that it is asked about."""

    def __init__(self, image: Image, needs_lines: bool) -> None:
        self._image, self._needs_lines = image, needs_lines
        self._children: dict[Any, _Spans] = {}  # by DIE
        self._functions: dict[Any, _Spans] = {}  # by unit, at any depth
        self._lines: dict[Any, _Spans] = {}  # by unit

    @cached_property
    def _dwarf(self) -> Any:
        return self._image.elf.get_dwarf_info(relocate_dwarf_sections=False, follow_links=False)

    @cached_property
    def _indexed_units(self) -> _Spans:
        """Their offsets, from .debug_aranges. clang writes none."""
        table = self._dwarf.get_aranges()
        live = (e for e in (table.entries if table else []) if e.begin_addr > DISCARDED)
        return _Spans((range(e.begin_addr, e.begin_addr + e.length), e.info_offset) for e in live)

    @cached_property
    def _units(self) -> _Spans:
        return _Spans(_scopes(unit.get_top_DIE() for unit in self._dwarf.iter_CUs()))

    @cached_property
    def _symbols(self) -> _Spans:
        """Assembly may give no size or type. Such a symbol reaches as far as the next."""
        code = [
            s
            for s in self._image.symbols
            if s.kind in (STT_FUNC, STT_NOTYPE)
            and not _MARK.match(s.name)
            and self._image.holds_code(s.address, s.address + 1)
        ]
        # Among aliases the last counts: one that has a size, and then one that is not weak.
        code.sort(key=lambda s: (s.address, s.size > 0, s.binding != STB_WEAK))
        spans, covered = [], 0
        for symbol in code:
            if symbol.size or symbol.address >= covered:
                end = symbol.address + symbol.size if symbol.size else 1 << 64
                spans.append((range(symbol.address, end), symbol.name))
                covered = max(covered, symbol.address + symbol.size)
        return _Spans(spans)

    def _unit_at(self, address: int) -> Any:
        offset = self._indexed_units.at(address)
        if offset is None:
            return self._units.at(address)
        return self._dwarf.get_CU_at(offset).get_top_DIE()

    def _child_at(self, die: Any, address: int) -> Any:
        if die not in self._children:
            self._children[die] = _Spans(_scopes(die.iter_children()))
        return self._children[die].at(address)

    def _nested_function_at(self, unit: Any, address: int) -> Any:
        """GCC describes a lambda within its class, and that within another function."""
        if unit not in self._functions:
            dies = (die for die in unit.cu.iter_DIEs() if die.tag == "DW_TAG_subprogram")
            self._functions[unit] = _Spans(_scopes(dies))
        return self._functions[unit].at(address)

    def _functions_at(self, unit: Any, address: int) -> list[Any]:
        """The innermost inlined one first."""
        found = []
        die = self._child_at(unit, address) or self._nested_function_at(unit, address)
        while die:
            found += [die] * (die.tag in FUNCTION_TAGS)
            die = self._child_at(die, address)
        return found[::-1]

    def _places(self, unit: Any, address: int, symbol: str) -> list[Place]:
        functions = self._functions_at(unit, address)
        names = [_name(die) for die in functions] or [""]
        if not names[-1] or symbol.startswith("_Z") > names[-1].startswith("_Z"):
            names[-1] = symbol  # GCC leaves out a static function's mangled name
        program = self._dwarf.line_program_for_CU(unit.cu) if self._needs_lines else None
        if unit not in self._lines:
            self._lines[unit] = _Spans(_rows(program) if program else [])
        row = self._lines[unit].at(address)
        if not row:
            return [(name, "", 0) for name in names]
        calls = [(_value(die, "call_file"), _value(die, "call_line")) for die in functions[:-1]]
        lines = zip(names, [(row.file, row.line), *calls], strict=True)
        return [(name, _file(unit, program, file), line) for name, (file, line) in lines]

    def places(self, address: int) -> list[Place]:
        """The innermost inlined function first. Without debug information, the symbol alone."""
        image, symbol = self._image, self._symbols.at(address) or ""
        has_own = image.section(".debug_info") or image.section(".zdebug_info")
        with image.reading("debug information"):
            unit = self._unit_at(address) if has_own else None
            is_split = unit and (_value(unit, "dwo_name") or _value(unit, "GNU_dwo_name"))
            if is_split or (not has_own and image.section(".gnu_debuglink")):
                raise image.error("its debug information is in another file")
            return self._places(unit, address, symbol) if unit else [(symbol, "", 0)]
