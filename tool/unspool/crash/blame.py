"""Which frames of a crash are the program's fault, and which only report it."""

import re
from collections.abc import Callable, Sequence
from fnmatch import translate

from unspool.crash.model import Crash, Frame, Note

_IN_HANDLERS = ("fault",), ("watchdog",), ("stack-overflow",)
# Functions that report a failure, and so are at the top of every such trace.
HANDLERS = (
    *("unspool_*", "print_trace", "abort", "raise", "*panic", "panic_*", "oops", "die", "bug"),
    *("assert", "assert_*", "_*assert*", "*assert_fail*", "*assert*handler", "vassertcalled"),
    *(
        "fault_handler*",
        "*[!e]fault_handler*",
        "*fatal_error*",
        "error_handler",
        "__stack_chk_fail",
        "vapplication*hook",
    ),
)
BETWEEN_NAMES = re.compile(r"(?<!operator)(?<!operator\|)\|")  # of functions with identical code


def culprits(crash: Crash) -> list[Frame]:
    """A handler that captured its own registers is above the first trap."""
    lines = crash.traces[0].lines
    in_handler = crash.event and crash.event.kinds in _IN_HANDLERS
    if in_handler and not (crash.cause and crash.cause.text):
        traps = (
            i for i, line in enumerate(lines) if isinstance(line, Note) and line.kind == "trap"
        )
        lines = lines[next(traps, 0) :]
    return [line for line in lines if isinstance(line, Frame)]


def may_start_in_handler(crash: Crash) -> bool:
    return not crash.cause or not crash.cause.text or crash.cause.may_be_deliberate


def handler_test(patterns: Sequence[str] = ()) -> Callable[[str], bool]:
    """Tells whether a function only reports a failure."""
    matches = re.compile("|".join(map(translate, (*HANDLERS, *patterns))), re.IGNORECASE).match
    return lambda function: all(
        matches(name.split("(")[0]) for name in BETWEEN_NAMES.split(function)
    )
