"""The lines of a printed report, as docs/report.md describes them.

Anything may come before one, such as a timestamp. The leftmost match counts, so a message or a name
in quotes cannot pass for a line of its own."""

import re
from collections.abc import Iterator

from unspool.crash import causes
from unspool.crash.model import (
    Cause,
    Crash,
    End,
    Event,
    Frame,
    Item,
    Label,
    LoadedImage,
    Note,
    Origin,
    Problem,
    Task,
)
from unspool.machines import MACHINES

_MACHINES = {machine.name: machine for machine in MACHINES.values()}
_HEX = r"0x(?:[0-9a-f]{16}|[0-9a-f]{8})"
_TEXT = r"[ !#-~]{0,79}"
_COUNT = r"\d[\d,]{0,12}"
_ID = r"(?:0x[0-9a-f]{1,16}|\d{1,8})"
_STACK = rf'(?:stack "{_TEXT}"|no known stack)'
_CAUSES = "|".join(map(re.escape, sorted(causes.NAMES))) + r"|(?:exception|interrupt)(?: \d+)?"

_LINES = {
    "event": r"=== event (?P<kinds>[\w+-]*), number (?P<sequence>\d{1,10}), CPU (?P<cpu>\d{1,10})"
    rf'(?:, (?P<clock>\w+) time (?P<time>\d{{1,14}}\.\d{{6}}))?(?:: "(?P<message>{_TEXT})")?',
    "label": rf'=== label "(?P<label_text>{_TEXT})"',
    "origin": rf'=== in (?P<place>[\w-]+) (?P<place_id>{_ID})(?: "(?P<place_name>{_TEXT})")?',
    "overflow": rf'\*\*\* stack overflow: stack "{_TEXT}" is short by at least {_COUNT} bytes',
    "cause": rf"\*\*\* (?:backtrace|(?P<cause_text>(?:{_CAUSES})(?:(?::| \()[ !#-~]*)?))",
    "image": rf"(?P<machine>{'|'.join(_MACHINES)}), (?:build (?P<build>[0-9a-f]+)|no build ID)"
    rf', loaded at (?P<start>{_HEX})(?:, bias (?P<bias>{_HEX}))?(?:, image "(?P<name>{_TEXT})")?',
    "frame": rf"#(?P<number>\d{{1,10}}) +(?P<pc>{_HEX})"
    r"(?: +(?P<function>[!#-~][ !#-~]{0,78}?)\+0x(?P<offset>[0-9a-f]+))?"
    r"(?P<returns> +\(return address\))?"
    r"(?: +\((?:guess: (?P<guess>[a-z ]+)|(?P<rests>rests on a guess)|(?P<lost>PC lost))\))?",
    "repeat": r"(?:frame #\d+|the cycle from #(?P<first>\d{1,10}) to #(?P<last>\d{1,10})) repeats "
    rf"(?P<turns>{_COUNT}) times?",
    "omission": rf"frames left out: (?P<omitted>{_COUNT})",
    "foreign": r"--- (?:other security state, not walked|(?:32-bit|unprivileged) code, "
    rf"not walked: pc {_HEX}, sp {_HEX})",
    "switch": rf"--- stack (?:switch|overflow), from {_STACK}",
    "trap": rf"--- {_TEXT}, from {_STACK}",
    "error": rf"!!! (?:damaged return address|step failed at) {_HEX} \(ERR_\w+\)",
    "end": r"end: (?P<verdict>[a-z-]+) \((?P<code>ERR_\w+)\)",
    "task": rf'=== task (?P<task_id>{_ID})(?: "(?P<task_name>{_TEXT})")?, (?P<state>[a-z]+)'
    + "".join(rf"(?:, {key} (?P<{key}>{_COUNT}))?" for key in ("stack", "used", "peak")),
    "dump": r"!!! (?:the record was cut (?:to fit|by a fault)|(?:the report|agent \d+|a hook) "
    r"(?:faulted|was stopped)[ !#-~]*)|=== more tasks are left out",
    "saved": rf"=== end of the saved record; later events: (?P<later>{_COUNT})",
    "state_line": rf"in #\d+:(?: \w+=[0-9a-f]+)+|at {_HEX}:(?: [0-9a-f]{{2}})+"
    rf"|=== bytes of memory saved: {_COUNT}",
}
_LINE = re.compile(
    "(?:" + "|".join(f"(?P<{kind}>{line})" for kind, line in _LINES.items()) + ")$", re.ASCII
)


def match_line(line: str) -> re.Match[str] | None:
    return _LINE.search(line)


def _count(text: str | None) -> int | None:
    return int(text.replace(",", "")) if text else None


def _number(text: str) -> int:
    return int(text, 16 if text.startswith("0x") else 10)


def _period(line: re.Match[str]) -> int:
    return (
        int(line["last"]) - int(line["first"]) + 1 if line["first"] else int(bool(line["repeat"]))
    )


def _gap(source: str, text: str) -> tuple[Problem, Note]:
    return Problem(source, text), Note("gap", f"!!! {text}")


class ReportReader:
    """Follows one CPU's reports. Nothing marks a dump's last line, so a crash is complete only when
    the next begins or the log ends."""

    def __init__(self) -> None:
        self.crash: Crash | None = None
        self._stage = 0
        self._next_frame = 0
        self._is_exact = self._is_uncertain = False

    def takes(self, line: re.Match[str]) -> bool:
        """Other software prints lines like these, so most count only within a report."""
        kind, crash = line.lastgroup, self.crash
        if kind in ("event", "cause", "image") or (kind == "frame" and line["number"] == "0"):
            return True
        if not crash:
            return False
        if kind == "frame" and crash.machine and len(line["pc"]) != len(crash.show(0)):
            return False
        return kind in ("task", "dump", "saved", "state_line", "end") or not crash.traces[-1].end

    def awaits(self, line: re.Match[str]) -> bool:
        """Whether it is the first frame of a trace whose heading has come."""
        return line["number"] == "0" and self.takes(line) and not self.begins_crash(line)

    def begins_crash(self, line: re.Match[str]) -> bool:
        stage = _STAGES.get(line.lastgroup or "")
        if not self.crash:
            return True
        if stage is not None:
            return stage < self._stage or (stage == self._stage and line.lastgroup != "image")
        trace = self.crash.traces[-1]
        return line["number"] == "0" and bool(trace.end or self._next_frame)

    def begin(self, source: str) -> None:
        self.crash = Crash(source, is_record=False)
        self._stage = 0
        self._begin_trace()

    def _begin_trace(self) -> None:
        self._next_frame, self._is_exact, self._is_uncertain = 0, True, False

    def finish(self) -> Iterator[Item]:
        """Closes a trace that the log did not."""
        if self.crash and self.crash.traces[-1].lacks_its_end:
            yield End("truncated", "ERR_RECORD_CUT")

    def read(self, line: re.Match[str], source: str) -> Iterator[Item | Problem]:
        assert self.crash
        kind = line.lastgroup or ""
        if kind not in ("overflow", "label", "origin"):
            self._stage = _STAGES.get(kind, len(_STAGES) + 1)
        if kind == "frame":
            yield from self._frame(line, source)
        elif kind == "task":
            yield from self.finish()
            self._begin_trace()
            figures = map(_count, line.group("stack", "used", "peak"))
            yield Task(_number(line["task_id"]), line["task_name"], line["state"], *figures)
        elif kind == "end":
            yield from self._end(line, source)
        elif kind == "saved":
            self.crash.later_events = _count(line["later"])
            if self.crash.later_events:
                yield Note("dump", line[kind])
        elif kind in _STAGES or kind in ("label", "origin"):
            yield self._head(kind, line)
        elif kind != "state_line":
            self._follow(kind, line)
            yield Note(kind, line[kind], _period(line))

    def _end(self, line: re.Match[str], source: str) -> Iterator[Item | Problem]:
        assert self.crash
        trace = self.crash.traces[-1]
        if trace.end:
            return
        last = trace.lines[-1] if trace.lines else None
        wants_frame = not last or (isinstance(last, Note) and last.kind in ("trap", "switch"))
        if wants_frame and line["verdict"] in ("complete", "recovered"):
            yield from _gap(source, "the log lacks the last frames")
        yield End(line["verdict"], line["code"])

    def _head(self, kind: str, line: re.Match[str]) -> Item:
        assert self.crash
        if kind == "event":
            time = int(line["time"].replace(".", "")) if line["time"] else None
            numbers = int(line["sequence"]), int(line["cpu"])
            return Event(line["kinds"], *numbers, line["clock"], time, line["message"])
        if kind == "label":
            return Label(line["label_text"])
        if kind == "origin":
            return Origin(line["place"], _number(line["place_id"]), line["place_name"])
        if kind == "cause":
            return Cause(line["cause_text"])
        self.crash.machine = _MACHINES[line["machine"]]
        start, bias = int(line["start"], 16), int(line["bias"] or "0", 16)
        return LoadedImage(line["build"], start, None, bias, line["name"])

    def _follow(self, kind: str, line: re.Match[str]) -> None:
        if kind == "repeat":
            self._next_frame += _period(line) * (_count(line["turns"]) or 0)
        elif kind == "omission":
            self._next_frame += _count(line["omitted"]) or 0
        elif kind == "trap":
            self._is_exact = True
        elif kind == "error":  # only a guess goes on from there, even if its label was lost
            self._is_uncertain = True

    def _frame(self, line: re.Match[str], source: str) -> Iterator[Item | Problem]:
        number = int(line["number"])
        if number < self._next_frame:  # a logger repeated the line
            return
        if number > self._next_frame:
            missing = number - self._next_frame
            yield from _gap(source, f"the log lacks {missing:,} of the frames before #{number}")
            self._is_exact = False
        self._is_uncertain |= bool(line["guess"] or line["rests"])
        is_return = bool(line["returns"]) or (not self._is_exact and line["offset"] != "0")
        found_by = "lost" if line["lost"] else line["guess"]
        pc = int(line["pc"], 16)
        yield Frame(number, pc, is_return, found_by, self._is_uncertain, line["function"])
        self._next_frame, self._is_exact = number + 1, False


# The lines that open a report, in their order. Any of them may be its first.
_STAGES = {"event": 1, "cause": 2, "image": 3}
