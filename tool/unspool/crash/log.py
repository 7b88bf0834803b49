"""Finds the crashes in a file or a stream: binary records, records as lines, and reports."""

import re
import zlib
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from io import BufferedIOBase
from itertools import chain, islice
from pathlib import Path

from unspool.crash import record
from unspool.crash.model import SHORT_ID, Crash, Item, Problem, printable
from unspool.crash.report import ReportReader, match_line
from unspool.errors import UserError

MAX_LOG_SIZE = 4 << 30
MAX_CPUS = 4096
_CHUNK = 1 << 16
_LINE_TAIL = 1024  # no line of ours is longer, and it is at the end of whatever came before it

_NOISE = re.compile(rb"\x1b\[[0-?]*[ -/]*[@-~]|\0")
_NO_BREAK = re.compile(rb"\xc2?\xa0")  # spaces, in a log that came by mail
_CPU_TAG = re.compile(r"\[(?:cpu|core|hart) ?(\d{1,4})\]", re.IGNORECASE)
# Most lines of a log are passed over on this alone.
_HINT = re.compile(r"#|===|\*\*\*|---|!!!|end: |loaded at|left out|waits for|unspool-record|at 0x")
_RECORD_LINE = re.compile(r"unspool-record (\d{1,7}) ((?:[0-9a-f]{2})+) ([0-9a-f]{8})( last)?")


@dataclass(slots=True)
class Progress:
    """The next line of a report that is still coming in."""

    crash: Crash
    item: Item


# Bytes are a line that is not ours, as it came. A report gives its lines, and then its crash too.
Found = bytes | Progress | Crash | Problem


class _RecordLines:
    """Puts one CPU's records together."""

    def __init__(self) -> None:
        self._source: str | None = None  # of the first line
        self._data = bytearray()
        self._previous = ""
        self._next = 0
        self._is_skipping = False  # the rest of a damaged record

    def expects(self, text: str) -> bool:
        return self._next > 0 and text.startswith(f"unspool-record {self._next} ")

    def finish(self) -> Iterator[Crash | Problem]:
        if self._source:
            try:
                yield record.parse(bytes(self._data), self._source)[0]
            except UserError as error:
                yield Problem(self._source, str(error))
        self._source, self._next, self._is_skipping = None, 0, False
        self._data.clear()

    def _give_up(self, source: str, reason: str) -> Iterator[Problem]:
        if not self._is_skipping:
            yield Problem(source, f"the record is damaged: {reason}")
        self._source, self._is_skipping = None, True

    def read(self, text: str, source: str) -> Iterator[Crash | Problem]:
        line = _RECORD_LINE.match(text)
        if line and line[0] == self._previous:  # a logger repeated it
            return
        self._previous = line[0] if line else ""
        if text.startswith("unspool-record 0 "):
            yield from self.finish()
            self._source = source
        data = bytes.fromhex(line[2]) if line else b""
        if not line or zlib.crc32(data, int(line[1])) != int(line[3], 16):
            yield from self._give_up(source, "this line fails its checksum")
        elif int(line[1]) != self._next:
            yield from self._give_up(source, f"its line {self._next} is missing")
        elif len(self._data) + len(data) > record.MAX_SIZE:
            yield from self._give_up(source, "it is larger than the limit of 16 MiB")
        elif not self._is_skipping:
            self._data += data
            self._next += 1
        if text.endswith(" last"):
            yield from self.finish()


class _Stream:
    """The lines of one CPU."""

    def __init__(self) -> None:
        self.records, self.reports = _RecordLines(), ReportReader()

    def _add(self, found: Iterable[Item | Problem]) -> Iterator[Found]:
        crash = self.reports.crash
        for item in found:
            if isinstance(item, Problem):
                yield item
            elif crash:
                crash.add(item)
                yield Progress(crash, item)

    def finish_report(self) -> Iterator[Found]:
        crash = self.reports.crash
        if crash:
            yield from self._add(self.reports.finish())
            self.reports.crash = None
            if crash.event or crash.images or crash.traces[0].frames:
                yield crash

    def read_report_line(self, line: re.Match[str], source: str) -> Iterator[Found]:
        try:
            if self.reports.begins_crash(line):
                yield from self.finish_report()
                self.reports.begin(source)
            yield from self._add(self.reports.read(line, source))
        except UserError as error:
            self.reports.crash = None
            yield Problem(source, str(error))


def _lines(chunks: Iterable[bytes]) -> Iterator[tuple[int, bytes, bytes]]:
    """Each piece with its line's number and, once that has ended, the line. Nothing waits for
    the next byte, so a console whose lines end in a bare CR is not a line behind."""
    number, pending, after_cr = 1, b"", False
    for chunk in chunks:
        for piece in chunk.splitlines(keepends=True):
            # Drivers that add a CR give CR CR LF, and UTF-16 has a zero in between.
            if after_cr and not piece.strip(b"\0\r\n"):
                after_cr = not piece.endswith(b"\n")
                yield 0, piece, b""
                continue
            pending += piece
            after_cr = piece.endswith(b"\r")
            if after_cr or piece.endswith(b"\n"):
                yield number, pending, pending[-_LINE_TAIL:]
                number, pending = number + 1, b""
            elif len(pending) > _CHUNK:
                yield number, pending[:-_LINE_TAIL], b""
                pending = pending[-_LINE_TAIL:]
    yield number, pending, pending[-_LINE_TAIL:]


def _scan_text(chunks: Iterable[bytes], name: str) -> Iterator[Found]:
    streams: dict[int | None, _Stream] = {}
    latest, is_ours = _Stream(), False
    for number, raw, line in _lines(chunks):
        if number == 0:  # the rest of a line's ending
            yield b"" if is_ours else raw
            continue
        text = _NO_BREAK.sub(b" ", _NOISE.sub(b"", line)).decode("latin-1").rstrip()
        is_ours = False
        if _HINT.search(text):
            report, at = match_line(text), text.find("unspool-record ")
            is_record = at >= 0 and text[at + 15 : at + 16].isdigit()
            is_record = is_record and not (report and report.start() < at)
            tag = _CPU_TAG.search(text, 0, at if is_record else report.start() if report else 0)
            stream = streams.setdefault(int(tag[1]) % MAX_CPUS if tag else None, _Stream())
            # The task that prints may move to another CPU.
            if is_record:
                is_ours, text = True, text[at:]
                latest = (
                    latest
                    if latest.records.expects(text) > stream.records.expects(text)
                    else stream
                )
                yield from latest.finish_report()
                yield from latest.records.read(text, f"{name}:{number}")
            elif report and (stream.reports.takes(report) or latest.reports.takes(report)):
                is_ours = report.lastgroup != "state_line"
                has_moved = latest.reports.awaits(report) > stream.reports.awaits(report)
                latest = stream if stream.reports.takes(report) and not has_moved else latest
                yield from latest.read_report_line(report, f"{name}:{number}")
        if not is_ours:
            yield raw
    for stream in streams.values():
        yield from stream.records.finish()
        yield from stream.finish_report()


def scan(file: BufferedIOBase, name: str) -> Iterator[Found]:
    head = file.read1(_CHUNK)
    if head.startswith(b"\x7fELF"):
        yield Problem(name, "is an ELF file, not a log or a record", is_elf=True)
        return
    if not record.holds_records(head):
        yield from _scan_text(chain([head], iter(lambda: file.read1(_CHUNK), b"")), name)
        return
    data = b"".join(
        [head, *islice(iter(lambda: file.read(_CHUNK), b""), record.MAX_SIZE // _CHUNK)]
    )
    if len(data) > record.MAX_SIZE:
        yield Problem(name, "larger than the limit of 16 MiB for binary records")
        return
    for found in record.parse_all(data, name):
        yield found if isinstance(found, Crash) else Problem(name, str(found))


def _outline(crash: Crash) -> object:
    event = crash.event and (crash.event.kinds, crash.event.sequence, crash.event.microseconds)
    builds = [(image.build_id or "")[:SHORT_ID] for image in crash.images]
    return event, builds, [frame.pc for frame in crash.traces[0].frames]


def _merged(forms: Collection[Crash]) -> Crash:
    best = max(forms, key=lambda crash: (len(crash.traces), crash.is_record))
    for other in forms:
        if other.later_events and other is not best:
            best.later_events = other.later_events
            best.notes += other.notes[-1:]
    return best


def crashes(found: Iterable[Found], merges: bool = True) -> Iterator[Crash | Problem]:
    """A device may print a crash, print it again from its store, and send its record. That is one
    crash, but a form that comes twice is a crash loop."""
    forms: dict[object, Crash] = {}
    for item in found:
        if isinstance(item, Problem):
            yield item
        elif isinstance(item, Crash):
            form = merges and (item.is_record, item.later_events is None)
            if forms and (form in forms or _outline(item) != _outline(next(iter(forms.values())))):
                yield _merged(forms.values())
                forms = {}
            forms[form] = item
    if forms:
        yield _merged(forms.values())


def read_file(path: Path, merges: bool = True) -> Iterator[Crash | Problem]:
    name = printable(str(path))
    try:
        if path.stat().st_size > MAX_LOG_SIZE:
            yield Problem(name, "larger than the limit of 4 GiB")
            return
        with path.open("rb") as file:
            yield from crashes(scan(file, name), merges)
    except OSError as error:
        yield Problem(name, error.strerror or "cannot be read")
