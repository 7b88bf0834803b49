"""Boots an image and reads its report, with names from the toolchain."""

import re
from dataclasses import dataclass

from support import BUILD, ROOT, run, tool

COMPLETE = "complete (ERR_OK)"
HANDLER = ["parse_packet", "uart_isr", "irq_entry", "---"]
IRQ = [*HANDLER, "checksum", "main"]
INTERRUPTED = ["uart_isr", "irq_entry", "---", "wait_for_next"]
NESTED = ["crash", *INTERRUPTED * 3, "main"]


@dataclass
class Report:
    text: str
    trace: list  # functions, with "?" after an uncertain one, and "---" for each crossing
    end: str


def functions_at(arch, image, address):
    """By the symbols: where flash starts at 0, discarded code's debug info misleads addr2line."""
    listing = run(tool(arch, "nm"), "-S", "--defined-only", image).stdout
    functions = re.findall(r"^(\w+) (\w+) [tTwW] (\S+)$", listing, re.M)
    return {name for at, size, name in functions if 0 <= address - int(at, 16) < int(size, 16)}


def symbols_of(arch, image):
    """Those that have a name: GCC's LTO leaves some without."""
    listing = run(tool(arch, "nm"), "--defined-only", image).stdout
    return {name: int(at, 16) for at, name in re.findall(r"^(\w+) \w (\S+)$", listing, re.M)}


def read_report(arch, image, text):
    trace, exact, symbols = [], True, symbols_of(arch, image)
    for line in text.splitlines():
        if frame := re.match(r"#\d+ +(0x\w+)", line):
            address = int(frame[1], 16)
            name = "0"
            if shown := re.search(r"  (\S+)\+(0x\w+)", line):  # the device's own name for it
                name = shown[1]
                assert name in functions_at(arch, image, address - (not exact)), line
                assert address - int(shown[2], 16) == symbols[name], line
            assert bool(shown) == bool(address), line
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
    return symbols_of(preset.removesuffix("-clang"), BUILD / preset / f"{name}.elf")[symbol_name]
