"""Tracks of slices, in the Trace Event Format that Perfetto and Chrome read."""

import json
from dataclasses import dataclass
from typing import IO

Json = dict[str, object]
MAX_DEPTH = 64  # only spans that never end get there


class TraceFile:
    """Writes each event as it comes, since there may be any number."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._separator = file, '{"traceEvents": [\n'
        self.threads = 0  # Perfetto takes a thread's number to be unique among all processes

    def write(self, **event: object) -> None:
        self._file.write((self._separator + json.dumps(event)).encode())
        self._separator = ",\n"

    def close(self) -> None:
        self._file.write(b'\n], "displayTimeUnit": "ms"}\n')


@dataclass(slots=True)
class _Open:
    name: str
    category: str
    start: int
    args: Json


class Track:
    """A thread. Its slices must nest, and its times, which are in nanoseconds, never go back."""

    def __init__(self, file: TraceFile, process: int, name: str, rank: int) -> None:
        file.threads += 1
        self._file, self._ids = file, {"pid": process, "tid": file.threads}
        self._open: list[_Open] = []
        self.name, self._rank = name, rank
        self._time: int | None = None  # until it has an event

    def close(self) -> None:
        """A task's name may come later than its first entry."""
        if self._time is not None:
            self._file.write(ph="M", name="thread_name", args={"name": self.name}, **self._ids)
            rank = {"sort_index": self._rank}
            self._file.write(ph="M", name="thread_sort_index", args=rank, **self._ids)

    @property
    def innermost(self) -> str | None:
        return self._open[-1].name if self._open else None

    def has(self, name: str, category: str) -> bool:
        return any((each.name, each.category) == (name, category) for each in self._open)

    def _no_earlier(self, time: int) -> int:
        self._time = max(self._time or 0, time)
        return self._time

    def mark(self, time: int, name: str, category: str, args: Json, scope: str = "t") -> None:
        ts = self._no_earlier(time) / 1e3
        self._file.write(ph="i", name=name, cat=category, ts=ts, s=scope, args=args, **self._ids)

    def begin(self, time: int, name: str, category: str, args: Json | None = None) -> None:
        if len(self._open) == MAX_DEPTH:
            self.end_all(time, is_unfinished=True)
        self._open.append(_Open(name, category, self._no_earlier(time), args or {}))

    def _end_innermost(self, time: int, args: Json) -> _Open:
        """As one event. Chrome's DevTools would pair a begin with another thread's end."""
        last = self._open.pop()
        extent = {"ts": last.start / 1e3, "dur": (self._no_earlier(time) - last.start) / 1e3}
        fields = {"name": last.name, "cat": last.category, **extent, "args": last.args | args}
        self._file.write(ph="X", **fields, **self._ids)
        return last

    def end(
        self, time: int, name: str, category: str, ends_inner: bool = False, is_seen: bool = True
    ) -> None:
        """Any slices that have begun within it go on after it, as new ones."""
        if not self.has(name, category):
            self.mark(time, f"{name} ends", category, {})
            return
        inner = []
        while (self._open[-1].name, self._open[-1].category) != (name, category):
            inner.append(self._end_innermost(time, {"is_unfinished": True}))
        self._end_innermost(time, {} if is_seen else {"is_unfinished": True})
        for each in () if ends_inner else reversed(inner):
            self.begin(time, each.name, each.category, each.args)

    def end_all(self, time: int, is_unfinished: bool) -> None:
        while self._open:
            self._end_innermost(time, {"is_unfinished": True} if is_unfinished else {})
