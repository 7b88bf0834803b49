"""A crash as a Sentry event, within the limits beyond which Sentry would cut it or refuse it."""

import json
import re
import time
from collections.abc import Iterator
from pathlib import PurePath
from typing import Any

from unspool import __version__
from unspool.crash import deadlock
from unspool.crash.model import DEVICE, VERSION, Crash, Frame, Trace
from unspool.crash.resolve import Resolved
from unspool.crash.triage import Grouping

Json = dict[str, Any]

MAX_FRAMES = 200  # Sentry keeps 250 of a trace
MAX_THREADS_SIZE = 400_000  # Sentry refuses an event of 1 MB, or of 200 kB once compressed
MAX_AGE = 25 * 24 * 3600  # Sentry may keep nothing older than 30 days
MAX_TAG_KEY, MAX_VALUE, MAX_FUNCTION = 32, 200, 256
_REMOVED_TAGS = "release", "dist", "user", "filename", "function"  # Sentry makes its own of these


def _remark(text: str) -> Json:
    """Sentry has no place between two frames, so a crossing or a gap is shown as one. It must
    be in the app, or Sentry would fold it away."""
    return {"function": text.strip(), "in_app": True}


def _marked(function: str, mark: str) -> str:
    """Sentry would cut a long name at its end, where the mark is."""
    room = MAX_FUNCTION - len(mark)
    return (function if len(function) <= room else function[: room - 3] + "...") + mark


def _frames(resolved: Resolved, trace: Trace) -> Iterator[Json]:
    """From the innermost."""
    for line in trace.lines:
        if not isinstance(line, Frame):
            yield _remark(line.text)
            continue
        mark = " (PC lost)" if line.found_by == "lost" else " (guess)" * line.is_uncertain
        for at in resolved.locations(line):
            address = resolved.crash.show(line.pc)
            yield {
                "function": _marked(at.function or address, mark),
                "instruction_addr": address,
                "filename": at.file and PurePath(at.file.replace("\\", "/")).name,
                "abs_path": at.file,
                "lineno": at.line,
                "in_app": True,
            }
    if trace.end and trace.end.verdict != "complete":
        yield _remark(f"end: {trace.end.verdict} ({trace.end.code})")


def _stacktrace(resolved: Resolved, trace: Trace) -> Json | None:
    frames = list(_frames(resolved, trace))
    if (excess := len(frames) - MAX_FRAMES) > 0:
        frames[-excess - 20 : -20] = [_remark(f"frames left out: {excess:,}")]
    return {"frames": frames[::-1]} if frames else None


def _thread_name(crash: Crash, trace: Trace) -> str:
    if trace.cpu:
        return f"CPU {trace.cpu.number}" + ", did not answer" * (not trace.cpu.has_answered)
    if trace.task:
        return deadlock.name_of(trace.task)
    origin = crash.origin
    return (origin.name or f"{origin.kind} {origin.id}") if origin else "event"


def _threads(resolved: Resolved) -> list[Json]:
    """The first one's trace is the exception's. An ID is an index: a task's may be too wide."""
    crash, room = resolved.crash, MAX_THREADS_SIZE
    threads = [{"id": 0, "name": _thread_name(crash, crash.traces[0]), "crashed": True}]
    for number, trace in enumerate(crash.traces[1:], 1):
        thread = {
            "id": number,
            "name": _thread_name(crash, trace),
            "state": trace.task and trace.task.state,
            "stacktrace": _stacktrace(resolved, trace),
        }
        if (room := room - len(json.dumps(thread))) < 0:
            break
        threads.append(thread)
    return threads


def _tags(crash: Crash, count: int) -> Json:
    end = crash.traces[0].end
    tags: Json = {"unspool.crashes": str(count), "unspool.verdict": end and end.verdict}
    keys = {name: re.sub(r"[^\w.:-]", "_", name, flags=re.A)[:MAX_TAG_KEY] for name in crash.facts}
    # A name that needs no change has the first claim to its key.
    for name in sorted(keys, key=lambda name: keys[name] != name):
        key = stem = "fact." * (keys[name] in ("", *_REMOVED_TAGS)) + keys[name]
        number = 1
        while key in tags:
            number += 1
            key = f"{stem[: MAX_TAG_KEY - len(str(number)) - 1]}.{number}"
        tags[key] = crash.facts[name].strip()[:MAX_VALUE] or None  # Sentry takes no empty value
    return tags


def _release(crash: Crash) -> str | None:
    release = crash.facts.get(VERSION) or (crash.images[0].build_id if crash.images else None)
    if release and release.strip(". ").lower() in ("", "latest"):  # which Sentry keeps for itself
        release = f"version {release}"
    return release and re.sub(r"[/\\]", "-", release).strip()[:MAX_VALUE]


def _timestamp(crash: Crash) -> float | None:
    """Without one, Sentry takes the time at which the event arrives."""
    event = crash.event
    seconds = event.microseconds / 1e6 if event and event.microseconds else 0
    is_real = event and event.clock == "real"
    return seconds if is_real and 0 <= time.time() - seconds < MAX_AGE else None


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_nulls(each) for key, each in value.items() if each is not None}
    return [*map(_without_nulls, value)] if isinstance(value, list) else value


def event_of(resolved: Resolved, grouping: Grouping, event_id: str, count: int) -> Json:
    """It stands for `count` crashes."""
    crash, own, threads = resolved.crash, resolved.crash.traces[0], _threads(resolved)
    event, tally = crash.event, crash.tally
    place = crash.assertion and f"{crash.assertion.file}:{crash.assertion.line}"
    details = crash.cause and crash.cause.text, event and event.message, place
    exception = {
        "type": grouping.cause,
        "value": "; ".join(str(detail) for detail in details if detail) or None,
        "thread_id": 0,
        "mechanism": {"type": "unspool", "handled": False},
        "stacktrace": _stacktrace(resolved, own),
    }
    extra = {
        "facts": crash.facts,
        "builds": [image.build_id for image in (*crash.images, *crash.found_images)],
        "source": PurePath(crash.source).name,
        "label": crash.label and crash.label.text,
        "time": event and event.clock and f"{event.microseconds} microseconds, {event.clock}",
        "number": tally and tally.number,
        "repeats": tally and f"{tally.repeats}" + " or more" * tally.is_repeats_full,
        "others_unsaved": tally and f"{tally.unsaved}" + " or more" * tally.is_unsaved_full,
        "threads_left_out": len(crash.traces) - len(threads) or None,
        "notes": [note.text for note in crash.notes[:MAX_FRAMES]],
        "notes_left_out": len(crash.notes[MAX_FRAMES:]) or None,
    }
    whole = {
        "event_id": event_id,
        "timestamp": _timestamp(crash),
        "platform": "other",  # for "native", Sentry would look for debug files of its own
        "level": "fatal",
        "sdk": {"name": "unspool", "version": __version__, "settings": {"infer_ip": "never"}},
        "release": _release(crash),
        "user": {"id": crash.facts[DEVICE]} if DEVICE in crash.facts else None,
        "fingerprint": [grouping.cause, *grouping.functions],
        "exception": {"values": [exception]},
        "threads": {"values": threads},
        "tags": _tags(crash, count),
        "extra": extra,
    }
    return dict(_without_nulls(whole))


def envelope_of(event: Json) -> bytes:
    """Three lines. An envelope may hold only one event."""
    payload = json.dumps(event)
    headers = {"event_id": event["event_id"]}, {"type": "event", "length": len(payload)}
    return "".join(f"{line}\n" for line in (*map(json.dumps, headers), payload)).encode()
