"""One ELF file's rows, derived ones included, in the form that a step uses."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property

from unspool.elf import cfi
from unspool.elf.cfi import NO_ROW, Function, Kind, Rule
from unspool.elf.image import Image
from unspool.machines import Machine
from unspool.tables.derive.rows import row_at
from unspool.tables.generate import Generator, Options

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


def _function_at(functions: list[Function], address: int) -> Function | None:
    index = bisect_right(functions, address, key=lambda function: function.start) - 1
    return functions[index] if index >= 0 and address < functions[index].end else None


class Rows:
    """All addresses are those of the link."""

    def __init__(self, image: Image) -> None:
        self.image, machine = image, image.machine
        # A table keeps few registers, to be small. Here any may give a CFA, or go into a core.
        kept = [machine.arch.registers[column] for column in sorted(machine.callee_saved)]
        self.generator = Generator(image, Options(kept))

    @cached_property
    def has_any(self) -> bool:
        return bool(self.generator.functions or self.generator.derivation.functions)

    def at(self, address: int) -> Row | None:
        function = _function_at(self.generator.derivation.functions, address)
        if not function or (row := row_at(function, address)) == NO_ROW:
            return None
        return _converted(self.image.machine, function, row)
