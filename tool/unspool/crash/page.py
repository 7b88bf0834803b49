"""What triage has found, as one page. It is built as a tree, so no text can become markup."""

from collections.abc import Iterable, Sequence
from xml.etree.ElementTree import Element, SubElement, tostring

from unspool.crash import ranking, versions
from unspool.crash.model import Problem
from unspool.crash.page_style import STYLE
from unspool.crash.render import TextRenderer
from unspool.crash.resolve import Resolved
from unspool.crash.triage import Group, Triage

MAX_GROUPS = 200
MAX_VERSIONS = 12  # the newest. The rest share a bar
MAX_LINES = 60  # of a trace, or of a list
MAX_DEVICES = 8
EARLIER, UNKNOWN = "(earlier)", "(unknown)"

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def _add(parent: Element, tag: str, text: str = "", kind: str = "", **attributes: str) -> Element:
    child = SubElement(parent, tag, attributes | ({"class": kind} if kind else {}))
    child.text = text
    return child


def _first(lines: Sequence[str], limit: int = MAX_LINES) -> list[str]:
    return [*lines[:limit], *[f"and {len(lines) - limit:,} more"] * (len(lines) > limit)]


def _counted(count: int, one: str, many: str) -> str:
    return f"{count:,} {one if count == 1 else many}"


class Page:
    def __init__(self, triage: Triage) -> None:
        self._triage, self._renderer = triage, TextRenderer(lambda text, _: text)
        self._examples: dict[int, tuple[bool, str, str]] = {}  # by the id of a group

    def offer(self, group: Group, resolved: Resolved) -> None:
        """A group's example is its first crash, or its first with a complete trace."""
        end = resolved.crash.traces[0].end
        is_complete = bool(end and end.verdict == "complete")
        if id(group) not in self._examples or is_complete > self._examples[id(group)][0]:
            text = "\n".join(_first(self._renderer.crash(resolved).splitlines()))
            self._examples[id(group)] = is_complete, resolved.crash.source, text

    def _bars(self, group: Group, order: list[str]) -> list[tuple[str, int]]:
        """Every group has the same versions, so that a regression or a fix stands out."""
        if not order:
            return group.builds.most_common(MAX_VERSIONS)
        bars = [(version, group.versions[version]) for version in order[-MAX_VERSIONS:]]
        earlier = group.versions.total() - sum(count for _, count in bars)
        unknown = group.count - group.versions.total()
        return (
            [(EARLIER, earlier)] * (len(order) > MAX_VERSIONS)
            + bars
            + [(UNKNOWN, unknown)] * (unknown > 0)
        )

    def _chart(self, parent: Element, group: Group, order: list[str]) -> None:
        bars, table = self._bars(group, order), _add(parent, "table", kind="chart")
        _add(table, "caption", "Crashes by version" if order else "Crashes by build, most first")
        for name, count in bars:
            row, share = (
                _add(table, "tr", kind="" if count else "none"),
                count / max(n for _, n in bars),
            )
            _add(row, "th", name, scope="row")
            _add(_add(row, "td"), "div", kind="bar" * (count > 0), style=f"width: {share:.1%}")
            _add(row, "td", f"{count:,}")

    def _group(self, parent: Element, rank: int, group: Group, order: list[str]) -> None:
        section = _add(parent, "section")
        title = _add(section, "h2")
        _add(title, "span", str(rank), "rank").tail = " < ".join(group.functions) or group.cause
        count = _counted(group.count, "crash", "crashes") + " or more" * group.may_be_more
        figures = [group.cause] * bool(group.functions)
        figures += [f"{count} ({group.count / self._triage.count:.0%})"]
        figures += [_counted(len(group.devices), "device", "devices")] * bool(group.devices)
        figures += [f"since {group.first_version}"] * bool(group.versions)
        figures += [
            f"{k}: {v or UNKNOWN}" for k, v in zip(self._triage.split_by, group.split, strict=True)
        ]
        _add(section, "p", " · ".join(figures), "figures")
        if group.guessed:
            _add(section, "p", f"For {group.guessed:,} of these, a function is a guess.", "warning")
        _, source, trace = self._examples[id(group)]
        columns = _add(section, "div", kind="columns")
        _add(columns, "pre", trace)
        self._chart(columns, group, order)
        devices = ", ".join(_first(sorted(group.devices), MAX_DEVICES))
        _add(section, "p", f"Example: {source}" + f" · Devices: {devices}" * bool(devices), "small")

    def _list(self, parent: Element, title: str, lines: Iterable[str]) -> None:
        if shown := _first([line.strip() for line in lines]):
            section = _add(parent, "section")
            _add(section, "h2", title)
            _add(section, "pre", "\n".join(shown))

    def html(self, where: Sequence[tuple[str, str]], problems: Sequence[Problem]) -> bytes:
        triage, groups = self._triage, self._triage.groups()
        order = sorted({version for g in groups for version in g.versions}, key=versions.order)
        devices = len({device for g in groups for device in g.devices})
        root = Element("html", lang="en")
        head, body = _add(root, "head"), _add(root, "body")
        _add(head, "meta", charset="utf-8")
        SubElement(head, "meta", {"http-equiv": "Content-Security-Policy", "content": _POLICY})
        _add(head, "meta", name="viewport", content="width=device-width, initial-scale=1")
        _add(head, "title", "Crashes")
        _add(head, "style", STYLE)

        _add(body, "h1", _counted(triage.count, "crash", "crashes"))
        figures = [_counted(len(groups), "group", "groups")]
        figures += [f"the first {MAX_GROUPS} are shown"] * (len(groups) > MAX_GROUPS)
        figures += [_counted(devices, "device", "devices")] * (devices > 0)
        figures += [f"only where {name} is {pattern}" for name, pattern in where]
        _add(body, "p", " · ".join(figures), "figures")
        for line in ranking.unsaved(triage):
            _add(body, "p", line.strip(), "warning")
        if problems:
            _add(body, "p", "The input has problems, which are listed at the end.", "warning")
        for rank, group in enumerate(groups[:MAX_GROUPS], 1):
            self._group(body, rank, group, order)
        self._list(body, "Suspect traces", list(ranking.suspects(triage))[1:])
        self._list(body, "Problems", map(str, problems))
        return b"<!doctype html>\n" + bytes(tostring(root, "us-ascii", method="html"))
