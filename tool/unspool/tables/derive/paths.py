"""Follows every path through one function."""

from collections.abc import Callable, Iterator
from functools import reduce
from heapq import heappop, heappush
from itertools import pairwise

from unspool.elf.cfi import Function, Row
from unspool.tables.derive.instruction import TARGET, UNKNOWN, Flow, Instruction, Operation
from unspool.tables.derive.program import Program
from unspool.tables.derive.rows import Rows, row_at
from unspool.tables.derive.state import (
    ASSUMED,
    CONSTANT,
    LOST,
    SWITCHED,
    VARIES,
    State,
    Value,
)

MAX_HELPER_LENGTH = 512
MAX_FOREIGN_VISITS = 4096  # to instructions of other functions, whose tails this one shares

# An address, and in an IT block whether its condition holds (1), does not (0) or may (-1).
Node = tuple[int, int]
EITHER = -1

_GO_ON = Flow.NEXT, Flow.PADDING, Flow.BRANCH
_JUMPS = Flow.BRANCH, Flow.JUMP, Flow.RETURN


class Paths:
    """Where the code does not show what happens, it goes on from the CFI, if there is any."""

    def __init__(
        self, program: Program, rows: Rows, extent: range, function: Function | None
    ) -> None:
        self._program, self._machine, self._rows = program, program.machine, rows
        self._extent, self._function = extent, function
        changes = pairwise(function.rows) if function else ()
        self._cfa_changes = {at: row for (_, old), (at, row) in changes if old[:3] != row[:3]}
        self.is_plain = not function or all(rows.is_plain(row) for _, row in function.rows)
        self._states: dict[Node, State] = {}
        self._pending: list[Node] = []
        self._foreign_visits = 0
        self._computed_jumps: dict[object, tuple[int, State]] = {}  # one for each frame
        self.returns: dict[Node, State] = {}  # as they leave things
        self.tail_calls: dict[Node, int] = {}  # and other jumps to where the CFI agrees
        self.trap_returns: dict[int, State] = {}
        self.switches_stack = False
        self.helpers: dict[int, int] = {}  # by call: what keeps the return address meanwhile

    @property
    def is_complete(self) -> bool:
        """False if a path was given up, which might have disagreed with the others."""
        return self._foreign_visits <= MAX_FOREIGN_VISITS

    def states(self) -> dict[int, State]:
        joined: dict[int, State] = {}
        for (address, _), state in self._states.items():
            joined[address] = joined[address].join(state) if address in joined else state
        for address in joined.keys() & self._cfa_changes.keys():
            joined[address] = self._with_new_cfa(address, joined[address])
        return joined

    def reaches(self, address: int) -> bool:
        states = self._states
        return (address, EITHER) in states or (address, 0) in states or (address, 1) in states

    def follow(self, address: int, state: State) -> None:
        self._arrive(address, state)
        while self._pending:
            node = heappop(self._pending)
            if not self._pending or self._pending[0] != node:
                self._visit(node)

    def state_at_computed_jumps(self, fits: Callable[[int, State], bool]) -> State | None:
        """For code that nothing else reaches, such as the cases of a switch."""
        states = [state for at, state in self._computed_jumps.values() if fits(at, state)]
        return reduce(State.join, states) if states else None

    def is_as_on_entry(self, state: State) -> bool:
        rows = self._rows
        return rows.has_cfa(state, rows.entry_row) and rows.has_rule(
            state, rows.entry_row, rows.link
        )

    def _row(self, address: int) -> Row | None:
        function = self._function
        return row_at(function, address) if function and address in self._extent else None

    def _with_new_cfa(self, address: int, state: State) -> State:
        """The CFI may know what the code does not show, such as SP after a loop of stack probes."""
        row = self._cfa_changes[address]
        column, said = row.cfa_column, self._rows.state_of(row)
        if not said or column is None or state.registers.get(column, VARIES) != VARIES:
            return state
        if column in (self._machine.sp, self._machine.fp) and self._rows.cfa(state):
            return state.with_register(column, said.registers[column]).marked(ASSUMED)
        return said.marked(ASSUMED)

    def _arrive(self, address: int, state: State, holds: int = EITHER) -> None:
        instruction = self._program.instructions.get(address)
        if address not in self._extent:
            self._foreign_visits += 1
            if not self.is_complete:
                return
        elif not self.is_plain and (row := self._row(address)) and not self._rows.is_plain(row):
            return
        if not instruction:
            return
        node = address, EITHER if instruction.guard is None else holds
        known = self._states.get(node)
        joined = known.join(state) if known else state
        if joined != known:
            self._states[node] = joined
            heappush(self._pending, node)

    def _visit(self, node: Node) -> None:
        address, holds = node
        instruction, state = self._program.instructions[address], self._states[node]
        if address in self._cfa_changes:
            state = self._with_new_cfa(address, state)
        if instruction.guard is not None:
            if holds != instruction.guard:
                self._arrive(address + instruction.size, state, int(not instruction.guard))
            if holds == (not instruction.guard):
                return
            holds = EITHER if instruction.sets_flags else int(instruction.guard)
        self._execute(node, instruction, state, holds)

    def _run(self, address: int, instruction: Instruction, state: State) -> State:
        for effect in instruction.effects:
            state = self._program.interpreter.run(state, effect, address)
        return state

    def _execute(self, node: Node, instruction: Instruction, before: State, holds: int) -> None:
        address, flow = node[0], instruction.flow
        after, state = address + instruction.size, self._run(address, instruction, before)
        if flow == Flow.UNDECODED or (state.history & SWITCHED and self._may_keep_sp(instruction)):
            self._skip(node, after, before, state.history & SWITCHED, holds)
            return
        if before.registers.keys() - state.registers.keys():
            state = self._without_cfa(address, before, state)
        if state.history & SWITCHED and address in self._extent and not self._rows.cfa(state):
            self.switches_stack = True
        if flow in _GO_ON:
            self._go(node, after, state, holds)
        if flow in _JUMPS:
            target = state.read(*instruction.target, address)
            self._jump(node, target, state.with_register(TARGET, None), flow == Flow.RETURN)
        elif flow == Flow.CALL:
            self._call(address, instruction, state)
        elif flow == Flow.HELPER_CALL:
            if steps := self._through_helper(address, instruction, state):
                self._go(node, after, steps[-1])
            else:
                self._skip(node, after, before, 0, EITHER)
        elif flow == Flow.BREAK:
            self._resume(address, after, state)
        elif flow == Flow.TRAP_RETURN:
            self.trap_returns[address] = state

    def _may_keep_sp(self, instruction: Instruction) -> bool:
        """Such as a write to Arm's CONTROL or PSP, which depends on the mode."""
        opaque = Operation.SET, self._machine.sp, UNKNOWN
        return any(effect[:3] == opaque for effect in instruction.effects)

    def _skip(self, node: Node, after: int, before: State, history: int, holds: int) -> None:
        """Over an instruction whose effect is unknown. Only CFI that has held so far tells it."""
        row, next_row = self._row(node[0]), self._row(after)
        said = next_row and self._rows.state_of(next_row)
        if said and row and next_row and self._rows.has_cfa(before, row):
            link = self._rows.link
            if not (self._rows.has_rule(before, row, link) or next_row.rule(link)):
                said = said.with_register(link, None)  # a call has overwritten it
            self._arrive(after, said.marked(ASSUMED), holds)
        elif after in self._extent or not self._function:
            self.switches_stack |= bool(history)
            self._go(node, after, State({}, {}, history | LOST), holds)

    def _without_cfa(self, address: int, before: State, state: State) -> State:
        """Notes it if the register that gives the CFA has just been overwritten."""
        row = self._row(address)
        if not row or row.cfa_column is None or row.cfa_column in state.registers:
            return state
        is_switch = row.cfa_column == self._machine.sp and state.history & SWITCHED
        if is_switch or row.cfa_column not in before.registers:
            return state
        return state.with_register(row.cfa_column, VARIES)

    def _code_address(self, value: Value | None) -> int | None:
        if not value or value[0] != CONSTANT:
            return None
        return value[1] & self._machine.word_mask & -self._machine.arch.unit_bytes

    def _go(self, node: Node, address: int, state: State, holds: int = EITHER) -> None:
        if address in self._extent:
            self._arrive(address, state, holds)
            return
        is_entry, other = address in self._program.entries, self._program.function_at(address)
        row = other and row_at(other, address)
        if (is_entry and self.is_as_on_entry(state)) or (row and self._agrees(state, row)):
            self.tail_calls[node] = address
            return
        self.tail_calls.pop(node, None)  # less may be known than at the last visit
        if not is_entry or self._machine.sp in state.registers:
            self._arrive(address, state, holds)

    def _agrees(self, state: State, row: Row) -> bool:
        rows = self._rows
        return rows.has_cfa(state, row) and rows.has_rule(state, row, rows.link)

    def _jump(self, node: Node, target: Value | None, state: State, is_return: bool) -> None:
        self.returns.pop(node, None)
        self.tail_calls.pop(node, None)
        address, link = self._code_address(target), self._rows.link
        pushes = link == self._machine.pc
        if address is not None:
            self._go(node, address, state)
        elif target == (link, 0) or (is_return and not (pushes and self.is_as_on_entry(state))):
            self.returns[node] = state.with_register(TARGET, target)
        else:
            self._jump_anywhere(node[0], state)

    def _jump_anywhere(self, address: int, state: State) -> None:
        frame = self._row(address), state.registers.get(self._machine.sp)
        _, known = self._computed_jumps.get(frame, (address, state))
        self._computed_jumps[frame] = address, known.join(state)

    def _call(self, address: int, call: Instruction, state: State) -> None:
        target, after = self._code_address(state.read(*call.target, address)), address + call.size
        is_inner = target is not None and target in self._extent and target != self._extent.start
        if target is not None and is_inner and call.link != UNKNOWN:
            # A far jump in Thumb-1, or a subroutine that shares the frame.
            self._arrive(target, state.with_register(call.link, (CONSTANT, after)))
            return
        if kept := self._through_outlined(address, call, state):
            self._arrive(after, kept)
            return
        state = self._program.interpreter.after_call(state)
        if after in self._extent and after not in self._program.instructions:
            self._jump_anywhere(address, state)  # Thumb-1's switch helpers read a table there
        self._resume(address, after, state)

    def _resume(self, address: int, after: int, state: State) -> None:
        """After what may never come back. It does not, if the code there has another frame."""
        following = self._program.after_padding(after, self._extent.stop)
        known, sp = self._states.get((following, EITHER)), self._machine.sp
        sps = {s.registers.get(sp) for s in (state, known) if s} - {None, VARIES}
        if address in self._extent:
            goes_on = following in self._extent and self._row(address) == self._row(following)
        else:
            goes_on = following not in self._program.entries
        if goes_on and len(sps) < 2:
            self._arrive(after, state)

    def _through_outlined(self, address: int, call: Instruction, state: State) -> State | None:
        """clang keeps the return address in any register that an outlined helper leaves alone."""
        self.helpers.pop(address, None)
        value = self._rows.link, 0
        if call.link == UNKNOWN or value in state.slots.values():
            return None
        holders = [r for r, held in state.registers.items() if held == value and r != call.link]
        steps = self._through_helper(address, call, state) if holders else []
        if not steps or any(step.registers.get(min(holders)) != value for step in steps):
            return None
        self.helpers[address] = min(holders)
        return steps[-1]

    def _through_helper(self, address: int, call: Instruction, state: State) -> list[State]:
        """The state after each of its instructions, if it runs straight to its return."""
        state = state.with_register(TARGET, state.read(*call.target, address))
        state = state.with_register(call.link, (CONSTANT, address + call.size))
        steps = []
        for at, step in self._straight_run(state):
            steps.append(step)
            if at == address + call.size:
                return steps
        return []

    def _straight_run(self, state: State) -> Iterator[tuple[int | None, State]]:
        at = self._code_address(state.registers.get(TARGET))
        for _ in range(MAX_HELPER_LENGTH):
            if at is None or not (instruction := self._program.instructions.get(at)):
                return
            before, state = state, self._run(at, instruction, state)
            if instruction.guard is not None:
                state = state.join(before)
            if instruction.flow in (Flow.JUMP, Flow.RETURN) and instruction.guard is None:
                at = self._code_address(state.read(*instruction.target, at))
            elif instruction.flow in (Flow.NEXT, Flow.PADDING):
                at += instruction.size
            else:
                return
            yield at, state.with_register(TARGET, None)
