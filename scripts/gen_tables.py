#!/usr/bin/env python3
"""The `unspool` command, run from a checkout. It sets up .venv if this Python will not do."""

import os
import subprocess
import sys
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def is_suitable() -> bool:
    found = next(iter(metadata.distributions(name="pyelftools")), None)
    version = [int(part) for part in found.version.split(".")[:2]] if found else []
    return sys.version_info >= (3, 11) and version >= [0, 32]


if __name__ == "__main__":
    if not is_suitable():
        setup = ["bash", "-euc", ". scripts/lib/packages.sh && need_python"]
        if subprocess.run(setup, cwd=ROOT).returncode != 0:
            sys.exit("gen_tables.py needs Python 3.11 and pyelftools 0.32, or newer ones")
        python = ROOT / ".venv/bin/python"
        os.execv(python, [str(python), *sys.argv])

    from unspool.cli import main

    sys.exit(main())
