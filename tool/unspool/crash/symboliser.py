"""Addresses to functions and lines, through one process of the toolchain's symboliser."""

import json
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from unspool.crash.builds import Build
from unspool.crash.low_code import LowCode
from unspool.crash.model import Location, printable
from unspool.crash.process import Process
from unspool.errors import UserError

_BINUTILS = {
    "aarch64": ("aarch64-none-elf-", "aarch64-linux-gnu-"),
    "x86_64": ("x86_64-elf-", "x86_64-linux-gnu-"),
    "cortex-m": ("arm-none-eabi-",),
    "riscv32": ("riscv32-unknown-elf-", "riscv64-unknown-elf-", "riscv-none-elf-"),
    "riscv64": ("riscv64-unknown-elf-", "riscv-none-elf-"),
}
_LLVM = ["llvm-symbolizer", *(f"llvm-symbolizer-{version}" for version in range(30, 12, -1))]


def find_tool(machine: str, tool: str, *others: str) -> str | None:
    names = [*(prefix + tool for prefix in _BINUTILS[machine]), *others, tool]
    return next(filter(None, map(shutil.which, names)), None)


def _location(function: str, file: str, line: int) -> Location:
    def known(text: str) -> str | None:
        return printable(text) if text not in ("", "??") else None

    return Location(known(function), known(file and os.path.normpath(file)), line or None)


class Symboliser:
    """llvm-symbolizer serves every file. addr2line takes one, so it is started once for each."""

    def __init__(self, command: str | None, resources: ExitStack, needs_lines: bool) -> None:
        self._command = command or next(filter(None, map(shutil.which, _LLVM)), None)
        self._is_llvm = bool(self._command and "symbolizer" in Path(self._command).name)
        self._resources, self._needs_lines = resources, needs_lines
        self._processes: dict[Build | None, Process] = {}
        self._low_code: dict[Build, LowCode] = {}
        self._known: dict[tuple[Build, int], list[Location]] = {}

    def locate(self, build: Build, address: int) -> list[Location]:
        """The innermost inlined function first. Empty if nothing is known."""
        if (build, address) not in self._known:
            if build not in self._low_code:
                self._low_code[build] = LowCode(build.image, self._needs_lines)
            ask = self._ask_llvm if self._is_llvm else self._ask_addr2line
            found = self._low_code[build].locate(address)
            locations = [_location(*f) for f in (ask(build, address) if found is None else found)]
            self._known[build, address] = [at for at in locations if at.function or at.file]
        return self._known[build, address]

    def _process(self, key: Build | None, *command: str) -> Process:
        if key not in self._processes:
            self._processes[key] = self._resources.enter_context(Process(command))
        return self._processes[key]

    def _ask_llvm(self, build: Build, address: int) -> Iterator[tuple[str, str, int]]:
        assert self._command
        process = self._process(None, self._command, "--output-style=JSON", "--inlines")
        process.send(f'"{process.alias(build.path)}" {address:#x}')
        try:
            symbols = json.loads(process.receive()).get("Symbol", [])
        except ValueError:
            raise UserError(f"{self._command} gives no JSON; use version 13 or later") from None
        for symbol in symbols:
            name = symbol["FunctionName"]
            if name.startswith(("$", ".L")):  # older versions take RISC-V's marks for functions
                name = build.image.function_at(address) or ""
            yield name, symbol["FileName"], symbol["Line"]

    def _ask_addr2line(self, build: Build, address: int) -> Iterator[tuple[str, str, int]]:
        command = self._command or find_tool(build.image.machine.name, "addr2line")
        if not command:
            raise UserError(
                "found neither llvm-symbolizer nor addr2line; name one with --symbolizer"
            )
        process = self._process(build, command, "-afiC", "-e", str(build.path.absolute()))
        # Nothing ends an answer but the next one, which starts with its address.
        process.send(f"{address:#x}\n{_NOWHERE:#x}")
        process.receive()
        while not re.fullmatch("0x[0-9a-f]+", function := process.receive()):
            place = re.match(r"(.*):(\d*)", process.receive())
            yield function, place[1] if place else "", int(place[2] or 0) if place else 0
        process.receive()
        process.receive()


_NOWHERE = (1 << 64) - 1
