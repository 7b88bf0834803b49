#!/usr/bin/env python3
"""The `unspool` command, run from a checkout. It never installs anything."""

import os
import sys
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def version_of(name: str) -> list[int]:
    found = next(iter(metadata.distributions(name=name)), None)
    return [int(part) for part in found.version.split(".")[:2]] if found else []


def is_suitable() -> bool:
    has_libraries = version_of("pyelftools") >= [0, 32] and version_of("capstone")[:1] == [5]
    if sys.argv[1:2] in (["decode"], ["triage"], ["core"]):  # a build never needs these
        has_libraries &= all(map(version_of, ("rich", "zstandard", "intelhex", "filetype")))
    return sys.version_info >= (3, 11) and has_libraries


def hand_over() -> None:
    """To the Python of .venv, if the project's scripts have made one."""
    environment = ROOT / ".venv"
    python = environment / "bin/python"
    if python.exists() and Path(sys.prefix).resolve() != environment.resolve():
        os.execv(python, [str(python), *sys.argv])
    sys.exit(
        "gen_tables.py needs Python 3.11+ with the libraries in pyproject.toml. To install "
        f"the host tool with them, run\n    pipx install {ROOT}\n"
        f"or, in a virtual environment,\n    pip install {ROOT}"
    )


if __name__ == "__main__":
    if not is_suitable():
        hand_over()

    sys.path.insert(0, str(ROOT / "tool"))
    from unspool.cli import main

    sys.exit(main())
