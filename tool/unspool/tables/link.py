"""Links an image together with the tables that describe it.

The first link has empty tables and shows where the code goes. It keeps its relocations, which tell
what the image refers to. The second has the real tables. If the code refers to an address beyond
them, its bytes change although it has not moved; a third link then carries the new fingerprint.
"""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence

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
from unspool.tables.link_command import LinkCommand
from unspool.tables.object_file import object_file
from unspool.tables.usage import kinds_referred_to

Tables = dict[TableKind, bytes]

KEEP_RELOCATIONS = "--emit-relocs"
OBJECT = "unspool-tables"
# A file as a prerequisite, and as a target with no recipe.
_DEPENDENCY = re.compile(rb" \\\r?\n +(.+?)(?= \\\r?\n|\r?\n)|\n(\S.*):(?=\r?\n)")
NO_TABLES = "typedef int unspool_no_tables; /* ISO C forbids an empty file */\n"


def _if_it_exists(entry: re.Match[bytes]) -> bytes:
    """The tables' object is gone after the link, and make would link again for want of it."""
    name = entry[1] or entry[2]
    return entry[0] * any(map(os.path.exists, (name, re.sub(rb"[\\$](.)", rb"\1", name))))


class _Linker:
    """It works in a hidden folder, so that the image appears whole and finished or not at all."""

    def __init__(self, command: LinkCommand) -> None:
        self._command, self._output = command, command.output
        self.folder = self._output.with_name(f".{self._output.name}.unspool")
        self._draft = self.folder / self._output.name
        self._last: subprocess.CompletedProcess[bytes] | None = None
        self._model: Image | None = None

    def _run(self, more: Sequence[str], source: str = "") -> Image:
        # Of two outputs, the last counts.
        words = [*self._command.words, *more, "-o", str(self._draft)]
        done = self._last = subprocess.run(words, input=source.encode(), capture_output=True)
        if done.returncode != 0:
            lacks_fragment = re.search(rb"undefined .*unspool_\w+_(start|end)", done.stderr)
            advice = f"; {PLACE_TABLES}" * bool(lacks_fragment)
            raise UserError(f"{self._output}: the link failed{advice}")
        image = Image(self._draft)
        image.path = self._output  # for its errors
        return image

    def link(self, tables: Tables, flags: Sequence[str] = ()) -> Image:
        flags = [self._command.for_linker(flag) for flag in flags]
        if not self._command.is_linker:
            source = "".join(c_source(kind, data) for kind, data in tables.items()) or NO_TABLES
            return self._run([*flags, "-x", self._command.language, "-"], source)
        self._model = self._model or self._run([])
        path = self.folder / OBJECT
        path.write_bytes(object_file(self._model, tables))
        return self._run([*flags, str(path)])

    def finish(self) -> None:
        """The image goes last. A driver may have put other files beside it."""
        (self.folder / OBJECT).unlink(missing_ok=True)
        for path in self.folder.iterdir():
            if path != self._draft:
                path.replace(self._output.with_name(path.name))
        lists = self._command.files_named_by("dependency-file")
        for path in lists:
            path.write_bytes(_DEPENDENCY.sub(_if_it_exists, path.read_bytes()))
        folder = re.escape(os.fsencode(self.folder.name)) + rb"[/\\]+"
        for path in lists + self._command.files_named_by("Map"):
            path.write_bytes(re.sub(folder, b"", path.read_bytes()))
        self._draft.replace(self._output)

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


def link(words: Sequence[str], kinds: Sequence[TableKind], options: Options) -> list[str]:
    """Gives warnings. With no `kinds`, it adds those that the image refers to."""
    command = LinkCommand(words)
    linker = _Linker(command)
    command.output.unlink(missing_ok=True)
    shutil.rmtree(linker.folder, ignore_errors=True)  # of a run that was killed
    linker.folder.mkdir()
    try:
        try:
            warnings = _link_with_tables(linker, kinds, options, [KEEP_RELOCATIONS])
        except UserError:  # some linker scripts refuse the relocations' sections
            warnings = _link_with_tables(linker, kinds, options, [])
        linker.finish()
        return warnings
    finally:
        shutil.rmtree(linker.folder, ignore_errors=True)
        linker.show_messages()
