"""Unwinds, through GDB, a trace that the device had no tables for. GDB gets only a core file and
commands that are made of numbers, so nothing in a record can become a command."""

import re
import subprocess
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import count

from unspool.crash.builds import Build, Placement
from unspool.crash.calls import follows_call
from unspool.crash.core import Thread, core_file
from unspool.crash.model import Crash, End, Frame, Note, Trace
from unspool.crash.process import Process, find_tool
from unspool.elf import cfi
from unspool.errors import UserError

MAX_FRAMES = 256
_DONE = "@unspool-done@"
_SETTINGS = ("auto-load off", "confirm off", "width 0", "height 0", "print frame-arguments none")


def wants_unwinding(crash: Crash, trace: Trace) -> bool:
    frames = trace.frames
    has_no_tables = trace.end and trace.end.code == "ERR_NATIVE_LOOKUP_TEXT_SECTION"
    is_bare = has_no_tables or not (frames or trace.task)
    if not crash.machine or not is_bare or not all(frame.is_uncertain for frame in frames[1:]):
        return False
    crash.read_state()
    known = trace.registers.get(0, {})
    return bool(crash.memory) and {crash.machine.pc, crash.machine.sp} <= known.keys()


@dataclass
class _Described:
    """What `info frame` says of a real frame: not an inlined call's, nor a tail call's."""

    pc: int
    cfa: int
    is_main: bool
    is_outermost: bool


_FRAME = re.compile(r"frame at (0x\w+):\n \w+ = (0x[0-9a-f]+)( in main\b)?")
_UNREAL = re.compile(r"^ (inlined into|tail call) frame", re.MULTILINE)


class _Session:
    """GDB with one file loaded."""

    def __init__(self, process: Process, build: Build) -> None:
        self._process, self._build = process, build
        self._bias: int | None = None
        self._covered = [(f.start, f.end) for f in cfi.read_functions(build.image)]

    def _ask(self, *commands: str) -> str:
        self._process.send("\n".join([*commands, f"echo \\n{_DONE}\\n"]))
        return "\n".join(iter(self._process.receive, _DONE))

    def _has_cfi(self, address: int) -> bool:
        index = bisect_right(self._covered, address, key=lambda span: span[0]) - 1
        return index >= 0 and address < self._covered[index][1]

    def _load(self, crash: Crash, trace: Trace, bias: int) -> None:
        self._ask("core-file")
        if bias != self._bias:
            name = self._process.alias(self._build.path)
            self._ask(f"file {name}", f"symbol-file -o {bias:#x} {name}")
            self._bias = bias
        core = core_file(crash, [Thread("", trace.registers[0])])
        (self._process.folder / "core").write_bytes(core)
        if not _FRAME.search(self._ask("core-file core", "info frame")):
            raise UserError("GDB cannot read this machine's core files; install gdb-multiarch")

    def _frames(self) -> Iterator[_Described]:
        """One at a time, since past a stub GDB may go round for ever."""
        for level in count():
            text = self._ask(f"info frame level {level}")
            found = _FRAME.search(text)
            if not found:
                return
            if not _UNREAL.search(text):
                is_outermost = "Outermost frame: outermost" in text
                yield _Described(int(found[2], 16), int(found[1], 16), bool(found[3]), is_outermost)

    def walk(self, crash: Crash, trace: Trace, bias: int, frames: list[Frame]) -> End:
        """Where there is no CFI, GDB guesses from the code, and does not say so."""
        assert crash.machine
        sp = trace.registers[0][crash.machine.sp]
        copy_end = _end_of_copy(crash, sp)
        is_return = bool(trace.frames) and trace.frames[0].is_return_address
        found_by, error = "context", None
        self._load(crash, trace, bias)
        for described in self._frames():
            if len(frames) == MAX_FRAMES:
                return End("truncated", "ERR_STACK_LENGTH_EXCEEDED")
            if found_by == "GDB" and described.pc == frames[-1].pc:
                break
            frame = Frame(len(frames), described.pc, is_return, found_by, error is not None)
            address = frame.address - bias & crash.machine.word_mask
            if frames and not self._build.image.holds_code(address, address + 1):
                is_trap = crash.machine.code_bit and described.pc >> 24 == 0xFF  # EXC_RETURN
                lost = "READ_KERNELMODE_REGS" if is_trap else "NO_PID_PAGE_MAPPING"
                return End("cfi-error", error or f"ERR_NATIVE_{lost}")
            if frames and not follows_call(self._build.image, address + 1):
                return End("cfi-error", error or "ERR_NOT_AFTER_CALL")
            frames.append(frame)
            has_cfi = self._has_cfi(address)
            if described.is_main or (described.is_outermost and has_cfi):
                return End("recovered", error) if error else End("complete", "ERR_OK")
            if has_cfi and described.cfa > copy_end:  # beyond it, GDB reads the file's zeros
                return End("truncated", "ERR_STACK_COPY_ENDED")
            is_return, found_by = True, "table" if has_cfi else "GDB"
            error = error if has_cfi else "ERR_NATIVE_LOOKUP_RANGE"
        return End("cfi-error", error or "ERR_NO_PROGRESS")


def _end_of_copy(crash: Crash, sp: int) -> int:
    end = sp
    for address, data in sorted(crash.memory):
        if address <= end:
            end = max(end, address + len(data))
    return end


class Gdb:
    def __init__(self, command: str | None, resources: ExitStack) -> None:
        self._command, self._resources = command, resources
        self._sessions: dict[Build, _Session] = {}

    def _start(self, build: Build) -> _Session:
        command = self._command or find_tool(build.image.machine.name, "gdb", "gdb-multiarch")
        if not command:
            raise UserError("unwinding this record needs GDB; name one with --gdb")
        settings = [word for setting in _SETTINGS for word in ("-iex", f"set {setting}")]
        process = Process([command, "-q", "-nx", *settings], errors=subprocess.STDOUT)
        return _Session(self._resources.enter_context(process), build)

    def unwind(self, crash: Crash, trace: Trace, placement: Placement) -> None:
        build = placement.build
        assert build
        if build not in self._sessions:
            self._sessions[build] = self._start(build)
        frames: list[Frame] = []
        trace.end = self._sessions[build].walk(crash, trace, placement.bias, frames)
        trace.end.is_gdbs = True
        overflow = [line for line in trace.lines[:1] if isinstance(line, Note)]
        trace.lines = [*overflow, Note("host", "unwound on the host, by GDB"), *frames]
