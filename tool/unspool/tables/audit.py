"""Holds each function's CFI against its machine code, and reports only what the code proves."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from unspool.elf.cfi import Function, Kind, Row, Rule
from unspool.tables import errata
from unspool.tables.derive import code
from unspool.tables.derive.instruction import PC, Flow, Operation
from unspool.tables.derive.rows import row_at, row_index
from unspool.tables.derive.state import CFA, VARIES, State
from unspool.tables.derive.study import Study
from unspool.tables.derive.survey import Survey
from unspool.tables.generate import Generator

_CALL_SIZE = 4


@dataclass(frozen=True)
class WrongCfi:
    function: int  # its start
    address: int
    instruction: str
    said: str  # by the CFI, before the instruction runs
    shown: str  # by the code
    is_epilogue: bool  # the row was right, and has not kept up as the frame is taken down
    is_prologue: bool = False  # the row is out of step, but not by the first real call or jump
    is_trap_handler: bool = False  # no plain row could be right: it needs a layout
    is_outlined: bool = False  # an outlined helper has the return address in another register
    is_erratum: bool = False  # a toolchain's slip that the device corrects, with either table
    is_minor: bool = False  # it concerns only a register that compact tables do not keep


class _Auditor:
    def __init__(self, survey: Survey, study: Study, function: Function) -> None:
        self._survey, self._study, self._function = survey, study, function
        self._program, self._machine, self._rows = (
            survey.program,
            survey.program.machine,
            study.rows,
        )

    def _name(self, column: int | None) -> str:
        register = None if column is None else self._machine.register(column)
        return f"column {column}" if register is None else self._machine.arch.registers[register]

    def _cfa(self, row: Row) -> str:
        return f"CFA = {self._name(row.cfa_column)}{row.cfa_offset:+}"

    def _place(self, column: int, rule: Rule | None) -> str:
        subject = "the return address" if column == self._rows.link else self._name(column)
        match rule or Rule(Kind.REGISTER, column):
            case Rule(Kind.OFFSET, int(offset)):
                return f"{subject} is at CFA{offset:+}"
            case Rule(Kind.REGISTER, int(register)):
                is_same = register == column != self._rows.link
                return f"{subject} is " + ("unchanged" if is_same else f"in {self._name(register)}")
        return f"{subject} is in the realigned frame"

    def _texts(self, state: State, row: Row, column: int) -> tuple[str, str]:
        if column == self._machine.sign_state_column:
            return "the return address is not signed", "it is signed"
        if column != self._machine.sp:
            shown = self._rows.rule(state, column)
            is_lost = shown.kind == Kind.UNDEFINED
            text = f"{self._name(column)} is overwritten" if is_lost else self._place(column, shown)
            return self._place(column, row.rule(column)), text
        base, offset = state.registers[row.cfa_column or 0]
        cfa = row._replace(cfa_offset=-offset) if base == CFA else self._rows.cfa(state)
        if cfa and not cfa.cfa_expression:
            return self._cfa(row), self._cfa(cfa)
        return self._cfa(row), f"{self._name(row.cfa_column)} is at no fixed offset from the CFA"

    def _lags(self, address: int, state: State, row: Row) -> bool:
        """The row was right where it began, and its register has since moved up or been popped."""
        flow = self._program.instructions[address].flow
        is_gone = row[:3] == self._rows.entry_row[:3] and row_index(self._function, address) > 0
        after = self._program.instructions.get(address + self._program.instructions[address].size)
        is_far_jump = flow == Flow.NEXT and after and after.flow == Flow.JUMP  # AUIPC, and JR
        if is_gone and (flow == Flow.JUMP or is_far_jump):
            return True  # GCC's last row comes early, if __riscv_restore is to end the function
        began, _ = self._function.rows[row_index(self._function, address)]
        at_first = self._study.states.get(began)
        if at_first and not self._rows.has_cfa(at_first, row):
            return False
        if flow == Flow.CALL and not self._calls_outlined(address):
            return False
        base, offset = state.registers[row.cfa_column or 0]
        return offset > -row.cfa_offset if base == CFA else base == row.cfa_column

    def _calls_outlined(self, address: int) -> bool:
        """A call to code that runs straight to its return, as a piece of a prologue does."""
        instructions, to = self._program.instructions, self._program.direct_target(address)
        if instructions[address].flow != Flow.CALL or to is None:
            return False
        while (instruction := instructions.get(to)) and instruction.flow == Flow.NEXT:
            to += instruction.size
        helper = self._survey.studies.get(self._program.direct_target(address) or 0)
        return bool(
            instruction and instruction.flow == Flow.RETURN and helper and helper.has_bare_cfi
        )

    def _prologue_end(self) -> int:
        """Where late rows have caught up, as they do with clang -Oz on aarch64. Otherwise 0."""
        function, instructions = self._function, self._program.instructions
        is_late = has_called = False
        for address in self._program.addresses_in(function.start, function.end):
            is_wrong = address in self._study.states
            if is_late and not is_wrong and row_at(function, address) != function.rows[0][1]:
                # A row that never saves the return address is right again in the epilogue.
                saves_link = row_at(function, address).rule(self._rows.link)
                return address if saves_link or not has_called else 0
            is_late |= is_wrong
            has_called |= instructions[address].flow == Flow.CALL
            goes_on = instructions[address].flow in (Flow.NEXT, Flow.PADDING)
            if not (goes_on or self._calls_outlined(address)):
                break
        return 0

    def _is_in_transit(self, state: State, column: int) -> bool:
        """Thumb-1 pushes a high register by way of a low one. No walk depends on that moment."""
        return (
            not self._rows.matter([column]) and self._rows.rule(state, column)[0] == Kind.REGISTER
        )

    def _is_carried(self, address: int, column: int) -> bool:
        """clang does not describe the register that keeps the return address past a helper."""
        calls = self._study.helpers
        return column == self._rows.link and (address in calls or address - _CALL_SIZE in calls)

    def _finding(self, address: int, said: str, shown: str, **kind: bool) -> WrongCfi:
        instruction = self._program.instructions.get(address)
        size, (source, offset) = (
            (instruction.size, instruction.target) if instruction else (4, (0, 0))
        )
        text = code.disassembly(self._program.image, address, size)
        if source == PC and not text.startswith("bytes"):  # for RISC-V, Capstone gives the distance
            text = re.sub(r"-?\w+$", f"{address + offset:#x}", text)
        return WrongCfi(self._function.start, address, text, said, shown, **kind)

    def _is_switch(self, address: int, state: State) -> bool:
        """As __builtin_eh_return ends: it adds any amount to SP, and is gone."""
        flow = self._program.instructions[address].flow
        return flow in (Flow.RETURN, Flow.JUMP) and state.registers.get(self._machine.sp) == VARIES

    def _flaws(self) -> Iterator[tuple[bool, bool, bool, int, int, bool]]:
        """The least is the one to report."""
        prologue_end = self._prologue_end() if self._study.states else 0
        first_row = self._function.rows[0][1]
        for address, state in self._study.states.items():
            row = row_at(self._function, address)
            for column in () if self._is_switch(address, state) else self._rows.flaws(state, row):
                is_in_transit = self._is_in_transit(state, column)
                is_erratum = column == self._machine.sp and errata.is_corrected(
                    self._program, self._function, address
                )
                lags = self._lags(address, state, row)
                is_of_frame = column in (self._machine.sp, self._rows.link)
                is_prologue = address < prologue_end and (is_of_frame or row == first_row)
                is_passing = lags or is_prologue or self._is_carried(address, column)
                yield is_in_transit, is_erratum, is_passing, address, column, lags

    def _entered_otherwise(self) -> WrongCfi | None:
        function, link = self._function, self._function.return_column
        said = self._place(
            self._rows.link, function.rows[0][1].rule(link) or Rule(Kind.REGISTER, link)
        )
        if function.start in self._survey.trap_handlers:
            shown = "it is entered by a trap"
            return self._finding(
                function.start, said, shown, is_epilogue=False, is_trap_handler=True
            )
        if not self._study.cfi:
            shown = self._place(self._rows.link, None)
            return self._finding(function.start, said, shown, is_epilogue=False, is_outlined=True)
        return None

    def _misplaced(self) -> WrongCfi | None:
        """A path that began with a row returns with SP elsewhere than that row's CFA."""
        study = self._study
        if not study.misplaced or (study.is_called and study.is_refuted):
            return None
        address, surplus = study.misplaced
        row = row_at(self._function, address)
        shown = self._cfa(row._replace(cfa_offset=row.cfa_offset + surplus))
        is_return = self._program.instructions[address].flow == Flow.RETURN
        return self._finding(address, self._cfa(row), shown, is_epilogue=is_return)

    def _unadjusted(self) -> WrongCfi | None:
        """CFI that was written on purpose, such as a signal frame's, may put the CFA anywhere. But
        one row cannot be right on both sides of an instruction that moves SP."""
        function, sp = self._function, self._machine.sp
        for start, end, row in () if self._study.is_plain else function.spans():
            kinds = {rule.kind for _, rule in row.rules}
            if (
                (row.cfa_column, row.cfa_expression) != (sp, None)
                or (self._rows.is_plain(row) and not function.is_signal_frame)
                or (Kind.UNDEFINED, 0) in (row.rule(function.return_column), row.rule(sp))
                or Kind.OFFSET not in kinds
            ):
                continue
            for address, after in pairwise(self._program.addresses_in(start, end)):
                instruction = self._program.instructions[address]
                moves = [e.number for e in instruction.effects if e[:3] == (Operation.SET, sp, sp)]
                if sum(moves) and instruction.flow == Flow.NEXT:
                    shown = f"SP has just moved by {sum(moves):+}"
                    said = f"{self._cfa(row)}, as before"
                    return self._finding(after, said, shown, is_epilogue=sum(moves) > 0)
        return None

    def first(self) -> WrongCfi | None:
        if found := self._entered_otherwise() or self._misplaced():
            return found
        if not (flawed := min(self._flaws(), default=None)):
            return self._unadjusted()
        _, is_erratum, is_passing, address, column, lags = flawed
        state, row = self._study.states[address], row_at(self._function, address)
        texts, is_carried = self._texts(state, row, column), self._is_carried(address, column)
        return self._finding(
            address,
            *texts,
            is_epilogue=lags,
            is_prologue=is_passing and not (lags or is_carried),
            is_outlined=is_carried,
            is_erratum=is_erratum,
            is_minor=not self._rows.matter([column]),
        )


def wrong_cfi(generator: Generator) -> list[WrongCfi]:
    """For each function, the first wrong row that is not merely late, or else the first."""
    if not (survey := generator.survey):
        return []
    found = (
        _Auditor(survey, study, study.function).first()
        for study in survey.studies.values()
        if study.function
    )
    return [finding for finding in found if finding]
