"""Each architecture's phrases, packed as core/text/phrase.h describes."""

import json
import re
from collections import Counter
from itertools import pairwise

from lib.generate.spec import (
    ARCHS,
    CHOICES,
    JOINED,
    KEYWORDS,
    NAMED_BY,
    PHRASES,
    ROOT,
    VERDICTS,
    Arch,
    Choice,
)
from lib.generate.text import c_header

# The symbols below the printable ones. A line feed, 10, is a character like any other.
# phrase.c relies on this order.
PLACEHOLDERS = {"hex": 2, "byte": 3, "word": 4, "name": 5, "decimal": 6, "count": 7}
END, END_OF_CODE = 0, 1
NUMBERED, OTHER = 0x1E, 0x1F
FIRST_PAIR = 0x80
MAX_PAIR_DEPTH = 8
# A pair takes two bytes of the table, and saves one at each use.
MIN_USES = 3


def _symbols(text: str) -> bytes:
    return re.sub(r"\{(\w+)\}", lambda found: chr(PLACEHOLDERS[found[1]]), text).encode("ascii")


def _longest_form(text: str) -> int:
    return len(_symbols(text.replace("{word}", "0" * 16)))


class Packer:
    """Byte pair encoding: the commonest two symbols become one, for as long as that pays."""

    def __init__(self, texts: list[str]) -> None:
        self.pairs: list[bytes] = []
        depth: Counter[int] = Counter()
        packed = [*map(_symbols, texts)]
        while FIRST_PAIR + len(self.pairs) < 256:
            uses = Counter(pair for text in packed for pair in pairwise(text))
            shallow = (pair for pair in uses if depth[pair[0]] < MAX_PAIR_DEPTH)
            first, second = max(shallow, key=uses.__getitem__, default=(0, 0))
            if uses[first, second] < MIN_USES:
                break
            pair, symbol = bytes([first, second]), FIRST_PAIR + len(self.pairs)
            depth[symbol] = max(depth[first] + 1, depth[second])
            packed = [text.replace(pair, bytes([symbol])) for text in packed]
            self.pairs.append(pair)

    def pack(self, text: str) -> bytes:
        packed = _symbols(text)
        for symbol, pair in enumerate(self.pairs, FIRST_PAIR):
            packed = packed.replace(pair, bytes([symbol]))
        return packed


def _literal(data: bytes) -> str:
    # A question mark could start a trigraph.
    is_plain = [32 <= byte < 127 and byte not in b'"\\?' for byte in data]
    escaped = (chr(b) if plain else f"\\{b:03o}" for b, plain in zip(data, is_plain, strict=True))
    return f'"{"".join(escaped)}"'


def _entry(data: bytes, text: str) -> str:
    return f"{_literal(data)} /* {json.dumps(text).replace('/*', '/ *')} */"


def _array(name: str, value: str) -> str:
    return f"UNSPOOL_PHRASE({name}) ={value};"


def _choice(name: str, choice: Choice, packer: Packer) -> str:
    entries, expected = [], 0
    end = bytes([END_OF_CODE if name.lower().removeprefix("choice_of_") in NAMED_BY else END])
    for number, text in sorted(choice.phrases.items()):
        key = b"" if number == expected else bytes([NUMBERED]) + number.to_bytes(2, "little")
        entries.append(_entry(key + packer.pack(text) + end, text))
        expected = number + 1
    other = bytes([OTHER]) + packer.pack(choice.other) + end
    entries.append(_entry(other.removesuffix(b"\0"), choice.other))  # C adds the last zero
    return _array(name, "".join(f"\n    {entry}" for entry in entries))


def _as_words(code: str) -> str:
    """So that it shares pairs with the other text. END_OF_CODE undoes this."""
    return code.removeprefix("ERR_").lower().replace("_", " ")


def _choices_of(arch: Arch) -> dict[str, Choice]:
    registers = {number: arch.registers[number] for number in arch.sets["dumped"]}
    codes = {
        name: {c.number: _as_words(c.name) for c in codes if c.is_given_on(arch.name)}
        for name, codes in NAMED_BY.items()
    }
    return {
        **CHOICES,
        **{name: Choice(names, "unknown") for name, names in codes.items()},
        "verdict": Choice({verdict.number: verdict.name for verdict in VERDICTS}, "unknown"),
        "register": Choice(registers, "unknown"),
        **arch.choices,
    }


def _text_of_report(arch: Arch, phrases: dict[str, str], choices: dict[str, Choice]) -> list[str]:
    """What every image that prints has. The pairs are chosen for this, and serve for the rest."""
    sources = ("core/text/print.c", f"arch/{arch.name}/cause_text.c")
    used = set(re.findall(r"\w+", " ".join((ROOT / source).read_text() for source in sources)))
    texts = [text for name, text in phrases.items() if f"PHRASE_{name.upper()}" in used]
    for name, choice in choices.items():
        if f"CHOICE_OF_{name.upper()}" in used:
            texts += [*choice.phrases.values(), choice.other]
    return texts


def _header(arch: Arch) -> str:
    choices = _choices_of(arch)
    phrases = PHRASES | arch.phrases
    phrases |= {name: "".join(phrases[part] for part in parts) for name, parts in JOINED.items()}
    if clashes := PHRASES.keys() & arch.phrases.keys() | CHOICES.keys() & arch.choices.keys():
        raise ValueError(f"{arch.source} and spec/items.toml both have {', '.join(clashes)}")
    chosen = [text for c in choices.values() for text in (*c.phrases.values(), c.other)]
    packer, unpacked = Packer(_text_of_report(arch, phrases, choices)), Packer([])
    keywords = {name: Choice(dict(enumerate(words)), "unknown") for name, words in KEYWORDS.items()}
    pairs = (b"".join(packer.pairs[i : i + 12]) for i in range(0, len(packer.pairs), 12))
    return c_header(
        f"spec/ and {arch.source}",
        "UNSPOOL_PHRASES_H",
        "enum {",
        f"    PHRASE_END_OF_CODE = {END_OF_CODE},",
        *(f"    PLACEHOLDER_{name.upper()} = {value}," for name, value in PLACEHOLDERS.items()),
        f"    CHOICE_NUMBERED = {NUMBERED:#x},",
        f"    CHOICE_OTHER = {OTHER:#x},",
        f"    PHRASE_FIRST_PAIR = {FIRST_PAIR:#x},",
        f"    PHRASE_MAX_LENGTH = {max(map(_longest_form, (*phrases.values(), *chosen)))},",
        f"    PHRASE_MAX_PAIR_DEPTH = {MAX_PAIR_DEPTH}",
        "};\n",
        "/* Each is an array of its own, since a linker drops string literals only in bulk. */",
        "/* NOLINTBEGIN(bugprone-macro-parentheses,bugprone-string-literal-with-embedded-nul) */",
        "#define UNSPOOL_PHRASE(name) "
        "__attribute__((unused, aligned(1))) static const char name[]\n",
        _array("PHRASE_PAIRS", "".join(f"\n    {_literal(row)}" for row in pairs)),
        *(
            _array(f"PHRASE_{k.upper()}", f" {_entry(packer.pack(v), v)}")
            for k, v in phrases.items()
        ),
        *(_choice(f"CHOICE_OF_{k.upper()}", v, packer) for k, v in choices.items()),
        *(_choice(f"KEYWORDS_OF_{k.upper()}", v, unpacked) for k, v in keywords.items()),
        "/* NOLINTEND(bugprone-macro-parentheses,bugprone-string-literal-with-embedded-nul) */",
    )


def files() -> dict[str, str]:
    return {f"arch/{arch.name}/phrases.h": _header(arch) for arch in ARCHS}
