"""A row in the form that a step uses."""

from dataclasses import dataclass

from unspool.elf import cfi
from unspool.elf.cfi import NO_ROW, Function, Kind, Rule
from unspool.machines import Machine
from unspool.tables.derive.rows import row_at

NO_REGISTER = -1  # a column that the walk does not track, so its value is never known


@dataclass(frozen=True, slots=True)
class Row:
    """With the library's numbers for the registers."""

    function: int  # its start, at link time
    cfa_register: int | None  # None if there is no rule for the CFA, or it is an expression
    cfa_offset: int
    cfa_expression: bytes | None
    return_register: int
    return_rule: Rule
    rules: tuple[tuple[int, Rule], ...]  # the return address's first
    is_signal_frame: bool
    is_signed: bool
    # For an ordinary call, where each register is saved, from the CFA: the return address first.
    slots: tuple[tuple[int, int], ...]


def _register(machine: Machine, column: int) -> int:
    register = machine.register(column)
    return NO_REGISTER if register is None else register


def _ordinary_slots(
    machine: Machine, rules: list[tuple[int, Rule]], row: cfi.Row
) -> tuple[tuple[int, int], ...]:
    slots = tuple(
        (register, rule.operand)
        for register, rule in rules
        if rule.kind == Kind.OFFSET and isinstance(rule.operand, int) and rule.operand < 0
    )
    is_ordinary = (
        row.cfa_expression is None
        and len(slots) == len(rules)
        and slots[0][0] == machine.return_column
        and all(register in machine.callee_saved for register, _ in slots[1:])
    )
    return slots if is_ordinary else ()


def _converted(machine: Machine, function: Function, row: cfi.Row) -> Row:
    rules = {}
    for column, rule in row.rules:
        if rule.kind == Kind.REGISTER and isinstance(rule.operand, int):
            rule = Rule(Kind.REGISTER, _register(machine, rule.operand))
        rules[_register(machine, column)] = rule
    rules.pop(NO_REGISTER, None)
    link = _register(machine, function.return_column)
    rules = {link: rules.get(link, Rule(Kind.REGISTER, link))} | rules
    # In a signal frame with a rule for the PC, the link register is one of the interrupted code's.
    returned = machine.pc if function.is_signal_frame and machine.pc in rules else link
    has_base = row.cfa_column is not None and row.cfa_expression is None
    signing = machine.sign_state_column
    return Row(
        function.start,
        _register(machine, row.cfa_column or 0) if has_base else None,
        row.cfa_offset,
        row.cfa_expression,
        returned,
        rules[returned],
        tuple(rules.items()),
        function.is_signal_frame,
        row.is_signed or bool(signing and row.rule(signing)),
        () if function.is_signal_frame else _ordinary_slots(machine, list(rules.items()), row),
    )


def row_of(machine: Machine, function: Function | None, address: int) -> Row | None:
    """The address is that of the link."""
    if not function or (row := row_at(function, address)) == NO_ROW:
        return None
    return _converted(machine, function, row)
