"""A quick proof that a function's CFI is right, which spares most compiled code a study.

It reads the function once, from top to bottom. At each label it keeps only what the row there says,
and SP, and every way in must bear that out. So few states arise that it works out each step only
once for the whole image. It gives up at anything else, which proves nothing.
"""

from dataclasses import dataclass, field

from unspool.elf.cfi import Function, Kind, Row
from unspool.tables.derive.instruction import Flow, Instruction
from unspool.tables.derive.program import Program
from unspool.tables.derive.rows import row_at
from unspool.tables.derive.state import CFA, State
from unspool.tables.derive.study import Study


class _GiveUp(Exception):
    pass


@dataclass(eq=False, slots=True)
class _Known:
    """A state, with what is known to follow from it."""

    state: State
    # By the identity of an instruction's effects or of a row. Both outlive the screen.
    after: dict[int, "_Known"] = field(default_factory=dict)
    at_label: dict[int, "_Known"] = field(default_factory=dict)
    borne_out: set[int] = field(default_factory=set)
    after_call: "_Known | None" = None


class Screen:
    def __init__(self, program: Program) -> None:
        self._program, self._machine = program, program.machine
        self._rows = program.rows(self._machine.return_column)
        self._states: dict[object, _Known] = {}
        self._same_rows: dict[Row, Row] = {}

    def _known(self, state: State) -> _Known:
        """Constants and pointers to locals would make every state a different one."""
        frame, signing = (self._machine.sp, self._machine.fp), self._machine.sign_state_column
        registers = {
            register: value
            for register, value in state.registers.items()
            if (value[0] == CFA and register in frame)
            or value == (register, 0)
            or register == signing
        }
        key = frozenset(registers.items()), frozenset(state.slots.items())
        return self._states.setdefault(key, _Known(State(registers, state.slots)))

    def _run(self, known: _Known, instruction: Instruction) -> _Known:
        state = known.state
        for effect in instruction.effects:
            state = self._program.interpreter.run(state, effect, 0)
        known.after[id(instruction.effects)] = found = self._known(state)
        return found

    def _require(self, known: _Known, row: Row) -> None:
        if not self._rows.proves(known.state, row):
            raise _GiveUp
        known.borne_out.add(id(row))

    def _from_row(self, row: Row) -> _Known:
        if not (said := self._rows.state_of(row)):
            raise _GiveUp
        return self._known(said)

    def _at_label(self, known: _Known, row: Row) -> _Known:
        if id(row) not in known.at_label:
            self._require(known, row)
            sp, said = self._machine.sp, self._from_row(row).state
            label = self._known(said.with_register(sp, known.state.registers.get(sp)))
            known.at_label[id(row)] = label
        return known.at_label[id(row)]

    def _arrive(
        self, labels: dict[int, _Known], label: int, known: _Known, row: Row, is_passed: bool
    ) -> None:
        """Two ways in can differ only in SP, under a frame pointer. Then that is forgotten."""
        arrival = self._at_label(known, row)
        if labels.setdefault(label, arrival) is not arrival:
            if is_passed and labels[label] is not self._from_row(row):
                raise _GiveUp
            labels[label] = self._from_row(row)

    def _call(self, known: _Known, row: Row) -> _Known:
        rule = row.rule(self._rows.link)
        if not rule or rule.kind != Kind.OFFSET:
            raise _GiveUp
        if not known.after_call:
            known.after_call = self._known(self._program.interpreter.after_call(known.state))
        return known.after_call

    def _leave(self, known: _Known, target: int) -> None:
        other = self._program.function_at(target)
        if not other and target not in self._program.entries:
            raise _GiveUp
        self._require(known, self._same(row_at(other, target) if other else self._rows.entry_row))

    def _same(self, row: Row) -> Row:
        return self._same_rows.setdefault(row, row)

    def _read(self, function: Function, study: Study) -> None:
        program, extent = self._program, study.extent
        instructions, targets = program.instructions, program.first_jumps
        rows = {address: self._same(row) for address, row in function.rows}
        row, addresses = rows[extent.start], program.addresses_in(extent.start, extent.stop)
        if study.is_called and row != self._rows.entry_row:
            raise _GiveUp
        known: _Known | None = self._from_row(row)
        labels: dict[int, _Known] = {}
        may_not_return, passed = False, 0
        for address in addresses:
            instruction = instructions[address]
            flow = instruction.flow
            if address in rows:
                row, passed = rows[address], passed + 1
                known = None if may_not_return else known
            if address in targets:
                if known:
                    self._arrive(labels, address, known, row, is_passed=False)
                known = labels.get(address) or labels.setdefault(address, self._from_row(row))
            elif flow is Flow.PADDING and (may_not_return or not known):
                continue
            known, may_not_return = known or self._from_row(row), False
            if id(row) not in known.borne_out:
                self._require(known, row)
            if instruction.effects:
                known = known.after.get(id(instruction.effects)) or self._run(known, instruction)
            if flow is Flow.NEXT and instruction.guard is None:
                continue
            target = program.direct_target(address)
            is_inner = target is not None and target in extent
            if instruction.guard is not None or (
                flow is Flow.CALL and is_inner and target != extent.start
            ):
                raise _GiveUp
            if flow is Flow.CALL or flow is Flow.BREAK:
                known, may_not_return = self._call(known, row) if flow is Flow.CALL else known, True
            elif flow is Flow.RETURN:
                if known.state.registers.get(self._machine.sp) != (CFA, 0):
                    raise _GiveUp
                study.does_return = True
            elif target is not None and is_inner:
                there = self._same(row_at(function, target))
                self._arrive(labels, target, known, there, is_passed=target <= address)
            elif target is not None:
                self._leave(known, target)
                study.tail_calls += (target,)
            if flow not in (Flow.CALL, Flow.BREAK, Flow.BRANCH, Flow.PADDING):
                if flow not in (Flow.RETURN, Flow.JUMP, Flow.TRAP):
                    raise _GiveUp
                known = None
        if (known and not may_not_return) or passed != len(rows):
            raise _GiveUp

    def study_of(self, extent: range, function: Function | None) -> Study | None:
        """None unless its CFI is right at every instruction."""
        link, links = self._rows.link, self._program.links
        if not function or function.is_signal_frame:
            return None
        if function.return_column != link or links.get(extent.start, link) != link:
            return None
        study = Study(extent, function, self._rows, extent.start in links, is_plain=True)
        try:
            self._read(function, study)
        except _GiveUp:
            return None
        return study
