"""The lines of a trace that are not frames, in the report's words. A record's parts and a walk on
the host both come here."""

from unspool.crash.model import Note
from unspool.crash.wording import UNNAMED, say, say_code
from unspool.generated import items
from unspool.walk.stop import COMPAT_MODES, SECURITY_BOUNDARY


def overflow(short_by: int, stack: str | None) -> Note:
    return Note("overflow", say(items.OVERFLOW, stack or UNNAMED) + say(items.SHORT_BY, short_by))


def repeat(last: int, period: int, turns: int) -> Note:
    """`last` is the number of the frame before it."""
    cycle = say(items.CYCLE_FROM, last + 1 - period) + say(items.CYCLE_TO, last)
    what = say(items.REPEATED_FRAME, last) if period == 1 else cycle
    times = say(items.REPEATS_ONCE if turns == 1 else items.REPEATS, turns)
    return Note("repeat", (what + times).lstrip(), period)


def omission(frames: int) -> Note:
    return Note("omission", say(items.OMISSION, frames).lstrip())


def crossing(kind: int, has_stack: bool, stack: str | None, trap: str | None) -> Note:
    is_trap = kind not in items.CROSSING.phrases
    what = say(items.NAMED_TRAP, trap) if is_trap and trap else items.CROSSING.of(kind)
    where = say(items.FROM_STACK if has_stack else items.FROM_NO_STACK, stack or UNNAMED)
    return Note("trap" if is_trap else "switch", what + where)


def step_error(code: str, address: int, is_damage: bool, word_size: int) -> Note:
    what = say(items.DAMAGED_RETURN if is_damage else items.STEP_FAILED, address, word_size)
    return Note("error", what + say_code(code))


def foreign(code: str, pc: int | None, sp: int | None, word_size: int) -> Note:
    """An outline drops such a context's PC and SP."""
    if code == SECURITY_BOUNDARY:
        return Note("foreign", say(items.OTHER_SECURITY_STATE))
    text = items.COMPAT_CODE if code in COMPAT_MODES else items.UNPRIVILEGED_CODE
    if pc is None:
        return Note("foreign", text + items.FOREIGN_PC.partition(":")[0])
    text += say(items.FOREIGN_PC, pc, word_size)
    return Note("foreign", text + ("" if sp is None else say(items.FOREIGN_SP, sp, word_size)))
