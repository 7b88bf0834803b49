"""What triage has found, as JSON, as a table and as folded stacks."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from unspool.crash.triage import Triage

HEADINGS = "Count", "Share", "Cause", "Innermost functions", "Builds", "Example"
FIGURES = 2  # the first columns, which are set to the right
BUILDS_SHOWN = 3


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
        }
        for group in triage.groups()
    ]
    suspects = [
        {"source": s.source, "task": s.task, "outermost": s.outermost, "usual": s.usual}
        for s in triage.suspects()
    ]
    return {"count": triage.count, "groups": groups, "suspects": suspects}


def folded(triage: Triage) -> Iterator[str]:
    return (f"{stack} {count}" for stack, count in sorted(triage.stacks.items()))


def rows(triage: Triage) -> Iterator[tuple[str, ...]]:
    for group in triage.groups():
        functions = " < ".join(group.functions) + (" (guess)" if group.guessed else "")
        builds = " ".join(build for build, _ in group.builds.most_common(BUILDS_SHOWN))
        more = len(group.builds) - BUILDS_SHOWN
        builds += f" +{more}" if more > 0 else ""
        share = f"{group.count / triage.count:.0%}"
        yield f"{group.count:,}", share, group.cause, functions, builds, group.example


def suspects(triage: Triage) -> Iterator[str]:
    alike: dict[tuple[str, str, str], list[str]] = defaultdict(list)
    for suspect in triage.suspects():
        alike[suspect.task, suspect.outermost, suspect.usual].append(suspect.source)
    if alike:
        yield "\nSuspect traces, whose outermost frame is not their task's usual one:"
    for (task, outermost, usual), sources in alike.items():
        yield f"{len(sources):>5,}  in task {task}: {outermost}, not {usual}; see {sources[0]}"
