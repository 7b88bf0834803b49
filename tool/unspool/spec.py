"""The types of what generated/ holds. spec/README.md says what each member means."""

from collections.abc import Mapping
from typing import NamedTuple


class Choice(NamedTuple):
    """A phrase for each of some numbers, and one for the rest."""

    phrases: Mapping[int, str]
    other: str

    def of(self, number: int) -> str:
        return self.phrases.get(number, self.other)


class Part(NamedTuple):
    """The names of a record's part and of its fields, in their order."""

    name: str
    numbers: tuple[str, ...]
    counted: str | None  # its bytes
    texts: tuple[str, ...]


class Call(NamedTuple):
    """A call instruction. The masks and values are of its bytes as one little-endian number."""

    size: int
    wanted: tuple[tuple[int, int], ...]
    refused: tuple[tuple[int, int], ...]
    word_size: int | None  # if only one width has it
    extensions: tuple[str, str] | None = None  # its own, and the one whose bits it reuses


class Arch(NamedTuple):
    elf_machine: int
    unit_bytes: int
    registers: tuple[str, ...]
    sp: int
    fp: int
    pc: int
    link_register: int | None
    direct_columns: int
    columns: Mapping[int, int]
    callee_saved: tuple[int, ...]
    mode: tuple[int, ...]
    calls: tuple[Call, ...]
