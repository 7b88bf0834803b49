"""A resolved crash as text."""

from collections.abc import Iterable
from datetime import UTC, datetime
from itertools import pairwise

from unspool.codes import CODES, VERDICTS
from unspool.crash import deadlock
from unspool.crash.locate import Alternatives
from unspool.crash.model import (
    DAMAGED_LOG,
    FOUND_BY,
    Assertion,
    Cause,
    Cpu,
    End,
    Event,
    Fact,
    FoundImage,
    Frame,
    Item,
    Label,
    LoadedImage,
    Location,
    Note,
    Origin,
    Tally,
    Task,
    Trace,
    Wait,
)
from unspool.crash.patterns import DEADLOCK
from unspool.crash.resolve import Resolved, in_common
from unspool.crash.source_text import MAX_DEPTH, Guilty, guilty_line
from unspool.crash.terminal import Paint
from unspool.crash.timeline import listing
from unspool.crash.timeline.named import NamedTimeline
from unspool.crash.wording import CLOCKS, say, say_code
from unspool.errors import UserError
from unspool.generated import items
from unspool.machines import Machine

BOLD, DIM, RED, GREEN, YELLOW = "bold", "dim", "bold red", "green", "yellow"
MAX_ALTERNATIVES = 8  # for one frame. Any more share a line, with their names alone
_LAST_SECOND = 253402300799  # of the year 9999

_VERDICTS = {verdict.name: verdict.meaning for verdict in VERDICTS}
_CODES = {code.name: code for code in CODES}
_CLOCK_PHRASES = {name: phrase for phrase, name in CLOCKS.items()}
_DOUBTS = {FOUND_BY[number]: phrase for number, phrase in items.FOUND_BY.phrases.items()}
_DOUBTS[DAMAGED_LOG] = "  (may be a guess)"
# Kinds of note.
_INDENTED = ("repeat", "omission", "host")
_ALARMS = ("overflow", "error", "gap", "alarm", "damage")


def explain(end: End) -> tuple[str, str]:
    """What it means, and what to do next."""
    code = _CODES.get(end.code)
    sentences = [_VERDICTS.get(end.verdict, "This release does not know the verdict.")]
    if not code:
        return f"{sentences[0]} This release does not know the code.", "Upgrade unspool."
    return " ".join(sentences + [code.meaning] * (code.number != 0)), code.advice


def _event_text(event: Event) -> str:
    text = items.EVENT + event.kind
    text += say(items.EVENT_NUMBER, event.sequence) + say(items.EVENT_CPU, event.cpu)
    if event.microseconds is not None:
        seconds, fraction = divmod(event.microseconds, 1_000_000)
        text += f"{_CLOCK_PHRASES[event.clock or '']}{seconds}.{fraction:06}"
        if event.clock == "real" and seconds <= _LAST_SECOND:
            text += f" ({datetime.fromtimestamp(seconds, UTC):%Y-%m-%d %H:%M:%S} UTC)"
    return text + (say(items.EVENT_MESSAGE, event.message) if event.message else "")


def _identity(id: int, name: str | None) -> str:
    number = say(items.POINTER_ID if id >> 24 else items.SMALL_ID, id)
    return number + (say(items.QUOTED, name) if name else "")


def _awaited(wait: Wait) -> str:
    return wait.kind + (_identity(wait.object, wait.name) if wait.object else "")


def _wait_text(wait: Wait) -> str:
    held = items.HELD_BY + _identity(wait.holder, wait.holder_name) if wait.holder else ""
    return items.WAITS_FOR + _awaited(wait) + held + items.WITH_TIMEOUT * wait.has_timeout


def _deadlock_text(cycle: list[Trace]) -> str:
    names = [f'"{deadlock.name_of(trace.task)}"' for trace in cycle if trace.task]
    waits = [_awaited(trace.wait) for trace in cycle if trace.wait]
    links = zip(waits, [*names[1:], names[0]], strict=True)
    chain = ", which ".join(f"waits for {awaited}, held by {holder}" for awaited, holder in links)
    return f"{DEADLOCK}{' until a timeout' * deadlock.will_time_out(cycle)}: {names[0]} {chain}"


def _task_text(task: Task) -> str:
    figures = {
        items.TASK_STACK: task.stack_size,
        items.TASK_USED: task.stack_used,
        items.TASK_PEAK: task.stack_peak,
    }
    known = "".join(say(phrase, value) for phrase, value in figures.items() if value is not None)
    return f"{items.TASK}{_identity(task.id, task.name)}, {task.state}{known}"


def _image_text(machine: Machine, image: LoadedImage) -> str:
    text = machine.name + (items.BUILD + image.build_id if image.build_id else items.NO_BUILD)
    text += say(items.LOADED_AT, image.start, machine.word_size)
    text += say(items.BIAS, image.bias, machine.word_size) if image.bias else ""
    return text + (say(items.IMAGE_NAME, image.name) if image.name else "")


def _found_image_text(machine: Machine | None, image: LoadedImage) -> str:
    word_size = machine.word_size if machine else 8
    text = items.FOUND_IMAGE + (say(items.QUOTED, image.name) if image.name else "")
    text += items.BUILD + image.build_id if image.build_id else items.NO_BUILD
    text += say(items.LOADED_AT, image.start, word_size) + say(items.IMAGE_SIZE, image.size or 0)
    return text + (say(items.BIAS, image.bias, word_size) if image.bias else "")


def _cpu_text(cpu: Cpu) -> str:
    stack = say(items.CPU_STACK, cpu.stack) if cpu.stack else ""
    return say(items.CPU, cpu.number) + (stack if cpu.has_answered else items.CPU_SILENT)


def _tally_text(tally: Tally) -> str:
    repeats = say(items.TALLY_REPEATS, tally.repeats) + items.OR_MORE * tally.is_repeats_full
    unsaved = say(items.TALLY_UNSAVED, tally.unsaved) + items.OR_MORE * tally.is_unsaved_full
    return say(items.TALLY, tally.number) + repeats + unsaved


def _doubt(frame: Frame) -> str:
    return _DOUBTS.get(frame.found_by or "") or (items.RESTS_ON_GUESS if frame.is_uncertain else "")


class TextRenderer:
    def __init__(self, paint: Paint, keeps_remarks: bool = False) -> None:
        self.paint, self._keeps_remarks = paint, keeps_remarks

    def _place(self, at: Location) -> str:
        where = f" at {at.file}" + (f":{at.line}" if at.line else "") if at.file else ""
        return self.paint(at.function or "??", BOLD) + where

    def _function(self, start: str, alternatives: Alternatives, mark: str) -> list[str]:
        lines = []
        has_one_place = (
            len({(len(chain), chain[0].file, chain[0].line) for chain in alternatives}) == 1
        )
        if len(alternatives) > (
            1 if has_one_place and len(alternatives[0]) == 1 else MAX_ALTERNATIVES
        ):
            alternatives, doubts = [in_common(alternatives)], ["  (identical code)"]
        else:
            count = len(alternatives)
            doubts = [f"  (identical code: {n + 1} of {count})" * (count > 1) for n in range(count)]
        for (*inlined, own), doubt in zip(alternatives, doubts, strict=True):
            places = [*(self._place(at) + " (inlined)" for at in inlined), self._place(own)]
            lines += [start + place + self.paint(doubt + mark, YELLOW) for place in places]
        return lines

    def _frame(
        self, resolved: Resolved, frame: Frame, previous: Item | None, guilty: Guilty | None
    ) -> str:
        """Tail calls come with their caller, since a live report has not shown it until then."""
        number, pc, lines = f"#{frame.number:<2} ", resolved.crash.show(frame.pc), []
        for missing in resolved.tail_calls(previous, frame) if isinstance(previous, Frame) else ():
            lines += self._function(" " * len(f"{number}{pc}  "), missing, "  (tail call)")
        start = f"{number}{self.paint(pc, DIM)}  "
        mark = frame.remark * self._keeps_remarks + _doubt(frame)
        own = self._function(start, resolved.alternatives(frame), mark)
        if guilty and guilty[0] is frame:
            own.insert(resolved.locations(frame).index(guilty[1]) + 1, guilty[2])
        return "\n".join(lines + own)

    def _end(self, end: End) -> str:
        style = GREEN if end.verdict == "complete" else YELLOW
        lines = [self.paint(items.END + end.verdict + say_code(end.code), style), *explain(end)]
        return "\n     ".join(filter(None, lines))

    def _item(
        self, resolved: Resolved, item: Item, previous: Item | None, guilty: Guilty | None
    ) -> str:
        match item:
            case Frame():
                return self._frame(resolved, item, previous, guilty)
            case End():
                return self._end(item)
            case Note():
                text = f"    {item.text}" if item.kind in _INDENTED else item.text
                return self.paint(text, RED) if item.kind in _ALARMS else text
            case Cause():
                return self.paint(items.CAUSE + item.text if item.text else items.NO_CAUSE, RED)
            case LoadedImage():
                assert resolved.crash.machine
                return _image_text(resolved.crash.machine, item)
            case FoundImage():
                return _found_image_text(resolved.crash.machine, item.loaded)
            case Cpu():
                return self.paint(_cpu_text(item), BOLD if item.has_answered else RED)
            case Event():
                return self.paint(_event_text(item), BOLD)
            case Assertion():
                return say(items.SOURCE_FILE, item.file) + say(items.SOURCE_LINE, item.line)
            case Label():
                return say(items.LABEL, item.text)
            case Fact():
                return say(items.FACT, item.name) + say(items.FACT_VALUE, item.value)
            case Tally():
                return _tally_text(item)
            case Origin():
                return items.ORIGIN + item.kind + _identity(item.id, item.name)
            case Task():
                return self.paint(_task_text(item), BOLD)
            case Wait():
                return _wait_text(item)

    def _deadlocks(self, cycles: Iterable[list[Trace]]) -> list[str]:
        return [self.paint(_deadlock_text(cycle), RED) for cycle in cycles]

    def item(self, resolved: Resolved, item: Item) -> str:
        """The latest of a crash that is still coming in."""
        lines = resolved.crash.traces[-1].lines
        previous = lines[-2] if lines[1:] and lines[-1] is item else None
        is_early = isinstance(item, Frame) and item.number < MAX_DEPTH
        text = self._item(resolved, item, previous, guilty_line(resolved) if is_early else None)
        cycles = deadlock.cycles(resolved.crash) if isinstance(item, Wait) and item.holder else ()
        closed = (cycle for cycle in cycles if any(trace.wait is item for trace in cycle))
        return "\n".join([text, *self._deadlocks(closed)])

    def timeline(self, resolved: Resolved, entries: int | None) -> list[str]:
        """Its last `entries`, or with None all of them."""
        if not resolved.crash.timeline or entries == 0:
            return []
        try:
            (heading, _), *lines = listing.lines(NamedTimeline(resolved), entries)
        except UserError as error:
            return [self.paint(f"!!! {error}", RED)]
        shown = (self.paint(line, RED) if is_alarm else line for line, is_alarm in lines)
        return [self.paint(heading, BOLD), *shown]

    def crash(self, resolved: Resolved, entries: int = 0) -> str:
        pairs, guilty = pairwise([None, *resolved.crash.items()]), guilty_line(resolved)
        lines = [self._item(resolved, item, previous, guilty) for previous, item in pairs if item]
        lines += self._deadlocks(deadlock.cycles(resolved.crash))
        return "\n".join(lines + self.timeline(resolved, entries))
