"""Boots an image and reads its report, with names from the toolchain."""

import re
from dataclasses import dataclass

from support import BUILD, ROOT, run, tool


@dataclass
class Report:
    text: str
    trace: list  # functions, with "?" after an uncertain one, and "---" for each crossing
    end: str


def function_at(arch, image, address):
    """The function that was compiled at the address, rather than one inlined there."""
    return run(tool(arch, "addr2line"), "-fie", image, hex(address)).stdout.split("\n")[-3]


def read_report(arch, image, text):
    trace, exact = [], True
    for line in text.splitlines():
        if frame := re.match(r"#\d+ +(0x\w+)", line):
            address = int(frame[1], 16)
            name = function_at(arch, image, address - (not exact)) if address else "0"
            trace.append(name + "?" * ("guess" in line))
            exact = False
        elif line.startswith("---"):
            trace.append("---")
            exact = "stack switch" not in line
    return Report(text, trace, text.splitlines()[-1].removeprefix("end: "))


def boot(preset, name, *qemu_options):
    arch = preset.removesuffix("-clang")
    image = BUILD / preset / f"{name}.elf"
    return read_report(arch, image, run(ROOT / "scripts/qemu", arch, image, *qemu_options).stdout)


def symbol(preset, name, symbol_name):
    listing = run(tool(preset.removesuffix("-clang"), "nm"), BUILD / preset / f"{name}.elf").stdout
    return int(re.search(rf"(\w+) \w {symbol_name}$", listing, re.MULTILINE)[1], 16)
