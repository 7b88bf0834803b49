"""Finds the crashes in a log: its reports, and its records as lines."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from unspool.crash import lines
from unspool.crash.chunks import Assembler
from unspool.crash.lines import Line
from unspool.crash.model import DEVICE, SHORT_ID, Crash, Item, Problem
from unspool.crash.record_lines import RecordReader
from unspool.crash.report import ReportReader
from unspool.errors import UserError
from unspool.generated.items import REPORT_OCCASION


@dataclass(slots=True)
class Progress:
    """The next item of a report that is still coming in."""

    crash: Crash
    item: Item
    line: Line | None  # or it is the reader's own, such as the end of a trace that has none


# Bytes are a line of the log that no item stands for. A report gives its items, and then its crash.
Found = bytes | Progress | Crash | Problem


class _Stream:
    """The lines of one CPU."""

    def __init__(self) -> None:
        self.records, self.reports = RecordReader(), ReportReader()
        # The decoder's own account of a record is no second crash.
        self._is_decoded = self._next_is_decoded = False

    def _add(self, found: Iterable[Item | Problem], line: Line | None) -> Iterator[Found]:
        crash = self.reports.crash
        for item in found:
            if crash and not isinstance(item, Problem):
                crash.add(item)
            if crash and not self._is_decoded:
                yield item if isinstance(item, Problem) else Progress(crash, item, line)

    def finish_report(self) -> Iterator[Found]:
        if crash := self.reports.crash:
            yield from self._add(self.reports.finish(), None)
            self.reports.crash = None
            if (crash.event or crash.images or crash.traces[0].frames) and not self._is_decoded:
                yield crash

    def _read_report(self, line: Line, source: str, passed: bytes) -> Iterator[Found]:
        if self.reports.begins_crash(line):
            yield from self.finish_report()
            self.reports.begin(source)
            self._is_decoded, self._next_is_decoded = self._next_is_decoded, False
        yield from self._add(self.reports.doubts(line, source), None)
        item = self.reports.read(line)
        yield from self._add([item] if item else [], line)
        if not item or self._is_decoded:
            yield passed

    def read(self, line: Line, source: str, passed: bytes) -> Iterator[Found]:
        """`passed` is what stands for the line if no item does."""
        if line.kind in ("record", "decoded"):
            yield from self.finish_report()
            yield passed
            self._next_is_decoded = line.kind == "decoded"
            yield from self.records.read(line, source) if line.kind == "record" else ()
            return
        try:
            yield from self._read_report(line, source, passed)
        except UserError as error:
            self.reports.crash = None
            yield Problem(source, str(error))


def _stream_for(line: Line, own: _Stream, latest: _Stream) -> _Stream | None:
    """The task that prints may move to another CPU. None if the line is not ours after all."""
    if line.kind == "record":
        return latest if latest.records.expects(line) > own.records.expects(line) else own
    if line.kind == "decoded":
        return own
    if own.reports.takes(line) and own.reports.awaits(line) >= latest.reports.awaits(line):
        return own
    return latest if latest.reports.takes(line) else None


def _identity(line: Line, number: int) -> object:
    """A logger may repeat a line, and the decoder repeats a frame for what is inlined in it."""
    if line.kind == "frame":
        return line.cpu, line.match.group("number", "pc")
    may_be_another = line.kind == "task" and line.match["task_id"] == "0"  # if it has no ID
    return line.cpu, line.match[0], may_be_another and number


def scan(blocks: Iterable[bytes], name: str, uploads: Assembler | None = None) -> Iterator[Found]:
    uploads = uploads or Assembler()
    streams: dict[int | None, _Stream] = defaultdict(_Stream)
    latest, previous, is_replaced = _Stream(), None, False
    for number, raw in lines.split(blocks):
        if number == 0:
            yield b"" if is_replaced else raw
            continue
        ours, is_taken, is_replaced = lines.find(raw), False, False
        for line in ours:
            if line.kind == "chunk":
                continue
            if (stream := _stream_for(line, streams[line.cpu], latest)) is None:
                continue
            passed = f"{line.tag}{line.match[0]}\n".encode(errors="replace") if ours[1:] else raw
            if previous != (previous := _identity(line, number)):
                latest, is_taken, is_replaced = stream, True, True
                for found in stream.read(line, f"{name}:{number}", passed):
                    is_replaced &= found is not raw
                    yield found
            elif line.kind == "frame":
                is_taken = is_replaced = True
        if not is_taken:
            yield raw
        for line in (line for line in ours if line.kind == "chunk"):
            for whole in uploads.add_line(line.match["chunk_data"].encode(), f"{name}:{number}"):
                yield from latest.finish_report()
                yield whole
    for stream in streams.values():
        yield from stream.records.finish()
        yield from stream.finish_report()


MAX_HELD_DRAINS = 100
_REPRINT = False, False  # the form of a report that was printed from a store


def _outline(crash: Crash) -> object:
    event = crash.event and (crash.event.kinds, crash.event.sequence, crash.event.microseconds)
    builds = [(image.build_id or "")[:SHORT_ID] for image in crash.images]
    return event, builds, crash.facts.get(DEVICE), [frame.pc for frame in crash.traces[0].frames]


def _merged(forms: Collection[Crash]) -> Crash:
    best = max(forms, key=lambda crash: (len(crash.traces), crash.is_record))
    best.was_also_live = not best.is_live and any(crash.is_live for crash in forms)
    for other in forms:
        best.tally, best.checksum = best.tally or other.tally, best.checksum or other.checksum
        best.timeline = best.timeline or other.timeline
        if other.later_events and other is not best:
            best.later_events = other.later_events
            best.notes += other.notes[-1:]
    return best


def _goes_with(alone: Crash, crash: Crash) -> bool:
    """A printed dump ends with its timeline, as a record of its own."""
    is_of_report = alone.timeline and alone.timeline.occasion == REPORT_OCCASION
    builds = [[(i.build_id or "")[:SHORT_ID] for i in each.images] for each in (alone, crash)]
    return bool(is_of_report) and crash.is_live and not crash.timeline and builds[0] == builds[1]


def crashes(found: Iterable[Found], merges: bool = True) -> Iterator[Crash | Problem]:
    """A device may print a crash, print it again from its store, and send its record. That is one
    crash, but a form that comes twice is a crash loop."""
    forms: dict[object, Crash] = {}
    drains: list[Crash] = []  # which came after those, and must stay behind them

    def release() -> Iterator[Crash]:
        yield from [_merged(forms.values())] if forms else ()
        yield from drains
        forms.clear()
        drains.clear()

    for item in found:
        if isinstance(item, Problem):
            yield item
        elif isinstance(item, Crash) and item.is_only_timeline:
            last = next(reversed(forms.values()), None)
            if last and _goes_with(item, last):
                last.timeline = item.timeline
                continue
            drains.append(item)
            if not forms or len(drains) == MAX_HELD_DRAINS:
                yield from release()
        elif isinstance(item, Crash):
            form = merges and (item.is_record, item.later_events is None)
            is_next = form in forms or (item.is_live and _REPRINT in forms)
            if forms and (is_next or _outline(item) != _outline(next(iter(forms.values())))):
                yield from release()
            forms[form] = item
    yield from release()
