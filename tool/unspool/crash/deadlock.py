"""Tasks that wait for one another."""

from collections.abc import Iterator

from unspool.crash.model import Crash, Task, Trace


def name_of(task: Task) -> str:
    return task.name or f"{task.id:#x}"


def cycles(crash: Crash) -> Iterator[list[Trace]]:
    """In each, a task waits for a mutex that the next holds. It starts with its first name in the
    alphabet, so that it reads the same whichever task blocked first."""
    waiting = {t.task.id: t for t in crash.traces if t.task and t.wait and t.wait.holder}
    while waiting:
        path: dict[int, Trace] = {}
        holder = next(reversed(waiting))
        while trace := waiting.pop(holder, None):
            assert trace.wait and trace.wait.holder
            path[holder], holder = trace, trace.wait.holder
        if holder in path:
            cycle = list(path.values())[list(path).index(holder) :]
            names = [name_of(trace.task) for trace in cycle if trace.task]
            first = names.index(min(names))
            yield cycle[first:] + cycle[:first]


def will_time_out(cycle: list[Trace]) -> bool:
    return any(trace.wait and trace.wait.has_timeout for trace in cycle)
