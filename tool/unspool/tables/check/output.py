"""What `unspool check` prints: text, or JSON."""

from collections.abc import Iterator, Sequence
from typing import Any

from unspool.tables.check import Report
from unspool.tables.check.rows import Outcome

# How many functions the text lists. It lists every one whose CFI is wrong outside an epilogue.
SHOWN_IN_A_FINDING, SHOWN_IN_A_NOTE = 40, 10
OUTCOME_TITLES = {
    Outcome.MENDED: "compact tables mend these rows:",
    Outcome.NEEDS_LAYOUT: "the CFI of these takes a trap for a call:",
    Outcome.CAUGHT: "the walk mends these rows from the code, or marks a guess:",
    Outcome.HARMLESS: "these rows are wrong about a register that a trace does not need:",
}


def _listed(lines: Sequence[str], most: int) -> list[str]:
    more = [f"and {len(lines) - most:,} more; see --json"] * (len(lines) > most)
    return [f"    {line}" for line in (*lines[:most], *more)]


def _notes(report: Report) -> Iterator[tuple[str, list[str], int]]:
    """What needs no cure: a title, its lines, and how many to show."""
    derive = "derive" if report.has_derived_rows else "would derive"
    title = f"compact tables {derive} rows for these, which have no CFI:"
    titles = OUTCOME_TITLES
    if report.is_for_host:
        title = "the host derives rows for these, which have no CFI:"
        titles = titles | {Outcome.MENDED: "these rows need no cure, since the host mends them:"}
    yield title, report.derived["added"], SHOWN_IN_A_NOTE
    for outcome, title in titles.items():
        rows = [row for row in report.wrong_rows if row.outcome == outcome]
        rows.sort(key=lambda row: row.cfi.is_epilogue)
        yield (
            title,
            [*map(str, rows)],
            max(SHOWN_IN_A_NOTE, sum(not r.cfi.is_epilogue for r in rows)),
        )
    if report.has_derived_rows:
        title = "in these, there are instructions from which a walk cannot go on:"
        yield title, report.derived["unknown"], SHOWN_IN_A_NOTE


def describe(report: Report, is_strict: bool) -> str:
    labels = {"code": "code", "eh_frame": ".eh_frame and header", "compact": "as compact tables"}
    labels["names"] = "as a table of names"
    lines = [
        f"{report.machine}, build {report.build_id or 'unknown'}",
        *["it has no tables, since the host unwinds its crashes"] * report.is_for_host,
        f"CFI covers {report.coverage:.1%} of the code",
        *(
            f"{size:>12,} bytes  {labels[kind]}"
            for kind, size in report.flash_bytes.items()
            if size is not None
        ),
    ]
    for title, listed, most in _notes(report):
        lines += ["", title, *_listed(listed, most)] if listed else []
    for finding in report.findings:
        lines += ["", f"{finding.severity}: {finding.problem} [{finding.id}]"]
        subjects = finding.details or finding.functions
        lines += _listed(
            subjects, len(subjects) if finding.id == "wrong-cfi" else SHOWN_IN_A_FINDING
        )
        lines.append(f"  cure: {finding.cure}")
    verdict = (
        "passed" if report.passes(is_strict) else "FAILED: a crash may be lost, or may not unwind"
    )
    return "\n".join([*lines, "", verdict])


def as_json(report: Report, is_strict: bool) -> dict[str, Any]:
    """The keys are promised."""
    findings = [
        {
            "severity": f.severity,
            "id": f.id,
            "problem": f.problem,
            "cure": f.cure,
            "functions": f.functions,
            "details": f.details,
        }
        for f in report.findings
    ]
    wrong_cfi = [
        {
            "function": row.function,
            "address": f"{row.cfi.address:#x}",
            "instruction": row.cfi.instruction,
            "said": row.cfi.said,
            "shown": row.cfi.shown,
            "is_epilogue": row.cfi.is_epilogue,
            "outcome": row.outcome.value,
        }
        for row in report.wrong_rows
    ]
    return {
        "ok": report.passes(is_strict),
        "machine": report.machine,
        "build_id": report.build_id,
        "unwound_by": "host" if report.is_for_host else "device",
        "coverage": report.coverage,
        "derived": {key: report.derived[key] for key in ("added", "mended", "unknown")},
        "wrong_cfi": wrong_cfi,
        "flash_bytes": {
            key: report.flash_bytes[key] for key in ("code", "eh_frame", "compact", "names")
        },
        "findings": findings,
    }
