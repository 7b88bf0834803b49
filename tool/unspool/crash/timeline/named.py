"""A crash's timeline with its names: of tasks from the device, and of all else from the build."""

from dataclasses import dataclass
from functools import cache
from heapq import merge

from unspool.codes import CODES, VERDICTS
from unspool.crash.model import Frame, printable
from unspool.crash.resolve import Resolved
from unspool.crash.timeline import messages
from unspool.crash.timeline.cells import U32, Entry, Kind, Timeline
from unspool.crash.wording import words_of
from unspool.generated import items

_CODES = {code.number: code.name for code in CODES}
_VERDICTS = {verdict.number: verdict.name for verdict in VERDICTS}


@dataclass(frozen=True, slots=True)
class Sample:
    frames: list[Frame]  # from the innermost. Each is at the address to look up
    verdict: str
    code: str


def sample_of(entry: Entry) -> Sample:
    summary, _, *addresses = entry.values
    certain = len(addresses) - (summary >> 7 & 0x7F)
    frames = [Frame(n, address, False, None, n >= certain) for n, address in enumerate(addresses)]
    verdict, code = summary >> 14 & 15, summary >> 18
    return Sample(frames, _VERDICTS.get(verdict, "unknown"), _CODES.get(code, f"ERR_{code}"))


def state_of(switch: Entry) -> str:
    return words_of(items.TASK_STATE.of(switch.variant))


def task_name(task: int, name: str | None) -> str:
    return name or (f"task {task:#x}" if task >> 24 else f"task {task}")


def _quoted_task(entry: Entry | None) -> str:
    if entry is None or entry.task is None:
        return "the last task"
    return f'"{entry.name}"' if entry.name else task_name(entry.task, None)


class NamedTimeline(Timeline):
    def __init__(self, resolved: Resolved) -> None:
        crash = resolved.crash
        assert crash.timeline and crash.machine
        super().__init__(crash.timeline, crash.machine.word_size)
        self.resolved, self._word_bits = resolved, 8 * crash.machine.word_size
        self._text_at = cache(resolved.constant_text)
        if crash.origin and crash.origin.kind == "task" and crash.origin.name:
            self.names[crash.origin.id & U32] = crash.origin.name
        tasks = (trace.task for trace in crash.traces if trace.task)
        self.names |= {task.id & U32: task.name for task in tasks if task.name}
        self._name_tasks()

    def _name_tasks(self) -> None:
        """An ID may be used again. So an entry's task has the name in its next exit, or else the
        one that it has now. A task that ends itself runs on for a moment, and may be sampled."""
        entries = [entry for entry in self.in_order() if entry.task is not None]
        exits: dict[int | None, Entry] = {}
        for entry in reversed(entries):
            if entry.kind is Kind.EXIT:
                exits[entry.task] = entry
            ending = exits.get(entry.task)
            entry.name = ending.name if ending else self.names.get(entry.task or 0)
        exits.clear()
        for entry in entries:
            if entry.kind is Kind.EXIT:
                exits[entry.task] = entry
            elif entry.kind is not Kind.SAMPLE:
                exits.pop(entry.task, None)
            elif entry.task in exits:
                entry.name = exits[entry.task].name

    def in_order(self) -> list[Entry]:
        return [*merge(*(ring.entries for ring in self.rings), key=lambda entry: entry.ticks)]

    def name_of(self, entry: Entry) -> str:
        """Of a span or a counter."""
        text = self._text_at(entry.values[0]) if entry.values[0] else None
        return f"(string at {entry.values[0]:#x})" if text is None else printable(text)

    def count_of(self, counter: Entry) -> int:
        return messages.signed(counter.values[1], self._word_bits)

    def text_of(self, message: Entry) -> str:
        address, *words = message.values
        format_ = self._text_at(address, is_literal=True)
        format_ = f"(string at {address:#x})" if format_ is None else format_
        return messages.formatted(format_, words, self._word_bits, self._text_at)

    def describe(self, entry: Entry, running: Entry | None) -> str:
        """`running` is an entry of the task that its CPU was in."""
        match entry.kind:
            case Kind.SWITCH:
                was = f"; {_quoted_task(running)} is {state_of(entry)}" * bool(entry.variant)
                return f"{_quoted_task(entry)} runs{was}"
            case Kind.WAKE:
                return f"{_quoted_task(entry)} is runnable"
            case Kind.EXIT:
                return f"{_quoted_task(entry)} ends"
            case Kind.ENTER | Kind.LEAVE:
                return f"IRQ {entry.values[0]} " + (
                    "begins" if entry.kind is Kind.ENTER else "ends"
                )
            case Kind.BEGIN | Kind.END:
                how = "begins" if entry.kind is Kind.BEGIN else "ends"
                return f'span "{self.name_of(entry)}" {how}'
            case Kind.COUNTER:
                return f'counter "{self.name_of(entry)}" is {self.count_of(entry):,}'
            case Kind.MESSAGE:
                return f"{messages.LEVELS[entry.variant]}: {self.text_of(entry)}"
            case Kind.CLOCK_WENT_BACK:
                return f"the clock went back by {entry.values[0]:,} ticks; is `clock_bits` right?"
        return "an entry was cut, or lost"
