"""Follows every path through one function."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass
from functools import reduce
from heapq import heappop, heappush

from unspool.machines import Machine
from unspool.tables.derive.instruction import TARGET, Flow, Instruction
from unspool.tables.derive.state import CFA, CONSTANT, NOTHING_KNOWN, Interpreter, State, Value

MAX_HELPER_LENGTH = 64
MAX_FOREIGN_VISITS = 4096  # to instructions of other functions, whose tails this one shares

# An address, and in an IT block whether its condition holds (1), does not (0) or may (-1).
Node = tuple[int, int]
EITHER = -1


@dataclass
class Program:
    machine: Machine
    instructions: Mapping[int, Instruction]
    entries: Container[int]
    interpreter: Interpreter


class Paths:
    def __init__(self, program: Program, extent: range) -> None:
        self._program, self._machine, self._extent = program, program.machine, extent
        self._states: dict[Node, State] = {}
        self._pending: list[Node] = []
        self._foreign_visits = 0
        self._computed_jumps: dict[int, State] = {}
        self._exits: dict[Node, bool] = {}  # whether each leaves things as the caller expects
        self.returns_from_trap = False

    @property
    def does_return(self) -> bool:
        return any(self._exits.values())

    @property
    def is_consistent(self) -> bool:
        """False if it returns with SP elsewhere than it was, so that some assumption was wrong, or
        if a path was given up, which might have disagreed."""
        return all(self._exits.values()) and self._foreign_visits <= MAX_FOREIGN_VISITS

    def states(self) -> dict[int, State]:
        joined: dict[int, State] = {}
        for (address, _), state in self._states.items():
            joined[address] = joined[address].join(state) if address in joined else state
        return joined

    def conditional_frames(self) -> set[int]:
        """Where SP depends on the flags, as amid an epilogue in an IT block."""
        sps = {node: state.registers.get(self._machine.sp) for node, state in self._states.items()}
        return {a for (a, holds), sp in sps.items() if holds == 1 and sps.get((a, 0), sp) != sp}

    def reaches(self, address: int) -> bool:
        return any((address, holds) in self._states for holds in (EITHER, 0, 1))

    def follow(self, address: int, state: State) -> None:
        self._arrive(address, state)
        while self._pending:
            node = heappop(self._pending)
            if not self._pending or self._pending[0] != node:
                self._visit(node)

    def state_at_computed_jumps(self, fits: Callable[[State], bool]) -> State | None:
        """For code that nothing else reaches, such as the cases of a switch."""
        states = [state for state in self._computed_jumps.values() if fits(state)]
        return reduce(State.join, states) if states else None

    def _arrive(self, address: int, state: State, holds: int = EITHER) -> None:
        instruction = self._program.instructions.get(address)
        self._foreign_visits += address not in self._extent
        if not instruction or (
            address not in self._extent and self._foreign_visits > MAX_FOREIGN_VISITS
        ):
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
        return NOTHING_KNOWN if instruction.flow == Flow.UNDECODED else state

    def _execute(self, node: Node, instruction: Instruction, state: State, holds: int) -> None:
        address, flow = node[0], instruction.flow
        after, state = address + instruction.size, self._run(address, instruction, state)
        if flow in (Flow.NEXT, Flow.PADDING, Flow.BRANCH, Flow.UNDECODED):
            self._go(node, after, state, holds)
        if flow in (Flow.BRANCH, Flow.JUMP, Flow.RETURN):
            target = state.read(*instruction.target, address)
            self._jump(node, target, state.with_register(TARGET, None), flow == Flow.RETURN)
        elif flow == Flow.CALL:
            self._call(address, instruction, state)
        elif flow == Flow.HELPER_CALL:
            self._arrive(after, self._through_helper(address, instruction, state))
        elif flow == Flow.BREAK:
            self._resume(after, state)
        elif flow == Flow.TRAP_RETURN:
            self.returns_from_trap |= address in self._extent

    def _code_address(self, value: Value | None) -> int | None:
        is_known = value and value[0] == CONSTANT
        return value[1] & self._machine.word_mask & ~1 if value and is_known else None

    def _is_as_on_entry(self, state: State) -> bool:
        link = self._machine.return_column
        registers = state.registers
        return registers.get(self._machine.sp) == (CFA, 0) and registers.get(link) == (link, 0)

    def _go(self, node: Node, address: int, state: State, holds: int = EITHER) -> None:
        if address in self._extent or address not in self._program.entries:
            self._arrive(address, state, holds)
        elif self._is_as_on_entry(state):  # a tail call
            self._exits[node] = True
        elif self._machine.sp in state.registers:
            self._arrive(address, state)

    def _jump(self, node: Node, target: Value | None, state: State, is_return: bool) -> None:
        self._exits.pop(node, None)  # less may be known than at the last visit
        address, sp = self._code_address(target), state.registers.get(self._machine.sp)
        if address is not None:
            self._go(node, address, state)
        elif is_return or target == (self._machine.return_column, 0):
            if sp and sp[0] == CFA:
                self._exits[node] = sp[1] == 0
        else:
            self._computed_jumps[node[0]] = state

    def _call(self, address: int, call: Instruction, state: State) -> None:
        target, after = self._code_address(state.read(*call.target, address)), address + call.size
        if target is not None and target in self._extent and target not in self._program.entries:
            # A far jump in Thumb-1, or a subroutine that shares the frame.
            self._arrive(target, state.with_register(call.link, (CONSTANT, after)))
            return
        state = self._program.interpreter.after_call(state)
        if after in self._extent and after not in self._program.instructions:
            self._computed_jumps[address] = state  # Thumb-1's switch helpers read a table there
        self._resume(after, state)

    def _resume(self, address: int, state: State) -> None:
        """After what may never come back. It does not, if the code there has another frame."""
        known, sp = self._states.get((address, EITHER)), self._machine.sp
        sps = {s.registers.get(sp) for s in (state, known) if s} - {None}
        if address in self._extent and len(sps) < 2:
            self._arrive(address, state)

    def _through_helper(self, address: int, call: Instruction, state: State) -> State:
        after = address + call.size
        at = self._code_address(state.read(*call.target, address))
        state = state.with_register(call.link, (CONSTANT, after))
        for _ in range(MAX_HELPER_LENGTH):
            if at == after:
                return state
            if at is None or not (instruction := self._program.instructions.get(at)):
                break
            state = self._run(at, instruction, state)
            if instruction.flow == Flow.JUMP:
                at = self._code_address(state.read(*instruction.target, at))
            else:
                at = at + instruction.size if instruction.flow == Flow.NEXT else None
        return NOTHING_KNOWN
