"""The walk of an outline, and what it shows about the event."""

from dataclasses import replace

from unspool.crash.model import Cause, Crash, End, Frame, Outline
from unspool.crash.walked import fill_trace
from unspool.generated.cortex_m import REG_PSP
from unspool.spans import Spans
from unspool.stacks import Stack
from unspool.walk import cursor, state, stop
from unspool.walk.cpus import Cpu, Registers
from unspool.walk.exception import BASIC_FRAME_SIZE, SPSEL, STACKED_DATA, THREAD
from unspool.walk.memory import Memory
from unspool.walk.overflow import short_by
from unspool.walk.program import Program
from unspool.walk.state import Caller, FoundBy, Walk

MAX_STACKS = 256  # far more than a device follows. Each search goes through them all


def _scanned(outline: Outline, stacks: list[Stack]) -> list[range]:
    scanned = []
    for scan in outline.scans:
        end = scan.end
        if end is None:
            end = min((stack.end for stack in stacks if stack.end > scan.start), default=0)
        scanned.append(range(scan.start, end))
    return scanned


def _pushed_frame(outline: Outline, cpu: Cpu) -> list[range]:
    """A Cortex-M's first frame is saved before any stack. So once a stack has begun, what is
    missing of that frame could not be read, and would be missing from a larger store too."""
    exc_return = outline.registers.get(cpu.pc, 0)
    if not cpu.is_trap_return(exc_return) or not (outline.stacks or outline.scans[1:]):
        return []
    frame = outline.registers.get(cpu.sp if ~exc_return & (THREAD | SPSEL) else REG_PSP, 0)
    return [range(frame, frame + BASIC_FRAME_SIZE)]


def _memory(crash: Crash, outline: Outline, program: Program) -> Memory:
    size = program.cpu.word_size
    stacks = [stack for stack in outline.stacks[:MAX_STACKS] if stack.start < stack.end]
    stacks += program.configuration.stacks
    scanned = _scanned(outline, stacks)
    outline.covered = scanned + [range(stack.start, stack.end) for stack in stacks]
    scanned += _pushed_frame(outline, program.cpu)
    is_cut = any(note.kind == "alarm" for note in crash.notes)
    end_code = stop.RECORD_CUT if is_cut else stop.COPY_ENDED
    return Memory(size, outline.words, stacks, outline.modes, Spans(scanned), is_cut, end_code)


def _assert_depth(frames: list[state.Frame], program: Program) -> int:
    """How many frames there are up to the assert's own function, if no crossing comes first."""
    for code in program.assert_code:
        for depth, frame in enumerate(frames, 1):
            if frame.crossing:
                break
            if frame.pc - frame.is_return_address in code and not frame.is_uncertain:
                return depth
    return 0


def _shown(frame: state.Frame, program: Program, is_first: bool) -> Registers:
    """Not a status register of which only the mode was kept, nor a PC that stands for none."""
    hidden = () if is_first else program.cpu.status
    if frame.found_by == FoundBy.LOST_FRAME:
        hidden = (*program.cpu.status, program.cpu.pc)
    return {n: value for n, value in frame.registers.items() if n not in hidden}


def _note_withheld(crash: Crash, program: Program, first: state.Frame, is_stacked: bool) -> None:
    names = program.cpu.machine.arch.registers
    stacked = STACKED_DATA if is_stacked and first.found_by != FoundBy.LOST_FRAME else ()
    crash.withheld = tuple(
        name
        for n, name in enumerate(names)
        if (n in stacked or name in crash.withheld) and n not in first.registers
    )


def _start_at_caller(crash: Crash, program: Program, result: cursor.Result, depth: int) -> bool:
    """As a dumper does, for an assert whose caller is certain."""
    crash.cause = Cause()
    if crash.event:
        crash.event.kinds = ("assert",)
    caller = result.frames[depth] if depth < len(result.frames) else None
    if not caller or caller.is_uncertain or caller.crossing:
        return False
    result.frames = [replace(caller, found_by=FoundBy.CONTEXT), *result.frames[depth + 1 :]]
    machine = program.cpu.machine
    preserved = {machine.arch.registers[n] for n in machine.callee_saved}
    crash.withheld = tuple(name for name in crash.withheld if name in preserved)
    return True


def unwind(crash: Crash, outline: Outline, program: Program) -> Frame | None:
    """Fills in the trace. Gives its first frame, if that is an assert's caller."""
    trace, cpu, registers = crash.traces[0], program.cpu, dict(outline.registers)
    if trace.end:
        return None
    is_return_address = cpu.begin(registers)
    walk = Walk(program, _memory(crash, outline, program))
    has_build = any(code.rows for code in program.codes)
    walk.max_frames = walk.max_frames if has_build else 1
    result = cursor.run(walk, Caller(registers, is_return_address, FoundBy.CONTEXT), True)
    if not has_build:  # the first frame is all that tells such crashes apart
        result.failure = None

    is_assert, depth = False, _assert_depth(result.frames, program)
    if depth:
        is_assert = _start_at_caller(crash, program, result, depth)
    if result.frames:
        first = result.frames[0]
        is_stacked = cpu.has_hardware_return and is_return_address and not is_assert
        _note_withheld(crash, program, first, is_stacked)
        if crash.event and not depth and short_by(cpu, first, first.sp):
            crash.event.kinds = tuple(dict.fromkeys((*crash.event.kinds, "stack-overflow")))
    fill_trace(trace, cpu, result)
    if not has_build:
        trace.end = End("first-frame-error", stop.NO_TABLES)
    trace.registers = {
        number: _shown(frame, program, is_first=not number)
        for number, frame in enumerate(result.frames)
        if frame.crossing or not number
    }
    return trace.frames[0] if is_assert else None
