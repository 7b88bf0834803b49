"""What triage has found, as JSON, as a table and as folded stacks."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from unspool.crash.triage import Triage

NAMES_SHOWN = 3  # of builds or versions


def as_json(triage: Triage) -> dict[str, Any]:
    """The keys are promised."""
    groups = [
        {
            "cause": group.cause,
            "functions": group.functions,
            "example": group.example,
            "count": group.count,
            "guessed": group.guessed,
            "builds": dict(group.builds.most_common()),
            "may_be_more": group.may_be_more,
            "devices": sorted(group.devices),
            "versions": {version: group.versions[version] for version in group.versions_in_order},
            "first_version": group.first_version,
            "facts": dict(zip(triage.split_by, group.split, strict=True)),
        }
        for group in triage.groups()
    ]
    suspects = [
        {"source": s.source, "task": s.task, "outermost": s.outermost, "usual": s.usual}
        for s in triage.suspects()
    ]
    return {
        "count": triage.count,
        "unsaved": triage.unsaved,
        "groups": groups,
        "suspects": suspects,
    }


def _some(names: list[str]) -> str:
    more = len(names) - NAMES_SHOWN
    return " ".join(names[:NAMES_SHOWN]) + (f" +{more}" if more > 0 else "")


def table(triage: Triage) -> tuple[list[str], list[tuple[str, ...]], int]:
    """Its headings, its rows, and how many of the first columns are figures. A column of a fact
    that no crash has is left out."""
    groups = triage.groups()
    figures = [
        ("Count", [f"{g.count:,}" + "+" * g.may_be_more for g in groups]),
        ("Share", [f"{g.count / triage.count:.0%}" for g in groups]),
    ]
    if any(g.devices for g in groups):
        figures.append(("Devices", [f"{len(g.devices):,}" if g.devices else "" for g in groups]))
    columns = [
        *figures,
        *((name, [g.split[n] or "" for g in groups]) for n, name in enumerate(triage.split_by)),
        ("Cause", [g.cause for g in groups]),
        (
            "Innermost functions",
            [" < ".join(g.functions) + " (guess)" * (g.guessed > 0) for g in groups],
        ),
    ]
    if any(g.versions for g in groups):
        columns.append(("Since", [g.first_version or "" for g in groups]))
        columns.append(("Versions", [_some(g.versions_in_order[::-1]) for g in groups]))
    columns.append(("Builds", [_some([b for b, _ in g.builds.most_common()]) for g in groups]))
    columns.append(("Example", [g.example for g in groups]))
    rows = zip(*(cells for _, cells in columns), strict=True)
    return [heading for heading, _ in columns], list(rows), len(figures)


def unsaved(triage: Triage) -> Iterator[str]:
    if triage.unsaved:
        yield f"\nCrashes that found their device's store full: at least {triage.unsaved:,}"


def suspects(triage: Triage) -> Iterator[str]:
    alike: dict[tuple[str, str, str], list[str]] = defaultdict(list)
    for suspect in triage.suspects():
        alike[suspect.task, suspect.outermost, suspect.usual].append(suspect.source)
    if alike:
        yield "\nSuspect traces, whose outermost frame is not their task's usual one:"
    for (task, outermost, usual), sources in alike.items():
        yield f"{len(sources):>5,}  in task {task}: {outermost}, not {usual}; see {sources[0]}"
