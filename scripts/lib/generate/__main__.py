"""Rewrites each generated file that is stale."""

import argparse
import sys
from pathlib import Path

from lib.generate import c_items, c_machine, c_phrases, codes, fragments, manual, python
from lib.generate.spec import ROOT

# Each has `files()`, which gives the text of its files by their paths in the source tree.
GENERATORS = (codes, c_items, c_machine, c_phrases, fragments, python, manual)


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/generate", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if any is stale")
    parser.add_argument("--root", type=Path, default=ROOT, help="the tree to write into")
    args = parser.parse_args()

    files = {args.root / name: text for g in GENERATORS for name, text in g.files().items()}
    stale = [p for p, text in files.items() if not p.exists() or p.read_text("utf-8") != text]
    for path in stale:
        if args.check:
            print(f"{path} is stale; run scripts/generate", file=sys.stderr)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(files[path], "utf-8")
    return 1 if args.check and stale else 0


sys.exit(main())
