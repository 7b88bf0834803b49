"""The functions of the source that share one address, each with its own lines."""

import math
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from unspool.elf import dies
from unspool.elf.aliases import Aliases
from unspool.elf.dies import value_of
from unspool.elf.image import Image, Symbol
from unspool.elf.source import Place, SourceMap
from unspool.elf.symbols import source_name

_INLINED_TAG = "DW_TAG_inlined_subroutine"


@dataclass(frozen=True, eq=False)
class Candidate:
    """One function that an address may be in."""

    places: list[Place]  # the innermost inlined function first
    die: Any = None
    # lld zeroes the addresses of a function that it folds. This is the one whose addresses it kept.
    kept: Any = None
    # GCC may send the calls of a function that it folds to the other, and then describes them so.
    may_be_renamed: bool = False


def _inlined(function: Any) -> list[Any]:
    return [die for die in dies.within(function) if die.tag == _INLINED_TAG]


def _shape(function: Any) -> list[tuple[int, int]]:
    """What is left of its inlined calls without their addresses."""
    return [(len(_inlined(die)), sum(map(len, dies.ranges(die)))) for die in _inlined(function)]


def _signature(function: Any) -> tuple[object, ...]:
    """The types of its result, parameters and variables."""
    tags = "DW_TAG_formal_parameter", "DW_TAG_variable"
    parts = [function, *(die for die in dies.children(function) if die.tag in tags)]
    return tuple((die.tag, dies.plain_type(die)) for die in parts)


def _abstract(function: Any) -> Any:
    """The source's function, of which this may be a clone or an inlined copy."""
    chain = dies.origins(function)
    return next((die for die in chain if not value_of(die, "abstract_origin")), chain[-1])


def _is_lto(function: Any) -> bool:
    return _abstract(function).cu is not function.cu


def _is_without_code(function: Any) -> bool:
    """Defined, but neither compiled nor inlined."""
    keys = "inline", "declaration", "abstract_origin"
    return not dies.has_code(function) and not any(value_of(function, key) for key in keys)


def _is_near(function: Any, kept: Any) -> bool:
    """An inline function from another header is more likely to have had only dead calls."""
    return not value_of(function, "external") or value_of(function, "decl_file") == value_of(
        kept, "decl_file"
    )


class Folds:
    """Like a SourceMap, it reads only the units that it needs."""

    def __init__(self, image: Image, source: SourceMap) -> None:
        self._image, self._source, self._aliases = image, source, Aliases(image)
        self._folds_by_unit: dict[Any, dict[Any, list[Any]]] = {}

    @cached_property
    def _units_by_lines(self) -> list[tuple[int, Any]]:
        units = (unit.get_top_DIE() for unit in self._source.dwarf.iter_CUs())
        found = [(value_of(unit, "stmt_list"), unit) for unit in units]
        return sorted((pair for pair in found if pair[0] is not None), key=lambda pair: pair[0])

    @cached_property
    def _addresses(self) -> dict[str, int]:
        return {source_name(symbol): symbol.address for symbol in self._image.symbols}

    def _units_at(self, start: int, address: int) -> list[Any]:
        units = [self._source.unit_at(address)]
        if self._aliases.linker_can_fold:
            for offset in self._aliases.sequences.get(start, ()):
                index = bisect_right(self._units_by_lines, offset, key=lambda pair: pair[0])
                units += [unit for _, unit in self._units_by_lines[index - 1 : index]]
        return list(dict.fromkeys(filter(None, units)))

    def _row(self, function: Any, address: int) -> Any:
        """Each of the functions has a sequence of lines. Its own starts nearest to its head."""
        unit, (file, line) = function.cu.get_top_DIE(), self._source.declaration(function)
        rows: dict[float, list[Any]] = {}
        for sequence in self._source.sequences_at(unit, address):
            lines = (r.line for _, r in sequence if self._source.file(unit, r.file) == file)
            nearest = min((n for n in lines if n >= line), default=math.inf)
            rows.setdefault(nearest, []).extend(row for span, row in sequence if address in span)
        best = rows[min(rows)] if rows else []
        return best[0] if len({(row.file, row.line) for row in best}) == 1 else None

    def _described(self, function: Any, kept: Any, address: int, symbol: str) -> Candidate:
        """`kept` has the addresses, if `function` has lost its own."""
        chain = self._source.functions_in(kept or function, address)
        if kept and _inlined(function):
            if _shape(function) != _shape(kept):  # the line may be of any that it has inlined
                name = dies.name_of(function)
                return Candidate([(name, self._source.declaration(function)[0], 0)], function, kept)
            twins = dict(zip([kept, *_inlined(kept)], [function, *_inlined(function)], strict=True))
            chain = [twins[die] for die in chain]
        elif kept:
            chain = [function]
        unit, row = function.cu.get_top_DIE(), self._row(function, address)
        return Candidate(self._source.places_of(unit, chain, row, symbol), function, kept)

    def _at_one_address(self, symbols: list[Symbol], address: int) -> Iterator[Candidate]:
        """`symbols` are all that start there."""
        start = symbols[0].address
        units = self._units_at(start, address)
        functions = [die for unit in units for die in dies.functions(unit)]
        # In assembly, one function may also run on into another.
        live = [f for f in functions if any(span.start == start for span, _ in dies.scopes([f]))]
        folded = [f for f in functions if dies.has_code(f) and not any(dies.scopes([f]))]
        distinct = self._aliases.distinct(symbols)
        nameless, found = list(distinct), []
        for function in live + folded * self._aliases.linker_can_fold:
            own = [symbol for symbol in symbols if dies.has_symbol(function, symbol.name)]
            if own and not any(dies.has_symbol(function, symbol.name) for symbol in distinct):
                continue  # an assembler describes each name of a function
            if function in live or (own and live):
                kept = None if function in live else live[0]
                symbol = next((s for s in own if s in nameless), own[0] if own else None)
                nameless = [s for s in nameless if s is not symbol]
                found.append(
                    self._described(function, kept, address, symbol.name if symbol else "")
                )
        # With one name, the one definition is that function, whatever it is called in the source.
        if len(found) == len(distinct) == 1:
            nameless = []
        yield from found
        for symbol in nameless:
            if not any(dies.has_symbol(candidate.die, symbol.name) for candidate in found):
                yield self._undescribed(symbol, found, functions)

    def _undescribed(
        self, symbol: Symbol, found: list[Candidate], functions: list[Any]
    ) -> Candidate:
        """A name with no code of its own in the debug information."""
        for function in functions:
            # GCC has folded it.
            if _is_without_code(function) and dies.has_symbol(function, symbol.name):
                return Candidate([(symbol.name, self._source.declaration(function)[0], 0)])
        if len(found) != 1 or self._aliases.may_be_folded(symbol.address) or _is_lto(found[0].die):
            return Candidate([(symbol.name, "", 0)])
        *inlined, (_, file, line) = found[0].places  # it is another name for that function
        return Candidate([*inlined, (symbol.name, file, line)])

    def _gccs_folds(self, unit: Any) -> dict[Any, list[Any]]:
        """By each function that GCC may have kept, those that it may have folded into that.

        Once GCC has inlined or cloned the copy that it kept, no symbol is left of the other. That
        is then a definition with no code and the same types, and its calls are the kept one's."""
        if not value_of(unit, "producer", b"").startswith(b"GNU C"):
            return {}
        lost = [die for die in dies.functions(unit) if _is_without_code(die)]
        entries = list(dies.entries(unit.cu)) if lost else []
        copies = {dies.callee(die) for die in entries if die.tag == "DW_TAG_subprogram"}
        callees = (
            dies.callee(die) for die in entries if die.tag in (*dies.CALL_TAGS, _INLINED_TAG)
        )
        uses = Counter(map(_abstract, filter(None, callees)))
        by_signature: dict[object, list[Any]] = defaultdict(list)
        for die in lost:
            by_signature[_signature(die)] += [die] * (die not in copies and die not in uses)
        folds = {}
        for kept, count in uses.items():
            if count > 1 or value_of(kept, "external"):
                at = self._addresses.get(dies.name_of(kept))
                others = [o for o in by_signature.get(_signature(kept), []) if _is_near(o, kept)]
                folds[kept] = [o for o in others if self._addresses.get(dies.name_of(o), at) == at]
        return folds

    def _folded_by_gcc(self, function: Any) -> list[Any]:
        if not value_of(function, "abstract_origin") or _is_lto(function):
            return []
        unit = function.cu.get_top_DIE()
        if unit not in self._folds_by_unit:
            self._folds_by_unit[unit] = self._gccs_folds(unit)
        return self._folds_by_unit[unit].get(_abstract(function), [])

    def _with_gccs_folds(self, candidate: Candidate, address: int) -> Iterator[Candidate]:
        yield candidate
        is_placed = candidate.die and not candidate.kept
        chain = self._source.functions_in(candidate.die, address) if is_placed else []
        for depth, function in enumerate(chain, 1):
            for other in self._folded_by_gcc(function):
                place = dies.name_of(other), self._source.declaration(other)[0], 0
                die = candidate.die if depth < len(chain) else None
                yield Candidate([place, *candidate.places[depth:]], die, may_be_renamed=not die)

    def names(self, address: int) -> list[Candidate]:
        """From the symbols alone."""
        symbols = self._source.symbols_at(address)
        return [Candidate([(s.name, "", 0)]) for s in symbols and self._aliases.distinct(symbols)]

    def _sole(self, address: int) -> Candidate:
        """Without debug information, the symbol alone."""
        source, names = self._source, self.names(address) or [Candidate([("", "", 0)])]
        if not (unit := source.unit_at(address)):
            return names[0]
        functions, symbol = source.functions_at(unit, address), names[0].places[0][0]
        places = source.places_of(unit, functions, source.row_at(unit, address), symbol)
        return Candidate(places, functions[-1] if functions else None)

    def candidates(self, address: int) -> list[Candidate]:
        """Nearly always one."""
        symbols, found = self._source.symbols_at(address), []
        with self._image.reading("debug information"):
            if symbols and (len(symbols) > 1 or self._aliases.copies_at(symbols[0].address) > 1):
                found = list(self._at_one_address(symbols, address))
            found = found if len(found) > 1 else [self._sole(address)]
            return [each for c in found for each in self._with_gccs_folds(c, address)]
