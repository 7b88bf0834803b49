"""Which frames of a walk become lines: the same as on the device, by core/dump/fold.c. Recursion is
folded, and the middle of any other long trace is left out."""

from collections import deque

from unspool.crash import notes
from unspool.crash.model import Frame, Note

RECENT_FRAMES = 8  # both the longest cycle that is folded and the tail that is kept
MAX_FRAME_ITEMS = 128


class Folder:
    def __init__(self, lines: list[Frame | Note]) -> None:
        self._lines = lines
        self._recent: deque[Frame] = deque(maxlen=RECENT_FRAMES)  # the latest first
        self._pcs: deque[int] = deque(maxlen=RECENT_FRAMES)
        self._held = 0  # the last frames, which no line has yet accounted for
        self._emitted = 0
        self._periods: list[int] = []  # each frame that is held repeats the one so far before it

    @property
    def has_room(self) -> bool:
        return self._emitted < MAX_FRAME_ITEMS

    def flush(self) -> None:
        if self._held > RECENT_FRAMES and self._periods:
            last, period = self._recent[0].number - self._held, self._periods[0]
            turns, self._held = divmod(self._held, period)
            self._lines.append(notes.repeat(last, period, turns))
            self._emitted += 1
        elif self._held > RECENT_FRAMES:
            self._lines.append(notes.omission(self._held - RECENT_FRAMES))
            self._held = RECENT_FRAMES
        self._lines += (self._recent[n] for n in reversed(range(self._held)))
        self._emitted += self._held
        self._held, self._periods = 0, []

    def _matching_periods(self, frame: Frame) -> list[int]:
        how = frame.pc, frame.found_by, frame.is_return_address, frame.is_uncertain
        return [
            period
            for period, f in enumerate(self._recent, 1)
            if (f.pc, f.found_by, f.is_return_address, f.is_uncertain) == how
        ]

    def add(self, frame: Frame) -> None:
        periods = self._matching_periods(frame) if frame.pc in self._pcs else []
        if self._periods:
            if lasting := [period for period in self._periods if period in periods]:
                self._periods = lasting
            else:
                self.flush()
        if not self._periods and self._emitted < MAX_FRAME_ITEMS:
            self._periods = periods
        self._recent.appendleft(frame)
        self._pcs.appendleft(frame.pc)
        if self._periods or self._emitted >= MAX_FRAME_ITEMS:
            self._held += 1
        else:
            self._lines.append(frame)
            self._emitted += 1
