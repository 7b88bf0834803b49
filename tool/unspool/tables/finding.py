"""One thing that `unspool check` has to say."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    severity: str  # an error fails the check, and a warning does not
    id: str
    problem: str
    cure: str
    functions: tuple[str, ...] = ()
