"""An image's call frame information as rows. Each instruction must mean exactly what it means to
core/dwarf/instruction.c."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from elftools.dwarf import constants as dw

from unspool.elf.cfi_entries import CfiError, Cie, Fde, Reader, Section
from unspool.elf.cfi_entries import Source as Source
from unspool.elf.cfi_entries import Unreadable as Unreadable
from unspool.elf.image import Image

SECTIONS = (".eh_frame", ".debug_frame")

_PRIMARY_MASK, _OPERAND_MASK = 0xC0, 0x3F


class _Vendor(IntEnum):
    """The vendors' instructions that the device runs. Those of the RA state are aarch64's."""

    MIPS_ADVANCE_LOC8 = 0x1D
    SET_RA_STATE = 0x2B
    NEGATE_RA_STATE_WITH_PC = 0x2C
    NEGATE_RA_STATE = 0x2D
    GNU_NEGATIVE_OFFSET_EXTENDED = 0x2F


_ADVANCE_SIZES = {
    dw.DW_CFA_advance_loc1: 1,
    dw.DW_CFA_advance_loc2: 2,
    dw.DW_CFA_advance_loc4: 4,
    _Vendor.MIPS_ADVANCE_LOC8: 8,
}


class Kind(IntEnum):
    """In the order of unspool_rule."""

    UNDEFINED = 0
    REGISTER = 1
    OFFSET = 2
    VAL_OFFSET = 3
    EXPRESSION = 4
    VAL_EXPRESSION = 5


class Rule(NamedTuple):
    kind: Kind
    operand: int | bytes = 0


class Row(NamedTuple):
    cfa_column: int | None = None
    cfa_offset: int = 0
    cfa_expression: bytes | None = None
    rules: tuple[tuple[int, Rule], ...] = ()  # sorted by column
    is_signed: bool = False

    def with_rule(self, column: int, rule: Rule | None) -> "Row":
        rules = [pair for pair in self.rules if pair[0] != column]
        return self._replace(rules=tuple(sorted([*rules, (column, rule)] if rule else rules)))

    def rule(self, column: int) -> Rule | None:
        return next((rule for c, rule in self.rules if c == column), None)


NO_ROW = Row(cfa_column=-1)  # where nothing is known, in the middle of a function


@dataclass
class Function:
    start: int
    end: int
    return_column: int
    is_signal_frame: bool
    rows: list[tuple[int, Row]]  # each from its address up to the next

    def spans(self) -> Iterator[tuple[int, int, Row]]:
        ends = [address for address, _ in self.rows[1:]] + [self.end]
        return ((start, end, row) for (start, row), end in zip(self.rows, ends, strict=True))


class _Program:
    """The instructions of one CIE or FDE."""

    def __init__(self, image: Image, cie: Cie, code: Reader, initial: Row) -> None:
        self._machine, self._cie, self._code, self._initial = image.machine, cie, code, initial
        self._remembered: list[Row] = []

    def _wrapped(self, offset: int) -> int:
        """The device computes in words, so a huge unsigned offset is a negative one."""
        sign = 1 << 8 * self._machine.word_size - 1
        return (offset + sign) % (2 * sign) - sign

    def _factored(self, is_signed: bool = False) -> int:
        return self._wrapped(self._code.leb128(is_signed) * self._cie.data_factor)

    def _rule(self, opcode: int) -> tuple[int, Rule | None]:
        """For the instructions that give a register a rule: its column, and the rule."""
        code, operand = self._code, opcode & _OPERAND_MASK
        match opcode & _PRIMARY_MASK or opcode:
            case dw.DW_CFA_offset:
                return operand, Rule(Kind.OFFSET, self._factored())
            case dw.DW_CFA_restore:
                return operand, self._initial.rule(operand)
            case dw.DW_CFA_restore_extended:
                return (column := code.leb128()), self._initial.rule(column)
            case dw.DW_CFA_undefined:
                return code.leb128(), Rule(Kind.UNDEFINED)
            case dw.DW_CFA_same_value:
                return (column := code.leb128()), Rule(Kind.REGISTER, column)
            case dw.DW_CFA_offset_extended:
                return code.leb128(), Rule(Kind.OFFSET, self._factored())
            case dw.DW_CFA_offset_extended_sf:
                return code.leb128(), Rule(Kind.OFFSET, self._factored(is_signed=True))
            case _Vendor.GNU_NEGATIVE_OFFSET_EXTENDED:
                return code.leb128(), Rule(Kind.OFFSET, -self._factored())
            case dw.DW_CFA_val_offset:
                return code.leb128(), Rule(Kind.VAL_OFFSET, self._factored())
            case dw.DW_CFA_val_offset_sf:
                return code.leb128(), Rule(Kind.VAL_OFFSET, self._factored(is_signed=True))
            case dw.DW_CFA_register:
                return code.leb128(), Rule(Kind.REGISTER, code.leb128())
            case dw.DW_CFA_expression:
                return code.leb128(), Rule(Kind.EXPRESSION, code.block())
            case dw.DW_CFA_val_expression:
                return code.leb128(), Rule(Kind.VAL_EXPRESSION, code.block())
        raise CfiError(f"call frame instruction {opcode:#04x} is unknown")

    def _next_row(self, row: Row, opcode: int) -> Row:
        code, signs_returns = self._code, self._machine.sign_state_column is not None
        match opcode:
            case dw.DW_CFA_nop:
                return row
            case dw.DW_CFA_def_cfa_offset:
                return row._replace(cfa_offset=self._wrapped(code.leb128()))
            case dw.DW_CFA_def_cfa_offset_sf:
                return row._replace(cfa_offset=self._factored(is_signed=True))
            case dw.DW_CFA_def_cfa:
                column, offset = code.leb128(), self._wrapped(code.leb128())
                return row._replace(cfa_column=column, cfa_offset=offset, cfa_expression=None)
            case dw.DW_CFA_def_cfa_sf:
                column, offset = code.leb128(), self._factored(is_signed=True)
                return row._replace(cfa_column=column, cfa_offset=offset, cfa_expression=None)
            case dw.DW_CFA_def_cfa_register:
                return row._replace(cfa_column=code.leb128(), cfa_expression=None)
            case dw.DW_CFA_def_cfa_expression:
                return row._replace(cfa_expression=code.block())
            case dw.DW_CFA_remember_state:
                self._remembered.append(row)
                return row
            case dw.DW_CFA_restore_state:
                if not self._remembered:
                    raise CfiError("it restores a state that was not remembered")
                return self._remembered.pop()
            case dw.DW_CFA_GNU_args_size:  # it matters only at a landing pad
                code.leb128()
                return row
            case _Vendor.NEGATE_RA_STATE | _Vendor.NEGATE_RA_STATE_WITH_PC if signs_returns:
                return row._replace(is_signed=not row.is_signed)
            case _Vendor.SET_RA_STATE if signs_returns:
                state, _signed_at = code.leb128(), code.leb128()
                return row._replace(is_signed=state & 15 != 0)
        return row.with_rule(*self._rule(opcode))

    def rows(self, span: range, read_location: Callable[[Reader], int]) -> dict[int, Row]:
        """Like the device, it reads nothing that lies beyond the last address."""
        code, location, row = self._code, span.start, self._initial
        rows: dict[int, Row] = {}
        while code.at < code.end:
            opcode, last = code.number(1), location
            if opcode & _PRIMARY_MASK == dw.DW_CFA_advance_loc:
                location += (opcode & _OPERAND_MASK) * self._cie.code_factor
            elif opcode in _ADVANCE_SIZES:
                location += code.number(_ADVANCE_SIZES[opcode]) * self._cie.code_factor
            elif opcode == dw.DW_CFA_set_loc:
                location = read_location(code)
                if location < last:
                    raise CfiError("DW_CFA_set_loc moves backwards")
            else:
                row = self._next_row(row, opcode)
                continue
            rows[last] = row
            if location >= span.stop:
                return rows
        return rows | {location: row}


def source(image: Image, name: str) -> Source | None:
    if section := image.section(name):
        with image.reading(f"{name} section"):
            return Source(name, section["sh_addr"], section.data())
    if name != ".eh_frame" or not image.section(".symtab"):
        return None
    # A linker script may have folded it into another section.
    start, end = image.bounds("unspool_eh_frame")
    data = image.read(start, end) if start and end else b""
    return Source(name, start or 0, data) if data else None


def fde_addresses(image: Image, cfi: Source) -> list[tuple[int, int]]:
    """Each live FDE's function, and its own address."""
    fdes = (entry for entry in Section(image, cfi).live_fdes() if isinstance(entry, Fde))
    return [(fde.span.start, cfi.address + fde.offset) for fde in fdes]


def _is_signal_frame(image: Image, cfi: Source, cie: Cie, rows: Iterable[Row]) -> bool:
    """clang leaves the "S" out of .debug_frame, but only a trap saves the CPU's status."""
    columns = image.machine.trap_columns if cfi.name == ".debug_frame" else ()
    return cie.is_signal_frame or any(row.rule(c) for row in rows for c in columns)


def _rows(image: Image, section: Section, fde: Fde, initial_rows: dict[Cie, Row]) -> dict[int, Row]:
    def read_location(code: Reader) -> int:
        return section.pointer(code, cie.pointer_encoding, fde.span.start, fde.data_base)

    cie = fde.cie
    if cie.error:
        raise CfiError(cie.error)
    if cie not in initial_rows:
        program = _Program(image, cie, cie.instructions.copy(), Row())
        *_, initial_rows[cie] = program.rows(range(1 << 64), read_location).values()
    if cie.has_augmentation_data:
        fde.rest.block()
    return _Program(image, cie, fde.rest, initial_rows[cie]).rows(fde.span, read_location)


def _functions(image: Image, cfi: Source) -> Iterator[Function | Unreadable]:
    section = Section(image, cfi)
    initial_rows: dict[Cie, Row] = {}
    for fde in section.live_fdes():
        if isinstance(fde, Unreadable):
            yield fde
            continue
        try:
            rows = _rows(image, section, fde, initial_rows)
        except CfiError as error:
            yield Unreadable(cfi.name, fde.offset, fde.span, str(error))
            continue
        is_signal_frame = _is_signal_frame(image, cfi, fde.cie, rows.values())
        start, end = fde.span.start, fde.span.stop
        yield Function(start, end, fde.cie.return_column, is_signal_frame, list(rows.items()))


@lru_cache(maxsize=1)
def _read(image: Image) -> tuple[list[Function], list[Unreadable]]:
    by_start: dict[int, Function] = {}
    unreadable: list[Unreadable] = []
    for cfi in filter(None, (source(image, name) for name in SECTIONS)):
        for found in _functions(image, cfi):
            if isinstance(found, Function):
                by_start.setdefault(found.start, found)
            else:
                unreadable.append(found)
    unreadable = [entry for entry in unreadable if not entry.span or entry.span[0] not in by_start]
    starts = sorted({*by_start, *(entry.span[0] for entry in unreadable if entry.span)})
    # As in the header's search, a later start takes over.
    for start, limit in pairwise(starts):
        if (function := by_start.get(start)) and limit < function.end:
            rows = [pair for pair in function.rows if pair[0] < limit]
            by_start[start] = replace(function, end=limit, rows=rows)
    return [by_start[start] for start in starts if start in by_start], unreadable


def read_functions(image: Image) -> list[Function]:
    """From both sections, sorted and disjoint. Of two for one function, .eh_frame's counts."""
    return list(_read(image)[0])


def unreadable(image: Image) -> list[Unreadable]:
    """The entries that read_functions leaves out. Their functions are as if they had no CFI."""
    return list(_read(image)[1])
