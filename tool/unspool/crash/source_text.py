"""The line of source at which a crash went wrong."""

import os
from itertools import islice
from pathlib import Path

from unspool.crash import blame
from unspool.crash.model import Frame, Location, printable
from unspool.crash.patterns import SOURCE_TEXT
from unspool.crash.resolve import Resolved
from unspool.crash.wording import say

MAX_FILE_SIZE = 16 << 20
MAX_SHOWN = 160  # characters
MAX_DEPTH = 16  # frames that are tried

Guilty = tuple[Frame, Location, str]

_only_reports = blame.handler_test()


def _text_at(at: Location, image: Path) -> str | None:
    if not at.file or not at.line or not os.path.isfile(at.file):
        return None
    try:
        status = os.stat(at.file)
        with open(at.file, encoding="utf-8-sig", errors="replace") as file:
            lines = islice(file, at.line - 1, None) if status.st_size <= MAX_FILE_SIZE else iter(())
            text = " ".join(next(lines, "").split())[:MAX_SHOWN]
        doubt = "  (the file is newer than the build)" * (status.st_mtime > image.stat().st_mtime)
    except OSError:
        return None
    return text and say(SOURCE_TEXT, at.line) + '"'.join(map(printable, text.split('"'))) + doubt


def guilty_line(resolved: Resolved) -> Guilty | None:
    """Of the innermost function that does more than report the failure, and whose file is here."""
    skips_handlers = blame.may_start_in_handler(resolved.crash)

    def names(frame: Frame) -> list[str]:
        return [at.function or "" for at in resolved.locations(frame)]

    for frame in blame.culprits(resolved.crash, names, _only_reports)[:MAX_DEPTH]:
        locations, *others = resolved.alternatives(frame)
        placement = resolved.placement_of(frame)
        if others or not placement or not placement.build:
            continue
        for at in locations:
            is_innocent = skips_handlers and _only_reports(at.function or "")
            if not is_innocent and (text := _text_at(at, placement.build.path)):
                return frame, at, text
    return None
