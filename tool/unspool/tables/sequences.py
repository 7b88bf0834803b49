"""Finds the sequences of rows that functions share, such as prologues and epilogues.

They form a tree: a node is a row, its parent is the row before, and every path from a root is a
sequence. The tree grows as in LZW, by extending the sequences that often meet the same next row.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

MAX_BEGIN = 62  # the last row must start within a segment's length field
MAX_ROWS = 16
MIN_USES = 5  # a node takes 6 bytes and saves 2 at each use, but takes uses from its parent
NARROW_NODES = 1023  # one more, and each segment takes another byte

Span = tuple[int, int]  # a length, and the rule that holds for it


@dataclass(frozen=True, eq=False)
class Node:
    rule: int
    parent: "Node | None"
    begin: int
    starts_function: bool


Segment = tuple[int, Node]  # a length, and the last node of its sequence


class _Tree:
    def __init__(self) -> None:
        self.roots: dict[tuple[int, bool], Node] = {}
        self.children: dict[tuple[Node, int, int], Node] = {}

    def root(self, rule: int, starts_function: bool) -> Node:
        key = rule, starts_function
        return self.roots.get(key) or self.roots.setdefault(key, Node(rule, None, 0, key[1]))

    def cut(self, spans: tuple[Span, ...]) -> tuple[list[Segment], list[tuple[Node, int, int]]]:
        """Cuts a function into the longest sequences known, and says what would lengthen each."""
        segments, wanted = [], []
        length, node = spans[0][0], self.root(spans[0][1], True)
        for span_length, rule in spans[1:]:
            key = node, length, rule
            if child := self.children.get(key):
                length, node = length + span_length, child
                continue
            if length <= MAX_BEGIN:
                wanted.append(key)
            segments.append((length, node))
            length, node = span_length, self.root(rule, False)
        segments.append((length, node))
        return segments, wanted


def with_ancestors(nodes: Iterable[Node]) -> dict[Node, int]:
    """Numbers the nodes and all that they link to, so that every link leads to a lower number."""
    numbers: dict[Node, int] = {}
    for last in nodes:
        new = []
        node: Node | None = last
        while node and node not in numbers:
            new.append(node)
            node = node.parent
        for ancestor in reversed(new):
            numbers[ancestor] = len(numbers)
    return numbers


def _grow(shapes: Counter[tuple[Span, ...]], min_uses: int) -> _Tree:
    tree = _Tree()
    for _ in range(MAX_ROWS):
        uses: dict[tuple[Node, int, int], int] = {}
        for spans, count in shapes.items():
            for key in tree.cut(spans)[1]:
                uses[key] = uses.get(key, 0) + count
        new = [key for key, count in uses.items() if count >= min_uses]
        for parent, begin, rule in new:
            tree.children[parent, begin, rule] = Node(rule, parent, begin, parent.starts_function)
        if not new:
            break
    return tree


def share(functions: list[tuple[Span, ...]]) -> list[Segment]:
    """All the functions' segments, in order."""
    shapes = Counter(functions)
    # The more functions, the more a sequence must earn its place among the few that fit.
    min_uses = max(MIN_USES, sum(map(len, functions)) // 3000)
    while True:
        tree = _grow(shapes, min_uses)
        cuts = {spans: tree.cut(spans)[0] for spans in shapes}
        nodes = with_ancestors(node for segments in cuts.values() for _, node in segments)
        if len(nodes) <= NARROW_NODES or len(tree.roots) > NARROW_NODES * 3 // 4:
            return [segment for spans in functions for segment in cuts[spans]]
        min_uses *= 2
