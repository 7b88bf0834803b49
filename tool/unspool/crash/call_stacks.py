"""What triage and a profile have in common: many stacks, each as its functions' names."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from unspool.crash import blame
from unspool.elf.aliases import SEPARATOR

USUAL_SHARE = 0.75
GUESS = " (guess)"
TASK_ROOT = "unspool_task_exit"  # where every trace of the FreeRTOS port ends
_CLONE_SUFFIX = re.compile(r"(?: \[clone [^]]*\]| \(\.[^)]*\))+$|(?<=\w)\.[a-z_]+[\w.]*$")


def as_in_source(function: str) -> str:
    names = {_CLONE_SUFFIX.sub("", name) for name in blame.BETWEEN_NAMES.split(function)}
    return SEPARATOR.join(sorted(names))


def marked(function: str, is_guess: bool) -> str:
    return function + GUESS * is_guess


def usual_root(counts: Mapping[str, int]) -> str | None:
    """Of a task's traces by their outermost function: the one that most of them have, if any."""
    root = max(counts, key=counts.__getitem__)
    return root if counts[root] >= USUAL_SHARE * sum(counts.values()) else None


class Folded:
    """The text that flame graphs are drawn from."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()

    def add(self, outermost_first: Iterable[str], count: int) -> None:
        self._counts[";".join(name.replace(";", ",") for name in outermost_first)] += count

    def lines(self) -> Iterator[str]:
        return (f"{stack} {count}" for stack, count in sorted(self._counts.items()))
