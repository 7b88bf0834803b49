"""What the tables that are linked into an image hold, and how they were made."""

import struct
import zlib
from collections.abc import Iterator
from itertools import pairwise

from unspool.elf.cfi import read_functions
from unspool.elf.image import STT_FUNC, Image
from unspool.spans import Spans
from unspool.tables.compact import COUNTS, RULE_INVALID, RULE_NONE
from unspool.tables.format import UNWIND, CodeMap, TableKind, linked_table
from unspool.tables.generate import Options
from unspool.tables.own_code import LeftOut
from unspool.tables.rules import RuleEncoder, plain_rows
from unspool.tables.sequences import NARROW_NODES

SECTION = ".unspool_tables"
HEAD, RANGE = struct.Struct("<8sI"), struct.Struct("<QII")


def table_address(image: Image, kind: TableKind) -> int | None:
    """In a stripped image, only compact tables can be found: they start their section."""
    section = image.section(SECTION)
    if image.section(".symtab") or not section or kind != UNWIND:
        return image.bounds(kind.symbol)[0]
    start = section["sh_addr"]
    return start if image.read(start, start + len(kind.magic)) == kind.magic else None


def table_in(image: Image, kind: TableKind) -> bytes | None:
    """As linked_table, but in a stripped image too. Any names then follow it."""
    start, section = table_address(image, kind), image.section(SECTION)
    if start is None or not section or image.section(".symtab"):
        return linked_table(image, kind)
    return image.read(start, start + section["sh_size"])


def _ranges(table: bytes) -> list[tuple[int, int, int]]:
    """The start, size and CRC of each range in a header. Its seal is a range of no size."""
    count = HEAD.unpack_from(table)[1] if len(table) >= HEAD.size else 0
    data = table[HEAD.size : HEAD.size + count * RANGE.size]
    return list(RANGE.iter_unpack(data)) if len(data) == count * RANGE.size else []


def _addresses(table: bytes) -> Spans:
    return Spans(range(start, start + size) for start, size, _ in _ranges(table))


def fresh_table(image: Image, kind: TableKind) -> bytes | None:
    """The linked table, if it was made from this code."""
    table, header = table_in(image, kind), CodeMap(image).header(kind)
    if not table or not _ranges(table) or HEAD.unpack_from(table)[0] != HEAD.unpack_from(header)[0]:
        return None
    if any(
        zlib.crc32(image.read(at, at + size)) != crc for at, size, crc in _ranges(table) if size
    ):
        return None
    # Without symbols, the variables around a function in RAM pass for code.
    return None if image.section(".symtab") and _addresses(header) - _addresses(table) else table


def _rules(body: bytes) -> Iterator[tuple[int, int]]:
    """In order: the unit at which each row of a compact table begins, and its rule."""
    _, _, page_count, word_count, segment_count, node_count = COUNTS.unpack_from(body)
    offset = COUNTS.size + 4 * (page_count + word_count)
    segments = struct.unpack_from(f"<{segment_count}H", body, offset)
    offset += 2 * segment_count
    nodes = list(struct.iter_unpack("<3H", body[offset : offset + 6 * node_count]))
    high_bits = body[offset + 6 * node_count :] if node_count > NARROW_NODES else None
    start = 0
    for index, segment in enumerate(segments):
        length, number = segment & 63, segment >> 6
        if length:
            number |= high_bits[index] << 10 if high_bits else 0
            rows = []
            while True:
                rule, previous, begin = nodes[number]
                rows.append((start + (begin & 63), rule))
                if not begin & 63 or previous >= number:
                    break
                number = previous
            yield from reversed(rows)
        start += length or number


class CompactRows:
    """Where a compact table has rows, as the device will find them."""

    def __init__(self, image: Image, table: bytes) -> None:
        self._image, ranges = image, _ranges(table)
        body, shift = table[HEAD.size + len(ranges) * RANGE.size :], image.machine.unit_shift
        with image.reading("compact table"):
            self.kept_mask: int = COUNTS.unpack_from(body)[0]
            rules = [*_rules(body), (sum(size for _, size, _ in ranges) >> shift, RULE_NONE)]
        pieces = [(range(a << shift, b << shift), rule) for (a, rule), (b, _) in pairwise(rules)]

        def placed(offsets: Spans) -> Spans:
            found, base = [], 0
            for start, size, _ in ranges:
                inside = offsets.within(range(base, base + size))
                found += [range(r.start - base + start, r.stop - base + start) for r in inside]
                base += size
            return Spans(found)

        self.code = _addresses(table)
        self.unheld = placed(Spans(piece for piece, rule in pieces if rule == RULE_INVALID))
        self.rows = placed(Spans(p for p, rule in pieces if rule not in (RULE_NONE, RULE_INVALID)))

    def _unheld_functions(self) -> list[range]:
        """Those that have the rule "could not be held" from end to end."""
        symbols = (s for s in self._image.symbols if s.kind == STT_FUNC and s.size)
        longest = dict(sorted((s.address, s.address + s.size) for s in symbols))  # of its aliases
        extents = (range(start, end) for start, end in longest.items())
        return [extent for extent in extents if list(self.unheld.within(extent)) == [extent]]

    def options(self) -> Options:
        """Those that the table was made with, except whether rows were derived."""
        machine = self._image.machine
        kept = [column for column in sorted(machine.callee_saved) if self.kept_mask >> column & 1]
        left_out = _left_out(self._image, self._unheld_functions())
        return Options([machine.arch.registers[column] for column in kept], left_out=left_out)


def _left_out(image: Image, unheld: list[range]) -> LeftOut:
    """Those of them whose rows a table could have held."""
    encoder = RuleEncoder(image.machine, ())
    starts = {extent.start for extent in unheld}
    for function in read_functions(image) if unheld else []:
        rows = (row for _, row in plain_rows(function, image.machine))
        if function.start in starts and not any(
            encoder.encode(function, row).words for row in rows
        ):
            starts.remove(function.start)
    return LeftOut([extent for extent in unheld if extent.start in starts])
