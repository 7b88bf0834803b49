"""Counts each crash once, however often it was printed or uploaded.

A record's identity is its device's ID and its number. Its contents go into that too, since a number
in RAM starts again when the power fails. Without both, a record is known only within its log."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from hashlib import blake2b
from pathlib import Path

from unspool.crash import terminal
from unspool.crash.build_files import names_under
from unspool.crash.inputs import Input, crashes_in
from unspool.crash.model import DEVICE, SHORT_ID, Crash, Problem, Tally, printable
from unspool.crash.problems import Problems

MAX_WAITING = 2000

_NO_TALLY = Tally(0, 0, 0)


@dataclass(frozen=True, slots=True)
class Sighting:
    crash: Crash
    count: int  # of the crashes that it adds to those seen so far. It may be 0
    unsaved: int  # the same, for those that found no room
    identity: bytes | None  # 16 bytes that stay the same in every input, form and run


def digest(*things: object) -> bytes:
    return blake2b(repr(things).encode(), digest_size=16).digest()


def _place(crash: Crash) -> bytes:
    """What a crash has in common with its repeats. It must be taken before the host unwinds it."""
    builds = [(image.build_id or "")[:SHORT_ID] for image in crash.images[:1]]
    pcs = [frame.pc for frame in crash.traces[0].frames]
    return digest(crash.facts.get(DEVICE), builds, pcs, crash.outline and crash.outline.words)


def contents_of(crash: Crash) -> bytes:
    """The same for a record and its reprint, whatever its counts have come to."""
    event = crash.event and (crash.event.kinds, crash.event.sequence, crash.event.microseconds)
    facts = [value for value in crash.facts.values() if value.isascii() and "\\" not in value]
    facts = [value for value in facts if "?" not in value]  # as the device prints those
    return digest(_place(crash), event, facts, crash.tally and crash.tally.number)


# By record: the most crashes and unsaved ones that it has had.
Counts = dict[bytes, tuple[int, int]]


def _news(counts: Counts, key: bytes, tally: Tally) -> tuple[int, int]:
    count, unsaved = counts.get(key, (0, 0))
    most = counts[key] = max(count, 1 + tally.repeats), max(unsaved, tally.unsaved)
    return most[0] - count, most[1] - unsaved


class _Log:
    """A report that was printed as it happened has no number. It waits for the log's end, since a
    later record of the same place may stand for it."""

    def __init__(self) -> None:
        self.counts: Counts = {}
        self._waiting: list[Crash | None] = []
        self._by_place: dict[bytes, list[int]] = defaultdict(list)
        self._released: Counter[bytes] = Counter()

    def hold(self, crash: Crash, place: bytes) -> Iterator[Sighting]:
        if len(self._waiting) == MAX_WAITING:
            yield from self.release()
        self._by_place[place].append(len(self._waiting))
        self._waiting.append(crash)

    def claim(self, place: bytes, count: int) -> int:
        """Takes up to so many reports, and says how many of them have been counted already."""
        indexes = self._by_place[place]
        while count and indexes:
            self._waiting[indexes.pop()], count = None, count - 1
        counted = min(count, self._released[place])
        self._released[place] -= counted
        return counted

    def release(self) -> Iterator[Sighting]:
        self._released.update({place: len(each) for place, each in self._by_place.items()})
        yield from (Sighting(crash, 1, 0, None) for crash in self._waiting if crash)
        self._waiting.clear()
        self._by_place.clear()


def _sight(crash: Crash, known: Counts, log: _Log | None) -> Iterator[Sighting]:
    tally = crash.tally or _NO_TALLY
    identity = contents_of(crash) if tally.number and DEVICE in crash.facts else None
    count, unsaved, counted = 1 + tally.repeats, tally.unsaved, 0
    if log:
        place = _place(crash)
        is_known_in_log = tally.number or crash.checksum is not None
        key = digest(contents_of(crash), None if crash.tally else crash.checksum)
        if crash.is_live or crash.was_also_live:
            yield from log.hold(crash, place)
        if crash.is_live and not is_known_in_log:
            return
        if is_known_in_log:
            count, unsaved = _news(log.counts, key, tally)
        counted = log.claim(place, count)
    if identity:
        count, unsaved = _news(known, identity, tally)
    yield Sighting(crash, max(count - counted, 0), unsaved, identity)


def _has_facts(crash: Crash, where: Sequence[tuple[str, str]]) -> bool:
    """A fact that is named twice may match either pattern."""
    facts = crash.facts
    matched = {
        name for name, pattern in where if name in facts and fnmatchcase(facts[name], pattern)
    }
    return all(name in matched for name, _ in where)


def sightings(
    inputs: Iterable[Path], where: Sequence[tuple[str, str]], problems: Problems
) -> Iterator[Sighting]:
    """The crashes in these files and folders whose facts match. An ELF file is passed over."""
    known: Counts = {}
    current: Input | None = None
    log: _Log | None = None
    unseen = {name for name, _ in where}
    paths = terminal.with_progress(list(dict.fromkeys(names_under(inputs))))
    for source, found in crashes_in(paths):
        if source is not current:
            yield from log.release() if log else ()
            current, log = source, None
        if not log and source and source.is_log:
            log = _Log()
        if isinstance(found, Problem):
            if not found.is_elf:
                problems.add(found)
            continue
        if found.is_only_timeline:
            continue
        unseen -= found.facts.keys()
        if _has_facts(found, where):
            yield from _sight(found, known, log)
    yield from log.release() if log else ()
    for name in sorted(unseen):
        problems.add(Problem("--where", f'no crash has a fact called "{printable(name)}"'))
