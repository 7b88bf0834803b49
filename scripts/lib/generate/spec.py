"""The contents of the files that spec/README.md describes."""

import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[3]


@dataclass(frozen=True)
class Code:
    name: str
    number: int
    meaning: str
    advice: str
    only_on: list[str]  # empty if every architecture can give it

    def is_given_on(self, arch: str) -> bool:
        return not self.only_on or arch in self.only_on


@dataclass(frozen=True)
class Verdict:
    name: str
    number: int
    meaning: str

    @property
    def constant(self) -> str:
        return "UNSPOOL_VERDICT_" + self.name.upper().replace("-", "_")


@dataclass(frozen=True)
class Part:
    name: str
    tag: int
    numbers: list[str] = field(default_factory=list)
    bytes: str | None = None
    texts: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Choice:
    phrases: dict[int, str]
    other: str


@dataclass(frozen=True)
class Bits:
    mask: int
    value: int


@dataclass(frozen=True)
class Unit:
    """One aligned piece of an instruction."""

    bits: Bits
    but_not: Bits | None


@dataclass(frozen=True)
class Call:
    name: str
    units: list[Unit]
    length: int  # in units, with those that may hold anything
    word_bytes: int | None
    extensions: tuple[str, str] | None  # its own, and the one whose bits it reuses


@dataclass(frozen=True)
class Arch:
    name: str  # its folder's
    elf_machine: int
    unit_bytes: int
    registers: list[str]
    link_register: int | None
    direct_columns: int
    columns: dict[int, int]
    sets: dict[str, list[int]]
    constants: dict[str, tuple[int, str]]  # a register and a comment
    calls: list[Call]
    phrases: dict[str, str]
    choices: dict[str, Choice]

    @property
    def source(self) -> str:
        return f"arch/{self.name}/arch.toml"


def _load(path: str) -> dict[str, Any]:
    return tomllib.loads((ROOT / path).read_text("utf-8"))


def _choices(tables: dict[str, dict[str, str]]) -> dict[str, Choice]:
    def choice(table: dict[str, str]) -> Choice:
        numbered = ((keys, text) for keys, text in table.items() if keys != "other")
        phrases = {int(key, 0): text for keys, text in numbered for key in keys.split()}
        return Choice(phrases, table["other"])

    return {name: choice(table) for name, table in tables.items()}


def _bits(pattern: str) -> Bits:
    digits = pattern.replace(" ", "")
    mask = digits.replace("0", "1").replace("x", "0")
    return Bits(int(mask, 2), int(digits.replace("x", "0"), 2))


def _call(name: str, table: dict[str, Any]) -> Call:
    patterns = (unit.partition(" but not ") for unit in table["units"])
    units = [
        Unit(_bits(bits), _bits(but_not) if but_not else None) for bits, _, but_not in patterns
    ]
    extensions = (table["extension"], table["reuses"]) if "reuses" in table else None
    return Call(name, units, len(units) + table.get("then", 0), table.get("word_bytes"), extensions)


def _arch(name: str) -> Arch:
    data = _load(f"arch/{name}/arch.toml")
    number = data["registers"].index
    return Arch(
        name=name,
        elf_machine=data["elf_machine"],
        unit_bytes=data["unit_bytes"],
        registers=data["registers"],
        link_register=number(data["link_register"]) if "link_register" in data else None,
        direct_columns=data["direct_columns"],
        columns={int(column): number(register) for column, register in data["columns"].items()},
        sets={key: [*map(number, names)] for key, names in data["sets"].items()},
        constants={key: (number(v[0]), "".join(v[1:])) for key, v in data["constants"].items()},
        calls=[_call(*entry) for entry in data["calls"].items()],
        phrases=data["phrases"],
        choices=_choices(data["choices"]),
    )


_CODES, _ITEMS = _load("spec/codes.toml"), _load("spec/items.toml")

CODES = [
    Code(f"ERR_{name}", number, meaning, advice, _CODES["only_on"].get(name, []))
    for name, (number, meaning, advice) in _CODES["codes"].items()
]
VERDICTS = [Verdict(name, i, text) for i, (name, text) in enumerate(_CODES["verdicts"].items())]
NAMED_BY: dict[str, list[Code]] = {
    choice: [code for code in CODES if any(low <= code.number <= high for low, high in ranges)]
    for choice, ranges in _CODES["named_by"].items()
}
PARTS = [Part(name, **fields) for name, fields in _ITEMS["parts"].items()]
OUTLINE: dict[str, dict[str, int]] = _ITEMS["outline"]
TIMELINE: dict[str, dict[str, int]] = _ITEMS["timeline"]
PHRASES: dict[str, str] = _ITEMS["phrases"]
JOINED: dict[str, list[str]] = _ITEMS["joined"]
CHOICES = _choices(_ITEMS["choices"])
KEYWORDS: dict[str, list[str]] = _ITEMS["keywords"]
ARCHS = [_arch(path.parent.name) for path in sorted(ROOT.glob("arch/*/arch.toml"))]
