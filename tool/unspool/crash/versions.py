"""The order of firmware versions, which are any text."""

import re

_EARLY = ("alpha", "beta", "dev", "pre", "rc")


def order(version: str) -> list[tuple[int, int, str]]:
    """Numbers count by value. 1.2-rc1 comes before 1.2, and 1.2-14-gabc, from git, after it."""
    words = re.findall(r"[0-9]+|[a-z]+", version.lower().removeprefix("v"))
    ranks = [(3, int(w), "") if w.isdigit() else (0 if w in _EARLY else 2, 0, w) for w in words]
    return [*ranks, (1, 0, version)]
