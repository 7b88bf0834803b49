#!/usr/bin/env python3
"""The `unspool` command, run from a checkout. It sets up .venv if this Python will not do."""

import os
import subprocess
import sys
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def version_of(name: str) -> list[int]:
    found = next(iter(metadata.distributions(name=name)), None)
    return [int(part) for part in found.version.split(".")[:2]] if found else []


def is_suitable() -> bool:
    has_libraries = version_of("pyelftools") >= [0, 32] and version_of("capstone")[:1] == [5]
    return sys.version_info >= (3, 11) and has_libraries


if __name__ == "__main__":
    if not is_suitable():
        setup = ["bash", "-euc", ". scripts/lib/packages.sh && need_python"]
        if subprocess.run(setup, cwd=ROOT).returncode != 0:
            sys.exit("gen_tables.py needs Python 3.11+, pyelftools 0.32+ and Capstone 5")
        python = ROOT / ".venv/bin/python"
        os.execv(python, [str(python), *sys.argv])

    sys.path.insert(0, str(ROOT / "tool"))
    from unspool.cli import main

    sys.exit(main())
