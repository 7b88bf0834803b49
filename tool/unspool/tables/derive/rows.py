"""Between rows and states."""

from bisect import bisect_right
from collections.abc import Iterable
from operator import itemgetter

from unspool.elf.cfi import Function, Kind, Row, Rule
from unspool.machines import Machine
from unspool.tables.derive.state import CFA, CONSTANT, FROM_ROW, REALIGNED, State, Value

_DW_OP_BREG0, _DW_OP_DEREF = 0x70, b"\x06"
SIGNED = CONSTANT, 1  # in the column of the signing state


def row_index(function: Function, address: int) -> int:
    return bisect_right(function.rows, address, key=itemgetter(0)) - 1


def row_at(function: Function, address: int) -> Row:
    return function.rows[row_index(function, address)][1]


def _breg(register: int, offset: int) -> bytes:
    digits = []
    while not -64 <= offset < 64:
        digits.append(offset & 127 | 128)
        offset >>= 7
    return bytes([_DW_OP_BREG0 + register, *digits, offset & 127])


class Rows:
    """For functions whose return address is in column `link`. Rows have rules for that, for the
    frame pointer and for the registers in `kept`."""

    def __init__(self, machine: Machine, kept: Iterable[int], link: int) -> None:
        self._machine, self.link = machine, link
        self._columns = sorted({link, machine.return_column, machine.fp, *kept})
        self._preserved = [*dict.fromkeys([link, machine.return_column, *machine.callee_saved])]
        self._states: dict[Row, State | None] = {}
        pushed = machine.word_size if machine.arch.link_register is None else 0
        rules = ((link, Rule(Kind.OFFSET, -pushed)),) if pushed else ()
        self.entry_row = Row(machine.sp, pushed, None, rules)
        self.entry = self._state_of(self.entry_row, machine.sp)

    def is_plain(self, row: Row) -> bool:
        """CFI that says anything unusual was written by someone who knew."""
        return self.state_of(row) is not None

    def state_of(self, row: Row) -> State | None:
        """What a row says, if it is a plain one."""
        if row not in self._states:
            column = -1 if row.cfa_column is None or row.cfa_expression else row.cfa_column
            is_unusual = row.rule(self._machine.sp) or row.rule(self.link) == (Kind.UNDEFINED, 0)
            self._states[row] = None if column < 0 or is_unusual else self._state_of(row, column)
        return self._states[row]

    def _state_of(self, row: Row, cfa_column: int) -> State:
        registers, slots, history = {cfa_column: (CFA, -row.cfa_offset)}, {}, 0
        for column in self._preserved:
            rule = row.rule(column) or Rule(Kind.REGISTER, column)
            match rule:
                case Rule(Kind.OFFSET, int(offset)):
                    slots[CFA, offset] = column, 0
                case Rule(Kind.REGISTER, int(register)):
                    registers.setdefault(register, (column, 0))
            if rule != (Kind.REGISTER, column) and column != self._machine.pc:
                history = FROM_ROW
        if row.is_signed and self._machine.sign_state_column:
            registers[self._machine.sign_state_column] = SIGNED
        return State(registers, slots, history)

    def _base_for(self, state: State, place: Value) -> tuple[int, int] | None:
        """The register to reach a place on the stack through, and the offset from it."""
        for register in (self._machine.sp, self._machine.fp):
            value = state.registers.get(register)
            if value and value[0] == place[0]:
                return register, place[1] - value[1]
        return None

    def cfa(self, state: State) -> Row | None:
        if base := self._base_for(state, (CFA, 0)):
            return Row(*base) if base[1] >= 0 or base[0] != self._machine.sp else None
        for slot, value in state.slots.items():
            if value == (CFA, 0) and (base := self._base_for(state, slot)):
                return Row(cfa_expression=_breg(*base) + _DW_OP_DEREF)
        # Between realigning SP and saving the old one, that is in a scratch register.
        is_realigned = self._base_for(state, (REALIGNED, 0))
        holders = [r for r, value in state.registers.items() if value == (CFA, 0)]
        return Row(min(holders)) if holders and is_realigned else None

    def _is_below_sp(self, state: State, place: Value) -> bool:
        sp = state.registers.get(self._machine.sp)
        return bool(sp and sp[0] == place[0] and place[1] < sp[1])

    def rule(self, state: State, column: int) -> Rule:
        """Where the caller's value of a register is."""
        # A call overwrites the link register, so a saved copy holds for longer.
        if state.registers.get(column) == (column, 0) and column != self._machine.return_column:
            return Rule(Kind.REGISTER, column)
        for slot, value in state.slots.items():
            if value != (column, 0) or self._is_below_sp(state, slot):
                continue
            if slot[0] == CFA:
                return Rule(Kind.OFFSET, slot[1])
            if base := self._base_for(state, slot):
                return Rule(Kind.EXPRESSION, _breg(*base))
        holders = [r for r, value in state.registers.items() if value == (column, 0) and r >= 0]
        if not holders:
            return Rule(Kind.UNDEFINED)
        return Rule(Kind.REGISTER, column if column in holders else min(holders))

    def _is_signed(self, state: State) -> bool:
        return state.registers.get(self._machine.sign_state_column or -1) == SIGNED

    def row_of(self, state: State) -> Row | None:
        """None unless both the CFA and the return address are known."""
        row = self.cfa(state)
        rules = {column: self.rule(state, column) for column in self._columns}
        if not row or rules[self.link].kind == Kind.UNDEFINED:
            return None
        moved = tuple(pair for pair in rules.items() if pair[1] != (Kind.REGISTER, pair[0]))
        return row._replace(rules=moved, is_signed=self._is_signed(state))

    def has_cfa(self, state: State, row: Row) -> bool:
        if row.cfa_column is None or row.cfa_expression:
            return False
        return state.registers.get(row.cfa_column) == (CFA, -row.cfa_offset)

    def has_rule(self, state: State, row: Row, column: int) -> bool:
        match row.rule(column) or Rule(Kind.REGISTER, column):
            case Rule(Kind.REGISTER, int(register)):
                return state.registers.get(register) == (column, 0)
            case Rule(Kind.OFFSET, int(offset)):
                is_saved = state.slots.get((CFA, offset)) == (column, 0)
                if self._is_below_sp(state, (CFA, offset)):  # popped, or in a red zone
                    return is_saved or state.registers.get(column) == (column, 0)
                return is_saved
        return False

    def proves(self, state: State, row: Row) -> bool:
        return (
            self.is_plain(row)
            and self.has_cfa(state, row)
            and all(self.has_rule(state, row, column) for column in self._preserved)
            and self._is_signed(state) == row.is_signed
        )

    def _disproves_rule(self, state: State, row: Row, column: int) -> bool:
        """The value is not where the row says, and is known to be elsewhere."""
        rule = row.rule(column) or Rule(Kind.REGISTER, column)
        if rule.kind not in (Kind.REGISTER, Kind.OFFSET) or self.has_rule(state, row, column):
            return False
        if state.history & FROM_ROW and rule == (Kind.REGISTER, column):
            return column in state.registers
        return self.rule(state, column).kind != Kind.UNDEFINED

    def flaws(self, state: State, row: Row) -> list[int]:
        """The columns in which the state shows a plain row to be wrong. SP's stands for the CFA."""
        if not self.is_plain(row) or row.cfa_column not in state.registers:
            return []
        if not self.has_cfa(state, row):
            return [self._machine.sp]
        found = [c for c in self._preserved if self._disproves_rule(state, row, c)]
        signing = self._machine.sign_state_column
        if signing and self._is_signed(state) and not (row.is_signed or row.rule(signing)):
            found.append(signing)
        return found

    def matter(self, flaws: Iterable[int]) -> bool:
        """Whether any is in a column that the rows keep."""
        others = self._machine.sp, self._machine.sign_state_column
        return any(column in self._columns or column in others for column in flaws)
