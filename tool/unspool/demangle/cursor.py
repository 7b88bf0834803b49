"""A place in a mangled name."""

import re

# A name may refer to its own earlier parts, and so can grow without bound.
MAX_STEPS = 100_000


class MalformedError(Exception):
    pass


def table(pairs: str) -> dict[str, str]:
    """From "CODE WORDS; CODE WORDS"."""
    return dict(pair.strip().split(" ", 1) for pair in pairs.split(";"))


class Cursor:
    def __init__(self, text: str, at: int) -> None:
        self.text, self.at, self._steps = text, at, 0

    def step(self) -> None:
        self._steps += 1
        if self._steps > MAX_STEPS:
            raise MalformedError

    def sees(self, *prefixes: str) -> bool:
        return self.text.startswith(prefixes, self.at)

    def skip(self, prefix: str) -> bool:
        is_there = self.sees(prefix)
        self.at += len(prefix) * is_there
        return is_there

    def take(self, pattern: str) -> str:
        """Empty if the text does not go on so."""
        self.step()
        found = re.compile(pattern).match(self.text, self.at)
        self.at = found.end() if found else self.at
        return found[0] if found else ""

    def need(self, pattern: str) -> str:
        if not (text := self.take(pattern)):
            raise MalformedError
        return text

    def characters(self, count: int) -> str:
        self.at += count
        if self.at > len(self.text):
            raise MalformedError
        return self.text[self.at - count : self.at]
