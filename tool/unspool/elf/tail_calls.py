"""The functions that ran between a caller and its callee, and left by tail calls.

The debug information says which jumps are tail calls. Where a call or a jump leads is read from the
instruction, because the linker may have bound the name to another function: a weak one's override,
a --wrap, or a folded twin."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from unspool.elf import dies
from unspool.elf.aliases import canonical
from unspool.elf.branches import Branch, Branches
from unspool.elf.dies import value_of
from unspool.elf.image import STT_FUNC, Image
from unspool.elf.source import SourceMap
from unspool.elf.symbols import source_name

MAX_FUNCTIONS = 256  # in one search. Any other is taken to jump anywhere

# Each promises that a function has a call site for every tail call.
_COMPLETE = "call_all_calls", "call_all_tail_calls", "GNU_all_call_sites", "GNU_all_tail_call_sites"
_VENEER = re.compile(r"__(.+)_veneer|__(?:Thumb|AArch64)[A-Za-z0-9]*Thunk_(.+)")
_RESTORE_HELPER = "__riscv_restore_"  # a jump to one is a return
_OUTLINED = "OUTLINED_FUNCTION_"  # a jump to one goes on with the same function


class TailCaller(NamedTuple):
    """A function that is on every chain of tail calls between two frames."""

    entry: int
    # An address in each jump by which it may have left. Empty if they are not all known.
    jumps: tuple[int, ...]
    is_first: bool  # the caller's call was to it


class _Exit(NamedTuple):
    address: int | None
    target: int | None  # None if it may be any function, or if nothing calls this a tail call


_UNKNOWN = _Exit(None, None)
_Graph = dict[int, list[_Exit]]  # by each function's entry


def _chain(graph: _Graph, first: int, goals: set[int]) -> list[int]:
    """One that has only described tail calls, without its goal. Empty if there is none."""
    chains = [[first]]
    seen = {first}
    for chain in chains:
        for _, target in graph[chain[-1]]:
            if target in goals:
                return chain
            if target in graph and target not in seen:
                seen.add(target)
                chains.append([*chain, target])
    return []


def _leading_to(graph: _Graph, goals: set[int], avoided: int | None = None) -> set[int | None]:
    """The targets from which a goal may be reached without passing through `avoided`."""
    sources = defaultdict(list)
    for entry, exits in graph.items():
        for _, target in exits if entry != avoided else ():
            sources[target].append(entry)
    found: set[int | None] = {None, *goals, *(t for t in sources if t not in graph)}
    pending = list(found)
    while pending:
        new = set(sources[pending.pop()]) - found
        found |= new
        pending += new
    return found


class TailCalls:
    """It reads only the units of the functions that a search comes to."""

    def __init__(self, image: Image, source: SourceMap) -> None:
        self._image, self._source, self._branches = image, source, Branches(image)
        self._exits: dict[int, list[_Exit]] = {}

    @cached_property
    def _entries(self) -> dict[str, set[int]]:
        """By a function's name, and by that in the source, which its clones share."""
        entries = defaultdict(set)
        for symbol in self._image.symbols:
            if symbol.kind == STT_FUNC and ".cold" not in symbol.name:
                for name in (symbol.name, source_name(symbol)):
                    entries[name].add(symbol.address)
        return dict(entries)

    def _only(self, name: str) -> int | None:
        entries = self._entries.get(name, set())
        return min(entries) if len(entries) == 1 else None

    def _function_at(self, address: int) -> Any:
        unit = self._source.unit_at(address)
        functions = self._source.functions_at(unit, address) if unit else []
        return functions[-1] if functions else None

    def _spans(self, address: int) -> list[range]:
        """Of the function there. One that has a cold part has two."""
        function, bit = self._function_at(address), self._image.machine.code_bit
        if function:  # an assembler gives a Thumb function's address as its symbol has it
            return [range(s.start & ~bit, s.stop & ~bit) for s, _ in dies.scopes([function])]
        symbols = self._source.symbols_at(address)
        ends = (s.address + s.size if s.size else address + 1 for s in symbols)
        return [range(symbols[0].address, max(ends))] if symbols else []

    def _symbol(self, address: int | None) -> str:
        symbols = self._source.symbols_at(address) if address is not None else []
        return symbols[0].name if symbols else ""

    def _target(self, branch: Branch | None, site: Any) -> int | None:
        if branch and branch.target is not None:
            veneer = _VENEER.fullmatch(self._symbol(branch.target))
            return self._only(veneer[1] or veneer[2]) if veneer else branch.target
        # A long call goes through a register. Its name will do, if only one function can be meant.
        if not site or not (callee := dies.callee(site)):
            return None
        linked = (value_of(die, "linkage_name") for die in dies.origins(callee))
        name = next(filter(None, linked), b"").decode(errors="replace") or dies.name_of(callee)
        return None if f"__wrap_{name}" in self._entries else self._only(name)

    def _called(self, return_address: int) -> int | None:
        """clang describes no ordinary call on Cortex-M, so the instruction alone will do."""
        address = return_address - 1
        spans = (span for span in self._spans(address) if address in span)
        calls = (b for span in spans for b in self._branches.within(span) if b.is_call)
        call = next((b for b in calls if b.end == return_address and b.target is not None), None)
        caller = None if call else self._function_at(address)
        sites = (s for s in (dies.call_sites(caller) if caller else ()) if not dies.is_tail_call(s))
        site = next((s for s in sites if dies.return_address(s) == return_address), None)
        return self._target(call, site)

    def _find_exits(self, entry: int) -> Iterator[_Exit]:
        function, spans = self._function_at(entry), self._spans(entry)
        if not function or not any(span.start == entry for span in spans):
            yield _UNKNOWN
            return
        if not any(value_of(function, promise) for promise in _COMPLETE):
            yield _UNKNOWN
        jumps = [b for span in spans for b in self._branches.within(span) if not b.is_call]
        by_start, by_end = {b.start: b for b in jumps}, {b.end: b for b in jumps}
        undescribed = set(jumps)
        for site in filter(dies.is_tail_call, dies.call_sites(function)):
            start, end = value_of(site, "call_pc"), dies.return_address(site)
            jump = by_start.get(start) or by_end.get(end)
            undescribed -= {jump}
            target = self._target(jump, site)
            is_function = not self._symbol(target).startswith(_OUTLINED)
            yield _Exit(end - 1 if end else start, target if is_function else None)
        # Despite its promise, clang leaves out a tail call to a built-in such as memcpy, and on
        # x86_64 one through a table. In GCC's code, what looks like the second is a switch.
        is_gccs = value_of(function.cu.get_top_DIE(), "producer", b"").startswith(b"GNU")
        for start, _, _, target in undescribed:
            stays = is_gccs if target is None else any(target in span for span in spans)
            if not stays and not self._symbol(target).startswith(_RESTORE_HELPER):
                yield _Exit(start, None)

    def _graph(self, first: int, goals: set[int]) -> _Graph:
        graph: _Graph = {}
        pending = [first]
        for entry in pending:
            if entry not in graph and entry not in goals and len(graph) < MAX_FUNCTIONS:
                if entry not in self._exits:
                    self._exits[entry] = list(self._find_exits(entry))
                graph[entry] = self._exits[entry]
                pending += (target for _, target in graph[entry] if target is not None)
        return graph

    def _identity(self, address: int) -> object:
        """Equal for the parts and clones of one function of the source."""
        function = self._function_at(address)
        return function and (canonical(dies.name_of(function)), self._source.declaration(function))

    def between(self, address: int, return_address: int) -> list[TailCaller]:
        """Innermost first, for a callee that is at `address`."""
        first, goals = self._called(return_address), {s.start for s in self._spans(address)}
        if first is None or first in goals:
            return []
        graph = self._graph(first, goals)
        leading, found, inner = _leading_to(graph, goals), [], self._identity(address)
        for entry in reversed(_chain(graph, first, goals)):
            if first in _leading_to(graph, goals, avoided=entry):
                continue
            if (identity := self._identity(entry)) != inner:
                jumps = [at for at, target in graph[entry] if target in leading]
                known = tuple(at for at in jumps if at is not None)
                found.append(TailCaller(entry, known * (None not in jumps), entry == first))
            inner = identity
        return found
