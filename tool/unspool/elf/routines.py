"""Which executable bytes are instructions, and whose they are.

A function that has a size or an FDE leaves no doubt. Between such functions lies assembly that has
only labels, but also padding, and the constants that many linker scripts put in .text.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from unspool.elf.endings import ENDINGS
from unspool.elf.image import STB_LOCAL, STT_FUNC, STT_NOTYPE, STT_OBJECT, Image, Symbol
from unspool.elf.symbols import Named
from unspool.spans import Spans

# With no symbols, a shorter gap between functions is taken for padding or a literal pool.
LONGEST_POOL = 64
# Fill in the middle of a routine is at least this long. A shorter run may be an operand.
SHORTEST_FILL = 16
LONGEST_OPERAND = 4

_STRING = re.compile(rb"[\w %.,:!'=/\n-]{8}\0")
_TEXT = b"\0\t\n\r" + bytes(range(32, 127))
_BLANK = re.compile(rb"\0{%d,}|\xff{%d,}" % (SHORTEST_FILL, SHORTEST_FILL))
# A linker script's symbol may share an address with a routine's.
_BOUNDARY = re.compile(r".*[^_]_(start|end)_*|_*[se]text")


@dataclass(frozen=True)
class Routine:
    """A function, or the assembly from one label to the next."""

    name: str  # or its address, if it has none
    start: int
    instructions: Spans
    head: int  # for a local label, the start of the routine that it may be a part of

    @property
    def is_named(self) -> bool:
        return self.name != f"{self.start:#x}"


@dataclass(frozen=True)
class _Stretch:
    """From one symbol to the next, outside every function."""

    start: int
    end: int
    label: Symbol | None
    is_marked: bool  # as code, by a function's symbol or a mapping symbol


def _marks_code(symbol: Symbol) -> bool:
    return symbol.kind == STT_FUNC or symbol.name.startswith(("$t", "$x", "$a"))


def _is_label(symbol: Symbol) -> bool:
    return symbol.kind in (STT_FUNC, STT_NOTYPE) and not symbol.name.startswith(("$", ".L"))


def _preference(label: Symbol) -> tuple[bool, bool, int, str]:
    is_boundary = bool(_BOUNDARY.fullmatch(label.name))
    return label.kind != STT_FUNC, is_boundary, len(re.split("[^_]", label.name)[0]), label.name


class _Finder:
    def __init__(self, image: Image, described: Sequence[range]) -> None:
        self._image, self._endings = image, ENDINGS[image.machine.name]
        self._code = Spans(range(code.start, code.end) for code in image.code)
        self._symbols: dict[int, list[Symbol]] = {}
        for symbol in image.symbols:
            # An absolute symbol is a number, which passes for an address if flash starts at 0.
            if 0 < symbol.section < len(image.sections) and symbol.address in self._code:
                self._symbols.setdefault(symbol.address, []).append(symbol)
        sized = (range(s.address, s.address + s.size) for s in image.symbols if s.kind == STT_FUNC)
        self._functions = Spans([*described, *sized]) & self._code
        self._described = described
        self._data = Spans(self._marked_as_data())

    def _marked_as_data(self) -> Iterator[range]:
        code = {at for at, symbols in self._symbols.items() if any(map(_marks_code, symbols))}
        limits = sorted({*code, *(r.stop for r in self._code), *(r.start for r in self._functions)})
        for address, symbols in self._symbols.items():
            for symbol in symbols:
                if symbol.kind == STT_OBJECT:
                    yield range(address, address + (symbol.size or 1))
                elif symbol.name.startswith("$d") and address not in code:
                    yield range(address, limits[bisect_right(limits, address)])

    def _stretches(self) -> Iterator[_Stretch]:
        image = self._image
        is_stripped = not image.section(".symtab")
        entry = image.elf["e_entry"] & ~image.machine.code_bit
        cuts = {code.start for code in image.code}
        for address, symbols in self._symbols.items():
            if any(_marks_code(symbol) or _is_label(symbol) for symbol in symbols):
                cuts.add(address)
        ordered = sorted(cuts)
        for gap in self._code - self._functions - self._data:
            inside = ordered[bisect_right(ordered, gap.start) : bisect_right(ordered, gap.stop - 1)]
            for start, end in pairwise([gap.start, *inside, gap.stop]):
                symbols = self._symbols.get(start, [])
                label = min(filter(_is_label, symbols), key=_preference, default=None)
                is_marked = start == entry or any(map(_marks_code, symbols))
                is_marked |= is_stripped and end - start > LONGEST_POOL
                if is_marked or label or not (is_stripped or start - 1 in self._data):
                    yield _Stretch(start, end, label, is_marked)

    def _transfer_ends(self, start: int, data: bytes) -> list[int]:
        unit = 1 << self._image.machine.unit_shift
        transfers = self._endings.transfer.finditer(data)
        return [match.end(1) for match in transfers if (start + match.start()) % unit == 0]

    def _padding(self, data: bytes, ends: list[int]) -> list[tuple[int, int]]:
        """Blank bytes, and the fill after a transfer, as between the slots of a vector table."""
        fills = (match.span() for end in ends if (match := self._endings.fill.match(data, end)))
        found = [(a, b) for a, b in fills if b == len(data) or b - a >= SHORTEST_FILL]
        return found + [match.span() for match in _BLANK.finditer(data)]

    def _padding_in(self, code: Spans) -> Iterator[range]:
        for span in code:
            data = self._image.read_code(span.start, span.stop)
            for start, end in self._padding(data, self._transfer_ends(span.start, data)):
                yield range(span.start + start, span.start + end)

    def _instructions(self, stretch: _Stretch, runs_on: bool) -> Spans:
        """Unmarked bytes are code if they end as code does, or are labelled and run into code."""
        start, data = stretch.start, self._image.read_code(stretch.start, stretch.end)
        if self._endings.fill.fullmatch(data):
            return Spans()
        ends = self._transfer_ends(start, data)
        unused = self._padding(data, ends)
        ends_as_code = any(self._endings.fill.fullmatch(data, end) for end in ends)
        string = _STRING.search(data)
        if string and not (ends_as_code and (stretch.is_marked or stretch.label)):
            # Constants follow any code that there is, and no symbol says where they begin.
            text = len(data[: string.start()].rstrip(_TEXT))
            # The last bytes of an instruction may pass for text.
            last = [end for end in ends if text and text <= end <= text + LONGEST_OPERAND]
            unused.append((min(last, default=text), len(data)))
            is_code = bool(last)
        else:
            is_code = ends_as_code or bool(runs_on and stretch.label)
        if not is_code and not stretch.is_marked:
            return Spans()
        whole = Spans([range(start, stretch.end)])
        return whole - Spans(range(start + a, start + b) for a, b in unused)

    def _assembly(self) -> list[tuple[_Stretch, Spans]]:
        found: list[tuple[_Stretch, Spans]] = []
        for stretch in reversed(list(self._stretches())):
            end = stretch.end
            precedes_code = end in self._functions or bool(found and found[-1][0].start == end)
            # An input section starts with a mapping symbol, and no code runs on into the next.
            ends_section = any(s.name.startswith("$") for s in self._symbols.get(end, []))
            if instructions := self._instructions(stretch, precedes_code and not ends_section):
                found.append((stretch, instructions))
        return found[::-1]

    def labelled(self) -> Iterator[Routine]:
        last, last_end = None, 0
        for stretch, instructions in self._assembly():
            label, start = stretch.label, stretch.start
            if last and any(self._functions.within(range(last_end, start))):
                last = None
            if label and not (last and label.name.startswith(".")):  # such a name is for a loop
                name = ascii(label.name)[1:-1]
            else:
                name = last.name if last else f"{start:#x}"
            is_part = not label or (label.binding, label.kind) == (STB_LOCAL, STT_NOTYPE)
            head = last.head if last and is_part else start
            last, last_end = Routine(name, start, instructions, head), stretch.end
            yield last

    def constants(self) -> Spans:
        assembly = Spans(span for _, instructions in self._assembly() for span in instructions)
        return self._code - self._functions - assembly

    def functions(self, named: Sequence[Named]) -> Iterator[Routine]:
        instructions = self._functions - self._data
        instructions -= Spans(self._padding_in(instructions - Spans(self._described)))
        for function in named:
            if own := Spans(instructions.within(range(function.start, function.end))):
                yield Routine(function.name, function.start, own, function.start)
        # Hand-written code may keep a block before its function's symbol, inside its FDE.
        starts = {function.start for function in self._described}
        inner = {n.start: n.name for n in named if n.start not in starts}
        for rest in instructions - Spans(range(n.start, n.end) for n in named):
            name = inner.get(rest.stop, f"{rest.start:#x}")
            yield Routine(name, rest.start, Spans([rest]), rest.start)


def routines(image: Image, named: Sequence[Named], described: Sequence[range]) -> list[Routine]:
    """In order. `described` has the addresses of each function that has CFI."""
    finder = _Finder(image, described)
    return sorted([*finder.functions(named), *finder.labelled()], key=lambda r: r.start)


def constants(image: Image, described: Sequence[range]) -> Spans:
    """The executable bytes that belong to no routine. Padding is among them."""
    return _Finder(image, described).constants()
