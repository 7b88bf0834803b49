"""An image's call frame information as rows. pyelftools parses it; the instructions are run here,
because they must mean exactly what they mean to core/dwarf/program.c."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from io import BytesIO
from typing import Any, NamedTuple

from elftools.dwarf import constants as dw
from elftools.dwarf.callframe import FDE, CallFrameInfo
from elftools.dwarf.structs import DWARFStructs

from unspool.elf.image import Image

SECTIONS = (".eh_frame", ".debug_frame")
NEGATE_RA_STATE = 0x2D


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


def _register_rule(opcode: int, args: list[Any], factor: int) -> Rule | None:
    match opcode:
        case dw.DW_CFA_offset | dw.DW_CFA_offset_extended | dw.DW_CFA_offset_extended_sf:
            return Rule(Kind.OFFSET, args[1] * factor)
        case dw.DW_CFA_val_offset | dw.DW_CFA_val_offset_sf:
            return Rule(Kind.VAL_OFFSET, args[1] * factor)
        case dw.DW_CFA_undefined:
            return Rule(Kind.UNDEFINED)
        case dw.DW_CFA_same_value:
            return Rule(Kind.REGISTER, args[0])
        case dw.DW_CFA_register:
            return Rule(Kind.REGISTER, args[1])
        case dw.DW_CFA_expression:
            return Rule(Kind.EXPRESSION, bytes(args[1]))
        case dw.DW_CFA_val_expression:
            return Rule(Kind.VAL_EXPRESSION, bytes(args[1]))
    return None


def _next_row(row: Row, opcode: int, args: list[Any], factor: int, initial: Row) -> Row:
    match opcode:
        case dw.DW_CFA_nop | dw.DW_CFA_GNU_args_size:
            return row
        case dw.DW_CFA_def_cfa_offset:
            return row._replace(cfa_offset=args[0])
        case dw.DW_CFA_def_cfa_offset_sf:
            return row._replace(cfa_offset=args[0] * factor)
        case dw.DW_CFA_def_cfa | dw.DW_CFA_def_cfa_sf:
            offset = args[1] * (factor if opcode == dw.DW_CFA_def_cfa_sf else 1)
            return row._replace(cfa_column=args[0], cfa_offset=offset, cfa_expression=None)
        case dw.DW_CFA_def_cfa_register:
            return row._replace(cfa_column=args[0], cfa_expression=None)
        case dw.DW_CFA_def_cfa_expression:
            return row._replace(cfa_expression=bytes(args[0]))
        case dw.DW_CFA_restore | dw.DW_CFA_restore_extended:
            return row.with_rule(args[0], initial.rule(args[0]))
    if opcode == NEGATE_RA_STATE:
        return row._replace(is_signed=not row.is_signed)
    rule = _register_rule(opcode, args, factor)
    if not rule:
        raise ValueError(f"unknown call frame instruction {opcode:#x}")
    return row.with_rule(args[0], rule)


_ADVANCES = {
    dw.DW_CFA_advance_loc,
    dw.DW_CFA_advance_loc1,
    dw.DW_CFA_advance_loc2,
    dw.DW_CFA_advance_loc4,
}


def _run(entry: Any, cie: Any, location: int, initial: Row) -> Iterator[tuple[int, Row]]:
    row, remembered = initial, []
    code_factor, data_factor = cie["code_alignment_factor"], cie["data_alignment_factor"]
    for instruction in entry.instructions:
        opcode, args = instruction.opcode & 0xC0 or instruction.opcode, instruction.args
        if opcode in _ADVANCES:
            yield location, row
            location += args[0] * code_factor
        elif opcode == dw.DW_CFA_remember_state:
            remembered.append(row)
        elif opcode == dw.DW_CFA_restore_state:
            row = remembered.pop()
        else:
            row = _next_row(row, opcode, args, data_factor, initial)
    yield location, row


@dataclass(frozen=True)
class Source:
    name: str
    address: int
    data: bytes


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


class _Parser(CallFrameInfo):
    def _parse_cie_augmentation(self, header: Any, entry_structs: Any) -> Any:
        """In .debug_frame a signal frame's "S" comes with no "z", which pyelftools refuses."""
        if header["augmentation"] == b"S":
            return b"", {}
        return super()._parse_cie_augmentation(header, entry_structs)


def _span(image: Image, fde: Any) -> range:
    """Hand-written Thumb CFI may start at its function's symbol, and so at an odd address."""
    start = fde["initial_location"] & image.machine.word_mask
    mask = ~image.machine.code_bit
    return range(start & mask, start + fde["address_range"] & mask)


@lru_cache(maxsize=len(SECTIONS))
def _live_fdes(image: Image, cfi: Source) -> list[tuple[range, Any]]:
    """Each with its function's addresses."""
    size = image.machine.word_size
    structs = DWARFStructs(little_endian=True, dwarf_format=32, address_size=size)
    stream, is_eh_frame = BytesIO(cfi.data), cfi.name == ".eh_frame"
    entries = _Parser(stream, len(cfi.data), cfi.address, structs, is_eh_frame).get_entries()
    spans = [(_span(image, entry), entry) for entry in entries if isinstance(entry, FDE)]
    # A discarded function's FDE stays behind at address 0, which may be real code.
    return [
        (span, fde) for span, fde in spans if span.start and image.holds_code(span.start, span.stop)
    ]


def fde_addresses(image: Image, cfi: Source) -> list[tuple[int, int]]:
    """Each live FDE's function, and its own address."""
    return [(span.start, cfi.address + fde.offset) for span, fde in _live_fdes(image, cfi)]


def _is_signal_frame(image: Image, cfi: Source, cie: Any, rows: Iterable[Row]) -> bool:
    """clang leaves the "S" out of .debug_frame, but only a trap saves the CPU's status."""
    columns = image.machine.trap_columns if cfi.name == ".debug_frame" else ()
    return b"S" in cie["augmentation"] or any(row.rule(c) for row in rows for c in columns)


def _functions(image: Image, cfi: Source) -> Iterator[Function]:
    initial_rows: dict[int, Row] = {}
    for span, fde in _live_fdes(image, cfi):
        cie, start, end = fde.cie, span.start, span.stop
        if cie.offset not in initial_rows:
            *_, (_, initial_rows[cie.offset]) = _run(cie, cie, 0, Row())
        rows = dict(_run(fde, cie, start, initial_rows[cie.offset]))
        yield Function(
            start,
            end,
            cie["return_address_register"],
            _is_signal_frame(image, cfi, cie, rows.values()),
            [(address, row) for address, row in rows.items() if address < end],
        )


def read_functions(image: Image) -> list[Function]:
    """From both sections, sorted and disjoint. Of two for one function, .eh_frame's counts."""
    found: list[Function] = []
    for name in SECTIONS:
        if cfi := source(image, name):
            with image.reading(f"{name} section"):
                found += _functions(image, cfi)
    functions: list[Function] = []
    for function in sorted(found, key=lambda f: f.start):
        if functions and function.start == functions[-1].start:
            continue
        if functions and function.start < functions[-1].end:
            # As in the header's search, the later start takes over.
            functions[-1].end = function.start
            functions[-1].rows = [r for r in functions[-1].rows if r[0] < function.start]
        functions.append(function)
    return functions
