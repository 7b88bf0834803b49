"""Binary records, as docs/record-format.md describes them."""

import re
import struct
import zlib
from collections.abc import Iterator
from functools import partial

from unspool.codes import CODES, VERDICTS
from unspool.crash import causes
from unspool.crash.model import (
    MAX_ITEMS,
    Cause,
    Crash,
    End,
    Event,
    Frame,
    Label,
    LoadedImage,
    Note,
    Origin,
    Task,
    Trace,
    printable,
)
from unspool.errors import UserError
from unspool.machines import MACHINES

MAGIC = b"USPR"
VERSION = 1
MAX_SIZE = 16 << 20
MAX_PART_SIZE = 127
MAX_FAILURES = 100
CRC_RESIDUE = 0x2144DF1C  # of any bytes that end in their own CRC

_HEADER = re.compile(MAGIC + rb"\x01[\x04\x08]")
_NOT_PADDING = re.compile(rb"[^\x00\xff]")
_MACHINES = {(m.word_size, m.elf_machine): m for m in MACHINES.values()}
_CODES = {code.number: code.name for code in CODES}
_VERDICTS = {verdict.number: verdict.name for verdict in VERDICTS}
_EVENTS = dict(
    enumerate(("fault", "assert", "watchdog", "stack-overflow", "out-of-memory", "user"))
)
_EVENTS |= {16 + n: f"custom{n}" for n in range(16)}
_CLOCKS = {1: "boot", 2: "monotonic", 3: "real"}
_ORIGINS = {1: "task", 2: "IRQ", 3: "soft-IRQ"}
_STATES = dict(enumerate(("running", "runnable", "sleeping", "blocked", "stopped", "dead"), 1))
_FOUND_BY = dict(enumerate(("context", "table", "signal frame", "trap frame", "hook", "lost")))
_FOUND_BY |= dict(enumerate(("wild call", "leaf", "frame pointer", "stack scan"), 16))
_SWITCHES = {2: "stack switch", 3: "stack overflow"}
_COMPAT_CODES = (4016, 4017, 7020)
_SECURITY_BOUNDARY = 7019
_MEMORY = 15


class _Fields:
    """Reads one part. What it lacks at its end is zero."""

    __slots__ = ("at", "data", "mask")

    def __init__(self, data: bytes, mask: int) -> None:
        self.data, self.mask, self.at = data, mask, 0

    def are_left(self) -> bool:
        return self.at < len(self.data)

    def byte(self) -> int:
        self.at += 1
        return self.data[self.at - 1] if self.at <= len(self.data) else 0

    def number(self) -> int:
        data, value, bits = self.data, 0, 0
        for at in range(self.at, len(data)):
            byte = data[at]
            value |= (byte & 0x7F) << bits
            bits += 7
            if byte < 0x80:
                self.at = at + 1
                return (value - (1 << bits) if byte & 0x40 else value) & self.mask
        self.at = len(data)
        return value & self.mask

    def text(self) -> str | None:
        raw = self.data[self.at :].partition(b"\0")[0]
        self.at += len(raw) + 1
        return printable(raw.decode(errors="backslashreplace")) or None

    def counted(self) -> bytes:
        size = self.byte()
        self.at += size
        return self.data[self.at - size : self.at]


class _Reader:
    """A method for each part, in the order of their tags. Registers and memory wait."""

    def __init__(self, crash: Crash, machine: str, word_size: int) -> None:
        self.crash, self.machine = crash, machine
        self.mask = (1 << 8 * word_size) - 1
        self.pc = self.frame_number = 0

    def note(self, kind: str, text: str) -> None:
        self.crash.add(Note(kind, text))

    def event(self, fields: _Fields) -> None:
        kind, sequence, cpu, clock, low, high = (fields.number() & 0xFFFFFFFF for _ in range(6))
        names = "+".join(
            _EVENTS.get(n, "unknown") for n in range(kind.bit_length()) if kind >> n & 1
        )
        clock_name = _CLOCKS.get(clock, "unknown") if clock else None
        time = high << 32 | low if clock else None
        self.crash.add(Event(names, sequence, cpu, clock_name, time, fields.text()))

    def label(self, fields: _Fields) -> None:
        self.crash.add(Label(fields.text() or ""))

    def origin(self, fields: _Fields) -> None:
        kind = _ORIGINS.get(fields.number(), "unknown")
        self.crash.add(Origin(kind, fields.number(), fields.text()))

    def cause(self, fields: _Fields) -> None:
        registers = {}
        while fields.are_left():
            number = fields.number()
            registers[number] = fields.number()
        self.crash.add(Cause(causes.describe(self.machine, registers, self.crash.show)))

    def image(self, fields: _Fields) -> None:
        start, size, bias = fields.number(), fields.number(), fields.number()
        self.crash.add(
            LoadedImage(fields.counted().hex() or None, start, size, bias, fields.text())
        )

    def overflow(self, fields: _Fields) -> None:
        short_by, name = fields.number(), fields.text() or "unnamed"
        text = f'*** stack overflow: stack "{name}" is short by at least {short_by:,} bytes'
        self.note("overflow", text)

    def frames(self, fields: _Fields) -> None:
        how = fields.byte()
        found_by, is_return, is_uncertain = _FOUND_BY.get(how & 31), how & 0x20, how & 0x50
        while fields.are_left():
            self.pc = self.pc + fields.number() & self.mask
            self.crash.add(
                Frame(self.frame_number, self.pc, bool(is_return), found_by, bool(is_uncertain))
            )
            self.frame_number += 1

    def repeat(self, fields: _Fields) -> None:
        period, turns, last = fields.number(), fields.number(), self.frame_number - 1
        what = (
            f"frame #{last}" if period == 1 else f"the cycle from #{last + 1 - period} to #{last}"
        )
        text = f"{what} repeats {turns:,} {'time' if turns == 1 else 'times'}"
        self.crash.add(Note("repeat", text, period))
        self.frame_number += period * turns

    def omission(self, fields: _Fields) -> None:
        count = fields.number()
        self.note("omission", f"frames left out: {count:,}")
        self.frame_number += count

    def crossing(self, fields: _Fields) -> None:
        kind, has_stack, stack, trap = (
            fields.number(),
            fields.number(),
            fields.text(),
            fields.text(),
        )
        where = f'stack "{stack or "unnamed"}"' if has_stack else "no known stack"
        text = f"--- {_SWITCHES.get(kind, trap or 'interrupt')}, from {where}"
        self.note("switch" if kind in _SWITCHES else "trap", text)

    def step_error(self, fields: _Fields) -> None:
        code, address = _code_name(fields.number()), self.crash.show(fields.number())
        what = "damaged return address" if fields.number() else "step failed at"
        self.note("error", f"!!! {what} {address} ({code})")

    def foreign(self, fields: _Fields) -> None:
        code, pc, sp = fields.number(), fields.number(), fields.number()
        what = "32-bit code" if code in _COMPAT_CODES else "unprivileged code"
        text = f"--- {what}, not walked: pc {self.crash.show(pc)}, sp {self.crash.show(sp)}"
        secure = "--- other security state, not walked"
        self.note("foreign", secure if code == _SECURITY_BOUNDARY else text)

    def end(self, fields: _Fields) -> None:
        self.crash.add(End(_VERDICTS.get(fields.number(), "unknown"), _code_name(fields.number())))
        self.frame_number = 0

    def task(self, fields: _Fields) -> None:
        task_id, state, _, size, used, peak = (fields.number() for _ in range(6))
        figures = (size or None, *(None if n == self.mask else n for n in (used, peak)))
        self.crash.add(Task(task_id, fields.text(), _STATES.get(state, "unknown"), *figures))

    def more_tasks(self, _: _Fields) -> None:
        self.note("dump", "=== more tasks are left out")

    def close(self, ending: int) -> None:
        trace = self.crash.traces[-1]
        if trace.lacks_its_end:
            trace.end = End("truncated", "ERR_RECORD_CUT")
        if ending:
            self.note("dump", f"!!! the record was cut {'by a fault' if ending == 2 else 'to fit'}")

    PARTS = (
        *(event, label, origin, cause, image, overflow, frames, repeat, omission, crossing),
        *(step_error, foreign, end, None, None, task, more_tasks),
    )


def _read_state(
    parts: list[tuple[Trace, int, bytes]], memory: list[tuple[int, bytes]], word_size: int
) -> None:
    mask = (1 << 8 * word_size) - 1
    for trace, tag, data in parts:
        fields = _Fields(data, mask)
        where = fields.number()
        if tag == _MEMORY:
            memory.append((where, fields.counted()[: mask + 1 - where]))
        else:
            first, words = fields.number(), fields.counted()
            layout = f"<{len(words) // word_size}{'I' if word_size == 4 else 'Q'}"
            values = struct.unpack_from(layout, words)
            trace.registers.setdefault(where, {}).update(enumerate(values, first))
    parts.clear()


def _code_name(number: int) -> str:
    return _CODES.get(number, f"ERR_{number}")


def _split(data: bytes, at: int) -> tuple[list[tuple[int, bytes]], int]:
    """The parts from `at` on, and the offset of the closing tag."""
    parts = []
    while tag := data[at]:
        at += 1
        length, bits = data[at] & 0x7F, 7
        while data[at] >= 0x80 and bits < 28:
            at += 1
            length |= (data[at] & 0x7F) << bits
            bits += 7
        parts.append((tag, data[at + 1 : at + 1 + length]))
        at += 1 + length
        if len(parts) > MAX_ITEMS:
            raise UserError(f"the record has more than the limit of {MAX_ITEMS:,} parts")
    return parts, at


def parse(data: bytes, source: str, start: int = 0) -> tuple[Crash, int]:
    """The record at `start`, and where it ends."""
    if not data.startswith(MAGIC, start):
        raise UserError("the record is damaged: it does not start as one")
    try:
        version, word_size, elf_machine = struct.unpack_from("<BBH", data, start + 4)
        if version != VERSION:
            raise UserError(f"the record is damaged, or needs a later unspool (version {version})")
        parts, closing = _split(data, start + 8)
        ending, _ = struct.unpack_from("<BI", data, closing + 1)
    except (IndexError, struct.error):
        raise UserError("the record is damaged or cut short") from None
    if zlib.crc32(data[start : closing + 6]) != CRC_RESIDUE:
        raise UserError("the record is damaged: its checksum is wrong")
    machine = _MACHINES.get((word_size, elf_machine))
    if not machine:
        raise UserError(f"the record is from an unknown machine ({elf_machine})")

    crash = Crash(source, True, machine)
    reader = _Reader(crash, machine.name, word_size)
    state: list[tuple[Trace, int, bytes]] = []
    for tag, fields in parts:
        if tag > len(reader.PARTS):
            continue
        if len(fields) > MAX_PART_SIZE:
            raise UserError(f"the record is malformed: a part of kind {tag} is too long")
        if read := reader.PARTS[tag - 1]:
            read(reader, _Fields(fields, reader.mask))
        else:
            state.append((crash.traces[-1], tag, fields))
    reader.close(ending)
    crash.read_state = partial(_read_state, state, crash.memory, word_size)
    return crash, closing + 6


def holds_records(head: bytes) -> bool:
    """Whether a file that starts so is binary. No text has the magic and then these bytes."""
    return head.startswith(MAGIC) or bool(_HEADER.search(head))


def _is_store(data: bytes) -> bool:
    return len(data) > 8 and data[:4] == bytes(byte ^ 0xFF for byte in data[4:8])


def parse_all(data: bytes, source: str) -> Iterator[Crash | UserError]:
    """Records laid end to end, with any padding after each; or the one in a dump of a store."""
    start = max(data.find(MAGIC), 0) if _is_store(data) else 0
    for _ in range(MAX_FAILURES):  # each may have read to the end of the data
        try:
            while content := _NOT_PADDING.search(data, start):
                start = content.start()
                crash, end = parse(data, f"{source}@{start}" if start else source, start)
                yield crash
                start = len(data) if _is_store(data) else end
            return
        except UserError as error:
            yield UserError(f"at byte {start}: {error}") if start else error
        start = data.find(MAGIC, start + 1)
        if start < 0:
            return
    yield UserError(f"gave up after {MAX_FAILURES} damaged records")
