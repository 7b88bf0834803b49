"""The walk of an outline, and what it shows about the event."""

from dataclasses import replace

from unspool.crash.model import Cause, Crash, End, Frame, Origin, Outline, Task, Trace
from unspool.crash.walked import fill_trace
from unspool.generated.cortex_m import REG_CFSR, REG_PSP, REG_XPSR
from unspool.spans import Spans
from unspool.stacks import Stack
from unspool.walk import cursor, state, stop
from unspool.walk.cpus import BASIC_FRAME_SIZE, CFSR_STKOF, Cpu, Registers
from unspool.walk.exception import SPSEL, STACKED_DATA, THREAD, XPSR_EXCEPTION
from unspool.walk.memory import Memory
from unspool.walk.overflow import short_by
from unspool.walk.program import Program
from unspool.walk.state import Caller, FoundBy, Walk

FIRST_INTERRUPT = 16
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
    if outline.switch:  # a task's stack may lie within the main one's range
        stacks.sort(key=lambda stack: stack.end)
    stacks += program.configuration.stacks
    scanned = _scanned(outline, stacks)
    outline.covered = scanned + [range(stack.start, stack.end) for stack in stacks]
    scanned += _pushed_frame(outline, program.cpu)
    is_cut = any(note.kind == "alarm" for note in crash.notes)
    end_code = stop.RECORD_CUT if is_cut else stop.COPY_ENDED
    # Elsewhere than on a Cortex-M, the cut may have cost a trap frame that is on no stack.
    knows_all = program.configuration.has_all_stacks and program.cpu.has_hardware_return
    may_lack = is_cut and not knows_all
    return Memory(size, outline.words, stacks, outline.modes, Spans(scanned), may_lack, end_code)


def _assert_depth(frames: list[state.Frame], program: Program) -> int:
    """How many frames there are up to the assert's own functions, if no crossing comes first."""
    found = 0
    for depth, frame in enumerate(frames if program.assert_code else (), 1):
        if frame.crossing or frame.is_uncertain:
            break
        if any(frame.pc - frame.is_return_address in code for code in program.assert_code):
            found = depth
        elif found:  # an earlier assert may be further out
            break
    return found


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
    if crash.event and crash.event.kinds == ("fault",):
        crash.event.kinds = ("assert",)
    caller = result.frames[depth] if depth < len(result.frames) else None
    if not caller or caller.is_uncertain or caller.crossing:
        return False
    result.frames = [replace(caller, found_by=FoundBy.CONTEXT), *result.frames[depth + 1 :]]
    machine = program.cpu.machine
    preserved = {machine.arch.registers[n] for n in machine.callee_saved}
    crash.withheld = tuple(name for name in crash.withheld if name in preserved)
    return True


def _fill(trace: Trace, program: Program, result: cursor.Result) -> None:
    fill_trace(trace, program.cpu, result)
    trace.registers = {
        number: _shown(frame, program, is_first=not number)
        for number, frame in enumerate(result.frames)
        if frame.crossing or not number
    }


def _note_use(task: Task, stack: Stack, sp: int) -> None:
    if task.stack_size and (stack.reaches(sp) or 0 < stack.floor < sp <= stack.end):
        task.stack_used = stack.end - sp
        if task.stack_peak is not None:
            task.stack_peak = max(task.stack_peak, task.stack_used)


def _unwind_task(crash: Crash, trace: Trace, program: Program) -> None:
    outline, task = trace.outline, trace.task
    assert outline and task
    if not outline.scans and any(note.kind == "alarm" for note in crash.notes):
        trace.end = End("truncated", stop.RECORD_CUT)
        return
    outline.stacks = [replace(stack, name=task.name) for stack in outline.stacks]
    registers = dict(outline.registers)
    first = Caller(registers, program.cpu.begin(registers), FoundBy.CONTEXT)
    result = cursor.run(Walk(program, _memory(crash, outline, program)), first, True)
    _fill(trace, program, result)
    if result.frames and outline.stacks:
        _note_use(task, outline.stacks[0], result.frames[0].sp)


def _note_running_task(crash: Crash, program: Program, frames: list[state.Frame]) -> None:
    """The device has named that task. Only the walk tells how deep it was, and on a Cortex-M
    whether the event was in an interrupt."""
    entered = [frame for number, frame in enumerate(frames) if frame.crossing or not number]
    for task in (trace.task for trace in crash.traces if trace.task):
        if task.state == "running" and task.name == entered[-1].stack.name:
            _note_use(task, entered[-1].stack, entered[-1].sp)
    number = frames[0].registers.get(REG_XPSR, 0) & XPSR_EXCEPTION
    if program.cpu.has_hardware_return and number >= FIRST_INTERRUPT:
        crash.origin = Origin("IRQ", number - FIRST_INTERRUPT, None)
    elif program.cpu.has_hardware_return and number:
        crash.origin = Origin("IRQ", number, "system exception")


def unwind(crash: Crash, outline: Outline, program: Program) -> Frame | None:
    """Fills in the traces. Gives the first frame, if that is the caller of an assert of which the
    device has said nothing."""
    trace, cpu, registers = crash.traces[0], program.cpu, dict(outline.registers)
    if trace.end:
        return None
    is_unnamed = bool(crash.event and crash.event.kinds == ("fault",))
    is_return_address = cpu.begin(registers)
    walk = Walk(program, _memory(crash, outline, program), outline.switch)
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
        has_hit_limit = cpu.has_hardware_return and first.registers.get(REG_CFSR, 0) & CFSR_STKOF
        if crash.event and not depth and (has_hit_limit or short_by(cpu, first, first.sp)):
            crash.event.kinds = tuple(dict.fromkeys((*crash.event.kinds, "stack-overflow")))
        if outline.switch:
            _note_running_task(crash, program, result.frames)
    _fill(trace, program, result)
    if not has_build:
        trace.end = End("first-frame-error", stop.NO_TABLES)
    for parked in crash.traces if has_build else ():
        if parked.outline:
            _unwind_task(crash, parked, program)
    return trace.frames[0] if is_assert and is_unnamed else None
