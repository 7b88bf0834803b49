"""Links an image together with the tables that describe it.

The first link has empty tables and shows where the code goes. It keeps its relocations, which tell
what the image refers to. The second has the real tables. If the code refers to an address beyond
them, its bytes change although it has not moved; a third link then carries the new fingerprint.
"""

import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from unspool.elf.image import STT_FUNC, Image
from unspool.errors import UserError
from unspool.tables.format import (
    KINDS,
    PLACE_TABLES,
    UNWIND,
    CodeMap,
    TableKind,
    c_source,
    linked_table,
)
from unspool.tables.generate import Generator, Options
from unspool.tables.usage import kinds_referred_to

Tables = dict[TableKind, bytes]

KEEP_RELOCATIONS = "-Wl,--emit-relocs"
NO_TABLES = "typedef int unspool_no_tables; /* ISO C forbids an empty file */\n"


def _output_of(command: Sequence[str]) -> Path:
    if "-o" not in command[:-1]:
        raise UserError("the link command must name its output with -o FILE")
    return Path(command[command.index("-o") + 1])


def _is_cpp(command: Sequence[str]) -> bool:
    """The command compiles the tables too, so they must be in the language that its flags suit."""
    drivers = [Path(word).name for word in command[:2] if not word.startswith("-")]
    standards = [word for word in command if word.startswith("-std=")]
    return any("++" in word for word in drivers + standards) or "-fno-rtti" in command


class _Linker:
    def __init__(self, command: Sequence[str]) -> None:
        self._command = command
        self.output = _output_of(command)
        self._last: subprocess.CompletedProcess[bytes] | None = None

    def link(self, tables: Tables, flags: Sequence[str] = ()) -> Image:
        suffix = "cpp" if _is_cpp(self._command) else "c"
        source = self.output.with_name(f"{self.output.name}.tables.{suffix}")
        source.write_text(
            "".join(c_source(kind, data) for kind, data in tables.items()) or NO_TABLES
        )
        done = self._last = subprocess.run([*self._command, *flags, source], capture_output=True)
        if done.returncode != 0:
            lacks_fragment = re.search(rb"undefined .*unspool_\w+_(start|end)", done.stderr)
            advice = f"; {PLACE_TABLES}" * bool(lacks_fragment)
            raise UserError(f"{self.output}: the link failed{advice}")
        return Image(self.output)

    def show_messages(self) -> None:
        """Those of the last link: the linker's warnings are worth reading once."""
        if self._last:
            sys.stdout.buffer.write(self._last.stdout)
            sys.stderr.buffer.write(self._last.stderr)


def _layout(image: Image) -> tuple[object, ...]:
    functions = sorted((s.address, s.size) for s in image.symbols if s.kind == STT_FUNC)
    return [(code.start, code.end) for code in image.code], functions


def _with_header_of(image: Image, tables: Tables) -> Tables:
    headers = {kind: CodeMap(image).header(kind) for kind in tables}
    return {kind: header + tables[kind][len(header) :] for kind, header in headers.items()}


def _link_with_tables(
    linker: _Linker, kinds: Sequence[TableKind], options: Options, first_flags: Sequence[str]
) -> list[str]:
    """Gives the generator's warnings."""
    first = linker.link(dict.fromkeys(kinds or KINDS, bytes(4)), first_flags)
    if not first.section(".symtab"):
        raise first.error("it has no symbols; strip it after the link, not with -s")
    generator = Generator(first, options)
    kinds = kinds or kinds_referred_to(first, generator.references)
    if any(linked_table(first, kind) != bytes(4) for kind in kinds):
        raise first.error(f"the linker script has no place for the tables; {PLACE_TABLES}")
    tables = {kind: generator.table(kind) for kind in kinds}

    image = linker.link(tables)
    if tables and image.code != first.code:
        if _layout(image) != _layout(first):
            raise image.error(
                "adding the tables moved the code; put `INCLUDE unspool-tables.ld` after all code"
            )
        if linker.link(_with_header_of(image, tables)).code != image.code:
            raise image.error("the code changes at every link; keep the build ID out of .text")
    return generator.warnings() if UNWIND in kinds else []


def link(command: Sequence[str], kinds: Sequence[TableKind], options: Options) -> list[str]:
    """Gives warnings. With no `kinds`, it adds those that the image refers to."""
    linker = _Linker(command)
    try:
        try:
            return _link_with_tables(linker, kinds, options, [KEEP_RELOCATIONS])
        except UserError:  # some linker scripts refuse the relocations' sections
            return _link_with_tables(linker, kinds, options, [])
    except BaseException:
        linker.output.unlink(missing_ok=True)  # or the next build would take it for finished
        raise
    finally:
        linker.show_messages()
