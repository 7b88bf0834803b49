"""An image's functions and objects, and which of them refer to which."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from unspool.elf.image import STB_LOCAL, STT_FILE, STT_FUNC, STT_OBJECT, Image, Symbol
from unspool.elf.references import Reference


@dataclass(eq=False)
class Node:
    """A function, an object, or a piece of what lies between symbols."""

    start: int
    end: int
    kind: int | None = None  # STT_FUNC or STT_OBJECT
    names: list[str] = field(default_factory=list)
    global_names: list[str] = field(default_factory=list)
    file: tuple[int, str] | None = None  # if it is static: the number and name of its STT_FILE
    uses: set["Node"] = field(default_factory=set)
    users: set["Node"] = field(default_factory=set)
    has_unknown_use: bool = False

    def add_use(self, used: "Node") -> None:
        if used is not self:
            self.uses.add(used)
            used.users.add(self)

    def add_name(self, symbol: Symbol) -> None:
        self.names.append(symbol.name)
        if symbol.binding != STB_LOCAL:
            self.global_names.append(symbol.name)


def _named_nodes(image: Image) -> list[Node]:
    """Sorted and disjoint. A symbol that runs into the next, as newlib's strcmp does, ends there
    and uses it."""
    sized = {s for s in image.symbols if s.size and s.kind in (STT_FUNC, STT_OBJECT)}
    found: list[tuple[Symbol, tuple[int, str] | None]] = []
    file = None
    for number, symbol in enumerate(image.symbol_table):
        if symbol.kind == STT_FILE:
            file = number, symbol.name
        elif symbol in sized:
            found.append((symbol, file if symbol.binding == STB_LOCAL else None))
    nodes: list[Node] = []
    for symbol, file in sorted(found, key=lambda pair: pair[0].address):
        if not nodes or nodes[-1].start < symbol.address:
            new = Node(symbol.address, symbol.address, symbol.kind)
            if nodes and nodes[-1].end > new.start:
                new.end, nodes[-1].end = nodes[-1].end, new.start
                nodes[-1].add_use(new)
            nodes.append(new)
        node = nodes[-1]
        node.end = max(node.end, symbol.address + symbol.size)
        node.file = node.file or file
        node.add_name(symbol)
    return nodes


def build_graph(image: Image, references: Sequence[Reference]) -> list[Node]:
    """The nodes tile all memory, in order. What has no symbol, such as a compiler's constants, is
    cut wherever something refers to it."""
    nodes = {node.start: node for node in _named_nodes(image)}
    named_starts = list(nodes)
    targets = {reference.target for reference in references if reference.target is not None}
    for cut in {0, *targets, *(node.end for node in nodes.values())}:
        index = bisect_right(named_starts, cut) - 1
        if index < 0 or nodes[named_starts[index]].end <= cut:
            nodes[cut] = Node(cut, cut)

    starts = sorted(nodes)
    ordered = [nodes[start] for start in starts]
    for source, target, symbol in references:
        user = ordered[bisect_right(starts, source) - 1]
        if target is None:
            user.has_unknown_use = True
            continue
        used = ordered[bisect_right(starts, target) - 1]
        if used.kind is None and symbol.binding != STB_LOCAL:
            used.add_name(symbol)
        user.add_use(used)
    return ordered


def reachable(roots: Iterable[Node], may_enter: Callable[[Node], bool]) -> set[Node]:
    """The roots, and all that they use directly or not."""
    found = set(roots)
    pending = list(found)
    while pending:
        new = {used for used in pending.pop().uses if used not in found and may_enter(used)}
        found |= new
        pending += new
    return found
