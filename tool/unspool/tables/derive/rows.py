"""Between rows and states."""

from collections.abc import Iterable

from unspool.elf.cfi import Kind, Row, Rule
from unspool.machines import Machine
from unspool.tables.derive.state import CFA, REALIGNED, State, Value

_DW_OP_BREG0, _DW_OP_DEREF = 0x70, b"\x06"


def _breg(register: int, offset: int) -> bytes:
    digits = []
    while not -64 <= offset < 64:
        digits.append(offset & 127 | 128)
        offset >>= 7
    return bytes([_DW_OP_BREG0 + register, *digits, offset & 127])


class Rows:
    """Rows have rules for the return address and the registers in `kept`."""

    def __init__(self, machine: Machine, kept: Iterable[int]) -> None:
        self._machine = machine
        self._columns = sorted({machine.return_column, machine.fp, *kept})

    def state_of(self, row: Row) -> State | None:
        """What a row says, if it is a plain one."""
        machine = self._machine
        if row.cfa_column is None or row.cfa_expression:
            return None
        state = State({row.cfa_column: (CFA, -row.cfa_offset)}, {})
        for column in (machine.return_column, *machine.callee_saved):
            match row.rule(column) or Rule(Kind.REGISTER, column):
                case Rule(Kind.OFFSET, int(offset)):
                    state.slots[CFA, offset] = column, 0
                case Rule(Kind.REGISTER, int(register)):
                    state.registers.setdefault(register, (column, 0))
        return state

    def _base_for(self, state: State, place: Value) -> tuple[int, int] | None:
        """The register to reach a place on the stack through, and the offset from it."""
        for register in (self._machine.sp, self._machine.fp):
            value = state.registers.get(register)
            if value and value[0] == place[0]:
                return register, place[1] - value[1]
        return None

    def _cfa(self, state: State) -> Row | None:
        if base := self._base_for(state, (CFA, 0)):
            return Row(*base) if base[1] >= 0 or base[0] != self._machine.sp else None
        for slot, value in state.slots.items():
            if value == (CFA, 0) and (base := self._base_for(state, slot)):
                return Row(cfa_expression=_breg(*base) + _DW_OP_DEREF)
        # Between realigning SP and saving the old one, that is in a scratch register.
        is_realigned = self._base_for(state, (REALIGNED, 0))
        holders = [r for r, value in state.registers.items() if value == (CFA, 0)]
        return Row(min(holders)) if holders and is_realigned else None

    def _rule(self, state: State, column: int) -> Rule:
        # A call overwrites the link register, and its row must hold after that too.
        if state.registers.get(column) == (column, 0) and column != self._machine.return_column:
            return Rule(Kind.REGISTER, column)
        for slot, value in state.slots.items():
            if value == (column, 0) and slot[0] == CFA:
                return Rule(Kind.OFFSET, slot[1])
            if value == (column, 0) and (base := self._base_for(state, slot)):
                return Rule(Kind.EXPRESSION, _breg(*base))
        holders = [r for r, value in state.registers.items() if value == (column, 0) and r >= 0]
        if not holders:
            return Rule(Kind.UNDEFINED)
        return Rule(Kind.REGISTER, column if column in holders else min(holders))

    def row_of(self, state: State) -> Row | None:
        """None unless both the CFA and the return address are known."""
        row = self._cfa(state)
        rules = {column: self._rule(state, column) for column in self._columns}
        if not row or rules[self._machine.return_column].kind == Kind.UNDEFINED:
            return None
        return row._replace(rules=tuple(p for p in rules.items() if p[1] != (Kind.REGISTER, p[0])))

    def has_cfa(self, state: State, row: Row) -> bool:
        if row.cfa_column is None or row.cfa_expression:
            return False
        return state.registers.get(row.cfa_column) == (CFA, -row.cfa_offset)

    def _has_rule(self, state: State, row: Row, column: int) -> bool:
        match row.rule(column) or Rule(Kind.REGISTER, column):
            case Rule(Kind.REGISTER, int(register)):
                return state.registers.get(register) == (column, 0)
            case Rule(Kind.OFFSET, int(offset)):
                sp = state.registers.get(self._machine.sp)
                if sp and sp[0] == CFA and offset < sp[1]:  # the walk takes it as popped
                    return state.registers.get(column) == (column, 0)
                return state.slots.get((CFA, offset)) == (column, 0)
        return False

    def bears_out(self, state: State, row: Row) -> bool:
        """Whether the state could not improve on the row."""
        return self.has_cfa(state, row) and all(
            self._has_rule(state, row, column) or self._rule(state, column).kind == Kind.UNDEFINED
            for column in self._columns
        )
