"""Rows that the toolchain forgot, worked out from the machine code. See docs/tables.md."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from unspool.elf.cfi import NO_ROW, Function, Kind, Row
from unspool.elf.image import Image
from unspool.tables.derive import code
from unspool.tables.derive.instruction import Flow
from unspool.tables.derive.paths import Paths, Program
from unspool.tables.derive.rows import Rows
from unspool.tables.derive.state import NOTHING_KNOWN, Interpreter, State


@dataclass
class Derivation:
    """All the rows, and by start address the functions whose rows are not just their CFI's."""

    functions: list[Function]
    added: list[int] = field(default_factory=list)  # they have no CFI
    mended: list[int] = field(default_factory=list)  # their CFI is wrong somewhere
    unknown: list[int] = field(default_factory=list)  # some instruction still has no row
    switches_stack: list[int] = field(default_factory=list)  # they load SP from elsewhere


def _row_at(function: Function, address: int) -> Row:
    return function.rows[bisect_right(function.rows, address, key=lambda pair: pair[0]) - 1][1]


def _changes(rows: Iterable[tuple[int, Row]]) -> list[tuple[int, Row]]:
    kept: list[tuple[int, Row]] = []
    for address, row in rows:
        if not kept or kept[-1][1] != row:
            kept.append((address, row))
    return kept


class _Deriver:
    def __init__(self, image: Image, functions: Sequence[Function], kept: Iterable[int]) -> None:
        self._image, self._machine = image, image.machine
        self._extents = code.extents(image, functions)
        starts = [extent.start for extent in self._extents]
        self._instructions = code.instructions(image, starts)
        self._addresses = list(self._instructions)
        interpreter = Interpreter(self._machine, self._read_literal)
        self._program = Program(self._machine, self._instructions, set(starts), interpreter)
        self._rows = Rows(self._machine, kept)
        self._states: dict[int, State] = {}
        self._trap_handlers: set[int] = set()
        self._conditional_frames: set[int] = set()

    def _read_literal(self, address: int) -> int | None:
        data = self._image.read_code(address, address + self._machine.word_size)
        return int.from_bytes(data, "little") if data else None

    def _instructions_in(self, start: int, end: int) -> list[int]:
        return self._addresses[
            bisect_left(self._addresses, start) : bisect_left(self._addresses, end)
        ]

    def _is_ordinary(self, function: Function) -> bool:
        """CFI that says anything unusual was written by someone who knew."""
        column = self._machine.return_column
        return (
            function.return_column == column
            and not function.is_signal_frame
            and not any(
                row.cfa_expression
                or row.rule(self._machine.sp)
                or row.rule(column) == (Kind.UNDEFINED, 0)
                for _, row in function.rows
            )
        )

    def _seed(self, paths: Paths, function: Function | None, address: int) -> State | None:
        """For code that no jump names: a switch's case, a landing pad or a second entry."""
        if not function:
            return paths.state_at_computed_jumps(lambda _: True)
        row = _row_at(function, address)
        fits = partial(self._rows.has_cfa, row=row)
        return paths.state_at_computed_jumps(fits) or self._rows.state_of(row)

    def _follow(self, extent: range, function: Function | None) -> Paths:
        paths = Paths(self._program, extent)
        first_row = function.rows[0][1] if function else Row(self._machine.sp)
        if state := self._rows.state_of(first_row):
            paths.follow(extent.start, state)
        for address in self._instructions_in(extent.start, extent.stop):
            if paths.reaches(address) or self._instructions[address].flow == Flow.PADDING:
                continue
            if state := self._seed(paths, function, address):
                paths.follow(address, state)
        return paths

    def _gather(self, extent: range, function: Function | None) -> None:
        """With no CFI, only a return shows that this is a function that is called as usual."""
        paths = self._follow(extent, function)
        if paths.returns_from_trap:
            self._trap_handlers.add(extent.start)
        elif paths.is_consistent and (function or paths.does_return):
            self._conditional_frames |= paths.conditional_frames()
            for address, state in paths.states().items():
                known = self._states.get(address)
                self._states[address] = known.join(state) if known else state
            return
        # Whatever another function's paths find here, this one's may disagree.
        for address in self._instructions_in(extent.start, extent.stop):
            self._states[address] = NOTHING_KNOWN

    def _mended_rows(self, function: Function) -> Iterator[tuple[int, Row]]:
        for address in self._instructions_in(function.start, function.end):
            row, state = _row_at(function, address), self._states.get(address)
            if state and not self._rows.bears_out(state, row):
                fallback = NO_ROW if address in self._conditional_frames else row
                yield address, self._rows.row_of(state) or fallback
            else:
                yield address, row

    def _with_cfi(self, function: Function, result: Derivation) -> Function:
        if function.start in self._trap_handlers:
            # Its CFI takes the interrupted code's link register for a return address.
            result.unknown.append(function.start)
            return replace(function, rows=[(function.start, NO_ROW)])
        rows = list(self._mended_rows(function)) if self._is_ordinary(function) else []
        if all(row == _row_at(function, address) for address, row in rows):
            return function
        result.mended.append(function.start)
        if any(row == NO_ROW for _, row in rows):
            result.unknown.append(function.start)
        return replace(
            function, rows=_changes(({function.start: function.rows[0][1]} | dict(rows)).items())
        )

    def _without_cfi(self, start: int, end: int) -> Function | None:
        rows = [
            (address, (state and self._rows.row_of(state)) or NO_ROW)
            for address in self._instructions_in(start, end)
            if (state := self._states.get(address))
            or self._instructions[address].flow != Flow.PADDING
        ]
        if all(row == NO_ROW for _, row in rows):
            return None
        rows = _changes(({start: NO_ROW} | dict(rows)).items())
        return Function(start, end, self._machine.return_column, False, rows)

    def _between(self, start: int, end: int) -> Iterator[Function]:
        """Hand-written code may keep a block before its function's symbol."""
        reached = [a for a in self._instructions_in(start, end) if a in self._states]
        if reached:
            end = reached[-1] + self._instructions[reached[-1]].size
            if self._image.holds_code(reached[0], end) and (
                found := self._without_cfi(reached[0], end)
            ):
                yield found

    def run(self) -> Derivation:
        for extent, function in self._extents.items():
            if not function or self._is_ordinary(function):
                self._gather(extent, function)
        result, done = Derivation([]), 0
        for extent, function in self._extents.items():
            result.functions += self._between(done, extent.start)
            done = extent.stop
            if function:
                result.functions.append(self._with_cfi(function, result))
                continue
            if added := self._without_cfi(extent.start, extent.stop):
                result.functions.append(added)
                result.added.append(extent.start)
            if not added or any(row == NO_ROW for _, row in added.rows):
                result.unknown.append(extent.start)
        return result


def derive(image: Image, functions: list[Function], kept: Iterable[int]) -> Derivation:
    """Only the symbol table tells code from the data among it: a stripped image gains nothing."""
    if image.machine.name not in code.DECODERS or not image.section(".symtab"):
        return Derivation(functions)
    return _Deriver(image, functions, kept).run()
