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
    args: Json


class Track:
    """A thread. Its slices must nest, and its times, which are in nanoseconds, never go back."""

    def __init__(self, file: TraceFile, process: int, name: str, rank: int) -> None:
        file.threads += 1
        self._file, self._ids = file, {"pid": process, "tid": file.threads}
        self._open: list[_Open] = []
        self._time, self._name = 0, ""
        self.rename(name)
        file.write(ph="M", name="thread_sort_index", args={"sort_index": rank}, **self._ids)

    def rename(self, name: str) -> None:
        if name != self._name:
            self._file.write(ph="M", name="thread_name", args={"name": name}, **self._ids)
        self._name = name

    @property
    def innermost(self) -> str | None:
        return self._open[-1].name if self._open else None

    def has(self, name: str, category: str) -> bool:
        return any((each.name, each.category) == (name, category) for each in self._open)

    def _write(self, phase: str, time: int, name: str, category: str, **more: object) -> None:
        self._time = max(self._time, time)
        self._file.write(
            ph=phase, name=name, cat=category, ts=self._time / 1e3, **self._ids, **more
        )

    def mark(self, time: int, name: str, category: str, args: Json, scope: str = "t") -> None:
        self._write("i", time, name, category, s=scope, args=args)

    def begin(self, time: int, name: str, category: str, args: Json | None = None) -> None:
        if len(self._open) == MAX_DEPTH:
            self.end_all(time, is_unfinished=True)
        self._open.append(_Open(name, category, args or {}))
        self._write("B", time, name, category, args=args or {})

    def _end_innermost(self, time: int, args: Json) -> _Open:
        ended = self._open.pop()
        self._write("E", time, ended.name, ended.category, args=args)
        return ended

    def end(self, time: int, name: str, category: str, ends_inner: bool = False) -> None:
        """Any slices that have begun within it go on after it, as new ones."""
        if not self.has(name, category):
            self.mark(time, f"{name} ends", category, {})
            return
        inner = []
        while (self._open[-1].name, self._open[-1].category) != (name, category):
            inner.append(self._end_innermost(time, {"is_unfinished": True}))
        self._end_innermost(time, {})
        for each in () if ends_inner else reversed(inner):
            self.begin(time, each.name, each.category, each.args)

    def end_all(self, time: int, is_unfinished: bool) -> None:
        while self._open:
            self._end_innermost(time, {"is_unfinished": True} if is_unfinished else {})
