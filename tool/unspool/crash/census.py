"""Counts each crash once, however often it was printed or uploaded.

A record's identity is its device's ID and its number. Its contents go into that too, since a number
in RAM starts again when the power fails. Without both, a record is known only within its log."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from hashlib import blake2b
from pathlib import Path

from unspool.crash import terminal
from unspool.crash.build_files import files_under
from unspool.crash.inputs import Input, crashes_in
from unspool.crash.model import DEVICE, SHORT_ID, Crash, Problem, Tally
from unspool.crash.problems import Problems

_NO_TALLY = Tally(0, 0, 0)


@dataclass(frozen=True, slots=True)
class Sighting:
    crash: Crash
    count: int  # of the crashes that it adds to those seen so far. It may be 0
    unsaved: int  # the same, for those that found no room
    is_first: bool  # rather than a record that has been seen, perhaps with lower counts
    identity: bytes | None  # 16 bytes that stay the same in every input, form and run


def _digest(*things: object) -> bytes:
    return blake2b(repr(things).encode(), digest_size=16).digest()


def _place(crash: Crash) -> bytes:
    """What a crash has in common with its repeats. It must be taken before the host unwinds it."""
    builds = [(image.build_id or "")[:SHORT_ID] for image in crash.images[:1]]
    pcs = [frame.pc for frame in crash.traces[0].frames]
    return _digest(crash.facts.get(DEVICE), builds, pcs, crash.outline and crash.outline.words)


def contents_of(crash: Crash) -> bytes:
    """The same for a record and its reprint, whatever its counts have come to."""
    event = crash.event and (crash.event.kinds, crash.event.sequence, crash.event.microseconds)
    facts = [value for value in crash.facts.values() if value.isascii() and "\\" not in value]
    facts = [value for value in facts if "?" not in value]  # as the device prints those
    return _digest(_place(crash), event, facts, crash.tally and crash.tally.number)


class _Census:
    def __init__(self) -> None:
        self._counted: dict[bytes, tuple[int, int]] = {}
        self.begin_input()

    def begin_input(self) -> None:
        self._counted_in_log: dict[bytes, tuple[int, int]] = {}
        self._printed: Counter[bytes] = Counter()  # live reports that no record has claimed

    def sight(self, crash: Crash, is_in_log: bool) -> Sighting:
        is_live = crash.is_live or crash.was_also_live
        place = _place(crash) if is_in_log else b""
        self._printed[place] += is_live and is_in_log
        if crash.is_live and not crash.checksum:
            return Sighting(crash, 1, 0, True, None)

        tally, identity = crash.tally or _NO_TALLY, None
        counted: dict[bytes, tuple[int, int]] = {}
        key = b""
        if tally.number and DEVICE in crash.facts:
            counted, key = self._counted, (identity := contents_of(crash))
        elif is_in_log and (tally.number or crash.checksum is not None):
            counted = self._counted_in_log
            key = _digest(contents_of(crash), None if crash.tally else crash.checksum)
        count, unsaved = counted.get(key, (0, 0))
        most = counted[key] = max(count, 1 + tally.repeats), max(unsaved, tally.unsaved)
        printed = min(most[0] - count, self._printed[place])
        self._printed[place] -= printed
        new = is_live + most[0] - count - printed
        return Sighting(crash, new, most[1] - unsaved, is_live or (count == 0 < new), identity)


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
    census = _Census()
    current: Input | None = None
    paths = terminal.with_progress(list(dict.fromkeys(map(str, files_under(inputs)))))
    for source, found in crashes_in(map(Path, paths)):
        if source is not current:
            census.begin_input()
            current = source
        if isinstance(found, Problem):
            if not found.is_elf:
                problems.add(found)
        elif _has_facts(found, where):
            yield census.sight(found, bool(source and source.is_log))
