"""Links an image together with the tables that describe it.

The first link has empty tables and shows where the code goes. The second has the real ones. If the
code refers to an address beyond the tables, its bytes change although it has not moved; a third
link then carries the new fingerprint.
"""

import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from unspool.elf.image import STT_FUNC, Image
from unspool.errors import UserError
from unspool.tables.format import PLACE_TABLES, UNWIND, CodeMap, TableKind, c_source, linked_table
from unspool.tables.generate import Generator, Options

Tables = dict[TableKind, bytes]


def _output_of(command: Sequence[str]) -> Path:
    if "-o" not in command[:-1]:
        raise UserError("the link command must name its output with -o FILE")
    return Path(command[command.index("-o") + 1])


def _is_cpp(command: Sequence[str]) -> bool:
    """The command compiles the tables too, so they must be in the language that its flags suit."""
    drivers = [Path(word).name for word in command[:2] if not word.startswith("-")]
    standards = [word for word in command if word.startswith("-std=")]
    return any("++" in word for word in drivers + standards) or "-fno-rtti" in command


def _link(command: Sequence[str], output: Path, tables: Tables, quiet: bool = False) -> Image:
    source = output.with_name(f"{output.name}.tables.{'cpp' if _is_cpp(command) else 'c'}")
    source.write_text("".join(c_source(kind, data) for kind, data in tables.items()))
    done = subprocess.run([*command, source], capture_output=True)
    if done.returncode != 0 or not quiet:  # the linker's warnings are worth reading once
        sys.stdout.buffer.write(done.stdout)
        sys.stderr.buffer.write(done.stderr)
    if done.returncode != 0:
        lacks_fragment = re.search(rb"undefined .*unspool_\w+_(start|end)", done.stderr)
        raise UserError(f"{output}: the link failed" + f"; {PLACE_TABLES}" * bool(lacks_fragment))
    return Image(output)


def _layout(image: Image) -> tuple[object, ...]:
    functions = sorted((s.address, s.size) for s in image.symbols if s.kind == STT_FUNC)
    return [(code.start, code.end) for code in image.code], functions


def _with_header_of(image: Image, tables: Tables) -> Tables:
    headers = {kind: CodeMap(image).header(kind) for kind in tables}
    return {kind: header + tables[kind][len(header) :] for kind, header in headers.items()}


def _link_with_tables(
    command: Sequence[str], output: Path, kinds: Sequence[TableKind], options: Options
) -> None:
    first = _link(command, output, dict.fromkeys(kinds, bytes(4)), quiet=True)
    if not first.section(".symtab"):
        raise first.error("it has no symbols; strip it after the link, not with -s")
    if any(linked_table(first, kind) != bytes(4) for kind in kinds):
        raise first.error(f"the linker script has no place for the tables; {PLACE_TABLES}")
    generator = Generator(first, options)
    tables = {kind: generator.table(kind) for kind in kinds}

    image = _link(command, output, tables)
    if image.code != first.code:
        if _layout(image) != _layout(first):
            raise image.error(
                "adding the tables moved the code; put `INCLUDE unspool-tables.ld` after all code"
            )
        if _link(command, output, _with_header_of(image, tables), quiet=True).code != image.code:
            raise image.error("the code changes at every link; keep the build ID out of .text")
    if UNWIND in kinds:
        generator.warn()


def link(command: Sequence[str], kinds: Sequence[TableKind], options: Options) -> None:
    output = _output_of(command)
    try:
        _link_with_tables(command, output, kinds, options)
    except BaseException:
        output.unlink(missing_ok=True)  # or the next build would take it for finished
        raise
