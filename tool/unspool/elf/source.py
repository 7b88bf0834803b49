"""An address's function, file and line, from an image's debug information.

--gc-sections leaves each discarded function's debug information at address 0, with its length. In a
flash that starts there, llvm-symbolizer and addr2line take it for real and give wrong lines. So
what starts at 0 is believed only for the function that the symbols put there."""

import ntpath
import posixpath
import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import groupby, pairwise
from typing import Any

from unspool.elf import dies
from unspool.elf.dies import DISCARDED, scopes, value_of
from unspool.elf.image import STT_FUNC, STT_NOTYPE, Image, Symbol

FUNCTION_TAGS = ("DW_TAG_subprogram", "DW_TAG_inlined_subroutine")
_MARK = re.compile(r"\$|\.L|unspool_code_start")  # symbols that name no code

Place = tuple[str, str, int]  # a function, a file and a line
Rows = list[tuple[range, Any]]  # a sequence of the line table


def _file(unit: Any, program: Any, index: int | None) -> str:
    first = 0 if program["version"] >= 5 else 1
    if index is None or index < first:
        return ""
    entry = program["file_entry"][index - first]
    folder = program["include_directory"][entry.dir_index - first] if entry.dir_index else b""
    parts = [value_of(unit, "comp_dir", b""), folder, entry.name]
    path = [part.decode(errors="replace") for part in parts]
    is_from_windows = any(ntpath.splitdrive(part)[0].endswith(":") for part in path)
    system = ntpath if is_from_windows else posixpath
    return str(system.normpath(system.join(*path)))


def _sequences(program: Any, live_at_zero: range | None) -> Iterator[Rows]:
    states: list[Any] = []
    for entry in program.get_entries():
        states += [entry.state] if entry.state else []
        if entry.state and entry.state.end_sequence:
            span = range(states[0].address, states[-1].address)
            if (span.start > DISCARDED or span == live_at_zero) and len(states) > 1:
                yield [(range(a.address, b.address), a) for a, b in pairwise(states)]
            states = []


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
        self._sequences: dict[Any, list[Rows]] = {}  # by unit

    @cached_property
    def dwarf(self) -> Any:
        return self._image.elf.get_dwarf_info(relocate_dwarf_sections=False, follow_links=False)

    @cached_property
    def _indexed_units(self) -> _Spans:
        """Their offsets, from .debug_aranges. clang writes none."""
        table = self.dwarf.get_aranges()
        live = (e for e in (table.entries if table else []) if e.begin_addr > DISCARDED)
        return _Spans((range(e.begin_addr, e.begin_addr + e.length), e.info_offset) for e in live)

    @cached_property
    def _units(self) -> _Spans:
        return _Spans(scopes(unit.get_top_DIE() for unit in self.dwarf.iter_CUs()))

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
        code.sort(key=lambda s: s.address)
        spans, covered = [], 0
        for start, group in groupby(code, lambda s: s.address):
            symbols = list(group)
            size = max(symbol.size for symbol in symbols)
            if size or start >= covered:
                spans.append((range(start, start + size if size else 1 << 64), symbols))
                covered = max(covered, start + size)
        return _Spans(spans)

    @cached_property
    def _at_zero(self) -> tuple[range, Any] | None:
        """If a function really starts at 0: its unit's piece of code there, and its entry."""
        own = [s for s in self.symbols_at(0) if s.kind == STT_FUNC and s.size]
        ends = {s.address + s.size for s in self._image.symbols if s.kind == STT_FUNC and own}
        for unit in (cu.get_top_DIE() for cu in (self.dwarf.iter_CUs() if own else ())):
            pieces = [span for span in dies.ranges(unit) if span.start == 0 and span.stop in ends]
            for die in dies.functions(unit) if pieces else ():
                code = set(dies.ranges(die))
                if any(range(s.size) in code and dies.has_symbol(die, s.name) for s in own):
                    return next((span for span in pieces if span in code), pieces[0]), die
        return None

    def _live_at_zero(self, unit: Any) -> tuple[range, Any] | None:
        is_its = self._at_zero and self._at_zero[1].cu.cu_offset == unit.cu.cu_offset
        return self._at_zero if is_its else None

    def symbols_at(self, address: int) -> list[Symbol]:
        """Those at the start of the function that holds an address."""
        return self._symbols.at(address) or []

    def unit_at(self, address: int) -> Any:
        image, unit = self._image, None
        has_own = image.section(".debug_info") or image.section(".zdebug_info")
        if has_own and (offset := self._indexed_units.at(address)) is not None:
            unit = self.dwarf.get_CU_at(offset).get_top_DIE()
        elif has_own:
            unit = self._units.at(address)
        if has_own and not unit and self._at_zero and address in self._at_zero[0]:
            unit = self._at_zero[1].cu.get_top_DIE()
        return unit

    def _child_at(self, die: Any, address: int) -> Any:
        if die not in self._children:
            self._children[die] = _Spans(scopes(dies.children(die)))
        return self._children[die].at(address)

    def _nested_function_at(self, unit: Any, address: int) -> Any:
        if unit not in self._functions:
            self._functions[unit] = _Spans(scopes(dies.functions(unit)))
        return self._functions[unit].at(address)

    def functions_in(self, die: Any, address: int) -> list[Any]:
        """The innermost inlined one first, and the entry itself last if it is a function."""
        found = []
        while die:
            found += [die] * (die.tag in FUNCTION_TAGS)
            die = self._child_at(die, address)
        return found[::-1]

    def functions_at(self, unit: Any, address: int) -> list[Any]:
        die = self._child_at(unit, address) or self._nested_function_at(unit, address)
        if not die and (first := self._live_at_zero(unit)):
            die = first[1] if any(address in span for span in dies.ranges(first[1])) else None
        return self.functions_in(die, address)

    def _program(self, unit: Any) -> Any:
        return self.dwarf.line_program_for_CU(unit.cu) if self._needs_lines else None

    def _sequences_of(self, unit: Any) -> list[Rows]:
        if unit not in self._sequences:
            program, first = self._program(unit), self._live_at_zero(unit)
            live_at_zero = first[0] if first else None
            self._sequences[unit] = list(_sequences(program, live_at_zero)) if program else []
        return self._sequences[unit]

    def sequences_at(self, unit: Any, address: int) -> list[Rows]:
        """There are several where the linker has folded functions."""
        return [s for s in self._sequences_of(unit) if s[0][0].start <= address < s[-1][0].stop]

    def file(self, unit: Any, index: int | None) -> str:
        program = self._program(unit)
        return _file(unit, program, index) if program else ""

    def declaration(self, function: Any) -> tuple[str, int]:
        """The file and the line of a function's head."""
        chain = dies.origins(function)
        line = next(filter(None, (value_of(die, "decl_line") for die in chain)), 0)
        die = next((die for die in chain if value_of(die, "decl_file") is not None), function)
        return self.file(die.cu.get_top_DIE(), value_of(die, "decl_file")), line

    def places_of(self, unit: Any, functions: list[Any], row: Any, symbol: str) -> list[Place]:
        names = [dies.name_of(die) for die in functions] or [""]
        if not names[-1] or symbol.startswith("_Z") > names[-1].startswith("_Z"):
            names[-1] = symbol  # GCC leaves out a static function's mangled name
        if not row:
            return [(name, "", 0) for name in names]
        calls = [(value_of(die, "call_file"), value_of(die, "call_line")) for die in functions[:-1]]
        lines = zip(names, [(row.file, row.line), *calls], strict=True)
        return [(name, self.file(unit, file), line) for name, (file, line) in lines]

    def row_at(self, unit: Any, address: int) -> Any:
        if unit not in self._lines:
            self._lines[unit] = _Spans(pair for rows in self._sequences_of(unit) for pair in rows)
        return self._lines[unit].at(address)
