"""A timeline's samples, counted by their stacks."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from unspool.crash import call_stacks
from unspool.crash.export.batches import Batch
from unspool.crash.model import Frame, Location
from unspool.crash.resolve import Resolved
from unspool.crash.timeline.cells import Kind
from unspool.crash.timeline.named import sample_of, task_name
from unspool.generated.items import DRAIN_OCCASION

_REACHED_A_ROOT = "complete", "recovered"


@dataclass(frozen=True, slots=True)
class Place:
    address: int
    build: tuple[str, str] | None  # its file's name and its ID
    locations: tuple[Location, ...]  # inlined functions first


@dataclass(frozen=True, slots=True)
class Stack:
    task: str
    cpu: int
    places: tuple[Place, ...]  # from the innermost
    verdict: str
    code: str
    is_guessed: bool

    @property
    def root(self) -> str:
        name = self.places[-1].locations[-1].function if self.places else None
        return (name or "").removesuffix(call_stacks.GUESS)

    @property
    def is_incomplete(self) -> bool:
        return self.verdict not in _REACHED_A_ROOT


class Profile:
    def __init__(self) -> None:
        self._stacks: Counter[Stack] = Counter()
        self._places: dict[tuple[object, ...], Place] = {}
        # A program that goes on after an event has its samples again in the next dump or drain.
        self._dumped: set[tuple[object, ...]] = set()
        self.lost = 0  # entries of any kind

    def _place(self, resolved: Resolved, frame: Frame) -> Place:
        key = resolved.layout, frame.pc, frame.is_uncertain
        if key not in self._places:
            names = [
                (call_stacks.as_in_source(at.function) if at.function else f"{frame.pc:#x}", at)
                for at in resolved.locations(frame)
            ]
            locations = tuple(
                Location(call_stacks.marked(name, frame.is_uncertain), at.file, at.line)
                for name, at in names
            )
            found = resolved.placement_of(frame)
            build = (
                (found.build.name, found.build.build_id or "") if found and found.build else None
            )
            self._places[key] = Place(frame.pc, build, locations)
        return self._places[key]

    def add(self, batch: Batch) -> None:
        timeline = batch.timeline
        self.lost += batch.lost
        entries = (entry for _, news, _ in batch.news for entry in news)
        for entry in (entry for entry in entries if entry.kind is Kind.SAMPLE):
            key = batch.log, entry.cpu, entry.position, entry.stamp, hash(entry.values)
            if key in self._dumped:
                continue
            if timeline.occasion != DRAIN_OCCASION:
                self._dumped.add(key)
            sample = sample_of(entry)
            places = tuple(self._place(timeline.resolved, frame) for frame in sample.frames)
            is_guessed = any(frame.is_uncertain for frame in sample.frames)
            task = task_name(entry.task or 0, entry.name)
            self._stacks[
                Stack(task, entry.cpu, places, sample.verdict, sample.code, is_guessed)
            ] += 1

    def counted(self) -> Iterator[tuple[Stack, list[str], int]]:
        """Each with the reasons to doubt it, and how often it was seen."""
        roots: dict[str, Counter[str]] = defaultdict(Counter)
        for stack, count in self._stacks.items():
            roots[stack.task][stack.root] += count
        usual = {task: call_stacks.usual_root(counts) for task, counts in roots.items()}
        for stack, count in self._stacks.items():
            doubts = {
                "guessed": stack.is_guessed,
                "incomplete": stack.is_incomplete,
                "unusual-root": not stack.is_incomplete
                and usual[stack.task] not in (None, stack.root),
            }
            yield stack, [doubt for doubt, holds in doubts.items() if holds], count

    def summary(self) -> str:
        counts = Counter({"samples": self._stacks.total()})
        for _, doubts, count in self.counted():
            counts.update(dict.fromkeys(doubts, count))
        counts["entries lost"] = self.lost
        return "; ".join(f"{name}: {count:,}" for name, count in counts.items())

    @property
    def is_empty(self) -> bool:
        return not self._stacks


def shown_places(stack: Stack, doubts: list[str]) -> list[Place]:
    """A stack whose end is in doubt hangs from a frame that says so, or a flame graph would show
    its last function as a root."""
    places = [p for p in stack.places if p.locations[-1].function != call_stacks.TASK_ROOT]
    doubt = next((doubt for doubt in doubts if doubt != "guessed"), None)
    label = [Place(0, None, (Location(f"[{doubt}]"),))] * bool(doubt)
    return [*(places or stack.places), *label]


def folded(profile: Profile) -> bytes:
    stacks = call_stacks.Folded()
    for stack, doubts, count in profile.counted():
        places = shown_places(stack, doubts)
        names = [at.function or "" for place in places for at in place.locations]
        stacks.add([stack.task, *reversed(names)], count)
    return "".join(f"{line}\n" for line in stacks.lines()).encode()
