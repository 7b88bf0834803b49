"""What `unspool check` prints: text, or JSON."""

from collections.abc import Sequence
from typing import Any

from unspool.tables.check import Report

NAMES_SHOWN = 10
DERIVED_TITLES = {
    "added": "compact tables derive rows for these, which have no CFI:",
    "mended": "compact tables mend the rows of these, whose CFI does not match their code:",
    "unknown": "still unknown, wholly or in part:",
}


def _listed(names: Sequence[str]) -> list[str]:
    more = [f"and {len(names) - NAMES_SHOWN:,} more; see --json"] * (len(names) > NAMES_SHOWN)
    return [f"    {name}" for name in (*names[:NAMES_SHOWN], *more)]


def describe(report: Report) -> str:
    labels = {"code": "code", "eh_frame": ".eh_frame and header", "compact": "as compact tables"}
    labels["names"] = "as a table of names"
    lines = [
        f"{report.machine}, build {report.build_id or 'unknown'}",
        f"CFI covers {report.coverage:.1%} of the code",
        *(
            f"{size:>12,} bytes  {labels[kind]}"
            for kind, size in report.flash_bytes.items()
            if size is not None
        ),
    ]
    for group, names in report.derived.items():
        lines += ["", DERIVED_TITLES[group], *_listed(names)] if names else []
    for finding in report.findings:
        lines += ["", f"{finding.severity}: {finding.problem} [{finding.id}]"]
        lines += _listed(finding.functions)
        lines.append(f"  cure: {finding.cure}")
    verdict = "passed" if report.ok else "FAILED: a crash may not unwind"
    return "\n".join([*lines, "", verdict])


def as_json(report: Report) -> dict[str, Any]:
    """The keys are promised."""
    findings = [
        {
            "severity": f.severity,
            "id": f.id,
            "problem": f.problem,
            "cure": f.cure,
            "functions": f.functions,
        }
        for f in report.findings
    ]
    return {
        "ok": report.ok,
        "machine": report.machine,
        "build_id": report.build_id,
        "coverage": report.coverage,
        "derived": {key: report.derived[key] for key in ("added", "mended", "unknown")},
        "flash_bytes": {
            key: report.flash_bytes[key] for key in ("code", "eh_frame", "compact", "names")
        },
        "findings": findings,
    }
