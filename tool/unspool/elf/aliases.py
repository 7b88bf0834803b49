"""Which of the symbols at one address may stand for different functions of the source.

Some are only other names for one function. But lld and gold (--icf) and GCC (-fipa-icf) also keep
one copy of functions that have the same code, and the address cannot tell which of those ran."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property

from elftools.dwarf.constants import DW_LNE_set_address

from unspool.elf.image import STB_GLOBAL, STB_LOCAL, STB_WEAK, STT_FUNC, Image, Symbol

SEPARATOR = "|"
UNKNOWN_NAME = "?"
_BINDINGS = {STB_GLOBAL: 0, STB_LOCAL: 1}


def canonical(name: str) -> str:
    """C++ has two symbols for a constructor or a destructor: for a whole object, and for a base."""
    return re.sub("(?<=[CD])1(?=[BEI])", "2", name) if name.startswith("_Z") else name


def _underscores(symbol: Symbol) -> int:
    return 0 if symbol.name.startswith("_Z") else len(symbol.name) - len(symbol.name.lstrip("_"))


def _preference(symbol: Symbol) -> tuple[int, int, int, str]:
    """`puts` before `_IO_puts`, and a real handler before its weak stand-ins."""
    return _underscores(symbol), _BINDINGS.get(symbol.binding, 2), len(symbol.name), symbol.name


def _is_other_name(symbol: Symbol, best: Symbol) -> bool:
    """A weak stand-in, or a library's name for its own use. Only a linker folds such a function."""
    if symbol.binding == STB_LOCAL:
        is_private_form = best.name in symbol.name and _underscores(symbol) > _underscores(best)
        return is_private_form or symbol.name == f"{best.name}.localalias"
    return _underscores(symbol) > 0 or (symbol.binding == STB_WEAK and best.binding != STB_WEAK)


class Aliases:
    def __init__(self, image: Image) -> None:
        self._image = image

    @cached_property
    def _is_by_gold(self) -> bool:
        return self._image.section(".note.gnu.gold-version") is not None

    @cached_property
    def linker_can_fold(self) -> bool:
        """GNU ld cannot."""
        section = self._image.section(".comment")
        with self._image.reading(".comment section"):
            return self._is_by_gold or bool(section and re.search(b"LLD |mold ", section.data()))

    @cached_property
    def sequences(self) -> Mapping[int, Sequence[int]]:
        """By a function's address, the offset in .debug_line of each sequence that starts there.
        A linker keeps those of the functions that it folds. To run every line program would take
        longer than the link, so this looks for the bytes of DW_LNE_set_address."""
        image, size = self._image, self._image.machine.word_size
        section = image.section(".debug_line")
        with image.reading("debug information"):
            data = section.data() if section else b""
        starts = {s.address for s in image.symbols if s.kind == STT_FUNC and s.address > 1}
        found = defaultdict(list)
        set_address = re.escape(bytes([0, size + 1, DW_LNE_set_address]))
        for match in re.finditer(set_address + b"(?=(.{%d}))" % size, data, re.DOTALL):
            address = int.from_bytes(match[1], "little") & ~image.machine.code_bit
            if address in starts:
                found[address].append(match.start())
        return dict(found)

    def copies_at(self, address: int) -> int:
        """How many functions with line information the linker put there, if it can fold."""
        return len(self.sequences.get(address, ())) if self.linker_can_fold else 1

    @cached_property
    def _has_folded(self) -> bool:
        return any(self.copies_at(address) > 1 for address in self.sequences)

    def may_be_folded(self, address: int) -> bool:
        """Unless the lines show that the linker was not asked to fold."""
        return self.linker_can_fold and (self._has_folded or not self.copies_at(address))

    def distinct(self, symbols: Sequence[Symbol]) -> list[Symbol]:
        """Of the symbols at an address, the best name and then the others that may be functions."""
        best, *others = sorted([s for s in symbols if s.size] or symbols, key=_preference)
        own = canonical(best.name)
        others = [
            symbol
            for symbol in others
            if symbol.kind == STT_FUNC
            and (symbol.name == best.name or canonical(symbol.name) != own)
        ]
        if others and self.may_be_folded(best.address):
            return [best, *others]
        return [best, *(symbol for symbol in others if not _is_other_name(symbol, best))]

    def lacks_a_name(self, symbols: Sequence[Symbol]) -> bool:
        """gold drops the symbol of a static function that it folds. An inline function of C++,
        which is weak, has a sequence from each unit that uses it."""
        return (
            self._is_by_gold
            and all(symbol.binding != STB_WEAK for symbol in symbols)
            and self.copies_at(symbols[0].address) > len(symbols)
        )
