"""From a DWARF row to the words of a compact rule, as core/table/compact.c decodes them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from unspool import leb128
from unspool.elf.cfi import Function, Kind, Row, Rule
from unspool.machines import Machine

Words = tuple[int, ...]

HEAD_DEREF, HEAD_SIGNAL_FRAME, HEAD_SIGNED, HEAD_VALUE_SHIFT = 1 << 6, 1 << 7, 1 << 8, 9
ENTRY_IS_LAST, ENTRY_VALUE_SHIFT = 1 << 9, 10

# DW_OP_bregN OFFSET, and perhaps DW_OP_deref.
_BASED = re.compile(rb"([\x70-\x8f])([\x80-\xff]*[\x00-\x7f])(\x06?)")
# The x86_64 PLT: rsp + 8, and 8 more once the entry's push has run.
_PLT = re.compile(rb"\x77\x08\x80\x00\x3f\x1a([\x30-\x3f])\x2a\x33\x24\x22")
_DW_OP_LIT0, _DW_OP_BREG0 = 0x30, 0x70
_PLT_ENTRY_SIZE = 16


class Unrepresentable(Exception):
    """Its text says what about the row cannot be held."""


@dataclass
class Keeping(Function):
    """A function in whose rows more columns are kept than in the others'."""

    columns: frozenset[int]


@dataclass(frozen=True)
class Encoded:
    words: Words | None  # None marks the row as invalid
    caveat: str | None = None


def _field(value: int, shift: int) -> int:
    if not -(1 << 31 - shift) <= value < 1 << 31 - shift:
        raise Unrepresentable("an offset is too large")
    return value << shift & 0xFFFFFFFF


def _based(expression: bytes, deref: bool) -> int:
    """The fixed form: the offset above the register's number."""
    match = _BASED.fullmatch(expression)
    if not match or bool(match[3]) != deref:
        raise Unrepresentable("it has an expression of no fixed form")
    offset, _ = leb128.read(match[2], 0, is_signed=True)
    return offset << 6 | match[1][0] - _DW_OP_BREG0


def plain_rows(function: Function, machine: Machine) -> Iterator[tuple[int, Row]]:
    """The function's rows, with those whose CFA depends on the PC spelt out."""
    for start, end, row in function.spans():
        plt = row.cfa_expression and _PLT.fullmatch(row.cfa_expression)
        if not plt:
            yield start, row
            continue
        pushed_at = plt[1][0] - _DW_OP_LIT0
        for address in range(start, end):
            if address == start or address % _PLT_ENTRY_SIZE in (0, pushed_at):
                offset = 16 if address % _PLT_ENTRY_SIZE >= pushed_at else 8
                yield address, Row(machine.sp, offset, None, row.rules)


class RuleEncoder:
    """Keeps the CFA, the return address, SP, the frame pointer and the registers in `keep`. A
    signal frame keeps them all, since the code that it interrupted may need any."""

    def __init__(self, machine: Machine, keep: Iterable[int]) -> None:
        self._machine = machine
        self._kept = {machine.sp, machine.fp, machine.return_column, *keep, *machine.state_columns}
        self._known: dict[tuple[Row, int, bool, frozenset[int]], Encoded] = {}

    @property
    def kept_mask(self) -> int:
        registers = {*map(self._register, self._kept), *self._machine.arch.mode}
        return sum(1 << register for register in registers)

    def encode(self, function: Function, row: Row) -> Encoded:
        columns = function.columns if isinstance(function, Keeping) else frozenset()
        key = row, function.return_column, function.is_signal_frame, columns
        known = self._known.get(key)
        if not known:
            try:
                known = self._encode(*key)
            except Unrepresentable as reason:
                known = Encoded(None, str(reason))
            self._known[key] = known
        return known

    def _register(self, column: int | None) -> int:
        register = None if column is None else self._machine.register(column)
        if register is None:
            raise Unrepresentable("a rule names no general register")
        return register

    def _is_signed(self, row: Row) -> bool:
        column = self._machine.sign_state_column
        rule = None if column is None else row.rule(column)
        if not rule:
            return row.is_signed
        if rule.kind != Kind.VAL_EXPRESSION or rule.operand not in (b"\x30", b"\x31", b"\x32"):
            raise Unrepresentable("its signing state is not a constant")
        return rule.operand != b"\x30"

    def _head(self, row: Row, is_signal_frame: bool) -> tuple[int, int]:
        """The word, and the register that the CFA is based on."""
        flags = HEAD_SIGNAL_FRAME * is_signal_frame | HEAD_SIGNED * self._is_signed(row)
        if row.cfa_expression is None:
            base = self._register(row.cfa_column)
            return _field(row.cfa_offset, HEAD_VALUE_SHIFT) | flags | base, base
        deref = row.cfa_expression.endswith(b"\x06") and len(row.cfa_expression) > 2
        form = _based(row.cfa_expression, deref)
        if deref and form == 0:
            raise Unrepresentable("it has an expression of no fixed form")
        value, flags = (form, flags | HEAD_DEREF) if deref else (form >> 6, flags)
        return _field(value, HEAD_VALUE_SHIFT) | flags | form & 63, form & 63

    def _entry(self, column: int, rule: Rule) -> tuple[int, int | None]:
        """The word, and any other register that the rule reads."""
        value, source = rule.operand, None
        if isinstance(value, bytes):
            value = _based(value, deref=False)
            source = value & 63
        elif rule.kind == Kind.REGISTER:
            value = source = self._register(value)
        return _field(value, ENTRY_VALUE_SHIFT) | rule.kind << 6 | self._register(column), source

    def _encode(
        self, row: Row, return_column: int, is_signal_frame: bool, columns: frozenset[int]
    ) -> Encoded:
        machine, kept = self._machine, self._kept | columns
        return_rule = row.rule(return_column) or Rule(Kind.REGISTER, return_column)
        if return_rule.kind == Kind.UNDEFINED:  # nothing else matters in the outermost frame
            marks_root = row.rule(machine.sp) == return_rule
            row = Row(machine.sp, rules=((machine.sp, return_rule),) * marks_root)
        others = [
            (column, rule)
            for column, rule in row.rules
            if column != return_column
            and (column in kept or (is_signal_frame and machine.register(column) is not None))
        ]
        pairs = [
            self._head(row, is_signal_frame),
            *(self._entry(*pair) for pair in [(return_column, return_rule), *others]),
        ]
        words = [word for word, _ in pairs]
        words[-1] |= ENTRY_IS_LAST
        lost = sorted((machine.callee_saved - kept) & {source for _, source in pairs})
        if not lost:
            return Encoded(tuple(words))
        name = machine.arch.registers[lost[0]]
        return Encoded(tuple(words), f"it needs {name}, which is dropped without --keep {name}")
