"""One regular expression for the lines of a report, made from the phrases that the device prints.

Anything may come before a line, such as a timestamp. The leftmost match counts, so a message or a
name in quotes cannot pass for a line of its own."""

import re

from unspool.crash import causes
from unspool.crash.wording import CLOCKS, any_of
from unspool.crash.wording import pattern as p
from unspool.generated import items
from unspool.machines import MACHINES


def _either(*patterns: str) -> str:
    return f"(?:{'|'.join(patterns)})"


def _maybe(*patterns: str) -> str:
    return _either(*patterns) + "?"


def _group(name: str, pattern: str) -> str:
    return f"(?P<{name}>{pattern})"


def _identity(who: str) -> str:
    number = _either(p(items.POINTER_ID, f"{who}_pointer"), p(items.SMALL_ID, f"{who}_id"))
    return number + _maybe(p(items.QUOTED, f"{who}_name"))


def _code(pattern: str) -> str:
    return p(items.CODE_BEGINS) + pattern + p(items.CODE_ENDS)


_ANY_MORE = "[ !#-~]*"
_FROM = _either(p(items.FROM_STACK), p(items.FROM_NO_STACK))
_DOUBT = _either(
    any_of(*items.FOUND_BY.phrases.values()),
    r" +\(guess: (?P<guess>[a-z ]+)\)",  # one of a later release
)

# By the kind of line, its pieces.
_LINES = {
    "event": (
        p(items.EVENT) + _group("kinds", r"[\w+-]*"),
        p(items.EVENT_NUMBER, "sequence") + p(items.EVENT_CPU, "cpu"),
        _maybe(_group("clock", any_of(*CLOCKS)) + _group("time", r"\d{1,14}\.\d{6}")),
        _maybe(p(items.EVENT_MESSAGE, "message")),
    ),
    "assertion": (p(items.SOURCE_FILE, "file", "[ !#-~]{1,79}"), p(items.SOURCE_LINE, "line")),
    "label": (p(items.LABEL, "label_text"),),
    "origin": (p(items.ORIGIN), _group("place", r"[\w-]+"), _identity("place")),
    "overflow": (p(items.OVERFLOW), p(items.SHORT_BY)),
    "cause": (
        _either(
            p(items.NO_CAUSE),
            p(items.CAUSE)
            + _group("cause_text", causes.NAME_PATTERN + _maybe(r"(?::| \()" + _ANY_MORE)),
        ),
    ),
    "image": (
        _group("machine", any_of(*(machine.name for machine in MACHINES.values()))),
        _either(p(items.BUILD) + _group("build", "[0-9a-f]+"), p(items.NO_BUILD)),
        p(items.LOADED_AT, "start"),
        _maybe(p(items.BIAS, "bias")),
        _maybe(p(items.IMAGE_NAME, "name")),
    ),
    "frame": (
        p(items.FRAME_DIGIT, "number") + p(items.WORD, "pc"),  # which matches FRAME_DIGITS too
        _maybe(
            p(items.FUNCTION, "function", "[!#-~][ !#-~]{0,78}?")
            + p(items.FUNCTION_OFFSET, "offset")
        ),
        _maybe(_group("returns", p(items.RETURN_ADDRESS))),
        _maybe(_group("doubt", _DOUBT), _group("rests", p(items.RESTS_ON_GUESS))),
    ),
    "repeat": (
        _either(p(items.REPEATED_FRAME), p(items.CYCLE_FROM, "first") + p(items.CYCLE_TO, "last")),
        _either(p(items.REPEATS, "turns"), p(items.REPEATS_ONCE)),
    ),
    "omission": (p(items.OMISSION, "omitted"),),
    "foreign": (
        _either(
            p(items.OTHER_SECURITY_STATE),
            any_of(items.COMPAT_CODE, items.UNPRIVILEGED_CODE)
            + p(items.FOREIGN_PC)
            + p(items.FOREIGN_SP),
        ),
    ),
    "switch": (any_of(*items.CROSSING.phrases.values()), _FROM),
    "trap": (p(items.NAMED_TRAP), _FROM),
    "error": (any_of(items.DAMAGED_RETURN, items.STEP_FAILED), _code(r"\w+")),
    "end": (p(items.END), _group("verdict", "[a-z-]+"), _code(_group("code", r"\w+"))),
    "task": (
        p(items.TASK) + _identity("task") + _group("state", ", [a-z]+"),
        _maybe(p(items.TASK_STACK, "stack")),
        _maybe(p(items.TASK_USED, "used")),
        _maybe(p(items.TASK_PEAK, "peak")),
    ),
    "wait": (
        p(items.WAITS_FOR),
        _group("wait_kind", any_of(*items.WAIT_KIND.phrases.values(), items.WAIT_KIND.other)),
        _maybe(_identity("object")),
        _maybe(p(items.HELD_BY) + _identity("holder")),
        _maybe(_group("timeout", p(items.WITH_TIMEOUT))),
    ),
    "damage": (p(items.DAMAGE),),
    "alarm": (
        _either(
            any_of(*filter(None, items.ENDING.phrases.values()), items.ENDING.other),
            any_of(items.THE_REPORT, items.THE_AGENT, items.A_HOOK)
            + any_of(items.FAULTED, items.STOPPED_BY_EVENT.rstrip())
            + _ANY_MORE,
        ),
    ),
    "dump": (p(items.MORE_TASKS),),
    "saved": (p(items.END_OF_RECORD, "later"),),
    "state_line": (
        _either(
            p(items.REGISTERS) + rf"(?:{p(items.SPACE)}\w+{p(items.REGISTER_VALUE)})+",
            p(items.WITHHELD) + rf"(?:{p(items.SPACE)}\w+)+",
            p(items.MEMORY) + f"(?:{p(items.MEMORY_BYTE)})+",
            p(items.MEMORY_SAVED),
        ),
    ),
}

LINE = re.compile(
    _either(*(_group(kind, "".join(pieces)) for kind, pieces in _LINES.items())) + "$", re.ASCII
)
