"""The lines of a printed report, as the items of a crash."""

import re
from collections.abc import Iterator

from unspool.crash import causes
from unspool.crash.lines import Line
from unspool.crash.model import (
    DAMAGED_LOG,
    FOUND_BY,
    Assertion,
    Cpu,
    Crash,
    End,
    Event,
    Fact,
    FoundImage,
    Frame,
    Item,
    Label,
    LoadedImage,
    Note,
    Origin,
    Problem,
    Tally,
    Task,
    Wait,
)
from unspool.crash.patterns import AT_ENTRY, BROKEN_MARK, GOES_ON, MARK
from unspool.crash.report_check import Check
from unspool.crash.wording import CLOCKS, words_of
from unspool.generated import items
from unspool.machines import MACHINES

_MACHINES = {machine.name: machine for machine in MACHINES.values()}
_FOUND_BY = {words_of(phrase): FOUND_BY[n] for n, phrase in items.FOUND_BY.phrases.items()}
_CUT = End("truncated", "ERR_RECORD_CUT")

_AFTER_AN_EVENT = ("assertion", "label", "origin")
_OPENS_A_TRACE = ("another_cpu", "task")
_AFTER_A_TRACE = (*_OPENS_A_TRACE, "dump", "alarm", "damage", "saved", "state_line", "end")
_ANYWHERE = ("fact", "tally")
# The lines that open a report, in their order. Any of them may be its first.
_STAGES = {"event": 1, "cause": 2, "image": 3}
# The check covers the text of these, and each frame's address and marks.
_CHECKED = {"cause", "image", "overflow", "repeat", "omission", "foreign", "switch", "trap"}
_CHECKED |= {"error", "another_cpu", "task", "wait", "found_image"}
# How another program's backtrace may go on after an address.
_IS_FOREIGN = re.compile(r"[ :]\w").match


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


def _found_image(line: re.Match[str]) -> FoundImage:
    build_id, start, size, bias, name = line.group(
        "found_build", "found_start", "found_size", "found_bias", "found_name"
    )
    place = int(start, 16), _count(size), int(bias or "0", 16)
    return FoundImage(LoadedImage(build_id and build_id.lower(), *place, name))


def _tally(line: re.Match[str]) -> Tally:
    number, repeats, unsaved = (
        _count(line[n]) or 0 for n in ("crash_number", "repeats", "unsaved")
    )
    return Tally(number, repeats, unsaved, bool(line["more_repeats"]), bool(line["more_unsaved"]))


def _period(line: re.Match[str]) -> int:
    return (
        int(line["last"]) - int(line["first"]) + 1 if line["first"] else int(bool(line["repeat"]))
    )


def _marks(line: Line) -> dict[str, re.Match[str]]:
    return {mark.lastgroup or "": mark for mark in MARK.finditer(line.after)}


class ReportReader:
    """Follows one CPU's reports. Nothing marks a dump's last line, so a crash is complete only when
    the next begins or the log ends."""

    def __init__(self) -> None:
        self.crash: Crash | None = None
        self._stage = 0
        self._check, self._promises_checks = Check(), False
        self._begin_trace()

    def takes(self, line: Line) -> bool:
        """Other software prints lines like these, so most count only within a report."""
        kind, crash, match = line.kind, self.crash, line.match
        if kind == "frame" and match["number"] == "0":
            return self.awaits(line) or bool(match["function"]) or not _IS_FOREIGN(line.after)
        if kind in _STAGES or not crash or kind == "remark":
            return kind in _STAGES
        if kind == "frame" and crash.machine and len(match["pc"]) != 2 * crash.machine.word_size:
            return False
        if kind == "wait":
            trace = crash.traces[-1]
            return bool(trace.task) and not (trace.wait or trace.lines or trace.end)
        return kind in _AFTER_A_TRACE or kind in _ANYWHERE or not crash.traces[-1].end

    def awaits(self, line: Line) -> bool:
        """Whether it is the first frame of a trace whose heading has come."""
        is_first = line.kind == "frame" and line.match["number"] == "0"
        return is_first and bool(self.crash) and not self._has_trace()

    def begins_crash(self, line: Line) -> bool:
        stage = _STAGES.get(line.kind)
        if not self.crash:
            return True
        if stage is not None:
            return stage < self._stage or (stage == self._stage and line.kind != "image")
        is_first = line.kind == "frame" and line.match["number"] == "0"
        is_in_dump = self._promises_checks and self.crash.event  # it has only lost a task's line
        return is_first and not is_in_dump and self._has_trace()

    def _has_trace(self) -> bool:
        return bool(self.crash and (self.crash.traces[-1].end or self._next_frame))

    def begin(self, source: str) -> None:
        self.crash = Crash(source, is_record=False)
        self._stage = 0
        self._check, self._promises_checks = Check(), False
        self._begin_trace()

    def _begin_trace(self) -> None:
        self._next_frame, self._is_exact, self._is_uncertain = 0, True, False
        self._has_gap = self._may_lack_marks = False
        self._check.begin_trace()

    def _gap(self, source: str, text: str) -> Iterator[Note | Problem]:
        self._has_gap = True
        yield Problem(source, text)
        yield Note("gap", f"!!! {text}")

    def finish(self) -> Iterator[Item | Problem]:
        """Closes a trace that the log did not."""
        if self.crash and self.crash.traces[-1].lacks_its_end:
            if self._promises_checks or self._check.stated is not None:
                yield Problem(self.crash.source, "the log lacks the end of a trace")
            self._may_lack_marks |= self._check.stated is not None and not self._check.holds
            self._doubt_frames()
            yield _CUT

    def _doubt_frames(self) -> None:
        assert self.crash
        for frame in self.crash.traces[-1].frames if self._may_lack_marks else ():
            if not frame.is_uncertain:
                frame.is_uncertain, frame.found_by = True, frame.found_by or DAMAGED_LOG

    def _fails_check(self, code: str) -> bool:
        if self._check.stated is None:  # a fault in the report may take the check with it
            return self._promises_checks and code != "FAULT_IN_REPORT"
        return not self._check.holds

    def _doubts_at_end(self, line: Line, source: str) -> Iterator[Note | Problem]:
        assert self.crash
        last = next(reversed(self.crash.traces[-1].lines), None)
        wants_frame = not last or (isinstance(last, Note) and last.kind in ("trap", "switch"))
        if wants_frame and line.match["verdict"] in ("complete", "recovered"):
            yield from self._gap(source, "the log lacks the last frames")
        if self._fails_check(line.match["code"]):
            self._may_lack_marks = True
            self.crash.traces[-1].wait = None  # it may be another task's, and invent a deadlock
            if not self._has_gap:
                how = "has lost its check" if self._check.stated is None else "fails its check"
                yield from self._gap(source, f"this trace {how}: lines are missing or changed")
        self._doubt_frames()

    def doubts(self, line: Line, source: str) -> Iterator[Item | Problem]:
        """What a line shows to be wrong with the log. Ask before `read`."""
        assert self.crash
        kind = line.kind
        if kind == "frame" and line.match["number"] == "0" and self._has_trace():
            yield from self.finish()
            self._begin_trace()
            yield Task(0, None, "unknown", None, None, None)
            yield from self._gap(source, "the log lacks the line of this trace's task")
        elif kind == "frame" and (missing := int(line.match["number"]) - self._next_frame) > 0:
            before = f"#{line.match['number']}"
            yield from self._gap(source, f"the log lacks {missing:,} of the frames before {before}")
            self._is_exact = False
        elif kind in _OPENS_A_TRACE:
            yield from self.finish()
        elif kind == "end" and not self.crash.traces[-1].end:
            yield from self._doubts_at_end(line, source)
        if kind in ("event", "origin", "task", "wait") and GOES_ON.match(line.after):
            yield Problem(source, "the end of this line is lost, as by wrapping")
        is_broken = kind == "frame" and BROKEN_MARK.search(MARK.sub("", line.after))
        if (is_broken or kind == "broken mark") and not self._may_lack_marks:
            self._may_lack_marks = True
            yield from self._gap(source, "a guess's mark is parted from its frame, as by wrapping")

    def read(self, line: Line) -> Item | None:
        assert self.crash
        kind, match = line.kind, line.match
        if kind not in ("overflow", *_AFTER_AN_EVENT):
            self._stage = _STAGES.get(kind, len(_STAGES) + 1)
        if kind in _ANYWHERE:
            return (
                _tally(match) if kind == "tally" else Fact(*match.group("fact_name", "fact_value"))
            )
        if kind in _OPENS_A_TRACE:
            self._begin_trace()
        if kind in _CHECKED:
            self._check.add_text(match[0])
        if kind == "frame":
            return self._frame(line)
        if kind == "task":
            figures = map(_count, match.group("stack", "used", "peak"))
            return Task(_id(match, "task"), match["task_name"], words_of(match["state"]), *figures)
        if kind == "another_cpu":
            return Cpu(int(match["cpu_number"]), not match["silent"], match["cpu_stack"])
        if kind == "found_image":
            return _found_image(match)
        if kind == "wait":
            return _wait(match)
        if kind == "end":
            return None if self.crash.traces[-1].end else self._end(match)
        if kind == "saved":
            self.crash.later_events = _count(match["later"])
            return Note("dump", line.text()) if self.crash.later_events else None
        if kind in _STAGES or kind in _AFTER_AN_EVENT:
            return self._head(line)
        if kind == "check":
            self._check.compare(match["check_value"])
        if kind in ("check", "state_line", "broken mark"):
            return None
        self._follow(kind, match)
        return Note(kind, line.text(), _period(match))

    def _end(self, line: re.Match[str]) -> End:
        """What the device said of a whole trace does not hold for what is left of it."""
        if self._has_gap and line["verdict"] in ("complete", "recovered"):
            return _CUT
        return End(line["verdict"], "ERR_" + line["code"])

    def _head(self, line: Line) -> Item:
        assert self.crash
        kind, match = line.kind, line.match
        if kind == "event":
            time = int(match["time"].replace(".", "")) if match["time"] else None
            numbers = int(match["sequence"]), int(match["cpu"])
            kinds = tuple(filter(None, match["kinds"].split(items.PLUS)))
            return Event(kinds, *numbers, CLOCKS.get(match["clock"]), time, match["message"])
        if kind == "assertion":
            return Assertion(match["file"], int(match["line"]))
        if kind == "label":
            return Label(match["label_text"])
        if kind == "origin":
            return Origin(match["place"], _id(match, "place"), match["place_name"])
        if kind == "cause":
            return causes.from_report(line.text("cause_text"))
        self.crash.machine = _MACHINES[match["machine"]]
        self._promises_checks |= bool(match["checked"])
        start, bias = int(match["start"], 16), int(match["bias"] or "0", 16)
        build_id = match["build"] and match["build"].lower()
        return LoadedImage(build_id, start, None, bias, match["name"])

    def _follow(self, kind: str, line: re.Match[str]) -> None:
        if kind == "repeat":
            self._next_frame += _period(line) * int((line["turns"] or "1").replace(",", ""))
        elif kind == "omission":
            self._next_frame += _count(line["omitted"]) or 0
        elif kind == "trap":
            self._is_exact = True
        elif kind == "error":  # only a guess goes on from there, even if its label was lost
            self._is_uncertain = True

    def _frame(self, line: Line) -> Frame | None:
        match, marks = line.match, _marks(line)
        number, pc = int(match["number"]), int(match["pc"], 16)
        if number < self._next_frame:  # a logger repeated the line
            return None
        self._check.add(pc)
        for mark in filter(None, map(marks.get, ("returns", "rests", "doubt", "guess"))):
            self._check.add_text(mark[0])
        found_by = marks["guess"]["guess"] if "guess" in marks else None
        found_by = _FOUND_BY[words_of(marks["doubt"][0])] if "doubt" in marks else found_by
        self._is_uncertain |= "rests" in marks or found_by not in (None, "lost")
        offset = int(match["offset"], 16) if match["offset"] else None
        is_entry = not self._is_exact and (offset == 0 or "enters" in marks)
        is_return = "returns" in marks or not (self._is_exact or is_entry)
        frame = Frame(
            number, pc, is_return, found_by, self._is_uncertain, match["function"], offset
        )
        frame.remark = items.RETURN_ADDRESS * ("returns" in marks) + AT_ENTRY * is_entry
        self._next_frame, self._is_exact = number + 1, False
        return frame
