"""One readable name for each function of an image."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace

from unspool.demangle import demangled
from unspool.elf.aliases import SEPARATOR, UNKNOWN_NAME, Aliases
from unspool.elf.cfi import Function, Unreadable
from unspool.elf.image import STT_FUNC, STT_GNU_IFUNC, STT_NOTYPE, Image, Symbol

MAX_NAME_LENGTH = 79


@dataclass(frozen=True)
class Named:
    start: int
    end: int
    name: str
    others: tuple[str, ...] = ()  # the functions that share its code

    @property
    def all_names(self) -> str:
        """As many as fit, and then how many more there are."""
        names = [self.name, *self.others]
        for count in range(min(len(names), MAX_NAME_LENGTH), 0, -1):
            more = f"{SEPARATOR}{len(names) - count} more" * (count < len(names))
            if len(text := SEPARATOR.join(names[:count]) + more) <= MAX_NAME_LENGTH:
                return text
        return _shortened(text)


def _shortened(name: str) -> str:
    """The end of a qualified name says most."""
    return name if len(name) <= MAX_NAME_LENGTH else "..." + name[3 - MAX_NAME_LENGTH :]


def device_name(symbol: str) -> str:
    """As the table of names has it."""
    name = demangled(symbol.partition("@")[0] or "?", is_brief=True)
    return _shortened(re.sub(r"[^ -~]", "?", name))


def _extents(image: Image, functions: Sequence[Function]) -> list[Named]:
    """Assembly often omits a symbol's size or type. An FDE that starts there vouches for it."""
    fde_ends = {function.start: function.end for function in functions}
    typed = {symbol.address for symbol in image.symbols if symbol.kind == STT_FUNC}
    aliases: dict[int, list[Symbol]] = {}
    for symbol in image.symbols:
        is_label = symbol.kind == STT_NOTYPE and not symbol.name.startswith(("$", ".L", "unspool_"))
        # ST's Default_Handler has a size but no type, while each of its weak aliases has both.
        is_vouched_for = symbol.address in fde_ends or (symbol.size and symbol.address in typed)
        if symbol.kind in (STT_FUNC, STT_GNU_IFUNC) or (is_label and is_vouched_for):
            aliases.setdefault(symbol.address, []).append(symbol)
    named, judge = [], Aliases(image)
    for start, symbols in sorted(aliases.items()):
        sized = [symbol for symbol in symbols if symbol.size]
        end = start + max(s.size for s in sized) if sized else fde_ends.get(start, start)
        if image.holds_code(start, end):
            name, *others = (symbol.name for symbol in judge.distinct(symbols))
            others += [UNKNOWN_NAME] * judge.lacks_a_name(sized or symbols)
            named.append(Named(start, end, name, tuple(others)))
    return named


def named_functions(image: Image, functions: Sequence[Function]) -> list[Named]:
    """Sorted and disjoint. Names are printable ASCII."""
    disjoint: list[Named] = []
    for named in _extents(image, functions):
        if disjoint and named.start < disjoint[-1].end:
            if named.end < disjoint[-1].end:  # a label within a function
                continue
            disjoint[-1] = replace(disjoint[-1], end=named.start)  # one that falls into another
        disjoint.append(named)

    shown = (dict.fromkeys(map(device_name, (named.name, *named.others))) for named in disjoint)
    return [
        replace(named, name=name, others=tuple(others))
        for named, (name, *others) in zip(disjoint, shown, strict=True)
    ]


def describe(named: Sequence[Named], address: int) -> str:
    """For a message: the function at an address, or failing that the address."""
    index = bisect_right(named, address, key=lambda n: n.start) - 1
    return named[index].name if index >= 0 and address < named[index].end else f"{address:#x}"


def describe_unreadable(named: Sequence[Named], entry: Unreadable) -> str:
    """For a message: whose CFI cannot be read, and why."""
    place = f"the entry at {entry.section}+{entry.offset:#x}"
    return f"{describe(named, entry.span.start) if entry.span else place}: {entry.reason}"


def source_name(symbol: Symbol) -> str:
    """Without what an optimiser appends, such as .lto_priv.0 or .constprop.1."""
    return symbol.name.partition(".")[0] or symbol.name


def addresses_of(image: Image, pattern: str) -> set[int]:
    """Of every symbol whose name in the source matches."""
    matches = re.compile(pattern).fullmatch
    return {symbol.address for symbol in image.symbols if matches(source_name(symbol))}
