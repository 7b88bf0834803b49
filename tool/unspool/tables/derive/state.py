"""What is certain at an instruction, in terms of how things were on entry to the function."""

from collections.abc import Callable
from typing import NamedTuple

from unspool.machines import Machine
from unspool.tables.derive.instruction import ALIGNED_PC, PC, ZERO, Effect, Operation

# A base and an offset. A register's number as the base stands for its value on entry.
Value = tuple[int, int]
CONSTANT, CFA, REALIGNED = -1, -2, -3  # the last is SP just after its low bits were cleared
# Unlike an unknown value, this one is certain to be at no fixed distance from the CFA.
VARIES = -4, 0
SHADOW = -5  # the base of the shadow call stack's pointer on entry
_ON_STACK = CFA, REALIGNED, VARIES[0]

# What has happened on some path to a state, as bits.
FROM_ROW = 1  # it began as a row, which does not say if a saved register still has its value
ASSUMED = 2  # the CFI was taken at its word, where the code could not be followed
IN_CASE = 4  # it was taken for the target of a computed jump
SWITCHED = 8  # SP was loaded with an address that is not known to be on this stack
LOST = 16  # an instruction did something unknown


class State(NamedTuple):
    """Whatever is absent is unknown. Neither dictionary changes once it is in a state."""

    registers: dict[int, Value]
    slots: dict[Value, Value]  # words on the stack, by address
    history: int = 0

    def join(self, other: "State") -> "State":
        """What both agree on."""
        registers = {}
        for register, value in self.registers.items():
            others = other.registers.get(register)
            if others == value:
                registers[register] = value
            elif others and (value[0] in _ON_STACK or others[0] in _ON_STACK):
                registers[register] = VARIES
        return State(
            registers,
            self.slots
            if self.slots is other.slots
            else {s: value for s, value in self.slots.items() if other.slots.get(s) == value},
            self.history | other.history,
        )

    def marked(self, history: int) -> "State":
        return State(self.registers, self.slots, self.history | history)

    def read(self, source: int, number: int, address: int) -> Value | None:
        """A source plus a number, for the instruction at an address."""
        if source in (ZERO, PC, ALIGNED_PC):
            return CONSTANT, number + {ZERO: 0, PC: address, ALIGNED_PC: address & ~3}[source]
        value = self.registers.get(source)
        return value and (value[0], value[1] + number)

    def with_register(self, register: int, value: Value | None) -> "State":
        if self.registers.get(register) == value:
            return self
        registers = dict(self.registers)
        if value:
            registers[register] = value
        else:
            del registers[register]
        return State(registers, self.slots, self.history)


NOTHING_KNOWN = State({}, {})


def _sum(first: Value | None, second: Value | None, sign: int) -> Value | None:
    if first and second and second[0] == CONSTANT:
        return first[0], first[1] + sign * second[1]
    if first and second and first[0] == CONSTANT and sign > 0:
        return second[0], first[1] + second[1]
    return None


class Interpreter:
    """Runs effects. It takes on trust that a saved register is not overwritten through a pointer
    that it cannot follow, and that a callee keeps to the ABI."""

    def __init__(self, machine: Machine, read_literal: Callable[[int], int | None]) -> None:
        self._machine = machine
        self._read_literal = read_literal
        self._sign = 1 << 8 * machine.word_size - 1
        self._outlive_calls = {machine.sp, machine.sign_state_column, *machine.callee_saved}

    def after_call(self, state: State) -> State:
        kept = {
            register: value
            for register, value in state.registers.items()
            if register in self._outlive_calls or value[0] == SHADOW
        }
        return State(kept, state.slots, state.history)

    def run(self, state: State, effect: Effect, address: int) -> State:
        if effect.operation == Operation.STORE:
            return self._store(state, effect, address)
        value = self._result(state, effect, address)
        if value:
            offset = (value[1] + self._sign) % (2 * self._sign) - self._sign
            value = VARIES if value[0] == VARIES[0] else (value[0], offset)
        if effect.operation == Operation.ALIGN and value:
            state = _without_realigned(state)
        if effect.register == self._machine.sp:
            return self._move_sp(state, effect, value)
        return state.with_register(effect.register, value)

    def _move_sp(self, state: State, effect: Effect, value: Value | None) -> State:
        sp, slots, history = self._machine.sp, state.slots, state.history
        is_sum = effect.operation == Operation.ADD and effect.number == sp
        if value and value[0] in (CFA, REALIGNED):
            history &= ~SWITCHED
            old = state.registers.get(sp)
            if not old or old[0] != value[0] or old[1] < value[1]:
                # An interrupt may write over whatever has been popped.
                slots = {s: v for s, v in slots.items() if s[0] != value[0] or s[1] >= value[1]}
        elif effect.operation == Operation.LOAD or not (effect.source == sp or is_sum):
            history, value = history | SWITCHED, None
        return State(state.with_register(sp, value).registers, slots, history)

    def _result(self, state: State, effect: Effect, address: int) -> Value | None:
        operation, _, source, number, size = effect
        if operation == Operation.SET:
            return state.read(source, number, address)
        if operation == Operation.LOAD:
            return self._load(state, state.read(source, number, address))
        value = state.read(source, 0, address)
        if operation == Operation.SHIFT:
            return (CONSTANT, value[1] << number) if value and value[0] == CONSTANT else None
        if operation == Operation.INSERT:
            is_constant = value and value[0] == CONSTANT
            kept = value[1] & ~(0xFFFF << size) if value else 0
            return (CONSTANT, kept | number << size) if is_constant else None
        if operation == Operation.ALIGN:
            is_sp = value and value[0] == CFA and value == state.registers.get(self._machine.sp)
            return (REALIGNED, 0) if is_sp else None
        sign = 1 if operation == Operation.ADD else -1
        return _sum(value, state.read(number, 0, address), sign)

    def _load(self, state: State, place: Value | None) -> Value | None:
        if not place or place[0] != CONSTANT:
            return place and state.slots.get(place)
        literal = self._read_literal(place[1] % (2 * self._sign))
        return None if literal is None else (CONSTANT, literal)

    def _store(self, state: State, effect: Effect, address: int) -> State:
        place = state.read(effect.source, effect.number, address)
        if not place or place[0] not in (CFA, REALIGNED, SHADOW):
            return state
        hit = range(place[1] - self._machine.word_size + 1, place[1] + effect.size)
        slots = {s: v for s, v in state.slots.items() if s[0] != place[0] or s[1] not in hit}
        value = state.registers.get(effect.register)
        if value and (value[0] >= 0 or value[0] == CFA) and value[1] == 0:
            slots[place] = value
        return state if slots == state.slots else State(state.registers, slots, state.history)


def _without_realigned(state: State) -> State:
    return State(
        {r: value for r, value in state.registers.items() if value[0] != REALIGNED},
        {slot: value for slot, value in state.slots.items() if slot[0] != REALIGNED},
        state.history,
    )
