"""Both kinds of table for one image, and writing them out."""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from unspool.elf import cfi, symbols
from unspool.elf.image import Image
from unspool.elf.references import Reference, read_references
from unspool.errors import UserError
from unspool.tables import compact, derive, names, own_code
from unspool.tables.derive.survey import Survey, survey
from unspool.tables.format import UNWIND, TableKind, c_source

NO_CFI = "no call frame information; compile with -fasynchronous-unwind-tables or -g, and keep it"


@dataclass(frozen=True)
class Options:
    keep: Sequence[str] = ()  # callee-saved registers, by name
    derive: bool = True
    left_out: own_code.LeftOut | None = None  # by default, as the relocations show


class Generator:
    def __init__(self, image: Image, options: Options | None = None) -> None:
        self.image = image
        self._options = options or Options()
        machine, keep = image.machine, self._options.keep
        choices = {
            machine.arch.registers[column]: column for column in sorted(machine.callee_saved)
        }
        if unknown := [name for name in keep if name not in choices]:
            raise UserError(f"--keep takes one of {', '.join(choices)}, not {unknown[0]!a}")
        self._asked_for = {choices[name] for name in keep}

    @cached_property
    def functions(self) -> list[cfi.Function]:
        return cfi.read_functions(self.image)

    @cached_property
    def _keep(self) -> list[int]:
        """A stub that finds its trap frame by a register needs its handlers' rules for that one."""
        stubs = (function for function in self.functions if function.is_signal_frame)
        bases = {row.cfa_column for stub in stubs for _, row in stub.rows}
        machine = self.image.machine
        return sorted(self._asked_for | machine.callee_saved.intersection(bases) - {machine.fp})

    @cached_property
    def survey(self) -> Survey | None:
        return survey(self.image, self.functions, self._keep)

    @cached_property
    def derivation(self) -> derive.Derivation:
        if not self._options.derive or not self.survey:
            return derive.Derivation(self.functions)
        return derive.derive(self.survey)

    @cached_property
    def named(self) -> list[symbols.Named]:
        return symbols.named_functions(self.image, self.functions)

    @cached_property
    def references(self) -> list[Reference]:
        return read_references(self.image)

    @cached_property
    def left_out(self) -> own_code.LeftOut:
        return self._options.left_out or own_code.left_out(self.image, self.references)

    @cached_property
    def unwind(self) -> compact.CompactTable:
        if not self.functions:
            raise self.image.error(NO_CFI)
        return compact.generate(
            self.image, self.derivation.functions, self._keep, self.left_out.rows
        )

    def caveats(self) -> list[str]:
        found = self.unwind.caveats.items()
        return [f"{symbols.describe(self.named, start)}: {why}" for start, why in found]

    def table(self, kind: TableKind) -> bytes:
        if kind == UNWIND:
            return self.unwind.data
        nameless = {function.start for function in self.left_out.names}
        shown = [named for named in self.named if named.start not in nameless]
        return names.generate(self.image, shown or self.named)

    def warnings(self) -> list[str]:
        lost = (symbols.describe_unreadable(self.named, e) for e in cfi.unreadable(self.image))
        return [
            *(f"{self.image.path}: cannot read the CFI of {text}" for text in lost),
            *(f"{self.image.path}: a walk may stop at {caveat}" for caveat in self.caveats()),
        ]


def check_output_name(path: Path) -> None:
    if path.suffix not in (".bin", ".c"):
        raise UserError(f"{path}: the output must end in .bin, for raw bytes, or in .c")
    if not path.parent.is_dir():
        raise UserError(f"{path}: there is no folder {path.parent}")


def write_table(path: Path, kind: TableKind, data: bytes) -> None:
    """All or nothing, so that make never takes half a file for a fresh one."""
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        scratch = Path(folder, path.name)
        scratch.write_bytes(c_source(kind, data).encode() if path.suffix == ".c" else data)
        scratch.replace(path)
