"""The llvm-symbolizer or addr2line that a user has named, kept running for one file."""

import os
import re
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from unspool.elf.source import Place
from unspool.errors import UserError

_NOWHERE = (1 << 64) - 1


class Symboliser:
    def __init__(self, command: str, path: Path) -> None:
        self._command = command
        style = ["--output-style=GNU", "--no-demangle"] * ("symbolizer" in Path(command).name)
        try:
            self._process = subprocess.Popen(
                [command, *style, "-a", "-f", "-i", "-e", path.absolute()],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=os.environ | {"DEBUGINFOD_URLS": "", "LC_ALL": "C"},
                encoding="utf-8",
                errors="backslashreplace",
                start_new_session=True,  # Ctrl-C is ours to handle
            )
        except OSError as error:
            raise UserError(f"cannot run {command}: {error.strerror}") from error

    def close(self) -> None:
        self._process.kill()
        with suppress(OSError):
            self._process.communicate()

    def _receive(self) -> str:
        assert self._process.stdout
        line: str = self._process.stdout.readline()
        if not line:
            raise UserError(f"{self._command} stopped without an answer")
        return line.rstrip("\n")

    def places(self, address: int) -> Iterator[Place]:
        assert self._process.stdin
        # Nothing ends an answer but the next one, which starts with its address.
        with suppress(OSError):  # `_receive` tells of that
            print(f"{address:#x}\n{_NOWHERE:#x}", file=self._process.stdin, flush=True)
        self._receive()
        while not re.fullmatch("0x[0-9a-f]+", function := self._receive()):
            place = re.match(r"(.*):(\d*)", self._receive())
            file, line = (place[1], int(place[2] or 0)) if place else ("", 0)
            yield function, file and os.path.normpath(file), line
        self._receive()
        self._receive()
