"""`decode` as a filter. The device may have cleared its own copy of a crash by the time that it is
shown, so the output is itself a log, from which the crash can be decoded again."""

import gc
import os
import sys
from collections.abc import Callable
from contextlib import ExitStack

from unspool.crash import log, terminal
from unspool.crash.inputs import Input
from unspool.crash.lines import BLOCK
from unspool.crash.model import Crash, End, Frame, LoadedImage, Problem
from unspool.crash.patterns import DECODED
from unspool.crash.problems import Problems
from unspool.crash.record_lines import as_lines
from unspool.crash.render import DIM, TextRenderer
from unspool.crash.resolve import Resolved, Resolver
from unspool.errors import UserError
from unspool.generated.items import DRAIN_OCCASION


class _Filter:
    def __init__(self, resolver: Resolver, entries: int) -> None:
        self._resolver, self._entries, self._problems = resolver, entries, Problems()
        self._renderer = TextRenderer(terminal.painter(), keeps_remarks=True)
        self._resolved: Resolved | None = None
        self._is_settled = False
        self.has_failed = False

    def fail(self, problem: Problem) -> None:
        self._problems.add(problem)
        self.has_failed = True

    def _judge(self, resolved: Resolved) -> None:
        self._problems.complain_of(resolved, self._resolver.complaints)
        self.has_failed |= resolved.is_refused

    def _resolve(self, progress: log.Progress) -> Resolved:
        """Its builds are known only once all its images are. With no build ID, each name counts."""
        crash, is_traced = progress.crash, isinstance(progress.item, Frame | End)
        if not self._resolved or self._resolved.crash is not crash or not self._is_settled:
            self._resolved = self._resolver.resolve(crash)
            has_id = bool(crash.images and crash.images[0].build_id)
            self._is_settled = is_traced and (has_id or self._resolved.is_refused)
        if is_traced:
            self._judge(self._resolved)
        return self._resolved

    def show_item(self, progress: log.Progress) -> None:
        item, line = progress.item, progress.line
        text = line and line.text() + (line.marks if isinstance(item, Frame) else "")
        try:
            resolved = self._resolve(progress)
            if isinstance(item, Frame) and item.number == 0:
                resolved.mark_yield(progress.crash.traces[-1])
            if not (
                isinstance(item, LoadedImage) or (isinstance(item, Frame) and resolved.is_refused)
            ):
                text = self._renderer.item(resolved, item)
        except UserError as error:
            self.fail(Problem(progress.crash.source, str(error)))
        for each in (text or "").splitlines():
            print((line.tag if line else "") + each)

    def show_record(self, crash: Crash) -> None:
        sys.stdout.writelines(f"{line}\n" for line in as_lines(crash.binary))
        try:
            resolved = self._resolver.resolve(crash)
            text = self._text_of(resolved)
        except UserError as error:
            self.fail(Problem(crash.source, str(error)))
            return
        self._judge(resolved)
        print(text)

    def _text_of(self, resolved: Resolved) -> str:
        crash, renderer = resolved.crash, self._renderer
        if not crash.is_only_timeline:
            return f"{renderer.paint(DECODED, DIM)}\n{renderer.crash(resolved, self._entries)}"
        is_drain = crash.timeline and crash.timeline.occasion == DRAIN_OCCASION
        return "\n".join(renderer.timeline(resolved, None if is_drain else self._entries))


def _pass_through(error: Exception) -> int:
    """To stop reading would lose whatever the device prints."""
    if sys.stdin.isatty():
        raise error
    print(f"unspool: {error}; the input passes through as it is", file=sys.stderr, flush=True)
    while data := os.read(sys.stdin.fileno(), BLOCK):
        sys.stdout.buffer.write(data)
        sys.stdout.flush()
    return 2


def filter_console(source: Input, open_resolver: Callable[[], Resolver], entries: int) -> int:
    """Shows each line as it comes, and a crash that it cannot resolve as the device printed it."""
    gc.enable()  # this may run for days
    with ExitStack() as resources:
        try:
            output = _Filter(resources.enter_context(open_resolver()), entries)
        except (UserError, OSError) as error:
            return _pass_through(error)
        is_empty = True
        for found in source.scan():
            is_empty &= isinstance(found, bytes)
            if isinstance(found, bytes):
                sys.stdout.buffer.write(found)
            elif isinstance(found, Problem):
                output.fail(found)
            elif isinstance(found, log.Progress):
                output.show_item(found)
            elif found.is_record:
                output.show_record(found)
            sys.stdout.flush()
        if is_empty and source.is_finite and (problem := source.has_nothing()):
            output.fail(problem)
    return int(output.has_failed)
