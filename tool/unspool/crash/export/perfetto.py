"""Timelines as tracks. Each run is a process, with threads for each CPU and for each task. One
thread's slices must nest, so interrupts and spans, which outlast a switch, have their own."""

from dataclasses import dataclass, field
from heapq import merge

from unspool.crash.export.batches import Batch
from unspool.crash.export.tracks import TraceFile, Track
from unspool.crash.model import Frame
from unspool.crash.render import TextRenderer
from unspool.crash.timeline import messages
from unspool.crash.timeline.cells import Entry, Kind
from unspool.crash.timeline.named import NamedTimeline, sample_of, state_of, task_name
from unspool.crash.triage import cause_of
from unspool.generated import items

_FIRST_TASK_RANK = 1 << 16
# In nanoseconds. An eighth of a microsecond is exact as a decimal and as a float, so no reader's
# rounding can make two slices overlap, which would lose one of them.
_GRAIN = 125


@dataclass(eq=False)
class _Task:
    id: int
    name: str | None
    states: Track
    spans: Track
    has_ended: bool = False

    def set_state(self, time: int, state: str) -> None:
        if self.states.innermost != state:
            self.states.end_all(time, is_unfinished=False)
            if state != "unknown":
                self.states.begin(time, state, "state")

    def forget(self, time: int) -> None:
        for track in self.states, self.spans:
            track.end_all(time, is_unfinished=True)

    def close(self, time: int) -> None:
        self.forget(time)
        for track, suffix in (self.states, ""), (self.spans, " spans"):
            track.name = task_name(self.id, self.name) + suffix
            track.close()


@dataclass
class _Cpu:
    tasks: Track
    interrupts: Track
    spans: Track  # of a task that is not known
    running: _Task | None = None
    ticks: int = 0  # of its newest entry
    irqs: list[str] = field(default_factory=list)


def _first_task(entries: list[Entry]) -> Entry | None:
    """Which task ran before the first switch, if a sample tells. With no switch at all, the program
    may not be noting them."""
    task = None
    for entry in entries:
        if entry.kind in (Kind.SWITCH, Kind.LOST):
            return task if entry.kind is Kind.SWITCH else None
        if entry.kind is Kind.SAMPLE:
            task = entry
    return None


class Run:
    def __init__(self, file: TraceFile, first: Batch) -> None:
        self._file, self._number, self._timeline = file, first.run, first.timeline
        self._cpus: dict[int, _Cpu] = {}
        self._tasks: dict[int, _Task] = {}
        # Where the latest batch's own time lies, from the run's first entry.
        self._now = -min([0, *(entry.ticks for _, news, _ in first.news for entry in news)])
        name = first.timeline.resolved.crash.source
        file.write(ph="M", name="process_name", pid=first.run, args={"name": name})

    def _nanoseconds(self, ticks: int) -> int:
        return ticks * 10**9 // self._timeline.hertz // _GRAIN * _GRAIN

    def _cpu(self, number: int) -> _Cpu:
        if number not in self._cpus:
            names = enumerate(
                (f"CPU {number}{n}" for n in ("", " interrupts", " spans")), 3 * number
            )
            tasks, irqs, spans = (Track(self._file, self._number, name, n) for n, name in names)
            self._cpus[number] = _Cpu(tasks, irqs, spans)
        return self._cpus[number]

    def _task_of(self, time: int, entry: Entry) -> _Task:
        """A name may come later than a task's first entry. Another name is another task."""
        number = entry.task or 0
        task = self._tasks.get(number)
        if task and task.name != entry.name and (task.has_ended or (task.name and entry.name)):
            task.close(time)
            task = None
        if task is None:
            rank = _FIRST_TASK_RANK + self._file.threads
            tracks = (Track(self._file, self._number, "", rank + n) for n in range(2))
            task = self._tasks[number] = _Task(number, entry.name, next(tracks), next(tracks))
        task.name, task.has_ended = task.name or entry.name, entry.kind is Kind.EXIT
        return task

    def _switch(self, time: int, cpu: _Cpu, task: _Task, old_state: str) -> None:
        runs_elsewhere = any(o.running is cpu.running for o in self._cpus.values() if o is not cpu)
        if cpu.running and not runs_elsewhere and self._tasks[cpu.running.id] is cpu.running:
            cpu.running.set_state(time, "dead" if cpu.running.has_ended else old_state)
        cpu.running = task
        cpu.spans.end_all(time, is_unfinished=True)
        cpu.tasks.end_all(time, is_unfinished=False)
        cpu.tasks.begin(time, task_name(task.id, task.name), "task", {"id": f"{task.id:#x}"})
        task.set_state(time, "running")

    def _forget(self, time: int, cpu: _Cpu) -> None:
        """A lost entry may have been any switch, wake-up or end."""
        for track in cpu.tasks, cpu.interrupts, cpu.spans:
            track.end_all(time, is_unfinished=True)
        for task in self._tasks.values():
            task.forget(time)
        cpu.running, cpu.irqs = None, []

    def _place_of_spans(self, cpu: _Cpu) -> Track:
        if cpu.irqs:
            return cpu.interrupts
        return cpu.running.spans if cpu.running else cpu.spans

    def _interrupt(self, time: int, cpu: _Cpu, entry: Entry) -> None:
        name = f"IRQ {entry.values[0]}"
        # A handler does not interrupt itself, so one that begins again has ended unseen.
        if entry.kind is Kind.LEAVE or name in cpu.irqs:
            cpu.interrupts.end(
                time, name, "interrupt", ends_inner=True, is_seen=entry.kind is Kind.LEAVE
            )
            cpu.irqs = cpu.irqs[: cpu.irqs.index(name)] if name in cpu.irqs else cpu.irqs
        if entry.kind is Kind.ENTER:
            cpu.interrupts.begin(time, name, "interrupt")
            cpu.irqs.append(name)

    def _frame_text(self, frame: Frame) -> str:
        return self._timeline.resolved.locations(frame)[0].function or f"{frame.pc:#x}"

    def _add_entry(self, entry: Entry) -> None:
        timeline, cpu = self._timeline, self._cpu(entry.cpu)
        cpu.ticks = self._now + entry.ticks
        time = self._nanoseconds(cpu.ticks)
        match entry.kind:
            case Kind.SWITCH:
                self._switch(time, cpu, self._task_of(time, entry), state_of(entry))
            case Kind.WAKE | Kind.EXIT:
                task = self._task_of(time, entry)
                if task.states.innermost != "running":
                    task.set_state(time, "dead" if task.has_ended else "runnable")
            case Kind.ENTER | Kind.LEAVE:
                self._interrupt(time, cpu, entry)
            case Kind.BEGIN:
                self._place_of_spans(cpu).begin(time, timeline.name_of(entry), "span")
            case Kind.END:
                self._place_of_spans(cpu).end(time, timeline.name_of(entry), "span")
            case Kind.COUNTER:
                name, value = timeline.name_of(entry), {"value": timeline.count_of(entry)}
                self._file.write(ph="C", name=name, pid=self._number, ts=time / 1e3, args=value)
            case Kind.MESSAGE:
                level = messages.LEVELS[entry.variant]
                text = timeline.text_of(entry)
                self._place_of_spans(cpu).mark(time, text, "message", {"level": level})
            case Kind.SAMPLE:
                sample = sample_of(entry)
                place = "".join(map(self._frame_text, sample.frames[:1]))
                cpu.interrupts.mark(time, "sample", "sample", {"function": place})
            case Kind.LOST | Kind.CLOCK_WENT_BACK:
                if entry.kind is Kind.LOST:
                    self._forget(time, cpu)
                cpu.tasks.mark(time, timeline.describe(entry, None), "loss", {})

    def _advance(self, batch: Batch) -> None:
        """The clock may have wrapped any number of times since the batch before, but no CPU's
        entries can be older than those that it has had."""
        timeline, before = batch.timeline, self._timeline
        self._now += timeline.step(before.time, timeline.time)
        for ring, news, _ in batch.news:
            if news and (early := self._cpu(ring.cpu).ticks - self._now - news[0].ticks) > 0:
                self._now += (early + timeline.period * 7 // 8) // timeline.period * timeline.period

    def add(self, batch: Batch) -> None:
        if batch.timeline is not self._timeline:
            self._advance(batch)
        self._timeline = batch.timeline
        for ring, news, lost in batch.news:
            cpu = self._cpu(ring.cpu)
            if lost:
                self._forget(self._nanoseconds(cpu.ticks), cpu)
                start = self._nanoseconds(self._now + news[0].ticks if news else cpu.ticks)
                cpu.tasks.mark(start, f"entries lost before this: {lost:,}", "loss", {})
            if cpu.running is None and (first := _first_task(news)):
                start = self._nanoseconds(self._now + news[0].ticks)
                self._switch(start, cpu, self._task_of(start, first), "unknown")
        for entry in merge(*(news for _, news, _ in batch.news), key=lambda entry: entry.ticks):
            self._add_entry(entry)
        if batch.timeline.occasion != items.DRAIN_OCCASION:
            self._add_event(batch.timeline)

    def _add_event(self, timeline: NamedTimeline) -> None:
        resolved, renderer = timeline.resolved, TextRenderer(lambda text, _: text)
        crash = resolved.crash
        lines = [] if crash.is_only_timeline else renderer.crash(resolved).splitlines()
        width = len(str(len(lines)))
        trace = {f"{n:0{width}}": line for n, line in enumerate(lines)}
        track = self._cpu(crash.event.cpu if crash.event else 0).tasks
        name = "event" if crash.is_only_timeline else cause_of(crash)
        track.mark(self._nanoseconds(self._now), name, "crash", {"report": trace}, scope="p")

    def close(self) -> None:
        ends = [self._now, *(cpu.ticks for cpu in self._cpus.values())]
        for cpu in self._cpus.values():
            self._forget(self._nanoseconds(max(ends)), cpu)
            for track in cpu.tasks, cpu.interrupts, cpu.spans:
                track.close()
        for task in self._tasks.values():
            task.close(self._nanoseconds(max(ends)))
