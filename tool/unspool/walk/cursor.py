"""A whole walk: step after step, a guess where one fails, and the verdict."""

from dataclasses import dataclass

from unspool.stacks import NO_STACK
from unspool.tables.configuration import Role
from unspool.walk import stop
from unspool.walk.accept import accept
from unspool.walk.guess import GUESSES
from unspool.walk.state import Caller, Crossing, FoundBy, Frame, Walk
from unspool.walk.step import step_by_table
from unspool.walk.stop import Detail, Stop
from unspool.walk.switch import step_out_of_switch
from unspool.walk.trap import step_by_layout

# A guess may read a thousand words, so these bound the time that one walk takes.
MAX_GUESSES = 1024

_LIMITS = stop.TOO_MANY_FRAMES, stop.TOO_MANY_CROSSINGS
_FOREIGN = *stop.COMPAT_MODES, stop.SECURITY_BOUNDARY, stop.KERNEL_ADDRESS
_VERDICTS = dict.fromkeys((*_LIMITS, stop.COPY_ENDED, stop.RECORD_CUT), "truncated")
_VERDICTS |= dict.fromkeys(_FOREIGN, "foreign-mode") | {stop.PATCHED: "patching-failed"}
_FINAL = {*_VERDICTS, stop.OUTERMOST, stop.NO_PROGRESS, stop.TRAP_FRAME_INCOMPLETE}


@dataclass(slots=True)
class Result:
    frames: list[Frame]
    verdict: str
    code: str
    failure: Stop | None  # None if it reached an outermost frame


def _step(walk: Walk) -> None:
    """What the configuration says of the frame's code comes before its row."""
    region = walk.frame.site.region
    if walk.switch and step_out_of_switch(walk):
        return
    if not region or region.role == Role.TRAMPOLINE:
        step_by_table(walk)
    elif region.layout:
        step_by_layout(walk, region.layout)
    elif region.role == Role.ROOT:
        raise Stop(stop.OUTERMOST)
    else:
        raise Stop("ERR_HOOK_FAILED", detail=Detail.HOOK)


def _is_at_entry(walk: Walk, failure: Stop) -> bool:
    """An outline keeps neither a zero return address nor LR's value at reset."""
    frame, site = walk.frame, walk.frame.site
    if failure.code in (stop.OUTERMOST, *_LIMITS) or site.region:
        return False
    if not site.code or not site.code.entries:
        return False
    if site.code.entries.hold(site.code.linked(frame.pc - frame.is_return_address)):
        return True
    is_dropped = failure.detail in (Detail.SMASHED, Detail.AT_TOP) and walk.cpu.has_hardware_return
    return bool(is_dropped and site.row and site.row.function in site.code.entries.tail_called)


def _may_start_task(frame: Frame) -> bool:
    """Whether no call names its function."""
    code, row = frame.site.code, frame.site.row
    survey = code.rows.whole.survey if code and code.rows and not frame.is_uncertain else None
    study = survey.studies.get(row.function) if survey and row else None
    return bool(study and not study.is_called)


def _unread_code(walk: Walk, code: str, address: int) -> str:
    """An address that was not saved, or is on an unknown stack or just off either end of the
    frame's, has a better explanation than corruption."""
    frame, stack = walk.frame, walk.frame.stack
    if frame.sp <= address < stack.start:
        return stop.STACK_OVERFLOW
    if walk.memory.is_missing(address) and not stack.start <= address < frame.sp <= stack.end:
        return walk.memory.end_code
    if address < frame.sp or code == stop.BAD_LINK:
        return code
    if stack is NO_STACK:
        return stop.SP_OUTSIDE_STACKS
    return stop.COPY_ENDED if stack.is_partial and address >= stack.end else code


def _explain(walk: Walk, failure: Stop) -> Stop:
    if _is_at_entry(walk, failure):
        return Stop(stop.OUTERMOST)
    if failure.detail == Detail.AT_TOP:
        if _may_start_task(walk.frame):
            return Stop(stop.OUTERMOST, detail=Detail.AT_TOP)
        failure.detail = Detail.SMASHED
    if failure.unread is not None:
        failure.code = _unread_code(walk, failure.code, failure.unread)
    if failure.detail == Detail.SMASHED:
        if walk.frame.is_uncertain:  # the guess is likelier to be wrong than the stack
            failure.detail = Detail.MISPLACED
        elif walk.program.has_undeclared_calls:
            failure.code, failure.detail = stop.NO_IMAGE, Detail.SMASHED_OR_UNDECLARED
    if failure.address is None and failure.detail != Detail.PC_DROPPED:
        failure.address = walk.frame.pc
    return failure


def _is_in_dropped_user_code(failure: Stop) -> bool:
    return failure.detail == Detail.PC_DROPPED and failure.address is None


def _may_guess(walk: Walk, failure: Stop) -> bool:
    """Where the configuration has said how to step, or that there is no step, a guess adds nothing.
    Nor does one past a smashed return address, where the words that follow are in doubt too."""
    is_smashed = failure.detail in (Detail.SMASHED, Detail.SMASHED_OR_UNDECLARED)
    is_final = failure.code in _FINAL or is_smashed or _is_in_dropped_user_code(failure)
    return not is_final and not walk.frame.site.region


def _recover(walk: Walk, failure: Stop) -> Stop | None:
    """Moves to a guessed caller, or gives what ends the walk."""
    for guess in GUESSES if _may_guess(walk, failure) else ():
        try:
            guess(walk)
        except Stop as refusal:
            if refusal.code == stop.TOO_MANY_FRAMES:
                return Stop(refusal.code, walk.frame.pc)
        else:
            walk.frame.reason = failure
            return None
    return failure


def _verdict_at_root(walk: Walk, end: Stop) -> str:
    """A word that was dropped at the top of a stack may not have been planted after all."""
    site = walk.frame.site
    is_declared = site.root or (site.region and site.region.role == Role.ROOT)
    is_declared = is_declared or walk.is_at_marked_root
    if (walk.program.has_roots and not is_declared) or end.detail == Detail.AT_TOP:
        return "unexpected-root"
    return "recovered" if walk.frame.is_uncertain else "complete"


def _verdict_of_failure(walk: Walk, failure: Stop) -> str:
    frame, site = walk.frame, walk.frame.site
    if failure.code in _VERDICTS:
        return _VERDICTS[failure.code]
    if _is_in_dropped_user_code(failure):
        return "foreign-mode"
    if not site.code and not site.region and walk.cpu.is_unprivileged(frame.registers):
        failure.sp, failure.code = frame.registers.get(walk.cpu.sp), stop.NO_IMAGE
        return "foreign-mode"
    if site.region and site.region.role == Role.TRAMPOLINE:
        return "in-trampoline"
    if frame.found_by == FoundBy.FRAME_POINTER:
        return "frame-pointer-error"
    return "cfi-error" if len(walk.frames) > 1 else "first-frame-error"


def _conclude(walk: Walk, failure: Stop) -> Result:
    if failure.code != stop.OUTERMOST:
        verdict = _verdict_of_failure(walk, failure)  # which may change its code
        return Result(walk.frames, verdict, failure.code, failure)
    reasons = (frame.reason.code for frame in walk.frames if frame.reason)
    return Result(walk.frames, _verdict_at_root(walk, failure), next(reasons, stop.OK), None)


def run(walk: Walk, first: Caller, may_be_planted: bool) -> Result:
    """From the first frame's registers, which it may change."""
    try:
        if walk.cpu.pc not in first.registers:
            raise Stop("ERR_EMPTY_STACK")
        accept(walk, first, Crossing.NONE if may_be_planted else Crossing.TRAP)
    except Stop as error:
        return _conclude(walk, _explain(walk, error.bare()))
    for _ in range(MAX_GUESSES + 1):
        try:
            while True:
                _step(walk)
        except Stop as error:
            failure = _explain(walk, error.bare())
        if end := _recover(walk, failure):
            return _conclude(walk, end)
    return _conclude(walk, Stop(stop.TOO_MANY_FRAMES, walk.frame.pc))
