"""A timeline as `decode` shows it."""

from collections.abc import Iterator

from unspool.crash.patterns import TIMELINE, TIMELINE_ENTRY
from unspool.crash.timeline.cells import Entry, Kind, is_added
from unspool.crash.timeline.named import NamedTimeline, state_of
from unspool.generated import items

_COUNTED_FROM = {items.DRAIN_OCCASION: "the drain", items.RESET_OCCASION: "the last entry"}


def _described(timeline: NamedTimeline) -> Iterator[tuple[Entry, str]]:
    """Samples would crowd out the rest. A kernel may also wake a task that is runnable already, as
    when it changes that task's priority."""
    running: dict[int, Entry] = {}
    runnable: set[int | None] = set()
    for entry in timeline.in_order():
        is_news = entry.kind is not Kind.WAKE or entry.task not in runnable
        if is_news and entry.kind not in (Kind.SAMPLE, Kind.TIME, Kind.GAP):
            yield entry, timeline.describe(entry, running.get(entry.cpu))
        if entry.kind is Kind.SWITCH and state_of(entry) == "runnable" and entry.cpu in running:
            runnable.add(running[entry.cpu].task)
        if entry.kind in (Kind.SWITCH, Kind.EXIT):
            runnable.discard(entry.task)
        elif entry.kind is Kind.LOST:
            runnable.clear()
        if entry.kind in (Kind.SWITCH, Kind.LOST, Kind.SAMPLE):
            running[entry.cpu] = entry


def _overview(timeline: NamedTimeline) -> dict[str, int]:
    rings = timeline.rings
    if timeline.occasion == items.DRAIN_OCCASION:
        left_out = sum(ring.since_drain()[1] for ring in rings)
    else:
        left_out = sum(ring.left_out for ring in rings)
    entries = [entry for ring in rings for entry in ring.entries]
    return {
        "samples": sum(entry.kind is Kind.SAMPLE for entry in entries),
        "left_out": left_out,
        "dropped": sum(ring.dropped for ring in rings),
    }


def lines(timeline: NamedTimeline, most: int | None) -> Iterator[tuple[str, bool]]:
    """Each with whether it is an alarm."""
    if not timeline.rings:
        yield f"{TIMELINE}the store had no room for it", False
        return
    described, overview = [*_described(timeline)], _overview(timeline)
    shown = described[-most:] if most else described
    counted_from = _COUNTED_FROM.get(timeline.occasion, "the event")
    heading = f"{TIMELINE}{len(shown):,} of {len(described):,} entries, timed from {counted_from}"
    words = {"samples": "samples", "left_out": "earlier ones", "dropped": "dropped since boot"}
    yield heading + "".join(f"; {words[k]}: {n:,}" for k, n in overview.items() if n), False
    times = [f"{timeline.microseconds(entry.ticks) / 1000:+,.3f}" for entry, _ in shown]
    width = max(map(len, times), default=0)
    for time, (entry, text) in zip(times, shown, strict=True):
        cpu = f"CPU {entry.cpu}: " * (len(timeline.rings) > 1)
        is_error = entry.kind is Kind.MESSAGE and entry.variant == 0
        yield f"    {time:>{width}}{TIMELINE_ENTRY}{cpu}{text}", is_error or not is_added(entry)


def as_json(timeline: NamedTimeline) -> dict[str, object]:
    entries = [
        {
            "microseconds": timeline.microseconds(entry.ticks),
            "cpu": entry.cpu,
            "kind": entry.kind.name.lower(),
            "text": text,
        }
        for entry, text in _described(timeline)
    ]
    if not timeline.rings:
        return {"error": "the store had no room for it"}
    return {"entries": entries, **_overview(timeline)}
