"""Rows that the toolchain forgot, worked out from the machine code. See docs/tables.md.

code, and a decoder for each machine    bytes to instructions
program                                 where the functions are, and how they are called
state, paths, study                     what is certain at each instruction of one function
screen                                  a quick proof that its CFI is right, if it is
survey, traps                           what that shows once all of them are seen together
rows, and this module                   states to rows
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from unspool.elf.cfi import NO_ROW, Function, Kind, Row, Rule
from unspool.machines import Machine
from unspool.tables.derive.instruction import Flow
from unspool.tables.derive.rows import Rows, row_at
from unspool.tables.derive.state import State
from unspool.tables.derive.study import Study
from unspool.tables.derive.survey import Survey
from unspool.tables.rules import Keeping


@dataclass
class Derivation:
    """All the rows, and by start address the functions whose rows are not just their CFI's."""

    functions: list[Function]
    added: list[int] = field(default_factory=list)  # they have no CFI
    mended: list[int] = field(default_factory=list)  # their CFI is wrong somewhere
    unknown: list[int] = field(default_factory=list)  # some instruction still has no row
    switches_stack: list[int] = field(default_factory=list)  # they load SP from elsewhere


def dead_end(machine: Machine) -> Row:
    """A walk stops at this row as it does at none, but UNSPOOL_ROOT can still tell whose it is."""
    return Row(machine.sp, -machine.word_size)


def _changes(start: int, first: Row, rows: Iterable[tuple[int, Row]]) -> list[tuple[int, Row]]:
    kept: list[tuple[int, Row]] = []
    for address, row in ({start: first} | dict(rows)).items():
        if not kept or kept[-1][1] != row:
            kept.append((address, row))
    return kept


class _Deriver:
    def __init__(self, survey: Survey) -> None:
        self._survey, self._program = survey, survey.program
        self._machine, self._instructions = self._program.machine, self._program.instructions
        self._dead_end = dead_end(self._machine)
        # By function, the registers that carry a return address past an outlined helper.
        self._carriers: dict[int, set[int]] = {}
        self._helpers: dict[int, set[int]] = {}
        for start, study in survey.studies.items():
            for call, register in study.helpers.items():
                self._carriers.setdefault(start, set()).add(register)
                if (helper := self._program.direct_target(call)) is not None:
                    self._helpers.setdefault(helper, set()).add(register)

    def _no_row(self, study: Study, address: int) -> Row:
        may_be_root = not (study.does_return or study.returns_from_trap)
        is_call = self._instructions[address].flow == Flow.CALL
        return self._dead_end if may_be_root and is_call else NO_ROW

    def _row_of(self, rows: Rows, address: int, state: State) -> Row | None:
        """In place of CFI that is wrong. At a return, the return address is where it reads it."""
        instruction = self._instructions[address]
        if instruction.flow == Flow.RETURN and instruction.target == (rows.link, 0):
            state = state.with_register(rows.link, (rows.link, 0))
        return rows.row_of(state)

    def _mended_rows(self, study: Study, cfi: Function) -> Iterator[tuple[int, Row]]:
        rows, is_sound = study.rows, self._survey.is_sound(study)
        is_all_in_doubt = cfi.start in self._survey.trap_handlers or (
            study.is_refuted and study.misplaced and not study.is_called
        )
        if not (is_all_in_doubt or study.states or study.in_doubt):
            return
        for address in self._program.addresses_in(cfi.start, cfi.end):
            row, state = row_at(cfi, address), study.states.get(address)
            if rows.is_plain(row) and (is_all_in_doubt or address in study.in_doubt):
                row = self._no_row(study, address)
            elif state and rows.matter(rows.flaws(state, row)):
                derived = self._row_of(rows, address, state) if is_sound else None
                row = derived or self._no_row(study, address)
            yield address, row

    def _mended(self, study: Study, cfi: Function) -> Function:
        # libgcc's CFI for the helpers that return through t0 is left to the walk, which knows it.
        is_ordinary = cfi.return_column == self._machine.return_column
        rows = list(self._mended_rows(study, cfi)) if is_ordinary else []
        if all(row == row_at(cfi, address) for address, row in rows):
            return cfi
        first = rows[0][1] if rows[0][0] == cfi.start else cfi.rows[0][1]
        return replace(cfi, rows=_changes(cfi.start, first, rows))

    def _from_states(self, extent: range, rows: Rows, states: dict[int, State]) -> Function | None:
        found = [
            (address, (state and rows.row_of(state)) or NO_ROW)
            for address in self._program.addresses_in(extent.start, extent.stop)
            if (state := states.get(address)) or self._instructions[address].flow != Flow.PADDING
        ]
        if all(row == NO_ROW for _, row in found):
            return None
        changes = _changes(extent.start, NO_ROW, found)
        return Function(extent.start, extent.stop, rows.link, False, changes)

    def _added(self, study: Study) -> Function | None:
        if not self._survey.is_sound(study):
            return None
        states = dict(study.states)
        for address in self._program.addresses_in(study.extent.start, study.extent.stop):
            if visit := self._survey.visits.get(address):
                states[address] = states[address].join(visit) if address in states else visit
        return self._from_states(study.extent, study.rows, states)

    def _between(self, start: int, end: int) -> Function | None:
        """Hand-written code may keep a block before its function's symbol."""
        visits = self._survey.visits
        reached = [a for a in self._program.addresses_in(start, end) if a in visits]
        if not reached:
            return None
        extent = range(reached[0], reached[-1] + self._instructions[reached[-1]].size)
        if not self._program.image.holds_code(extent.start, extent.stop):
            return None
        return self._from_states(extent, self._program.rows(self._machine.return_column), visits)

    def _with_carriers(self, function: Function) -> Function:
        """A walk forgets the registers that a call may change, unless a rule keeps them."""
        passed = self._helpers.get(function.start, set())
        rows = function.rows
        for column in passed:
            same = Rule(Kind.REGISTER, column)
            rows = [(at, row if row == NO_ROW else row.with_rule(column, same)) for at, row in rows]
        columns = frozenset(passed | self._carriers.get(function.start, set()))
        return (
            Keeping(**vars(replace(function, rows=rows)), columns=columns) if columns else function
        )

    def _finish(self, study: Study, result: Derivation) -> None:
        start, written = study.extent.start, study.function
        function = self._mended(study, study.cfi) if study.cfi else self._added(study)
        if written and not function:
            function = replace(written, rows=[(start, NO_ROW)])
        if not function or any(row in (NO_ROW, self._dead_end) for _, row in function.rows):
            result.unknown.append(start)
        if function and function is not written and start not in self._survey.trap_handlers:
            (result.mended if written else result.added).append(start)
        if study.switches_stack:
            result.switches_stack.append(start)
        if function:
            result.functions.append(self._with_carriers(function))

    def run(self) -> Derivation:
        result, done = Derivation([]), 0
        for study in self._survey.studies.values():
            if block := self._between(done, study.extent.start):
                result.functions.append(block)
            done = study.extent.stop
            self._finish(study, result)
        if block := self._between(done, self._program.image.code[-1].end):
            result.functions.append(block)
        return result


def derive(survey: Survey) -> Derivation:
    return _Deriver(survey).run()
