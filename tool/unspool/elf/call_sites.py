"""Which of the functions at one address a call was to, by the compiler's record of its calls."""

from collections.abc import Iterable, Sequence
from typing import Any

from unspool.elf import dies
from unspool.elf.dies import value_of
from unspool.elf.folded import Candidate


def _is(candidate: Candidate, callee: Any) -> bool:
    if not candidate.die:
        return dies.has_symbol(callee, candidate.places[-1][0])
    own, other = dies.origins(candidate.die), dies.origins(callee)
    is_external = all(any(value_of(die, "external") for die in chain) for chain in (own, other))
    return own[-1] is other[-1] or (
        is_external and dies.name_of(callee) == dies.name_of(candidate.die)
    )


def _callee_before(
    caller: Candidate, return_address: int, candidates: Sequence[Candidate]
) -> set[Candidate]:
    """Those that the call may name. There are none if it is indirect, or to a function that has
    since left by a tail call."""

    def named_by(calls: Iterable[Any]) -> list[set[Candidate]]:
        return [{c for c in candidates if to and _is(c, to)} for to in map(dies.callee, calls)]

    calls = dies.call_sites(caller.kept or caller.die) if caller.die else []
    here = (c for c in calls if dies.return_address(c) == return_address)
    named = set[Candidate]().union(*named_by(here))
    if not caller.kept or not named:
        return named
    # Its own calls have lost their addresses, so this may be any of its calls to the same code.
    own = [*filter(None, named_by(dies.call_sites(caller.die)))]
    is_whole = len(own) == len([*filter(None, named_by(calls))])
    return set[Candidate]().union(*own) if is_whole else set()


def _may_jump_to_another(candidate: Candidate, candidates: Sequence[Candidate]) -> bool:
    calls = dies.call_sites(candidate.die) if candidate.die else []
    tails = filter(dies.is_tail_call, calls)
    return any(not to or any(_is(c, to) for c in candidates) for to in map(dies.callee, tails))


def called(
    candidates: list[Candidate], callers: Sequence[Candidate], return_address: int
) -> list[Candidate]:
    """Those that remain, given that one of `callers` made the call before `return_address`."""
    named = [_callee_before(caller, return_address, candidates) for caller in callers]
    if not named or not all(named) or any(_may_jump_to_another(c, candidates) for c in candidates):
        return candidates
    return [c for c in candidates if c.may_be_renamed or any(c in some for some in named)]
