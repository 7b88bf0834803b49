"""What is wrong with the input, for standard error and for JSON."""

import sys
from collections.abc import Iterable

from unspool.crash.model import Problem
from unspool.crash.resolve import Resolved


class Problems:
    """Tells of each at once. A complaint about a build is made only for its first crash."""

    def __init__(self) -> None:
        self.found: list[Problem] = []
        self._said: set[str] = set()

    def add(self, problem: Problem) -> None:
        self.found.append(problem)
        sys.stdout.flush()
        print(f"unspool: {problem}", file=sys.stderr)

    def complain_of(self, resolved: Resolved, more: Iterable[str] = ()) -> None:
        for text in (*resolved.complaints, *more):
            if text not in self._said:
                self._said.add(text)
                self.add(Problem(resolved.crash.source, text))

    def as_json(self) -> list[dict[str, str]]:
        return [{"source": problem.source, "text": problem.text} for problem in self.found]
