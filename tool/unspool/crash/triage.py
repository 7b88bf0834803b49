"""Groups crashes by what stays the same from build to build."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby

from unspool.crash import blame, call_stacks, deadlock, versions
from unspool.crash.model import DEVICE, RESET, SHORT_ID, VERSION, Crash, Frame, Note, Trace
from unspool.crash.resolve import Resolved

# The calls in which a FreeRTOS task gives up the CPU, and their CMSIS wrappers.
_IS_KERNEL_CALL = re.compile(
    r"(v|x|ul|ux)(Task|Queue|Port|List|EventGroup|StreamBuffer)[A-Z]|os[A-Z]"
    r"|prv(UnlockQueue|AddCurrentTaskToDelayedList)$"
).match


@dataclass
class Group:
    cause: str
    functions: tuple[str, ...]
    example: str
    split: tuple[str | None, ...] = ()  # the value of each fact that the groups are split by
    count: int = 0
    may_be_more: bool = False  # a device could count no higher
    guessed: int = 0  # of those, the ones in which a guess gave one of the functions
    builds: Counter[str] = field(default_factory=Counter)
    devices: set[str] = field(default_factory=set)
    versions: Counter[str] = field(default_factory=Counter)  # of the crashes that have that fact

    @property
    def versions_in_order(self) -> list[str]:
        return sorted(self.versions, key=versions.order)

    @property
    def first_version(self) -> str | None:
        return min(self.versions, key=versions.order, default=None)


@dataclass(frozen=True, slots=True)
class Grouping:
    """Crashes are in one group if they have the same `cause` and `functions`."""

    cause: str
    functions: tuple[str, ...]
    is_guessed: bool  # one of the functions
    calls: list[tuple[str, bool]]  # all of them, from the innermost, and whether each is a guess


@dataclass(frozen=True)
class Suspect:
    """A trace that ends elsewhere than its task's usually do, and so is probably incomplete."""

    source: str
    task: str
    outermost: str
    usual: str


def cause_of(crash: Crash) -> str:
    """Without its addresses and status bits."""
    kinds = crash.event.kinds if crash.event else ()
    if crash.event and kinds == RESET:
        return f"reset: {crash.event.message}" if crash.event.message else "reset"
    notes = (line for line in crash.traces[0].lines if isinstance(line, Note))
    if "stack-overflow" in kinds or any(note.kind == "overflow" for note in notes):
        return "stack overflow"
    if crash.cause and crash.cause.summary and kinds in ((), ("fault",)):
        return crash.cause.summary
    return crash.event.kind if crash.event and kinds else "backtrace"


def _is_idle(crash: Crash) -> bool:
    running = (t.task for t in crash.traces if t.task and t.task.state == "running")
    return any((task.name or "").lower() == "idle" for task in running)


def _starving_cycle(crash: Crash) -> list[Trace]:
    """The deadlock that a watchdog has fired for. One that will end by itself is to blame only if
    nothing else had the CPU."""
    if not crash.event or "watchdog" not in crash.event.kinds:
        return []
    cycles = (c for c in deadlock.cycles(crash) if not deadlock.will_time_out(c) or _is_idle(crash))
    return min(cycles, key=lambda c: [deadlock.name_of(t.task) for t in c if t.task], default=[])


def _task_of_event(crash: Crash) -> str:
    """An interrupt's trace ends in whichever task it stopped, which may not be known."""
    running = [t.task for t in crash.traces if t.task and t.task.state == "running"]
    in_task = crash.origin if crash.origin and crash.origin.kind == "task" else None
    who = in_task or (running[0] if len(running) == 1 else None)
    if who:
        return who.name or str(who.id)
    return f"({crash.origin.kind})" if crash.origin else "(unnamed)"


class Triage:
    def __init__(self, depth: int, ignored: Sequence[str], split_by: Sequence[str] = ()) -> None:
        self._depth, self.split_by = depth, split_by
        self._only_reports = blame.handler_test(ignored)
        self._groups: dict[tuple[object, ...], Group] = {}
        self._roots: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        # The names of frames, for each layout of the builds, and for that of the crash in hand.
        self._by_layout: dict[object, dict[object, list[str]]] = defaultdict(dict)
        self._known: dict[object, list[str]] = {}
        self.stacks = call_stacks.Folded()
        self.count = 0
        self.unsaved = 0  # crashes that found an archive full, of which nothing else is known

    def _names(self, resolved: Resolved, frame: Frame) -> list[str]:
        """As the source has them, so inlining and cloning make no difference."""
        key = frame.image, frame.pc, frame.is_return_address, frame.device_name
        if names := self._known.get(key):
            return names
        # With no symbols, an address is all that tells crashes apart.
        unknown = f"{frame.pc:#x}" if resolved.is_refused else "??"
        names = [
            call_stacks.as_in_source(at.function or unknown) for at in resolved.locations(frame)
        ]
        if not resolved.is_shared(frame):  # or else its caller may tell which
            self._known[key] = names
        return names

    def _named(self, resolved: Resolved, frames: list[Frame]) -> list[tuple[str, bool]]:
        return [
            (name, frame.is_uncertain)
            for frame in frames
            if frame.found_by != "lost"
            for name in self._names(resolved, frame)
            if name != call_stacks.TASK_ROOT
        ]

    def _below_kernel(self, resolved: Resolved, frames: list[Frame]) -> list[tuple[str, bool]]:
        """Without the kernel's call in which the task gave up the CPU, or what that has inlined."""
        for at, frame in enumerate(frames):
            calls = self._named(resolved, [frame])
            kernel = [i for i, (name, _) in enumerate(calls) if _IS_KERNEL_CALL(name)]
            if own := calls[max(kernel, default=-1) + 1 :]:
                return own + self._named(resolved, frames[at + 1 :])
        return self._named(resolved, frames)

    def _blocked_in(self, resolved: Resolved, trace: Trace) -> tuple[str, bool]:
        assert trace.task
        function, is_guess = next(iter(self._below_kernel(resolved, trace.frames)), ("??", False))
        return f"{deadlock.name_of(trace.task)} in {function}", is_guess

    def _calls(self, resolved: Resolved) -> list[tuple[str, bool]]:
        """From the innermost: each function once however deep it recursed, and if it is a guess."""
        crash = resolved.crash
        read = self._below_kernel if cause_of(crash) == "stack overflow" else self._named
        names = partial(self._names, resolved)
        calls = read(resolved, blame.culprits(crash, names, self._only_reports))
        if blame.may_start_in_handler(crash):
            others = (i for i, (name, _) in enumerate(calls) if not self._only_reports(name))
            first = next(others, None)
            if first is None and crash.origin and crash.origin.kind == "task":
                return [(f"(task {_task_of_event(crash)})", False)]  # as when it has returned
            calls = calls[first or 0 :]
        return [next(same) for _, same in groupby(calls, lambda c: c[0])]

    def _from_recursion(
        self, resolved: Resolved, calls: list[tuple[str, bool]]
    ) -> list[tuple[str, bool]]:
        """An overflow strikes anywhere in a recursion, or in what that calls. So it is known by the
        recursion's functions, in the order of their names, and then by their callers."""
        lines = resolved.crash.traces[0].lines
        for at, note in enumerate(lines):
            if isinstance(note, Note) and note.kind == "repeat" and 0 < note.period <= at:
                turn = [frame for frame in lines[at - note.period : at] if isinstance(frame, Frame)]
                names = {name for frame in turn for name in self._names(resolved, frame)}
                within = [i for i, (name, _) in enumerate(calls) if name in names]
                if within:
                    return sorted(dict(calls[i] for i in within).items()) + calls[within[-1] + 1 :]
        return calls

    def grouping(self, resolved: Resolved) -> Grouping:
        self._known = self._by_layout[resolved.layout]
        cause, calls = cause_of(resolved.crash), self._calls(resolved)
        depth = self._depth
        if cause == "stack overflow":
            calls = self._from_recursion(resolved, calls)
        elif cycle := _starving_cycle(resolved.crash):
            cause, depth = "deadlock", len(cycle)
            calls = [self._blocked_in(resolved, trace) for trace in cycle]
        functions = tuple(name for name, _ in calls[:depth])
        return Grouping(cause, functions, any(is_guess for _, is_guess in calls[:depth]), calls)

    def add(self, resolved: Resolved, count: int = 1) -> Group:
        """`count` is how many crashes it stands for."""
        crash, found = resolved.crash, self.grouping(resolved)
        split = tuple(map(crash.facts.get, self.split_by))
        group = self._groups.setdefault(
            (found.cause, found.functions, split),
            Group(found.cause, found.functions, crash.source, split),
        )
        group.count += count
        group.may_be_more |= bool(crash.tally and crash.tally.is_repeats_full)
        group.guessed += count * found.is_guessed
        build = (crash.images and crash.images[0].build_id) or "unknown"
        group.builds[build[:SHORT_ID]] += count
        if DEVICE in crash.facts:
            group.devices.add(crash.facts[DEVICE])
        if VERSION in crash.facts:
            group.versions[crash.facts[VERSION]] += count
        self.count += count

        folded = [call_stacks.marked(*call) for call in reversed(found.calls)]
        stack = [*(value or "(none)" for value in split), *folded, f"[{found.cause}]"]
        self.stacks.add(stack, count)
        self._note_roots(resolved)
        return group

    def _note_roots(self, resolved: Resolved) -> None:
        crash = resolved.crash
        own_task = _task_of_event(crash)
        for trace in crash.traces if not resolved.is_refused else ():
            if (frames := trace.frames) and not trace.cpu:  # whose task is not known
                task = trace.task.name or str(trace.task.id) if trace.task else own_task
                *_, outermost = self._names(resolved, frames[-1])
                self._roots[task][outermost].append(crash.source)

    def groups(self) -> list[Group]:
        groups = self._groups.values()
        return sorted(groups, key=lambda g: (-g.count, g.cause, g.functions, str(g.split)))

    def suspects(self) -> Iterator[Suspect]:
        for task, roots in self._roots.items():
            if usual := call_stacks.usual_root({root: len(each) for root, each in roots.items()}):
                others = (
                    (root, source) for root in roots if root != usual for source in roots[root]
                )
                yield from (Suspect(source, task, root, usual) for root, source in others)
