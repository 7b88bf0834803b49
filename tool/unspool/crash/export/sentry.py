"""Which events a fleet's crashes make for Sentry, and where they go."""

import os
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial

from unspool.crash import outputs
from unspool.crash.builds import Builds
from unspool.crash.census import contents_of, digest, sightings
from unspool.crash.export import ledger
from unspool.crash.export.sentry_event import envelope_of, event_of
from unspool.crash.problems import Problems
from unspool.crash.resolve import Resolver
from unspool.crash.triage import Triage
from unspool.errors import UserError


@dataclass(frozen=True)
class _Occasion:
    """A crash, or more repeats of one."""

    source: str
    key: str  # of the crash. It is the same in every run
    total: int  # how many times that has happened by now
    new: int
    envelope: Callable[[int], bytes]  # for an event that stands for so many
    may_be_more: bool  # the device could count no higher


def _occasions(args: Namespace, resolver: Resolver, problems: Problems) -> Iterator[_Occasion]:
    triage = Triage(args.depth, args.ignore)
    alike: Counter[bytes] = Counter()
    unsaved = 0
    for sighting in sightings(args.inputs, args.where, problems):
        unsaved += sighting.unsaved
        crash, key = sighting.crash, sighting.identity
        if sighting.count == 0:
            continue
        total = 1 + crash.tally.repeats if key and crash.tally else sighting.count
        if not key:  # so only its place tells it from an equal crash of another device
            place = digest(contents_of(crash), crash.checksum, os.path.abspath(crash.source))
            alike[place] += 1
            key = digest(place, alike[place])
        resolved = resolver.resolve(crash)
        event = partial(event_of, resolved, triage.grouping(resolved), digest(key, total).hex())
        problems.complain_of(resolved, resolver.complaints)
        is_full = bool(crash.tally and crash.tally.is_repeats_full)
        envelope = partial(_envelope, event)
        yield _Occasion(crash.source, key.hex(), total, sighting.count, envelope, is_full)
    if unsaved:
        print(f"crashes that were unsaved, so with no event: {unsaved:,}", file=sys.stderr)


def _envelope(event: Callable[[int], dict[str, object]], count: int) -> bytes:
    return envelope_of(event(count))


class _Delivery:
    def __init__(self, args: Namespace) -> None:
        try:
            from unspool.crash.export import sentry_client
        except ImportError:
            raise UserError("--dsn needs sentry-sdk: install unspool[sentry]") from None
        self._sender = sentry_client.Sender(args.dsn, args.wait)
        self._refusal = sentry_client.Refusal
        path = args.sent or ledger.default_path(self._sender.project)
        if args.output and args.output.resolve() == path.resolve():
            raise UserError(f"{path} is the list of sent events, so write to another place")
        self._ledger, self._has_given_up = ledger.Ledger(path), False
        # The list has only a crash's total, so its next event must stand for a refused one too.
        self._owed: dict[str, int] = {}
        self.sent = self.sent_before = self.not_sent = 0

    def deliver(self, occasion: _Occasion) -> None:
        known = self._ledger.count_of(occasion.key)
        if known >= occasion.total:
            self.sent_before += 1
        elif self._has_given_up:
            self._name_unsent(occasion, "sending has stopped")
        else:
            due = occasion.new + self._owed.pop(occasion.key, 0)
            self._send(occasion, min(occasion.total - known, due))

    def _name_unsent(self, occasion: _Occasion, reason: str) -> None:
        """It is not kept among the problems, since there may be any number."""
        print(f"unspool: {occasion.source}: not sent: {reason}", file=sys.stderr)
        self.not_sent += 1

    def _send(self, occasion: _Occasion, count: int) -> None:
        try:
            self._sender.send(occasion.envelope(count))
        except self._refusal as refusal:
            self._has_given_up, self._owed[occasion.key] = refusal.is_final, count
            self._name_unsent(occasion, str(refusal) + "; no more are tried" * refusal.is_final)
            return
        self._ledger.add(occasion.key, occasion.total)
        self.sent += 1


def export(args: Namespace) -> int:
    if not args.output and args.dsn is None:
        raise UserError("give -o, --dsn or both")
    problems, events, crashes, may_be_more = Problems(), 0, 0, False
    delivery = None if args.dsn is None else _Delivery(args)
    with ExitStack() as resources:
        resolver = resources.enter_context(Resolver(Builds(args.elf, args.force), args.symbolizer))
        file = args.output and resources.enter_context(outputs.replacing(args.output, args))
        for occasion in _occasions(args, resolver, problems):
            events, crashes = events + 1, crashes + occasion.new
            may_be_more |= occasion.may_be_more
            if file:
                file.write(occasion.envelope(occasion.new))
            if delivery:
                delivery.deliver(occasion)
        if events == 0:
            raise UserError("found no crash" + " with such facts" * bool(args.where))
    summary = f"crashes: {crashes:,}{' or more' * may_be_more}; events: {events:,}"
    if delivery:
        summary += f"; sent: {delivery.sent:,}; sent before: {delivery.sent_before:,}"
        summary += f"; not sent: {delivery.not_sent:,}"
    print(summary, file=sys.stderr)
    return int(bool(problems.found or (delivery and delivery.not_sent)))
