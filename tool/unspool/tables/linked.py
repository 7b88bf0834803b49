"""What a table that is linked into an image tells of how it was made."""

import struct
from bisect import bisect_right
from collections.abc import Iterator

from unspool.elf.cfi import read_functions
from unspool.elf.image import STT_FUNC, Image
from unspool.tables.compact import COUNTS, RULE_INVALID
from unspool.tables.format import UNWIND, CodeMap, TableKind, linked_table
from unspool.tables.generate import Options
from unspool.tables.own_code import LeftOut
from unspool.tables.rules import RuleEncoder, plain_rows
from unspool.tables.sequences import NARROW_NODES


def fresh_table(image: Image, kind: TableKind) -> bytes | None:
    """The linked table, if it was made from this code."""
    table = linked_table(image, kind)
    return table if table and table.startswith(CodeMap(image).header(kind)) else None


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


def _unheld(image: Image, body: bytes) -> Iterator[range]:
    """The functions that have the rule "could not be held" from end to end."""
    rules, code = list(_rules(body)), CodeMap(image)
    extents = {(s.address, s.address + s.size) for s in image.symbols if s.kind == STT_FUNC}
    for start, end in dict(sorted(extents)).items():  # of a function's aliases, the longest
        if span := code.span(start, end):
            first, last = (
                bisect_right(rules, unit, key=lambda r: r[0]) for unit in (span[0], span[1] - 1)
            )
            if first == last and rules[first - 1][1] == RULE_INVALID:
                yield range(start, end)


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


def options_of(image: Image) -> Options:
    """Those that the compact table was made with, except whether rows were derived."""
    table = fresh_table(image, UNWIND)
    if not table:
        return Options()
    body, machine = table[len(CodeMap(image).header(UNWIND)) :], image.machine
    with image.reading("compact table"):
        mask = COUNTS.unpack_from(body)[0]
        unheld = list(_unheld(image, body))
    kept = [machine.arch.registers[c] for c in sorted(machine.callee_saved) if mask >> c & 1]
    return Options(kept, left_out=_left_out(image, unheld))
