"""Real crashes, stopped just as the device starts its report. From the registers and stacks of that
moment come a record as if the image had no tables, and an outline. The report that the device then
prints, by its own walk, is what the host must find in them."""

import re
import struct
import subprocess
import time
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from unspool.crash import record
from unspool.crash.builds import Builds
from unspool.crash.model import Outline, Scan, Stack
from unspool.crash.render import TextRenderer
from unspool.crash.resolve import Resolver

from support import CORTEX_M, ROOT, elf_of, run, tool
from support import records as r
from support.trace import symbols_of

OVERFLOW = 6
STACKS = ("main_stack", "irq_stack", "spare_stack")
# The word size, e_machine, the first two arguments' registers, and the numbers of SP and PC.
MACHINES = {
    "aarch64": (8, 183, "$x0", "$x1", 31, 32),
    "x86_64": (8, 62, "$rdi", "$rsi", 7, 16),
    "riscv32": (4, 243, "$a0", "$a1", 2, 32),
    "riscv64": (8, 243, "$a0", "$a1", 2, 32),
} | dict.fromkeys(CORTEX_M, (4, 40, "$r0", "$r1", 13, 15))
MODE_BITS = {"aarch64": 0x1F, "x86_64": 0xFF, "riscv32": 0x1900, "riscv64": 0x300001900}
PSP, CFSR = 17, 22


@dataclass
class Snapshot:
    target: str
    elf: Path
    symbols: dict
    report: str
    entry: dict  # the registers as the fault entry had them
    first: dict  # and those of the first frame
    stacks: list  # each one's start and bytes

    @property
    def word(self):
        return MACHINES[self.target][0]

    def words(self, start=0):
        """Those of the stacks, from an address up."""
        layout = "<I" if self.word == 4 else "<Q"
        return {
            at: value
            for base, data in self.stacks
            for n, (value,) in enumerate(struct.iter_unpack(layout, data))
            if (at := base + n * self.word) >= start
        }


def _registers(text, name):
    found = re.search(rf"^{name}=(\w+)\n\$\d+ = {{(.*)}}", text, re.M)
    values = [int(value, 16) for value in found[2].split(", ")] if found else []
    return {n: value for n, value in enumerate(values) if int(found[1], 16) >> n & 1}


def _show(name, regs):
    return [f'printf "{name}=%llx\\n", (unsigned long long){regs}.known', f"p/x {regs}.value"]


@cache
def snapshot(preset, image, *qemu_options):
    target, elf = preset.removesuffix("-clang"), elf_of(preset, image)
    symbols, (_, _, first, second, _, _) = symbols_of(target, elf), MACHINES[target]
    with TemporaryDirectory() as folder:
        socket = Path(folder, "gdb")
        stub = ["-S", "-gdb", f"unix:{socket},server=on,wait=off"]
        script = ["set print repeats unlimited", f"target remote {socket}"]
        script += [f"tbreak *{symbols['unspool_print_backtrace']:#x}", "continue"]
        script += _show("entry", f"(*(unspool_regs *){second})")
        for name in STACKS:
            start, end = symbols[name], symbols[f"{name}_end"]
            if target == "cortex-m4":  # whose MPU refuses GDB any page that has a guard
                script.append(f'monitor pmemsave {start:#x} {end - start} "{folder}/{name}"')
            else:
                script.append(f"dump binary memory {folder}/{name} {start:#x} {end:#x}")
        script += [f"tbreak *{symbols['unspool_step_by_table']:#x}", "continue"]
        script += [*_show("first", f"((struct unspool_walk *){first})->regs"), "detach"]
        command = [ROOT / "scripts/qemu", target, elf, *qemu_options, *stub]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as qemu:
            while not socket.exists() and qemu.poll() is None:
                time.sleep(0.01)
            options = (f"-ex={line}" for line in script)
            text = run("gdb-multiarch", "-batch", "-nx", elf, *options, check=False).stdout
            report = qemu.stdout.read()
        stacks = [(symbols[name], Path(folder, name).read_bytes()) for name in STACKS]
    registers = _registers(text, "entry"), _registers(text, "first")
    return Snapshot(target, elf, symbols, report, *registers, stacks)


def _head(shot):
    notes = run("readelf", "-n", shot.elf).stdout
    build_id = bytes.fromhex(re.search(r"Build ID: (\w+)", notes)[1])
    start, end = (shot.symbols[f"unspool_code_{edge}"] for edge in ("start", "end"))
    return [
        r.part(r.EVENT, 1, 1, 0, 0, 0, 0, ""),
        r.part(r.IMAGE, start, end - start, 0, build_id, ""),
    ]


def _record(shot, parts):
    return r.record(*_head(shot), *parts, machine=MACHINES[shot.target][:2])


def saved_stacks(shot):
    """A record with one frame, its registers and every stack."""
    parts = []
    said = re.match(r'(?s)[^#]*overflow: stack "(\w+)" is short by at least ([\d,]+)', shot.report)
    if said:
        parts.append(r.part(OVERFLOW, int(said[2].replace(",", "")), said[1]))
    how = 5 if re.search(r"^#0 .*PC lost", shot.report, re.M) else 0
    parts += [r.part(r.FRAMES, bytearray([how]), shot.first.get(MACHINES[shot.target][5], 0))]
    parts += [r.part(r.END, 4, 4000)]
    for number, value in shot.first.items():
        parts.append(r.part(r.REGISTERS, 0, number, value.to_bytes(shot.word, "little")))
    for start, data in shot.stacks:
        parts += (
            r.part(r.MEMORY, start + at, data[at : at + 64]) for at in range(0, len(data), 64)
        )
    return _record(shot, parts)


@cache
def _after_calls(target, elf):
    listing = run(tool(target, "objdump"), "-d", elf).stdout
    calls = re.findall(r"^ *(\w+):\t([\w ]+)\tblx?(?:ns)?\t", listing, re.M)
    return {int(at, 16) + len(digits.replace(" ", "")) // 2 + 1 for at, digits in calls}


def _is_kept(shot, value):
    code = range(shot.symbols["unspool_code_start"], shot.symbols["unspool_code_end"] + 1)
    if any(start <= value <= start + len(data) for start, data in shot.stacks):
        return True
    if shot.target not in CORTEX_M:
        return value in code
    is_special = 0xFFFFFF80 <= value < 0xFFFFFFFF or value | 1 in (0xFEFFFFFF, 0xFEFA125B)
    return is_special or (value in code and value in _after_calls(shot.target, shot.elf))


def _add_cortex_m_frames(shot, outline, words):
    """The frame of the fault is whole, but for its data. Another has its PC and part of XPSR."""
    code = range(shot.symbols["unspool_code_start"], shot.symbols["unspool_code_end"])
    for at, value in words.items():
        if value >> 24 & 1 and words.get(at - 4, 0) in code:
            outline.words[at - 4], outline.modes[at] = words[at - 4], value & 0x3FF
    frame = shot.entry[PSP if shot.entry[15] & 0xC == 0xC else 13]
    if not shot.entry.get(CFSR, 0) & 0x101010 and frame in words:
        outline.words |= {at: words[at] for at in range(frame + 20, frame + 32, 4)}
    return frame


def outline_of(shot, stacks=()):
    """A crash with an outline, by the manual. Every stack but the one in use is scanned whole."""
    crash, _ = record.parse(_record(shot, []), "outline")
    crash.traces[0].end = None
    crash.outline = outline = Outline(dict(shot.entry), stacks=[Stack(*each) for each in stacks])
    words, sp = shot.words(), shot.entry[MACHINES[shot.target][4]]
    if "signed" in shot.elf.name:  # the board's addresses have 32 bits
        stripped = {at: value & 0xFFFFFFFF for at, value in words.items()}
        words |= {at: value for at, value in stripped.items() if _is_kept(shot, value)}
    outline.words = {at: value for at, value in words.items() if _is_kept(shot, value)}
    if shot.target in CORTEX_M:
        sp = _add_cortex_m_frames(shot, outline, words)
    else:
        outline.modes = {at: value & MODE_BITS[shot.target] for at, value in words.items()}
    for start, data in shot.stacks:
        end = start + len(data)
        outline.scans.append(Scan(sp if start <= sp < end else start, end))
    return crash


def resolver(elf):
    return Resolver(Builds([elf], force=False))


def text_of(crash, elf):
    with resolver(elf) as joined:
        resolved = joined.resolve(crash)
        assert not resolved.complaints
        return TextRenderer(lambda text, _: text).crash(resolved)


def trace_lines(text):
    """What a report and the decoder's text have in common: all of a trace but its names."""
    lines = []
    for line in text.splitlines():
        if frame := re.match(r"(#\d+) +(0x\w+)", line):
            doubt = re.search(r"  \((guess: .*|rests on a guess|PC lost)\)$", line)
            line = f"{frame[1]} {frame[2]}{doubt[0] if doubt else ''}"
        elif not re.match(r"--- |!!! |\*\*\* stack over|end: |    (frame|the cycle)", line):
            continue
        if line not in lines[-1:]:  # an inlined call has a line of its own
            lines.append(line)
    return lines
