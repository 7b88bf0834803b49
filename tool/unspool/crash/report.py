"""The lines of a printed report, as the items of a crash."""

import re
from collections.abc import Iterator

from unspool.crash import causes
from unspool.crash.model import (
    FOUND_BY,
    Assertion,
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
    Wait,
)
from unspool.crash.patterns import LINE
from unspool.crash.wording import CLOCKS, words_of
from unspool.generated import items
from unspool.machines import MACHINES

_MACHINES = {machine.name: machine for machine in MACHINES.values()}
_FOUND_BY = {words_of(phrase): FOUND_BY[n] for n, phrase in items.FOUND_BY.phrases.items()}


def match_line(line: str) -> re.Match[str] | None:
    return LINE.search(line)


def _count(text: str | None) -> int | None:
    return int(text.replace(",", "")) if text else None


def _id(line: re.Match[str], who: str) -> int:
    return int(line[f"{who}_id"]) if line[f"{who}_id"] else int(line[f"{who}_pointer"], 16)


def _wait(line: re.Match[str]) -> Wait:
    object_, holder = (
        _id(line, who) if line[f"{who}_id"] or line[f"{who}_pointer"] else None
        for who in ("object", "holder")
    )
    name, holder_name = line.group("object_name", "holder_name")
    return Wait(line["wait_kind"], object_, name, holder, holder_name, bool(line["timeout"]))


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
        if kind == "frame" and crash.machine and len(line["pc"]) != 2 * crash.machine.word_size:
            return False
        if kind == "wait":
            trace = crash.traces[-1]
            return bool(trace.task) and not (trace.wait or trace.lines or trace.end)
        return kind in _AFTER_A_TRACE or not crash.traces[-1].end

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
        if kind not in ("overflow", *_AFTER_AN_EVENT):
            self._stage = _STAGES.get(kind, len(_STAGES) + 1)
        if kind == "frame":
            yield from self._frame(line, source)
        elif kind == "task":
            yield from self.finish()
            self._begin_trace()
            figures = map(_count, line.group("stack", "used", "peak"))
            yield Task(_id(line, "task"), line["task_name"], words_of(line["state"]), *figures)
        elif kind == "wait":
            yield _wait(line)
        elif kind == "end":
            yield from self._end(line, source)
        elif kind == "saved":
            self.crash.later_events = _count(line["later"])
            if self.crash.later_events:
                yield Note("dump", line[kind])
        elif kind in _STAGES or kind in _AFTER_AN_EVENT:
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
        yield End(line["verdict"], "ERR_" + line["code"])

    def _head(self, kind: str, line: re.Match[str]) -> Item:
        assert self.crash
        if kind == "event":
            time = int(line["time"].replace(".", "")) if line["time"] else None
            numbers = int(line["sequence"]), int(line["cpu"])
            kinds = tuple(filter(None, line["kinds"].split(items.PLUS)))
            return Event(kinds, *numbers, CLOCKS.get(line["clock"]), time, line["message"])
        if kind == "assertion":
            return Assertion(line["file"], int(line["line"]))
        if kind == "label":
            return Label(line["label_text"])
        if kind == "origin":
            return Origin(line["place"], _id(line, "place"), line["place_name"])
        if kind == "cause":
            return causes.from_report(line["cause_text"] or "")
        self.crash.machine = _MACHINES[line["machine"]]
        start, bias = int(line["start"], 16), int(line["bias"] or "0", 16)
        return LoadedImage(line["build"], start, None, bias, line["name"])

    def _follow(self, kind: str, line: re.Match[str]) -> None:
        if kind == "repeat":
            self._next_frame += _period(line) * int((line["turns"] or "1").replace(",", ""))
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
        doubt = line["doubt"] and words_of(line["doubt"])
        found_by = doubt and _FOUND_BY.get(doubt, line["guess"])
        self._is_uncertain |= bool(line["rests"]) or found_by not in (None, "lost")
        is_return = bool(line["returns"]) or (not self._is_exact and line["offset"] != "0")
        pc = int(line["pc"], 16)
        yield Frame(number, pc, is_return, found_by, self._is_uncertain, line["function"])
        self._next_frame, self._is_exact = number + 1, False


_AFTER_AN_EVENT = ("assertion", "label", "origin")
_AFTER_A_TRACE = ("task", "dump", "alarm", "damage", "saved", "state_line", "end")
# The lines that open a report, in their order. Any of them may be its first.
_STAGES = {"event": 1, "cause": 2, "image": 3}
