"""A walk on the host as the lines of a trace, as core/dump/trace.c makes them on the device."""

from unspool.crash import notes
from unspool.crash.fold import Folder
from unspool.crash.model import FOUND_BY, End, Frame, Note, Trace, printable
from unspool.crash.wording import say, say_code
from unspool.generated import items
from unspool.walk import state, stop
from unspool.walk.cpus import Cpu
from unspool.walk.cursor import Result
from unspool.walk.overflow import short_by
from unspool.walk.state import Crossing
from unspool.walk.stop import Detail, Stop

_DETAILS = {
    Detail.SMASHED: "!!! damaged return address in the word at 0x{word}; its value was not kept",
    Detail.SMASHED_OR_UNDECLARED: (
        "!!! the return address in the word at 0x{word} was not kept:"
        " it is damaged, or leads to code outside the declared images"
    ),
    Detail.PC_DROPPED: "!!! the interrupted PC was not kept, since it is in no declared image",
    Detail.HOOK: items.STEP_FAILED + ": only the device can run this region's hook",
}


def _step_error(cpu: Cpu, failure: Stop, callee_pc: int) -> Note:
    code, address = failure.code, failure.address or 0
    if failure.detail in _DETAILS:
        return Note("error", say(_DETAILS[failure.detail], address, cpu.word_size) + say_code(code))
    # An address in no image is a damaged return address, unless it is the frame's own PC.
    is_wild = code == stop.no_image_code(address) and address != callee_pc
    is_damage = not failure.detail and (is_wild or code == stop.NOT_AFTER_CALL)
    return notes.step_error(code, address, is_damage, cpu.word_size)


def _name(text: str | None) -> str | None:
    return text and printable(text)


def _crossing(callee: state.Frame, frame: state.Frame) -> Note:
    stub = callee.site.region
    trap = _name(stub.layout.name) if stub and stub.layout else None
    return notes.crossing(frame.crossing, frame.stack.end != 0, _name(frame.stack.name), trap)


def _overflow(cpu: Cpu, frame: state.Frame, sp: int) -> list[Note]:
    size = short_by(cpu, frame, sp)
    return [notes.overflow(size, _name(frame.stack.name))] if size else []


def _lines(cpu: Cpu, frames: list[state.Frame]) -> list[Frame | Note]:
    callee = context = frames[0]
    lines: list[Frame | Note] = [*_overflow(cpu, context, context.sp)]
    folder = Folder(lines)
    for number, frame in enumerate(frames):
        # Guess after guess through code with no rows needs its reason only once.
        reason = frame.reason
        if reason and folder.has_room and not (callee.reason and callee.reason.code == reason.code):
            folder.flush()
            lines.append(_step_error(cpu, reason, callee.pc))
        if frame.crossing:
            folder.flush()
            lines.append(_crossing(callee, frame))
            # If the frames before it have overflowed its stack, the innermost shows by how much.
            innermost = context if frame.crossing == Crossing.OVERFLOW else frame
            lines += _overflow(cpu, frame, innermost.sp)
            context = frame
        how = FOUND_BY[frame.found_by]
        folder.add(Frame(number, frame.pc, frame.is_return_address, how, frame.is_uncertain))
        callee = frame
    folder.flush()
    return lines


def fill_trace(trace: Trace, cpu: Cpu, result: Result) -> None:
    frames, failure = result.frames, result.failure
    trace.lines = _lines(cpu, frames) if frames else []
    if failure and result.verdict == "foreign-mode":
        trace.lines.append(notes.foreign(failure.code, failure.address, failure.sp, cpu.word_size))
    elif failure and frames and failure.code != stop.RECORD_CUT:
        trace.lines.append(_step_error(cpu, failure, frames[-1].pc))
    trace.end = End(result.verdict, result.code)
