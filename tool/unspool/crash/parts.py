"""The parts of a record, as the items of a crash."""

import struct
from functools import lru_cache, partial
from typing import Any

from unspool import leb128
from unspool.codes import CODES, VERDICTS
from unspool.crash import causes, notes
from unspool.crash.model import (
    FOUND_BY,
    Assertion,
    Cause,
    Cpu,
    Crash,
    End,
    Event,
    Fact,
    FoundImage,
    Frame,
    Label,
    LoadedImage,
    Note,
    Origin,
    SavedTimeline,
    Tally,
    Task,
    Trace,
    Wait,
    printable,
)
from unspool.crash.wording import CLOCKS, UNNAMED, say, words_of
from unspool.generated import items
from unspool.machines import MACHINES, Machine
from unspool.spec import Part

_CODES = {code.number: code.name for code in CODES}
_VERDICTS = {verdict.number: verdict.name for verdict in VERDICTS}
_EVENTS = dict(enumerate(items.EVENT_KEYWORDS))
_EVENTS |= {16 + n: say(items.CUSTOM_EVENT, n) for n in range(16)}
_MACHINES = {machine.name: machine for machine in MACHINES.values()}
_U32 = 0xFFFFFFFF
_PARTS_KEPT = 4096
_TAGS = {part.name: tag for tag, part in items.PARTS.items()}
_FRAME, _CAUSE = _TAGS["frame"], _TAGS["cause"]
_STATE = {_TAGS[name] for name in ("registers", "floats", "memory")}  # read only when needed


class Fields:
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
        if self.at < len(self.data) and (value := self.data[self.at]) < 0x40:  # as most are
            self.at += 1
            return value
        value, self.at = leb128.read(self.data, self.at, True)
        return value & self.mask

    def text(self) -> str | None:
        raw = self.data[self.at :].partition(b"\0")[0]
        self.at += len(raw) + 1
        return printable(raw.decode(errors="backslashreplace")) or None

    def counted(self) -> bytes:
        size = self.byte()
        self.at += size
        return self.data[self.at - size : self.at]

    def in_order(self, part: Part) -> list[Any]:
        numbers = [self.number() for _ in part.numbers]
        counted = [self.counted()] if part.counted else []
        return [*numbers, *counted, *[self.text() for _ in part.texts]]


# A fleet's records have most of their parts in common. Nothing changes what these give.


@lru_cache(maxsize=_PARTS_KEPT)
def _fields_of(tag: int, data: bytes, mask: int) -> list[Any]:
    return Fields(data, mask).in_order(items.PARTS[tag])


@lru_cache(maxsize=_PARTS_KEPT)
def _numbers(data: bytes, mask: int) -> list[int]:
    fields = Fields(data, mask)
    return [fields.number() for _ in iter(fields.are_left, False)]


@lru_cache(maxsize=_PARTS_KEPT)
def _cause_in(data: bytes, machine_name: str) -> Cause:
    machine = _MACHINES[machine_name]
    numbers = _numbers(data, machine.word_mask)
    return causes.from_registers(
        machine, dict(zip(numbers[::2], [*numbers[1::2], 0], strict=False))
    )


def _code_name(number: int) -> str:
    return _CODES.get(number, f"ERR_{number}")


class PartReader:
    """The method _NAME reads the part NAME of spec/items.toml, and is given its fields in order."""

    def __init__(self, crash: Crash, machine: Machine) -> None:
        self._crash, self._machine, self._mask = crash, machine, machine.word_mask
        self._pc = self._frame_number = 0
        self._state: list[tuple[Trace, Part, bytes]] = []
        # Not a method of this reader, which would keep the crash alive in a cycle.
        crash.read_state = partial(_read_state, self._state, crash.memory, machine)

    def read(self, parts: list[tuple[int, bytes]]) -> None:
        mask, traces = self._mask, self._crash.traces
        for tag, data in parts:
            if method := _METHODS.get(tag):
                method(self, *_fields_of(tag, data, mask))
            elif tag == _FRAME:  # whose fields repeat, as a cause's do
                self._frames(data[0] if data else 0, _numbers(data[1:], mask))
            elif tag == _CAUSE:
                self._crash.add(_cause_in(data, self._machine.name))
            elif tag in _STATE:
                self._state.append((traces[-1], items.PARTS[tag], data))

    def close(self, ending: int) -> None:
        trace = self._crash.traces[-1]
        if trace.lacks_its_end and not self._crash.outline:
            trace.end = End("truncated", "ERR_RECORD_CUT")
        if ending:
            self._crash.add(Note("alarm", say(items.ENDING.of(ending))))

    def _event(
        self,
        kind: int,
        sequence: int,
        cpu: int,
        clock: int,
        time_low: int,
        time_high: int,
        message: str | None,
    ) -> None:
        kind, clock = kind & _U32, clock & _U32
        kinds = tuple(_EVENTS.get(n, "unknown") for n in range(kind.bit_length()) if kind >> n & 1)
        clock_name = CLOCKS[items.CLOCK.of(clock)] if clock else None
        time = (time_high & _U32) << 32 | time_low & _U32 if clock else None
        self._crash.add(Event(kinds, sequence & _U32, cpu & _U32, clock_name, time, message))

    def _source(self, line: int, file: str | None) -> None:
        self._crash.add(Assertion(file or UNNAMED, line & _U32))

    def _withheld(self, registers: int) -> None:
        names = enumerate(self._machine.arch.registers)
        self._crash.withheld = tuple(name for n, name in names if registers >> n & 1)

    def _label(self, label: str | None) -> None:
        self._crash.add(Label(label or ""))

    def _fact(self, name: str | None, value: str | None) -> None:
        self._crash.add(Fact(name or UNNAMED, value or UNNAMED))

    def _tally(self, number: int, repeats: int, unsaved: int, full: int) -> None:
        counts = number & _U32, repeats & _U32, unsaved & _U32
        self._crash.add(Tally(*counts, bool(full & 1), bool(full & 2)))

    def _timeline(self, piece: int, number: int, contents: bytes) -> None:
        crash = self._crash
        if piece == items.CLOCK_PIECE and not crash.timeline:
            crash.timeline, trace = SavedTimeline(number), crash.traces[0]
            trace.is_absent |= not (crash.event or crash.cause or trace.lines)
        if crash.timeline:
            crash.timeline.pieces.append((piece, number, contents))

    def _origin(self, kind: int, id: int, name: str | None) -> None:
        self._crash.add(Origin(items.ORIGIN_KIND.of(kind), id, name))

    def _image(self, start: int, size: int, bias: int, build_id: bytes, name: str | None) -> None:
        self._crash.add(LoadedImage(build_id.hex() or None, start, size, bias, name))

    def _found_image(
        self, start: int, size: int, bias: int, build_id: bytes, name: str | None
    ) -> None:
        self._crash.add(FoundImage(LoadedImage(build_id.hex() or None, start, size, bias, name)))

    def _cpu(self, number: int, has_answered: int, stack: str | None) -> None:
        self._crash.add(Cpu(number & _U32, bool(has_answered), stack))

    def _overflow(self, short_by: int, stack: str | None) -> None:
        self._crash.add(notes.overflow(short_by, stack))

    def _frames(self, how: int, steps: list[int]) -> None:
        found_by, is_return, is_uncertain = FOUND_BY.get(how & 31), how & 0x20, how & 0x50
        for step in steps:
            self._pc = self._pc + step & self._mask
            self._crash.add(
                Frame(self._frame_number, self._pc, bool(is_return), found_by, bool(is_uncertain))
            )
            self._frame_number += 1

    def _repeat(self, period: int, turns: int) -> None:
        self._crash.add(notes.repeat(self._frame_number - 1, period, turns))
        self._frame_number += period * turns

    def _omission(self, frames: int) -> None:
        self._crash.add(notes.omission(frames))
        self._frame_number += frames

    def _crossing(self, kind: int, has_stack: int, stack: str | None, trap: str | None) -> None:
        self._crash.add(notes.crossing(kind, bool(has_stack), stack, trap))

    def _step_error(self, code: int, address: int, is_damage: int) -> None:
        size = self._machine.word_size
        self._crash.add(notes.step_error(_code_name(code), address, bool(is_damage), size))

    def _foreign(self, code: int, pc: int, sp: int) -> None:
        self._crash.add(notes.foreign(_code_name(code), pc, sp, self._machine.word_size))

    def _end(self, verdict: int, code: int) -> None:
        self._crash.add(End(_VERDICTS.get(verdict, "unknown"), _code_name(code)))
        self._frame_number = 0

    def _task(
        self,
        id: int,
        state: int,
        stack_start: int,
        stack_size: int,
        used: int,
        peak: int,
        name: str | None,
    ) -> None:
        figures = (stack_size or None, *(None if n == self._mask else n for n in (used, peak)))
        self._crash.add(Task(id, name, words_of(items.TASK_STATE.of(state)), *figures))

    def _wait(
        self,
        kind: int,
        object: int,
        holder: int,
        has_timeout: int,
        name: str | None,
        holder_name: str | None,
    ) -> None:
        what = items.WAIT_KIND.of(kind)
        wait = Wait(what, object or None, name, holder or None, holder_name, bool(has_timeout))
        self._crash.add(wait)

    def _damage(self, address: int) -> None:
        self._crash.add(Note("damage", say(items.DAMAGE, address, self._machine.word_size)))

    def _more_tasks(self) -> None:
        self._crash.add(Note("dump", say(items.MORE_TASKS)))


_METHODS = {
    tag: getattr(PartReader, f"_{name}")
    for name, tag in _TAGS.items()
    if tag not in {_FRAME, _CAUSE, *_STATE}
}


def _read_state(
    parts: list[tuple[Trace, Part, bytes]], memory: list[tuple[int, bytes]], machine: Machine
) -> None:
    mask, size = machine.word_mask, machine.word_size
    for trace, part, data in parts:
        fields = Fields(data, mask).in_order(part)
        if part.name == "memory":
            address, contents = fields
            memory.append((address, contents[: mask + 1 - address]))
        else:
            frame, first, words = fields
            values = struct.unpack_from(f"<{len(words) // size}{'I' if size == 4 else 'Q'}", words)
            by_frame = trace.floats if part.name == "floats" else trace.registers
            by_frame.setdefault(frame, {}).update(enumerate(values, first))
    parts.clear()
