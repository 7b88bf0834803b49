"""The timelines among the inputs: those of crashes, and those that were drained."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from unspool.crash.build_files import files_under
from unspool.crash.census import digest
from unspool.crash.inputs import crashes_in
from unspool.crash.model import Problem
from unspool.crash.problems import Problems
from unspool.crash.resolve import Resolver
from unspool.crash.timeline.cells import Entry, Ring
from unspool.crash.timeline.named import NamedTimeline
from unspool.errors import UserError
from unspool.generated import items


@dataclass(frozen=True)
class Batch:
    timeline: NamedTimeline
    log: str | None
    run: int  # a drain, and whatever takes up where it left off, are one run
    news: list[tuple[Ring, list[Entry], int]]  # what no batch before has had, and the lost entries

    @property
    def lost(self) -> int:
        return sum(lost for _, _, lost in self.news)


def _news(ring: Ring, timeline: NamedTimeline, goes_on: bool) -> tuple[Ring, list[Entry], int]:
    if goes_on or timeline.occasion == items.DRAIN_OCCASION:
        return ring, *ring.since_drain()
    return ring, ring.entries, ring.left_out


def _missed(ring: Ring, last: Ring | None) -> int:
    """The entries of the drains that the log lacks, since the `last` that it has. After a reboot
    the counts start again."""
    return max(ring.accounted - last.added - last.dropped, 0) if last else 0


def batches(inputs: Sequence[Path], resolver: Resolver, problems: Problems) -> Iterator[Batch]:
    seen: set[bytes] = set()
    runs: dict[tuple[object, ...], int] = {}  # by where each has left off
    last_drained: dict[tuple[object, ...], Ring] = {}  # by log, build and CPU
    numbers = count(1)
    for source, found in crashes_in(dict.fromkeys(files_under(inputs))):
        if isinstance(found, Problem):
            if not found.is_elf:
                problems.add(found)
            continue
        # A record may have been printed or uploaded twice.
        key = found.timeline and digest(found.timeline, found.images, found.facts)
        if not key or key in seen:
            continue
        seen.add(key)
        resolved = resolver.resolve(found)
        problems.complain_of(resolved, resolver.complaints)
        try:
            timeline = NamedTimeline(resolved)
        except UserError as error:
            problems.add(Problem(found.source, str(error)))
            continue
        log = source.name if source else None
        build = log, *(image.build_id for image in found.images[:1])
        drained = [ring.drained for ring in timeline.rings]
        before = runs.pop((*build, *drained), None) if any(drained) else None
        run = before or next(numbers)
        news = [_news(ring, timeline, bool(before)) for ring in timeline.rings]
        if timeline.occasion == items.DRAIN_OCCASION:
            runs[(*build, *(ring.head for ring in timeline.rings))] = run
            for n, (ring, entries, lost) in enumerate(news):
                last = None if before else last_drained.get((*build, ring.cpu))
                news[n] = ring, entries, lost + _missed(ring, last)
                last_drained[(*build, ring.cpu)] = ring
        yield Batch(timeline, log, run, news)
    if not seen:
        raise UserError("found no timeline; a dump has one only with UNSPOOL_REQUEST_TIMELINE")
