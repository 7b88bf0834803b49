"""A tool that answers line by line, for as long as the run lasts."""

import os
import shutil
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from unspool.errors import UserError

_BINUTILS = {
    "aarch64": ("aarch64-none-elf-", "aarch64-linux-gnu-"),
    "x86_64": ("x86_64-elf-", "x86_64-linux-gnu-"),
    "cortex-m": ("arm-none-eabi-",),
    "riscv32": ("riscv32-unknown-elf-", "riscv64-unknown-elf-", "riscv-none-elf-"),
    "riscv64": ("riscv64-unknown-elf-", "riscv-none-elf-"),
}


def find_tool(machine: str, tool: str, *others: str) -> str | None:
    names = [*(prefix + tool for prefix in _BINUTILS[machine]), *others, tool]
    return next(filter(None, map(shutil.which, names)), None)


class Process:
    def __init__(self, command: Sequence[str], errors: int = subprocess.DEVNULL) -> None:
        self._name = command[0]
        self._scratch = TemporaryDirectory(prefix="unspool-")
        self.folder = Path(self._scratch.name)
        self._aliases: dict[Path, str] = {}
        self._process = subprocess.Popen(
            [os.path.abspath(self._name) if os.sep in self._name else self._name, *command[1:]],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=errors,
            cwd=self.folder,
            env=os.environ | {"DEBUGINFOD_URLS": "", "LC_ALL": "C"},
            encoding="utf-8",
            errors="backslashreplace",
            start_new_session=True,  # Ctrl-C is ours to handle
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        with suppress(OSError):
            self._process.communicate()
        self._scratch.cleanup()

    def alias(self, path: Path) -> str:
        """A name for a file that needs no quoting in any tool's language."""
        if path not in self._aliases:
            self._aliases[path] = f"{len(self._aliases)}.elf"
            (self.folder / self._aliases[path]).symlink_to(path.absolute())
        return self._aliases[path]

    def send(self, line: str) -> None:
        assert self._process.stdin
        with suppress(BrokenPipeError):  # `receive` tells of that
            self._process.stdin.write(line + "\n")
            self._process.stdin.flush()

    def receive(self) -> str:
        assert self._process.stdout
        line: str = self._process.stdout.readline()
        if not line:
            raise UserError(f"{self._name} stopped without an answer")
        return line.rstrip("\n")
