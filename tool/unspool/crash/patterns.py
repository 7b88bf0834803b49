"""One regular expression for the lines of a log, made from the phrases that the device prints.

Each is known by its own shape, so anything may come before and after it. The leftmost match counts,
so a message or a name in quotes cannot pass for a line of its own."""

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


def _from_stack() -> str:
    return _either(p(items.FROM_STACK), p(items.FROM_NO_STACK))


def _code(pattern: str) -> str:
    return p(items.CODE_BEGINS) + pattern + p(items.CODE_ENDS)


# What the decoder's own output has besides, by which it can be decoded again.
DECODED = "=== decoded from the record above"
AT_ENTRY = "  (at its entry)"
SOURCE_TEXT = "    line {decimal} reads: "
DEADLOCK = "*** deadlock"
TIMELINE, TIMELINE_ENTRY = "=== timeline: ", " ms: "

_KINDS = r"[\w+-]*"
_TIME = r"^ +[-+][\d,]{1,30}\.\d{3}"
_HEX = "[0-9a-fA-F]"
# A cause's details nearly always end in a register's value, in brackets.
_DETAILS = r"(?:: [\w ,;:-]{1,800}?)?(?: \([\w ,-]{0,80}(?:0[xX]\w+|vector \d+)\))+"
_CAUSE = causes.NAME_PATTERN + _either(_DETAILS, causes.REASONS_PATTERN)

# By the kind of line, its pieces.
_LINES = {
    "event": (
        p(items.EVENT) + _group("kinds", _KINDS),
        p(items.EVENT_NUMBER, "sequence") + p(items.EVENT_CPU, "cpu"),
        _maybe(_group("clock", any_of(*CLOCKS)) + _group("time", r"\d{1,14}\.\d{6}")),
        _maybe(r" \([\d :-]{19} UTC\)"),
        _maybe(p(items.EVENT_MESSAGE, "message")),
    ),
    "assertion": (p(items.SOURCE_FILE, "file", "[ !#-~]{1,79}?"), p(items.SOURCE_LINE, "line")),
    "label": (p(items.LABEL, "label_text"),),
    "origin": (p(items.ORIGIN), _group("place", r"[\w-]+"), _identity("place")),
    "overflow": (p(items.OVERFLOW), p(items.SHORT_BY)),
    "cause": (_either(p(items.NO_CAUSE), p(items.CAUSE) + _group("cause_text", _CAUSE)),),
    "image": (
        _group("machine", any_of(*(machine.name for machine in MACHINES.values()))),
        _either(p(items.BUILD) + _group("build", _HEX + "{2,64}"), p(items.NO_BUILD)),
        p(items.LOADED_AT, "start"),
        _maybe(_group("checked", p(items.CHECKED))),
        _maybe(p(items.BIAS, "bias")),
        _maybe(p(items.IMAGE_NAME, "name")),
    ),
    "found_image": (
        p(items.FOUND_IMAGE) + _maybe(p(items.QUOTED, "found_name")),
        _either(p(items.BUILD) + _group("found_build", _HEX + "{2,64}"), p(items.NO_BUILD)),
        p(items.LOADED_AT, "found_start") + p(items.IMAGE_SIZE, "found_size"),
        _maybe(p(items.BIAS, "found_bias")),
    ),
    "frame": (
        p(items.FRAME_DIGIT, "number") + p(items.WORD, "pc"),  # which matches FRAME_DIGITS too
        "(?! +in )",  # as a debugger's or a sanitizer's has
        _maybe(
            p(items.FUNCTION, "function", "[!#-~](?:(?! 0[xX])[ !#-~]){0,78}?")
            + p(items.FUNCTION_OFFSET, "offset")
        ),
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
    "switch": (any_of(*items.CROSSING.phrases.values()), _from_stack()),
    "trap": (p(items.NAMED_TRAP, value="(?:(?!--- )[ !#-~]){0,79}?"), _from_stack()),
    "error": (any_of(items.DAMAGED_RETURN, items.STEP_FAILED), _code(r"\w+")),
    "check": (p(items.CHECK, "check_value"),),
    "end": (p(items.END), _group("verdict", "[a-z-]+"), _code(_group("code", r"\w+"))),
    "another_cpu": (
        p(items.CPU, "cpu_number"),
        _maybe(_group("silent", p(items.CPU_SILENT)), p(items.CPU_STACK, "cpu_stack")),
    ),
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
            + _either(
                any_of(items.FAULTED, items.FAULTED_AT) + _maybe(p(items.FAULT_CAUSE) + _CAUSE),
                p(items.STOPPED_BY_EVENT) + _KINDS,
            ),
        ),
    ),
    "fact": (p(items.FACT, "fact_name"), p(items.FACT_VALUE, "fact_value")),
    "tally": (
        p(items.TALLY, "crash_number"),
        p(items.TALLY_REPEATS, "repeats") + _maybe(_group("more_repeats", p(items.OR_MORE))),
        p(items.TALLY_UNSAVED, "unsaved") + _maybe(_group("more_unsaved", p(items.OR_MORE))),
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
    "record": (
        r"(?i:unspool-record) +(?P<index>\d{1,7})(?!\w)",
        _maybe(f" +(?P<data>(?:{_HEX}{{2}})+) +(?P<crc>{_HEX}{{8}})", r"(?: +\w+){1,2}?(?= last)"),
        _maybe(r" +(?P<is_last>(?i:last))\b"),
    ),
    "chunk": (r"(?i:unspool-chunk) +", _group("chunk_data", _HEX + "+")),
    "decoded": (p(DECODED),),
    "remark": (_either(p(SOURCE_TEXT), p(DEADLOCK), _TIME + p(TIMELINE_ENTRY)), ".*"),
}

LINE = re.compile(
    _either(*(_group(kind, "".join(pieces)) for kind, pieces in _LINES.items())), re.ASCII
)

# What a frame's line may have anywhere after its address.
MARK = re.compile(
    _either(
        _group("returns", p(items.RETURN_ADDRESS.strip())),
        _group("enters", p(AT_ENTRY.strip())),
        _group("rests", p(items.RESTS_ON_GUESS.strip())),
        _group("doubt", any_of(*(phrase.strip() for phrase in items.FOUND_BY.phrases.values()))),
        r"\(guess: (?P<guess>[a-z ]+)\)",  # one of a later release
    )
)
# What is left of a guess's mark when its line is wrapped.
BROKEN_MARK = re.compile(r"\(guess:|\(rests\b")
# What follows the start of a line whose end is lost. The check covers none of these kinds.
GOES_ON = re.compile(
    r"""(?::|,|, \w+ time|, stack|, used|, peak|, held.{0,8}|, with.{0,2}|: ".*| "[^"]*)$"""
)
