"""Boots an image and reads its report, with names from the toolchain."""

import re
import zlib
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from support import ROOT, elf_of, run, tool

COMPLETE = "complete (ERR_OK)"
HANDLER = ["parse_packet", "uart_isr", "irq_entry", "---"]
IRQ = [*HANDLER, "checksum", "main"]
SIXTEEN = [*HANDLER, "checksum", *(f"step_{n}" for n in range(11, 0, -1)), "main"]
INTERRUPTED = ["uart_isr", "irq_entry", "---", "wait_for_next"]
NESTED = ["crash", *INTERRUPTED * 3, "main"]


@dataclass
class Report:
    text: str
    trace: list  # functions, with "?" after an uncertain one, and "---" for each crossing
    end: str


@lru_cache(maxsize=512)
def _nm(arch, image, _modified, *options):
    return run(tool(arch, "nm"), *options, "--defined-only", image).stdout


def nm(arch, image, *options):
    """Each frame of a trace asks, so the listing is kept until the image changes."""
    return _nm(arch, image, Path(image).stat().st_mtime_ns, *options)


def functions_at(arch, image, address):
    """By the symbols: where flash starts at 0, discarded code's debug info misleads addr2line."""
    listing = nm(arch, image, "-S")
    functions = re.findall(r"^(\w+) (\w+) [tTwW] (\S+)$", listing, re.M)
    return {name for at, size, name in functions if 0 <= address - int(at, 16) < int(size, 16)}


def symbols_of(arch, image):
    """Those that have a name: GCC's LTO leaves some without."""
    listing = nm(arch, image)
    return {name: int(at, 16) for at, name in re.findall(r"^(\w+) \w (\S+)$", listing, re.M)}


def read_report(arch, image, text):
    trace, exact, symbols = [], True, symbols_of(arch, image)
    for line in text.splitlines():
        if frame := re.match(r"#\d+ +(0x\w+)", line):
            address = int(frame[1], 16)
            name = "0"
            if shown := re.search(r"  (\S+)\+(0x\w+)", line):  # the device's own name for it
                name, *aliases = shown[1].split("|")
                exact |= shown[2] == "0x0"  # a return address that was planted there
                assert {name, *aliases} <= functions_at(arch, image, address - (not exact)), line
                assert address - int(shown[2], 16) == symbols[name], line
            assert bool(shown) == bool(address), line
            trace.append(name + "?" * ("guess" in line))
            exact = False
        elif line.startswith("---"):
            trace.append("---")
            exact = "stack switch" not in line
    return Report(text, trace, text.splitlines()[-1].removeprefix("end: "))


def read_traces(preset, name, text):
    """Each trace of a dump, or of several."""
    pieces = re.findall(r"^#0 .*?^end: .*?$", text, re.M | re.S)
    image = elf_of(preset, name)
    reports = [read_report(preset.removesuffix("-clang"), image, piece) for piece in pieces]
    return [(report.trace, report.end) for report in reports]


def serial_output(preset, name, *qemu_options):
    image = elf_of(preset, name)
    return run(ROOT / "scripts/qemu", preset.removesuffix("-clang"), image, *qemu_options).stdout


def boot(preset, name, *qemu_options):
    text = serial_output(preset, name, *qemu_options)
    return read_report(preset.removesuffix("-clang"), elf_of(preset, name), text)


def records_in(log):
    """The bytes of each record in a clean log, by the manual."""
    records, data = [], b""
    for number, digits, crc, last in re.findall(
        r"^unspool-record (\d+) (\w+) (\w{8})( last)?$", log, re.M
    ):
        assert int(number) * 24 == len(data)
        assert zlib.crc32(bytes.fromhex(digits), int(number)) == int(crc, 16)
        data += bytes.fromhex(digits)
        if last:
            assert zlib.crc32(data[:-4]) == int.from_bytes(data[-4:], "little")
            records.append(data)
            data = b""
    return records


def symbol(preset, name, symbol_name):
    return symbols_of(preset.removesuffix("-clang"), elf_of(preset, name))[symbol_name]
