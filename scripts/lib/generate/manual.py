"""The manual's tables of a record's parts and of a report's lines. The rest of each page stays."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from typing import Any

from lib.generate.spec import ARCHS, CHOICES, PARTS, PHRASES, ROOT
from lib.generate.text import notice

SOURCE = "spec/manual.toml"


def _table(head: str, rule: str, rows: Iterable[Iterable[object]]) -> str:
    lines = ("| " + " | ".join(map(str, row)) + " |" for row in rows)
    return "\n".join([head, rule, *lines])


def _parts(described: dict[str, Any]) -> Iterator[tuple[int, str, str]]:
    for part in PARTS:
        words = described[part.name]
        fields = [words[name] for name in part.numbers]
        fields += [f"{words[part.bytes]} *bytes*"] if part.bytes else []
        fields += [f"{words[name]} *text*" for name in part.texts]
        yield part.tag, words["title"], words.get("all") or "; ".join(fields)


def _said(piece: str) -> str:
    """spec/manual.toml explains the forms of a piece."""
    if piece.startswith("'"):
        return piece[1:]
    name, _, value = piece.partition("=")
    phrases, choices = PHRASES, CHOICES
    if "/" in name:
        folder, name = name.split("/")
        (arch,) = (arch for arch in ARCHS if arch.name == folder)
        phrases, choices = arch.phrases, arch.choices
    choice, _, number = name.partition(".")
    phrase = choices[choice].phrases.get(int(number, 0), choices[choice].other) if number else None
    return re.sub(r"\{\w+\}", value or "…", phrases[name] if phrase is None else phrase)


def _lines(lines: list[dict[str, Any]]) -> str:
    rows = ((f"`{''.join(map(_said, row['line'])).strip()}`", row["means"]) for row in lines)
    return _table("| Line | Meaning |", "| --- | --- |", rows)


def _with_tables(page: str, tables: dict[str, str]) -> str:
    text = (ROOT / page).read_text("utf-8")
    for name, table in tables.items():
        begin, end = f"<!-- {name}: ", f"<!-- end of {name} -->"
        before, after = text[: text.index(begin)], text[text.index(end) :]
        text = f"{before}{begin}{notice(SOURCE)} -->\n\n{table}\n\n{after}"
    return text


def files() -> dict[str, str]:
    manual = tomllib.loads((ROOT / SOURCE).read_text("utf-8"))
    parts = _table("| Tag | Part | Fields |", "| --: | --- | --- |", _parts(manual["parts"]))
    pages = {
        "docs/record-format.md": {"parts": parts},
        "docs/report.md": {name: _lines(lines) for name, lines in manual["lines"].items()},
    }
    return {page: _with_tables(page, tables) for page, tables in pages.items()}
