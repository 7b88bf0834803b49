"""A resolved crash as text, and as JSON."""

from dataclasses import asdict
from datetime import UTC, datetime
from typing import Any

from unspool.codes import CODES, VERDICTS
from unspool.crash.model import (
    GUESSES,
    Cause,
    End,
    Event,
    Frame,
    Item,
    Label,
    LoadedImage,
    Location,
    Note,
    Origin,
    Task,
    Trace,
)
from unspool.crash.resolve import Resolved

BOLD, DIM, RED, GREEN, YELLOW = "1", "2", "1;31", "32", "33"
_LAST_SECOND = 253402300799  # of the year 9999

_VERDICTS = {verdict.name: verdict.meaning for verdict in VERDICTS}
_CODES = {code.name: code for code in CODES}


def explain(end: End) -> tuple[str, str]:
    """What it means, and what to do next."""
    code = _CODES.get(end.code)
    sentences = [_VERDICTS.get(end.verdict, "This release does not know the verdict.")]
    if not code:
        return f"{sentences[0]} This release does not know the code.", "Upgrade unspool."
    advice = code.advice
    if end.is_gdbs and end.verdict == "cfi-error":
        advice = "GDB cannot go on from here. With tables in the image, the device may."
    return " ".join(sentences + [code.meaning] * (code.number != 0)), advice


def _event_text(event: Event) -> str:
    text = f"=== event {event.kind}, number {event.sequence}, CPU {event.cpu}"
    if event.microseconds is not None:
        seconds, fraction = divmod(event.microseconds, 1_000_000)
        text += f", {event.clock} time {seconds}.{fraction:06}"
        if event.clock == "real" and seconds <= _LAST_SECOND:
            text += f" ({datetime.fromtimestamp(seconds, UTC):%Y-%m-%d %H:%M:%S} UTC)"
    return text + (f': "{event.message}"' if event.message else "")


def _identity(who: Task | Origin) -> str:
    number = f"{who.id:#x}" if who.id >> 24 else str(who.id)
    return f'{number} "{who.name}"' if who.name else number


def _task_text(task: Task) -> str:
    figures = {"stack": task.stack_size, "used": task.stack_used, "peak": task.stack_peak}
    known = "".join(f", {name} {value:,}" for name, value in figures.items() if value is not None)
    return f"=== task {_identity(task)}, {task.state}{known}"


def _doubt(frame: Frame) -> str:
    if frame.found_by == "lost":
        return "  (PC lost)"
    if frame.found_by in GUESSES:
        return f"  (guess: {frame.found_by})"
    return "  (rests on a guess)" if frame.is_uncertain else ""


class TextRenderer:
    def __init__(self, has_colour: bool) -> None:
        self._has_colour = has_colour

    def paint(self, text: str, style: str) -> str:
        return f"\x1b[{style}m{text}\x1b[0m" if self._has_colour and text else text

    def _place(self, at: Location) -> str:
        where = f" at {at.file}" + (f":{at.line}" if at.line else "") if at.file else ""
        return self.paint(at.function or "??", BOLD) + where

    def _frame(self, resolved: Resolved, frame: Frame) -> str:
        *inlined, own = resolved.locations(frame)
        start = f"#{frame.number:<2} {self.paint(resolved.crash.show(frame.pc), DIM)}  "
        places = [*(self._place(at) + " (inlined)" for at in inlined), self._place(own)]
        return "\n".join(start + place + self.paint(_doubt(frame), YELLOW) for place in places)

    def _end(self, end: End) -> str:
        style = GREEN if end.verdict == "complete" else YELLOW
        lines = [self.paint(f"end: {end.verdict} ({end.code})", style), *explain(end)]
        return "\n     ".join(filter(None, lines))

    def _image(self, resolved: Resolved, image: LoadedImage) -> str:
        crash = resolved.crash
        build = f"build {image.build_id}" if image.build_id else "no build ID"
        text = (
            f"{crash.machine and crash.machine.name}, {build}, loaded at {crash.show(image.start)}"
        )
        text += f", bias {crash.show(image.bias)}" if image.bias else ""
        return text + (f', image "{image.name}"' if image.name else "")

    def item(self, resolved: Resolved, item: Item) -> str:
        match item:
            case Frame():
                return self._frame(resolved, item)
            case End():
                return self._end(item)
            case Note():
                is_alarm = item.text.startswith(("!", "*"))
                text = item.text if item.text[0] in "!*=-" else f"    {item.text}"
                return self.paint(text, RED) if is_alarm else text
            case Cause():
                return self.paint(f"*** {item.text or 'backtrace'}", RED)
            case LoadedImage():
                return self._image(resolved, item)
            case Event():
                return self.paint(_event_text(item), BOLD)
            case Label():
                return f'=== label "{item.text}"'
            case Origin():
                return f"=== in {item.kind} {_identity(item)}"
            case Task():
                return self.paint(_task_text(item), BOLD)

    def crash(self, resolved: Resolved) -> str:
        return "\n".join(self.item(resolved, item) for item in resolved.crash.items())


def _frame_json(resolved: Resolved, frame: Frame) -> dict[str, Any]:
    *inlined, own = resolved.locations(frame)
    return {
        "number": frame.number,
        "pc": resolved.crash.show(frame.pc),
        **asdict(own),
        "inlined": [asdict(at) for at in inlined],
        "is_return_address": frame.is_return_address,
        "found_by": frame.found_by,
        "is_uncertain": frame.is_uncertain,
    }


def _trace_json(resolved: Resolved, trace: Trace) -> dict[str, Any]:
    frames: list[dict[str, Any]] = []
    notes = []
    for line in trace.lines:
        if isinstance(line, Frame):
            frames.append(_frame_json(resolved, line))
        else:
            notes.append(
                {
                    "after_frame": frames[-1]["number"] if frames else None,
                    "kind": line.kind,
                    "text": line.text,
                }
            )
    meaning, advice = explain(trace.end) if trace.end else (None, None)
    return {
        "task": trace.task and asdict(trace.task) | {"id": str(trace.task.id)},
        "frames": frames,
        "notes": notes,
        "verdict": trace.end and trace.end.verdict,
        "code": trace.end and trace.end.code,
        "meaning": meaning,
        "advice": advice or None,
    }


def as_json(resolved: Resolved) -> dict[str, Any]:
    """Addresses and IDs are strings, since many readers of JSON round a number above 2**53."""
    crash = resolved.crash
    images = [
        asdict(p.loaded)
        | {"start": crash.show(p.loaded.start), "bias": crash.show(p.loaded.bias)}
        | {"elf": p.build and p.build.name}
        for p in resolved.placements[: len(crash.images)]
    ]
    return {
        "source": crash.source,
        "form": "record" if crash.is_record else "report",
        "machine": crash.machine and crash.machine.name,
        "event": crash.event and asdict(crash.event),
        "label": crash.label and crash.label.text,
        "origin": crash.origin and asdict(crash.origin) | {"id": str(crash.origin.id)},
        "cause": crash.cause and crash.cause.text,
        "images": images,
        "traces": [_trace_json(resolved, trace) for trace in crash.traces],
        "later_events": crash.later_events,
        "notes": [note.text for note in crash.notes],
    }
