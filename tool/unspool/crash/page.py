"""What triage has found, as one page. It is built as a tree, so no text can become markup."""

import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from xml.etree.ElementTree import Element, SubElement, tostring

from unspool.crash import deadlock, ranking, render, versions
from unspool.crash.model import Note, Problem, Trace
from unspool.crash.page_style import STYLE
from unspool.crash.resolve import Resolved
from unspool.crash.triage import Group, Triage

MAX_GROUPS = 200
MAX_OVERVIEW = 20  # groups
MAX_BARS = 12  # the newest versions, or the builds with most crashes. The rest share a bar
MAX_LINES = 60  # of a list
MAX_NAMES = 8  # of devices
INNERMOST, OUTERMOST = 30, 10  # the lines that are kept of a long trace

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'"
# The renderer's styles, as classes. A device's text is printable, so it never has the mark.
_CLASSES = {render.BOLD: "name", render.DIM: "dim", render.RED: "alarm"}
_CLASSES |= {render.GREEN: "good", render.YELLOW: "doubt"}
_MARK = "\0"


def _add(parent: Element, tag: str, text: str = "", kind: str = "", **attributes: str) -> Element:
    child = SubElement(parent, tag, attributes | ({"class": kind} if kind else {}))
    child.text = text
    return child


def _paint(text: str, style: str) -> str:
    return text and f"{_MARK}{style}{_MARK}{text}{_MARK}"


def _add_painted(parent: Element, line: str) -> None:
    plain, *rest = line.split(_MARK)
    row = _add(parent, "div", plain)
    for style, text, after in zip(rest[::3], rest[1::3], rest[2::3], strict=False):
        _add(row, "span", text, _CLASSES.get(style, "")).tail = after


def _first(lines: Sequence[str], limit: int) -> list[str]:
    return [*lines[:limit], *[f"and {len(lines) - limit:,} more"] * (len(lines) > limit)]


def _counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def _title(group: Group) -> str:
    return " < ".join(group.functions) or group.cause


def _shortened(trace: Trace) -> Trace:
    """Cut in the middle, so that its root and its verdict stay."""
    more = len(trace.lines) - INNERMOST - OUTERMOST
    if more < 2:
        return trace
    note = Note("omission", f"... {more:,} lines are left out of this page")
    return replace(trace, lines=[*trace.lines[:INNERMOST], note, *trace.lines[-OUTERMOST:]])


@dataclass(frozen=True, slots=True)
class _Example:
    """Only text is kept, since a crash may hold whole stacks."""

    merit: tuple[bool, bool, bool]
    lines: tuple[str, ...]
    caption: str


class _Axis:
    """The bars that every chart has, so that a regression or a fix stands out."""

    def __init__(self, groups: Sequence[Group]) -> None:
        self._is_of_versions = any(group.versions for group in groups)
        self.subject = "version" if self._is_of_versions else "build"
        totals: Counter[str] = Counter()
        for group in groups:
            totals.update(self._counts(group))
        if self._is_of_versions:
            self.names = sorted(totals, key=versions.order)[-MAX_BARS:]
        else:
            self.names = sorted(totals, key=lambda build: (-totals[build], build))[:MAX_BARS]
        self._others = len(totals) - len(self.names)
        self._is_ever_missing = totals.total() < sum(group.count for group in groups)

    def _counts(self, group: Group) -> Counter[str]:
        return group.versions if self._is_of_versions else group.builds

    def bars(self, group: Group) -> list[tuple[str, int, str]]:
        """The label, count and class of each. Only the class tells our labels from a device's."""
        counts = self._counts(group)
        bars = [(name, counts[name], "") for name in self.names]
        if self._others:
            rest = counts.total() - sum(count for _, count, _ in bars)
            if self._is_of_versions:
                bars.insert(0, (f"{self._others:,} earlier", rest, "rest"))
            else:
                bars.append((_counted(self._others, "other"), rest, "rest"))
        if self._is_ever_missing:
            bars.append(("no version", group.count - counts.total(), "rest"))
        return bars

    def chart(self, parent: Element, group: Group) -> None:
        bars, table = self.bars(group), _add(parent, "table", kind="chart")
        most = max(count for _, count, _ in bars)
        _add(table, "caption", f"Crashes by {self.subject}")
        for name, count, kind in bars:
            row = _add(table, "tr", kind=kind if count else f"{kind} none")
            _add(row, "th", name, scope="row")
            _add(_add(row, "td"), "div", kind="bar", style=f"width: {count / most:.1%}")
            _add(row, "td", f"{count:,}")

    def small_chart(self, parent: Element, group: Group) -> None:
        bars, box = self.bars(group), _add(parent, "div", kind="spark")
        most = max(count for _, count, _ in bars)
        for name, count, kind in bars:
            slot = _add(box, "div", "", kind if count else "none", title=f"{name}: {count:,}")
            _add(slot, "div", kind="bar", style=f"height: {count / most:.1%}")


class Page:
    def __init__(self, triage: Triage) -> None:
        self._triage, self._renderer = triage, render.TextRenderer(_paint)
        self._examples: dict[int, _Example] = {}  # by the id of a group

    def offer(self, group: Group, resolved: Resolved) -> None:
        """A group's example is the first of its best: with names, with no guess, and complete."""
        crash = resolved.crash
        own, *others = crash.traces
        is_exact = not any(frame.is_uncertain for frame in own.frames)
        merit = not resolved.is_refused, is_exact, bool(own.end and own.end.verdict == "complete")
        if (known := self._examples.get(id(group))) and known.merit >= merit:
            return
        locked = {id(trace) for cycle in deadlock.cycles(crash) for trace in cycle}
        traces = [own, *(trace for trace in others if id(trace) in locked)]
        brief = copy(resolved)
        brief.crash = replace(crash, traces=[*map(_shortened, traces)], facts={}, tally=None)
        # Groups that are split by a fact have most of their lines in common.
        lines = tuple(map(sys.intern, self._renderer.crash(brief).split("\n")))
        caption = [f"Example: {crash.source}", *(f"{k}: {v}" for k, v in crash.facts.items())]
        if more := len(crash.traces) - len(traces):
            caption.append(f"other tasks or CPUs, which unspool decode shows: {more:,}")
        self._examples[id(group)] = _Example(merit, lines, " · ".join(caption))

    def _split(self, group: Group) -> list[str]:
        pairs = zip(self._triage.split_by, group.split, strict=True)
        return [f"no {name}" if value is None else f"{name}: {value}" for name, value in pairs]

    def _overview(self, parent: Element, groups: Sequence[Group], axis: _Axis) -> None:
        table = _add(parent, "table", kind="overview")
        if len(groups) > MAX_OVERVIEW:
            _add(table, "caption", f"The first {MAX_OVERVIEW} groups")
        groups, head = groups[:MAX_OVERVIEW], _add(table, "tr")
        columns = [("Crashes", "figure", [f"{g.count:,}" + "+" * g.may_be_more for g in groups])]
        if any(g.devices for g in groups):
            columns.append(("Devices", "figure wide", [f"{len(g.devices):,}" for g in groups]))
        if any(g.versions for g in groups):
            columns.append(("Since", "wide", [g.first_version or "" for g in groups]))
        headings = [(heading, kind) for heading, kind, _ in columns]
        for heading, kind in ("", ""), ("Group", ""), *headings, (f"By {axis.subject}", ""):
            _add(head, "th", heading, kind, scope="col")
        for n, group in enumerate(groups):
            row = _add(table, "tr")
            _add(row, "td", str(n + 1), "figure dim")
            cell = _add(row, "td")
            _add(cell, "a", _title(group), href=f"#group-{n + 1}")
            if group.guessed:
                _add(cell, "span", " (guess)", "doubt")
            details = [group.cause] * bool(group.functions) + self._split(group)
            _add(cell, "div", " · ".join(details), "small")
            for _, kind, cells in columns:
                _add(row, "td", cells[n], kind)
            axis.small_chart(_add(row, "td"), group)

    def _group(self, parent: Element, rank: int, group: Group, axis: _Axis) -> None:
        section = _add(parent, "section", kind="group", id=f"group-{rank}")
        _add(_add(section, "h2"), "span", f"{rank} ", "dim").tail = _title(group)
        count = _counted(group.count, "crash", "crashes") + " or more" * group.may_be_more
        figures = [group.cause] * bool(group.functions) + self._split(group)
        figures += [f"{count} ({group.count / self._triage.count:.0%})"]
        figures += [_counted(len(group.devices), "device")] * bool(group.devices)
        if seen := group.versions_in_order:
            span = f"first in {seen[0]}, last in {seen[-1]}"
            figures.append(span if seen[1:] else f"only in {seen[0]}")
        _add(section, "p", " · ".join(figures))
        if group.guessed:
            _add(section, "p", f"For {group.guessed:,} of these, a function is a guess.", "warning")
        example, columns = self._examples[id(group)], _add(section, "div", kind="columns")
        trace = _add(columns, "div", kind="trace")
        for line in example.lines:
            _add_painted(trace, line)
        axis.chart(columns, group)
        _add(section, "p", example.caption, "small")
        if devices := _first(sorted(group.devices), MAX_NAMES):
            _add(section, "p", "Devices: " + ", ".join(devices), "small")

    def _list(self, top: Element, body: Element, name: str, lines: Iterable[str]) -> None:
        """It comes last, so the top of the page points to it."""
        if shown := [line.strip() for line in lines]:
            target = name.split()[0].lower()
            _add(_add(top, "p", kind="warning"), "a", f"{name}: {len(shown):,}", href=f"#{target}")
            section = _add(body, "section", id=target)
            _add(section, "h2", name)
            items = _add(section, "ul")
            for line in _first(shown, MAX_LINES):
                _add(items, "li", line)

    def _totals(self, top: Element, groups: list[Group], where: Sequence[tuple[str, str]]) -> None:
        triage, is_low = self._triage, any(group.may_be_more for group in groups)
        total = _counted(triage.count, "crash", "crashes") + " or more" * is_low
        _add(top, "h1", total)
        sizes = {
            "group": len(groups),
            "device": len({device for g in groups for device in g.devices}),
            "version": len({version for g in groups for version in g.versions}),
            "build": len({build for g in groups for build in g.builds}),
        }
        figures = [_counted(size, name) for name, size in sizes.items() if size]
        figures += [f"split by {name}" for name in triage.split_by]
        _add(top, "p", " · ".join(figures))
        if where:
            either = {name: " or ".join(p for n, p in where if n == name) for name, _ in where}
            conditions = (f"{name} is {patterns}" for name, patterns in either.items())
            _add(top, "p", "Only crashes whose " + ", and whose ".join(conditions), "warning")
        if rest := groups[MAX_GROUPS:]:
            crashes = _counted(sum(group.count for group in rest), "crash", "crashes")
            text = f"Left out: {_counted(len(rest), 'more group')}, with {crashes}. --json has all."
            _add(top, "p", text, "warning")
        for line in ranking.unsaved(triage):
            _add(top, "p", line.strip(), "warning")

    def html(self, where: Sequence[tuple[str, str]], problems: Sequence[Problem]) -> bytes:
        root = Element("html", lang="en")
        head, body = _add(root, "head"), _add(root, "body")
        _add(head, "meta", charset="utf-8")
        SubElement(head, "meta", {"http-equiv": "Content-Security-Policy", "content": _POLICY})
        _add(head, "meta", name="viewport", content="width=device-width, initial-scale=1")
        _add(head, "title", "Crashes")
        _add(head, "style", STYLE)  # the only text that is written as it is

        groups, top = self._triage.groups(), _add(body, "header")
        axis = _Axis(groups)
        self._totals(top, groups, where)
        if groups[1:]:
            self._overview(body, groups, axis)
        for rank, group in enumerate(groups[:MAX_GROUPS], 1):
            self._group(body, rank, group, axis)
        _, *suspects = [*ranking.suspects(self._triage)] or [""]
        self._list(top, body, "Suspect endings of traces", suspects)
        self._list(top, body, "Problems with the input", map(str, problems))
        return b"<!doctype html>\n" + bytes(tostring(root, "us-ascii", method="html"))
