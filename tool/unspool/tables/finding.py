"""One thing that `unspool check` has to say."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    severity: str  # an error fails the check, and a warning does only with --strict
    id: str
    problem: str
    cure: str
    functions: tuple[str, ...] = ()
    details: tuple[str, ...] = ()  # a line for each of the functions, if there is more to say
