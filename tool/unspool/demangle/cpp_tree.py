"""The parts of a C++ name, and how GNU's tools spell them."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple


class Node(NamedTuple):
    """By kind, the parts are:

    text       words and nodes, to be put end to end
    template   a name, and then its arguments
    parameter  its index among the template's arguments
    pack       arguments that stand for one parameter
    expansion  a pattern, to be repeated for each in a pack
    pointer    a type, and *, & or &&
    member     a type, and the class that has it
    qualified  a type, and words such as " const"
    array      a type, and a length
    function   a result, qualifiers, and then the parameters
    scope      a signature, and then the arguments that its template's parameters stand for"""

    kind: str
    parts: Sequence[Any]


Part = Node | str


def text(*parts: Part) -> Node:
    return Node("text", parts)


class Speller:
    def __init__(self, step: Callable[[], None]) -> None:
        self._step = step
        self._arguments: Sequence[Part] | None = None  # None in a lambda's parameters
        self._in_pack: int | None = None

    def _argument(self, node: Node) -> Part:
        index = node.parts[0]
        return f"auto:{index + 1}" if self._arguments is None else self._arguments[index]

    def _resolved(self, part: Part) -> Part:
        while isinstance(part, Node) and part.kind == "parameter":
            self._step()
            part = self._argument(part)
            if isinstance(part, Node) and part.kind == "pack" and self._in_pack is not None:
                part = part.parts[self._in_pack]
        return part

    def _packs_in(self, part: object) -> Iterator[Node]:
        self._step()
        if isinstance(part, Node) and part.kind == "parameter":
            argument = self._argument(part)
            yield from [argument] if isinstance(argument, Node) and argument.kind == "pack" else ()
        elif isinstance(part, Node) and part.kind not in ("expansion", "scope"):
            for each in part.parts:
                yield from self._packs_in(each)

    def _expanded(self, pattern: Part) -> str:
        if (pack := next(self._packs_in(pattern), None)) is None:
            return f"({self.spell(pattern)})..."
        outer, spelt = self._in_pack, []
        for index in range(len(pack.parts)):
            self._in_pack = index
            spelt.append(self.spell(pattern))
        self._in_pack = outer
        return ", ".join(spelt)

    def _list(self, parts: Sequence[Part]) -> str:
        return ", ".join(filter(None, map(self.spell, parts)))

    def _kind(self, part: Part) -> str:
        part = self._resolved(part)
        if isinstance(part, Node) and part.kind == "qualified":
            return self._kind(part.parts[0])
        return part.kind if isinstance(part, Node) else ""

    def _pointer(self, target: Part, sign: str, inner: str) -> str:
        target = self._resolved(target)
        is_reference = isinstance(target, Node) and target.kind == "pointer"
        if is_reference and sign[0] == target[1][1][0] == "&":  # references collapse
            return self._pointer(target[1][0], min(sign, target[1][1]), inner)
        if self._kind(target) in ("function", "array"):
            return self.spell(target, f"({sign.lstrip()}{inner.rstrip()})")
        return self.spell(target, sign + inner)

    def _qualified(self, target: Part, words: str, inner: str) -> str:
        target = self._resolved(target)
        if isinstance(target, Node) and target.kind == "array":
            element = Node("qualified", (target.parts[0], words))
            return self.spell(Node("array", (element, target.parts[1])), inner)
        return self.spell(target, inner if inner.startswith(words) else words + inner)

    def spell(self, part: Part, inner: str = "") -> str:
        """A declarator is read from the inside out, and `inner` is as much as has been read."""
        self._step()
        match part := self._resolved(part):
            case Node("text", parts):
                return "".join(map(self.spell, parts)) + inner
            case Node("template", (name, *arguments)):
                name, listed = self.spell(name), self._list(arguments)
                gaps = " " * name.endswith("<"), " " * listed.endswith(">")
                return f"{name}{gaps[0]}<{listed}{gaps[1]}>{inner}"
            case Node("pack", arguments):
                return self._list(arguments)
            case Node("expansion", (pattern,)):
                return self._expanded(pattern)
            case Node("pointer", (target, sign)):
                return self._pointer(target, sign, inner)
            case Node("member", (target, owner)):
                return self._pointer(target, f" {self.spell(owner)}::*", inner)
            case Node("qualified", (target, words)):
                return self._qualified(target, words, inner)
            case Node("array", (element, length)):
                before = inner if inner.endswith("]") else f" {inner} " if inner else " "
                return self.spell(element, f"{before}[{self.spell(length)}]")
            case Node("function", (result, words, *parameters)):
                signature = f"{inner}({self._list(parameters)}){words}"
                return self.spell(result, f" {signature}") if result else signature
            case Node("scope", (signature, arguments)):
                outer = self._arguments, self._in_pack
                self._arguments, self._in_pack = arguments, None
                spelt = self.spell(signature)
                self._arguments, self._in_pack = outer
                return spelt + inner
        return f"{part}{inner}"
