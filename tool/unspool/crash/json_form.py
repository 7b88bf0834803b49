"""A resolved crash as JSON. The keys are promised. Addresses and IDs are strings, since many
readers round a number above 2**53."""

from itertools import zip_longest
from typing import Any

from unspool.crash import deadlock
from unspool.crash.builds import Placement
from unspool.crash.locate import Alternatives
from unspool.crash.model import (
    Assertion,
    Cpu,
    Crash,
    Event,
    Frame,
    Item,
    Location,
    Origin,
    Tally,
    Task,
    Trace,
    Wait,
)
from unspool.crash.render import explain
from unspool.crash.resolve import Resolved, in_common
from unspool.crash.timeline import listing
from unspool.crash.timeline.named import NamedTimeline
from unspool.errors import UserError

Json = dict[str, Any]


def _location(at: Location) -> Json:
    return {"function": at.function, "file": at.file, "line": at.line}


def _function(locations: list[Location]) -> Json:
    *inlined, own = locations
    return {**_location(own), "inlined": [_location(at) for at in inlined]}


def _any_of(alternatives: Alternatives) -> Json:
    return {
        **_function(in_common(alternatives)),
        "candidates": [*map(_function, alternatives)] if len(alternatives) > 1 else [],
    }


def _frame(resolved: Resolved, frame: Frame, following: Item | None) -> Json:
    missing = resolved.tail_calls(frame, following) if isinstance(following, Frame) else []
    return {
        "number": frame.number,
        "pc": resolved.crash.show(frame.pc),
        **_any_of(resolved.alternatives(frame)),
        "is_return_address": frame.is_return_address,
        "found_by": frame.found_by,
        "is_uncertain": frame.is_uncertain,
        "tail_calls": [*map(_any_of, missing)],
    }


def _task(task: Task) -> Json:
    return {
        "id": str(task.id),
        "name": task.name,
        "state": task.state,
        "stack_size": task.stack_size,
        "stack_used": task.stack_used,
        "stack_peak": task.stack_peak,
    }


def _cpu(cpu: Cpu) -> Json:
    return {"number": cpu.number, "has_answered": cpu.has_answered, "stack": cpu.stack}


def _wait(crash: Crash, wait: Wait) -> Json:
    return {
        "kind": wait.kind,
        "object": wait.object and crash.show(wait.object),
        "name": wait.name,
        "holder": wait.holder and str(wait.holder),
        "holder_name": wait.holder_name,
        "has_timeout": wait.has_timeout,
    }


def _trace(resolved: Resolved, trace: Trace) -> Json:
    frames: list[Json] = []
    notes = []
    for line, following in zip_longest(trace.lines, trace.lines[1:]):
        if isinstance(line, Frame):
            frames.append(_frame(resolved, line, following))
        else:
            after = frames[-1]["number"] if frames else None
            notes.append({"after_frame": after, "kind": line.kind, "text": line.text})
    meaning, advice = explain(trace.end) if trace.end else (None, None)
    return {
        "cpu": trace.cpu and _cpu(trace.cpu),
        "task": trace.task and _task(trace.task),
        "wait": trace.wait and _wait(resolved.crash, trace.wait),
        "frames": frames,
        "notes": notes,
        "verdict": trace.end and trace.end.verdict,
        "code": trace.end and trace.end.code,
        "meaning": meaning,
        "advice": advice or None,
    }


def _event(event: Event) -> Json:
    return {
        "kind": event.kind,
        "sequence": event.sequence,
        "cpu": event.cpu,
        "clock": event.clock,
        "microseconds": event.microseconds,
        "message": event.message,
    }


def _assertion(assertion: Assertion) -> Json:
    return {"file": assertion.file, "line": assertion.line}


def _origin(origin: Origin) -> Json:
    return {"kind": origin.kind, "id": str(origin.id), "name": origin.name}


def _tally(tally: Tally) -> Json:
    return {
        "number": tally.number or None,
        "repeats": tally.repeats,
        "unsaved": tally.unsaved,
        "is_repeats_full": tally.is_repeats_full,
        "is_unsaved_full": tally.is_unsaved_full,
    }


def _image(crash: Crash, placement: Placement) -> Json:
    loaded = placement.loaded
    return {
        "build_id": loaded.build_id,
        "start": crash.show(loaded.start),
        "size": loaded.size,
        "bias": crash.show(loaded.bias),
        "name": loaded.name,
        "elf": placement.build and placement.build.name,
    }


def _timeline(resolved: Resolved) -> Json:
    try:
        return listing.as_json(NamedTimeline(resolved))
    except UserError as error:
        return {"error": str(error)}


def as_json(resolved: Resolved) -> Json:
    crash = resolved.crash
    placements = *resolved.placements[: len(crash.images)], *resolved.found.values()
    return {
        "source": crash.source,
        "form": "record" if crash.is_record else "report",
        "machine": crash.machine and crash.machine.name,
        "event": crash.event and _event(crash.event),
        "assertion": crash.assertion and _assertion(crash.assertion),
        "label": crash.label and crash.label.text,
        "origin": crash.origin and _origin(crash.origin),
        "cause": crash.cause and crash.cause.text,
        "images": [_image(crash, placement) for placement in placements],
        "traces": [_trace(resolved, trace) for trace in crash.traces],
        "deadlocks": [[str(t.task.id) for t in each if t.task] for each in deadlock.cycles(crash)],
        "later_events": crash.later_events,
        "facts": crash.facts,
        "tally": crash.tally and _tally(crash.tally),
        "notes": [note.text for note in crash.notes],
        "timeline": crash.timeline and _timeline(resolved),
    }
