"""Error codes and verdicts, from codes.toml."""

import tomllib
from dataclasses import dataclass
from importlib.resources import files


@dataclass(frozen=True)
class Code:
    name: str
    number: int
    meaning: str
    advice: str


@dataclass(frozen=True)
class Verdict:
    name: str
    number: int
    meaning: str


_DATA = tomllib.loads(files(__package__).joinpath("codes.toml").read_text(encoding="utf-8"))
CODES = [Code(f"ERR_{name}", *fields) for name, fields in _DATA["codes"].items()]
VERDICTS = [Verdict(name, i, text) for i, (name, text) in enumerate(_DATA["verdicts"].items())]
