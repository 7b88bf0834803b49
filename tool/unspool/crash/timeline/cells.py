"""A timeline's parts as entries with times, as docs/record-format.md describes them."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import pairwise

from unspool.crash.model import SavedTimeline, printable
from unspool.errors import UserError
from unspool.generated import items

MAX_CPUS = 4096
U32, LOW_24 = 2**32 - 1, 2**24 - 1

_CLOCK, _NAME, _RING, _CELL = map(struct.Struct, ("<3I", "<I20s", "<I4x3I4x2I", "<2I"))


class Kind(Enum):
    SWITCH = items.SWITCH_CELL
    WAKE = items.WAKE_CELL
    ENTER = items.ENTER_CELL
    LEAVE = items.LEAVE_CELL
    BEGIN = items.BEGIN_CELL
    END = items.END_CELL
    COUNTER = items.COUNTER_CELL
    SAMPLE = items.SAMPLE_CELL
    EXIT = items.EXIT_CELL
    TIME = items.TIME_CELL
    GAP = items.GAP_CELL
    MESSAGE = items.MESSAGE_CELL
    # The reader's own. Neither has a time of its own.
    LOST = auto()  # an entry was cut, or is of a kind that a later release has added
    CLOCK_WENT_BACK = auto()


@dataclass(slots=True)
class Entry:
    kind: Kind
    cpu: int
    position: int
    ticks: int = 0  # after the timeline's `time`, so most are negative
    variant: int = 0  # a switch's old state, or a message's level
    values: tuple[int, ...] = ()  # a task or a number; words; or a summary, a task and addresses
    stamp: int = 0  # the low 24 bits of the clock, as its cell has them
    name: str | None = None  # of its task, if it has one and that is known

    @property
    def task(self) -> int | None:
        if self.kind is Kind.SAMPLE:
            return self.values[1]
        return self.values[0] if self.kind in (Kind.SWITCH, Kind.WAKE, Kind.EXIT) else None


@dataclass
class Ring:
    cpu: int
    head: int
    drained: int  # the head at the drain before
    accounted: int  # the entries that earlier drains have had, or have said to be lost
    dropped: int
    added: int
    last_time: int
    groups: list[list[tuple[int, int]]] = field(default_factory=list)  # of cells, newest first
    entries: list[Entry] = field(default_factory=list)  # oldest first

    @property
    def left_out(self) -> int:
        """How many entries the program has added or dropped that are not here."""
        return max(self.added + self.dropped - sum(map(is_added, self.entries)), 0)

    def since_drain(self) -> tuple[list[Entry], int]:
        """The entries that no drain has had, and how many more there were before those."""
        news = [e for e in self.entries if (e.position - self.drained) & U32 < 2**31]
        lost = self.added + self.dropped - self.accounted - sum(map(is_added, news)) & U32
        # The device's count may be short, but the positions show whether there is a gap.
        has_gap = (news[0].position if news else self.head) != self.drained
        return news, max(lost if lost < 2**31 else 0, int(has_gap))


def is_added(entry: Entry) -> bool:
    return entry.kind not in (Kind.GAP, Kind.LOST, Kind.CLOCK_WENT_BACK)


def _shape(code: int, value: int, word_size: int) -> tuple[Kind, int, int]:
    """Its kind, its variant and its number of cells."""
    per_word = word_size // 4
    if 0 <= (state := code - items.SWITCH_CELL) < 8:
        return Kind.SWITCH, state, 1
    if 0 <= (bits := code - items.MESSAGE_CELL) < 16:
        return Kind.MESSAGE, bits >> 2, (1 + (bits & 3)) * per_word
    if not items.GAP_CELL <= code <= items.EXIT_CELL:
        return Kind.LOST, 0, 1
    kind = Kind(code)
    sizes = {Kind.BEGIN: per_word, Kind.END: per_word, Kind.COUNTER: 2 * per_word}
    sizes[Kind.EXIT] = _NAME.size // 4
    return kind, 0, 2 + (value & 0x7F) * per_word if kind is Kind.SAMPLE else sizes.get(kind, 1)


def _words(halves: list[int], word_size: int) -> list[int]:
    if word_size == 4:
        return halves
    return [low | high << 32 for low, high in zip(halves[::2], halves[1::2], strict=True)]


def _name_in(text: bytes) -> str:
    return printable(text.partition(b"\0")[0].decode(errors="backslashreplace"))


def _entries(ring: Ring, word_size: int) -> Iterator[Entry]:
    cells = [cell for group in reversed(ring.groups) for cell in group]
    # The oldest may be the tails of an entry whose first cell has been overwritten.
    at = next((n for n, (_, header) in enumerate(cells) if header & 0x7F), len(cells))
    has_lost = False
    while at < len(cells):
        value, header = cells[at]
        position = ring.head - len(cells) + at & U32
        kind, variant, size = _shape(header & 0x7F, value, word_size)
        tails = [value for value, own in cells[at + 1 : at + size] if own == header & ~0x7F]
        if kind is Kind.EXIT and len(tails) < size - 1:  # of a task that had no name
            size, tails = 1, []
        if kind is Kind.LOST or len(tails) < size - 1:
            yield from [Entry(Kind.LOST, ring.cpu, position)] * (not has_lost)
            at, has_lost = at + 1, True
            continue
        values = [value, *tails]
        if kind is Kind.SAMPLE:
            values[2:] = _words(values[2:], word_size)
        elif kind in (Kind.BEGIN, Kind.END, Kind.COUNTER, Kind.MESSAGE):
            values = _words(values, word_size)
        name = _name_in(struct.pack(f"<{len(tails)}I", *tails)) if kind is Kind.EXIT else None
        yield Entry(kind, ring.cpu, position, 0, variant, tuple(values), header >> 8, name or None)
        at, has_lost = at + size, False


def _readings(timed: list[Entry], last_time: int) -> list[int]:
    """All 32 bits of each time. A gap has them, for itself and for an entry before it."""
    readings: list[int] = []
    for entry in timed:
        if entry.kind is Kind.GAP:
            readings.append((entry.values[0] & 0xFF) << 24 | entry.stamp)
        else:
            before = readings[-1] if readings else 0
            readings.append(before + (entry.stamp - before & LOW_24))
    first_gap = next((n for n, e in enumerate(timed) if e.kind is Kind.GAP), len(timed))
    if first_gap > 0:
        known = (timed[first_gap].values[0] if first_gap < len(timed) else last_time) & ~0xFF
        # It is the newest entry's time, unless an older one was finished after that.
        alike = (n for n in reversed(range(first_gap)) if not (readings[n] ^ known) & 0xFFFF00)
        own = readings[next(alike, first_gap - 1)]
        shift = known - own + 2**23 & ~LOW_24
        readings[:first_gap] = [reading + shift for reading in readings[:first_gap]]
    return readings


class Timeline:
    def __init__(self, saved: SavedTimeline, word_size: int) -> None:
        self.occasion, self.names, self.rings = saved.occasion, dict[int, str](), list[Ring]()
        self.hertz = self.period = self.time = 0
        try:
            for piece, number, contents in saved.pieces:
                self._read(piece, number, contents)
        except (struct.error, IndexError):
            raise UserError("the timeline is malformed") from None
        if self.hertz == 0:
            raise UserError("the timeline's clock has no `hertz`")
        newest = [self._place(ring, word_size) for ring in self.rings]
        readings = [reading for reading in newest if reading is not None]
        if self.occasion == items.RESET_OCCASION and readings:  # whose own time nothing has noted
            half = self.period // 2
            self.time = max(readings, key=lambda each: (each - readings[0] + half) % self.period)
        for ring, reading in zip(self.rings, newest, strict=True):
            for entry in ring.entries:
                entry.ticks -= self.step(reading, self.time) if reading is not None else 0

    def _read(self, piece: int, number: int, contents: bytes) -> None:
        if piece == items.CLOCK_PIECE:
            self.hertz, bits, self.time = _CLOCK.unpack_from(contents)
            self.period = 1 << (bits % 32 or 32)
        elif piece == items.NAME_PIECE:
            task, text = _NAME.unpack_from(contents)
            self.names[task] = _name_in(text)
        elif piece == items.RING_PIECE:
            self.rings.append(Ring(number % MAX_CPUS, *_RING.unpack_from(contents)))
        elif piece == items.CELLS_PIECE:
            self.rings[-1].groups.append([*_CELL.iter_unpack(contents)])

    def step(self, earlier: int, later: int) -> int:
        """The ticks between two readings. What is nearly a whole wrap is taken for a step back."""
        ticks = (later - earlier) % self.period
        return ticks - self.period if 8 * ticks >= 7 * self.period else ticks

    def _place(self, ring: Ring, word_size: int) -> int | None:
        """Times its entries from the newest, and gives the clock's reading at that."""
        entries = [*_entries(ring, word_size)]
        timed = [entry for entry in entries if entry.kind is not Kind.LOST]
        readings = _readings(timed, ring.last_time)
        ticks = [0]
        for earlier, later in pairwise(readings):
            ticks.append(ticks[-1] + self.step(earlier, later))
        times, before = iter(ticks), -ticks[-1]
        for entry in entries:
            entry.ticks = before if entry.kind is Kind.LOST else next(times) - ticks[-1]
            if entry.ticks < before:
                note = Entry(Kind.CLOCK_WENT_BACK, ring.cpu, entry.position, before)
                note.values = (before - entry.ticks,)
                ring.entries.append(note)
            ring.entries.append(entry)
            before = entry.ticks
        return readings[-1] if readings else None

    def microseconds(self, ticks: int) -> float:
        return round(ticks * 1e6 / self.hertz, 3)
