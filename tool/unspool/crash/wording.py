"""Writes and matches the phrases of spec/items.toml and of each arch.toml."""

import re
from functools import cache
from itertools import count

from unspool.generated import items

PLACEHOLDER = re.compile(r"\{(\w+)\}")
TEXT = r"[ !#-~]{0,79}?"  # what the device prints for a name
UNNAMED = "unnamed"  # and for one that is missing

# The name of each clock, by its phrase.
CLOCKS = {p: p.split()[1] for p in (*items.CLOCK.phrases.values(), items.CLOCK.other)}

_PATTERNS = {
    "decimal": r"\d{1,10}",
    "count": r"\d{1,3}(?:,\d{3}){0,6}(?!\d)",
    "hex": r"[0-9a-fA-F]{1,16}",
    "word": r"(?:[0-9a-fA-F]{8}){1,2}(?![0-9a-fA-F])",
    "byte": r"[0-9a-fA-F]{2}",
    "name": TEXT,
}
_FORMATS = {"decimal": "d", "count": ",", "hex": "x", "byte": "02x", "name": ""}
_quotations = count()


@cache
def _template(phrase: str, word_size: int) -> str:
    formats = _FORMATS | {"word": f"0{2 * word_size}x"}
    return PLACEHOLDER.sub(lambda m: f"{{:{formats[m[1]]}}}", phrase.strip("\n"))


def say(phrase: str, value: object = None, word_size: int = 4) -> str:
    """As the device prints it, but for a line's ending."""
    return _template(phrase, word_size).format(value)


def say_code(name: str) -> str:
    return items.CODE_BEGINS + name.removeprefix("ERR_") + say(items.CODE_ENDS)


def words_of(phrase: str) -> str:
    """Without the punctuation that joins it to its neighbours."""
    return phrase.strip(" ,()\n")


def pattern(phrase: str, group: str | None = None, value: str | None = None) -> str:
    """A regular expression for a phrase. `group` names what stands for its placeholder, and `value`
    replaces the usual pattern for that. A logger may drop an indent, join spaces, and double a
    quote or make it a single one."""
    before, *rest = PLACEHOLDER.split(phrase.strip("\n").removeprefix("    "))

    def literal(text: str) -> str:
        return " +".join(map(re.escape, text.split("  "))).replace("0x", "0[xX]")

    if not rest:
        return literal(before)
    kind, after = rest
    value = value or _PATTERNS[kind]
    value = f"(?P<{group}>{value})" if group else value
    if before.endswith('"'):
        before, after, single = before[:-1], after[1:], f"single_{next(_quotations)}"
        value = rf"""(?:""?|(?P<{single}>')){value}(?({single})'(?!\w)|""?)"""
    return literal(before) + value + literal(after)


def any_of(*phrases: str) -> str:
    """The longest is tried first."""
    return "(?:" + "|".join(map(pattern, sorted({*phrases}, key=lambda p: (-len(p), p)))) + ")"
