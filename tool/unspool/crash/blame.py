"""Which frames of a crash are the program's fault, and which only report it."""

import re
from collections.abc import Callable, Iterable, Sequence
from fnmatch import translate

from unspool.crash.model import Crash, Frame, Note, Trace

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
# What a kernel's vector stub calls for any exception. If that gives up, the trapped code failed.
_IS_DISPATCHER = re.compile(
    r"(\w*_)?(exception|trap|page_fault)(_handler)?|kerneltrap|\w*_abort_handler", re.IGNORECASE
).fullmatch
BETWEEN_NAMES = re.compile(r"(?<!operator)(?<!operator\|)\|")  # of functions with identical code

NameTest = Callable[[str], bool]
Names = Callable[[Frame], Iterable[str]]  # of a frame's functions, inlined ones too


def _is_trap(line: Frame | Note) -> bool:
    return isinstance(line, Note) and line.kind == "trap"


def _past_dispatcher(trace: Trace, names: Names, only_reports: NameTest) -> int:
    """How many lines show only that a trap's handler gave up: the panic, the dispatcher, and its
    stub, whatever that is called. A trace that is still coming in may so far have no others."""
    is_dispatched = has_stub = False
    for at, line in enumerate(trace.lines):
        if isinstance(line, Note):
            return at if is_dispatched and _is_trap(line) else 0
        if has_stub:
            return 0
        for name in names(line):
            if _IS_DISPATCHER(name):
                is_dispatched = True
            elif not only_reports(name):
                has_stub = True
                if not is_dispatched:
                    return 0
    return len(trace.lines) if is_dispatched and not trace.end else 0


def culprits(crash: Crash, names: Names, only_reports: NameTest) -> list[Frame]:
    """A handler that captured its own registers is above the first trap."""
    trace, first = crash.traces[0], 0
    if not (crash.cause and crash.cause.text):
        if crash.event and crash.event.kinds in _IN_HANDLERS:
            first = next((at for at, line in enumerate(trace.lines) if _is_trap(line)), 0)
        elif crash.machine and crash.machine.name != "cortex-m":  # which has no stubs
            first = _past_dispatcher(trace, names, only_reports)
    return [line for line in trace.lines[first:] if isinstance(line, Frame)]


def may_start_in_handler(crash: Crash) -> bool:
    return not crash.cause or not crash.cause.text or crash.cause.may_be_deliberate


def handler_test(patterns: Sequence[str] = ()) -> NameTest:
    """Tells whether a function only reports a failure."""
    matches = re.compile("|".join(map(translate, (*HANDLERS, *patterns))), re.IGNORECASE).match
    return lambda function: all(
        matches(name.split("(")[0]) for name in BETWEEN_NAMES.split(function)
    )
