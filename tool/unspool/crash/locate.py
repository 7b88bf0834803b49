"""Addresses to functions, files and lines."""

import re
from contextlib import ExitStack, closing

from unspool.crash.builds import Build
from unspool.crash.model import Frame, Location, printable
from unspool.crash.symboliser import Symboliser
from unspool.demangle import demangled
from unspool.elf import call_sites
from unspool.elf.folded import Candidate, Folds
from unspool.elf.source import SourceMap
from unspool.elf.tail_calls import TailCaller, TailCalls
from unspool.errors import UserError

# These are inlined into the function that a trace is to start in.
_IS_CAPTURING = re.compile(
    r"unspool_(capture_|regs_capture|regs_from_handler|print_panic|\w+_here)"
).fullmatch

# For each function that some code may belong to, its locations, with inlined functions first.
Alternatives = list[list[Location]]


def is_exact_call(callee: Frame, caller: Frame) -> bool:
    """Of two frames that have no line between them. A report does not say "table"."""
    return (
        caller.number == callee.number + 1
        and caller.is_return_address
        and caller.found_by in ("table", None)
        and not (caller.is_uncertain or callee.is_uncertain)
    )


def _known(text: str) -> str | None:
    return printable(text) if text not in ("", "??") else None


class Locator:
    """Reads each build's own debug information. A symboliser takes its place only if the user
    names one."""

    def __init__(self, symboliser: str | None, resources: ExitStack, needs_lines: bool) -> None:
        self._symboliser, self._resources, self._needs_lines = symboliser, resources, needs_lines
        self._folds: dict[Build, Folds] = {}
        self._tail_calls: dict[Build, TailCalls] = {}
        self._between: dict[tuple[Build, int, int], list[Alternatives]] = {}
        self._symbolisers: dict[Build, Symboliser] = {}
        self.complaints: dict[Build, str] = {}
        self._found: dict[tuple[Build, int], list[Candidate]] = {}
        self._called: dict[tuple[object, ...], list[Candidate]] = {}
        self._locations: dict[Candidate, list[Location]] = {}

    def candidates(self, build: Build, address: int) -> list[Candidate]:
        """One, unless several functions share the code."""
        if (build, address) not in self._found:
            self._found[build, address] = self._candidates(build, address)
        return self._found[build, address]

    def called(
        self, candidates: list[Candidate], callers: list[Candidate], return_address: int
    ) -> list[Candidate]:
        """A recursion asks the same for every frame."""
        key = tuple(candidates), tuple(callers), return_address
        if key not in self._called:
            try:
                self._called[key] = call_sites.called(candidates, callers, return_address)
            except Exception:  # pyelftools meets damage with exceptions of every type
                self._called[key] = candidates
        return self._called[key]

    def locations(self, candidate: Candidate) -> list[Location]:
        """The innermost inlined function first. Empty if nothing is known."""
        if candidate not in self._locations:
            locations = (
                Location(_known(demangled(function)), _known(file), line or None)
                for function, file, line in candidate.places
                if not _IS_CAPTURING(function)
            )
            self._locations[candidate] = [at for at in locations if at.function or at.file]
        return self._locations[candidate]

    def tail_calls(self, build: Build, address: int, return_address: int) -> list[Alternatives]:
        """The functions that are missing between a callee and its caller, innermost first."""
        key = build, address, return_address
        if self._symboliser or not build.image.has_code:  # the proof takes DWARF and code
            return []
        if key not in self._between:
            self._open(build)
            try:
                missing = self._tail_calls[build].between(address, return_address)
                located = [self._tail_caller(build, each, return_address) for each in missing]
            except Exception:  # debug information that is damaged proves nothing
                located = []
            self._between[key] = [*filter(None, located)]
        return self._between[key]

    def _tail_caller(self, build: Build, function: TailCaller, return_address: int) -> Alternatives:
        def alternatives(address: int) -> list[tuple[Location, ...]]:
            candidates = self.candidates(build, address)
            if len(candidates) > 1 and function.is_first:
                callers = self.candidates(build, return_address - 1)
                candidates = self.called(candidates, callers, return_address)
            return [*filter(None, dict.fromkeys(tuple(self.locations(c)) for c in candidates))]

        chains, *others = map(alternatives, function.jumps or [function.entry])
        if function.jumps and all(other == chains for other in others):
            return [list(chain) for chain in chains]
        return [[Location(name)] for name in dict.fromkeys(chain[-1].function for chain in chains)]

    def _open(self, build: Build) -> None:
        if build not in self._folds:
            source = SourceMap(build.image, self._needs_lines)
            self._folds[build] = Folds(build.image, source)
            self._tail_calls[build] = TailCalls(build.image, source)

    def _ask(self, command: str, build: Build, address: int) -> Candidate:
        if build not in self._symbolisers:
            symboliser = closing(Symboliser(command, build.path))
            self._symbolisers[build] = self._resources.enter_context(symboliser)
        return Candidate(list(self._symbolisers[build].places(address)))

    def _candidates(self, build: Build, address: int) -> list[Candidate]:
        self._open(build)
        folds = self._folds[build]
        if self._symboliser:  # which would give any one of several names
            names = folds.names(address)
            return names if names[1:] else [self._ask(self._symboliser, build, address)]
        try:
            return folds.candidates(address)
        except UserError as error:
            self.complaints.setdefault(build, printable(f"{error}, so some lines are missing"))
            return folds.names(address) or [Candidate([])]
