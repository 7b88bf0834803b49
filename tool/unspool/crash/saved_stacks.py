"""The walk of a trace whose stack the device saved, but had no tables for."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import islice

from unspool.crash.core import joined
from unspool.crash.model import FOUND_BY, Crash, Frame, Note, Trace
from unspool.crash.walked import fill_trace
from unspool.machines import Machine
from unspool.stacks import NO_STACK, Stack, stack_at
from unspool.walk import cursor, stop
from unspool.walk.memory import Memory, words_in
from unspool.walk.program import Program
from unspool.walk.state import MAX_FRAMES, Caller, FoundBy, Walk

MAX_CONTEXTS = 256
GUESS_COST = 100  # in frames, for the limit on one crash, whose tasks may all share a stack


def _may_lack_tables(trace: Trace) -> bool:
    """With no tables, a wild call or an overflow ends in an error of its own."""
    frames = trace.frames
    if trace.images:  # the host's walk knows only the images that the configuration lists
        return False
    if not frames or not trace.end:
        return not frames and not trace.task and not trace.cpu
    has_used_tables = any(frame.found_by == FOUND_BY[FoundBy.TABLE] for frame in frames)
    is_whole = trace.end.verdict in ("complete", "foreign-mode")
    return trace.end.code == stop.NO_TABLES or not (has_used_tables or is_whole)


def _has_context(trace: Trace, machine: Machine) -> bool:
    """A frame whose PC was lost has none among its registers."""
    known = trace.registers.get(0, {})
    return machine.sp in known and (machine.pc in known or bool(trace.frames))


def unfinished(crash: Crash) -> list[Trace]:
    """The traces that the host may be able to take further."""
    assert crash.machine
    traces = [trace for trace in crash.traces if _may_lack_tables(trace)]
    if traces:
        crash.read_state()
    return [trace for trace in traces if crash.memory and _has_context(trace, crash.machine)]


def _overflow_note(trace: Trace) -> list[Note]:
    return [line for line in trace.lines[:1] if isinstance(line, Note) and line.kind == "overflow"]


def _found_stacks(trace: Trace, copies: list[range], program: Program) -> Iterator[Stack]:
    """The copy that holds a context, if it is of no declared stack, is of one that a hook found."""
    cpu, declared = program.cpu, program.configuration.stacks
    for number, registers in islice(trace.registers.items(), MAX_CONTEXTS):
        sp = registers.get(cpu.sp, 0)
        index = bisect_right(copies, sp, key=lambda copy: copy.stop)
        if index == len(copies) or stack_at(declared, copies[index].start) is not NO_STACK:
            continue
        copy = copies[index]
        if sp in copy or (number == 0 and _overflow_note(trace)):
            # The word below makes room for an SP that is on the copy's first byte.
            yield Stack(None, max(copy.start - cpu.word_size, 1), copy.stop, is_partial=True)


def _exact_count(frames: Sequence[Frame]) -> int:
    return max((frame.number + 1 for frame in frames if not frame.is_uncertain), default=0)


def _unwind_trace(trace: Trace, walk: Walk) -> None:
    """The registers are those of the device's first frame, and lack the fault's cause. So what the
    device said of that frame stands."""
    first = next(iter(trace.frames), None)
    overflow = _overflow_note(trace)
    walk.has_overflowed = bool(overflow)
    is_lost = bool(first and first.found_by == FOUND_BY[FoundBy.LOST_FRAME])
    registers = ({walk.cpu.pc: first.pc} if first else {}) | trace.registers[0]
    walk.cpu.begin(registers)
    is_return_address = bool(first and first.is_return_address)
    found_by = FoundBy.LOST_FRAME if is_lost else FoundBy.CONTEXT
    result = cursor.run(walk, Caller(registers, is_return_address, found_by), may_be_planted=False)

    own = Trace(None)
    fill_trace(own, walk.cpu, result)
    if _exact_count(own.frames) < _exact_count(trace.frames):  # the copy of the stack is short
        return
    start = next((n for n, line in enumerate(own.lines) if isinstance(line, Frame)), 0)
    trace.lines = [*overflow, Note("host", "unwound on the host")]
    trace.lines += own.lines[start:]
    trace.end = own.end
    later = {n: frame.registers for n, frame in enumerate(result.frames) if frame.crossing}
    trace.registers = {0: trace.registers[0]} | later


def unwind(crash: Crash, traces: list[Trace], program: Program) -> None:
    size, configuration = program.cpu.word_size, program.configuration
    pieces = [(start, bytes(data)) for start, data in joined(crash.memory)]
    words, copies = words_in(pieces, size), [range(at, at + len(data)) for at, data in pieces]
    may_lack_stacks, left = not configuration.has_all_stacks, MAX_FRAMES
    for trace in traces:
        if left > 0:
            found = _found_stacks(trace, copies, program) if may_lack_stacks else ()
            stacks = [*configuration.stacks, *found]
            walk = Walk(program, Memory(size, words, stacks, may_lack_stacks=may_lack_stacks))
            walk.max_frames = min(walk.max_frames, left)
            _unwind_trace(trace, walk)
            left -= sum(GUESS_COST if frame.reason else 1 for frame in walk.frames) + GUESS_COST
