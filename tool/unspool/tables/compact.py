"""Generates the compact unwind table. docs/formats.md describes it."""

import struct
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from unspool.elf.cfi import NO_ROW, Function, Row
from unspool.elf.image import STT_FUNC, Image
from unspool.tables import sequences
from unspool.tables.format import UNWIND, CodeMap
from unspool.tables.rules import RuleEncoder, Words, plain_rows
from unspool.tables.sequences import Node, Segment, Span

MAX_PAGE_BITS = 9
# At most, on average, by word size. A lookup passes half of them; a 32-bit part is short of flash.
SEGMENTS_PER_PAGE = {8: 8, 4: 16}
# An image that takes samples walks all the time, so it spends a byte a segment on that.
IS_SAMPLED, SAMPLED_SEGMENTS_PER_PAGE = "unspool_is_sampled_", 4
MAX_LENGTH, MAX_CONTINUATION = 63, 1023
MAX_SEGMENTS, MAX_NODES = 1 << 22, 1 << 16
RULE_NONE, RULE_INVALID = 0xFFFF, 0xFFFE
NODE_STARTS_FUNCTION = 0x8000
LONGEST_PADDING = 15
COUNTS = struct.Struct("<Q5I")  # what follows the header


@dataclass
class CompactTable:
    data: bytes
    caveats: dict[int, str]  # by function start: why a walk may stop there


class _Builder:
    def __init__(self, image: Image, keep: Iterable[int]) -> None:
        self.image = image
        self.code = CodeMap(image)
        self.encoder = RuleEncoder(image.machine, keep)
        self.rule_words: list[int] = []
        self.caveats: dict[int, str] = {}
        self._rules: dict[Words | None, int] = {None: RULE_INVALID}

    def _rule_number(self, words: Words | None) -> int:
        if words is not None and words not in self._rules:
            self._rules[words] = len(self.rule_words)
            self.rule_words += words
        return self._rules[words]

    def _rule_for(self, function: Function, row: Row) -> int:
        if row == NO_ROW:
            return RULE_NONE
        encoded = self.encoder.encode(function, row)
        if encoded.caveat:
            self.caveats.setdefault(function.start, encoded.caveat)
        return self._rule_number(encoded.words)

    def _spans(self, function: Function, length: int) -> list[Span]:
        shift = self.image.machine.unit_shift
        begins: dict[int, int] = {}
        for address, row in plain_rows(function, self.image.machine):
            unit = -(-address >> shift) + (-function.start >> shift)
            begins[unit] = self._rule_for(function, row)
        spans: list[Span] = []
        for (begin, rule), end in zip(begins.items(), [*list(begins)[1:], length], strict=True):
            if spans and spans[-1][1] == rule:
                spans[-1] = spans[-1][0] + min(end, length) - begin, rule
            elif begin < length:
                spans.append((min(end, length) - begin, rule))
        return spans

    def _joined(self, left_out: Sequence[range], functions: list[Function]) -> list[range]:
        """Neighbours with only padding between them need one segment, not two."""
        symbols = (s.address for s in self.image.symbols if s.kind == STT_FUNC)
        starts = sorted({*symbols, *(function.start for function in functions)})
        runs: list[range] = []
        for extent in left_out:
            if (
                runs
                and extent.start - runs[-1].stop <= LONGEST_PADDING
                and bisect_left(starts, runs[-1].stop) == bisect_left(starts, extent.start)
                and self.image.holds_code(runs[-1].start, extent.stop)
            ):
                extent = range(runs.pop().start, extent.stop)
            runs.append(extent)
        return runs

    def _placed(
        self, functions: list[Function], left_out: Sequence[range]
    ) -> Iterator[tuple[int, int, list[Span]]]:
        """In units: the start, the end and the rules of each function or run of left-out ones."""
        runs = dict.fromkeys(self._joined(left_out, functions), True)
        ordered = list(runs)
        for function in functions:
            first = bisect_right(ordered, function.start, key=lambda run: run.stop)
            met = ordered[first : bisect_left(ordered, function.end, key=lambda run: run.start)]
            if met and function.start in met[0] and function.end - 1 in met[0]:
                continue
            runs |= dict.fromkeys(met, False)  # an FDE that covers other code too must stay
            if span := self.code.span(function.start, function.end):
                yield *span, self._spans(function, span[1] - span[0])
        for run, is_left_out in runs.items():
            if is_left_out and (span := self.code.span(run.start, run.stop)):
                yield *span, [(span[1] - span[0], RULE_INVALID)]

    def shapes(
        self, functions: list[Function], left_out: Sequence[range]
    ) -> list[tuple[Span, ...]]:
        """Every unit of the code. A gap is the tail of the function before it, with no rule."""
        placed = sorted(self._placed(functions, left_out))
        starts = [start for start, _, _ in placed] + [self.code.size]
        shapes: list[tuple[Span, ...]] = [((starts[0], RULE_NONE),)] if starts[0] else []
        for (_, end, spans), next_start in zip(placed, starts[1:], strict=True):
            gap = [(next_start - end, RULE_NONE)] if next_start > end else []
            shapes.append((*spans, *gap))
        return shapes


def _split(segments: list[Segment], numbers: dict[Node, int]) -> Iterator[tuple[int, int]]:
    """Each stored segment's length, and its value with the node's high bits still on."""
    for length, node in segments:
        yield min(length, MAX_LENGTH), numbers[node] << 6 | min(length, MAX_LENGTH)
        for rest in range(length - MAX_LENGTH, 0, -MAX_CONTINUATION):
            yield min(rest, MAX_CONTINUATION), min(rest, MAX_CONTINUATION) << 6


def _pages(lengths: Iterable[int], page_units: int) -> list[int]:
    pages: list[int] = []
    start = 0
    for index, length in enumerate(lengths):
        while len(pages) * page_units < start + length:
            pages.append(index << 10 | len(pages) * page_units - start)
        start += length
    return pages


def _node_fields(node: Node, numbers: dict[Node, int]) -> tuple[int, int, int]:
    previous = numbers[node.parent] if node.parent else 0
    return node.rule, previous, node.begin | NODE_STARTS_FUNCTION * node.starts_function


def _array(code: str, values: list[int]) -> bytes:
    return struct.pack(f"<{len(values)}{code}", *values)


def generate(
    image: Image, functions: list[Function], keep: Iterable[int], left_out: Sequence[range]
) -> CompactTable:
    builder = _Builder(image, keep)
    segments = sequences.share(builder.shapes(functions, left_out))
    numbers = sequences.with_ancestors(node for _, node in segments)
    stored = [*_split(segments, numbers), (0, 0)]
    rules = builder.rule_words
    if len(stored) > MAX_SEGMENTS or len(numbers) > MAX_NODES or len(rules) >= RULE_INVALID:
        raise image.error("too many different rows for a compact table; use .eh_frame")

    is_sampled = image.address_of(IS_SAMPLED) is not None
    per_page = (
        SAMPLED_SEGMENTS_PER_PAGE if is_sampled else SEGMENTS_PER_PAGE[image.machine.word_size]
    )
    widest = builder.code.size * per_page // len(stored)
    page_bits = min(widest.bit_length() - 1, MAX_PAGE_BITS)
    pages = _pages((length for length, _ in stored), 1 << page_bits)
    counts = page_bits, len(pages), len(rules), len(stored), len(numbers)
    parts = [
        builder.code.header(UNWIND),
        COUNTS.pack(builder.encoder.kept_mask, *counts),
        _array("I", pages + rules),
        _array("H", [value & 0xFFFF for _, value in stored]),
        _array("H", [field for node in numbers for field in _node_fields(node, numbers)]),
        bytes(value >> 16 for _, value in stored if len(numbers) > sequences.NARROW_NODES),
    ]
    return CompactTable(b"".join(parts), builder.caveats)
