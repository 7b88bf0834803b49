"""The command line."""

import argparse
import sys
from pathlib import Path

from unspool import codes
from unspool.errors import UserError


def _codes(args: argparse.Namespace) -> int:
    root: Path = args.root
    if not (root / "core/include/unspool").is_dir():
        raise UserError(f"{root} is not a checkout of unspool; name one with --root")
    files = {root / name: text for name, text in codes.generated_files().items()}
    stale = [p for p, text in files.items() if not p.exists() or p.read_text("utf-8") != text]
    for path in stale:
        if args.check:
            print(f"{path} is stale; run scripts/gen_tables.py codes", file=sys.stderr)
        else:
            path.write_text(files[path], "utf-8")
    return 1 if args.check and stale else 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description="Host tools for the unspool crash unwinder.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    command = commands.add_parser("codes", help="regenerate the error codes in a checkout")
    command.add_argument("--check", action="store_true", help="write nothing; fail if stale")
    command.add_argument("--root", type=Path, default=Path(__file__).parents[2], help="checkout")
    command.set_defaults(run=_codes)
    return parser


def main() -> int:
    parser = _parser()
    args = parser.parse_args()
    try:
        status: int = args.run(args)
    except (UserError, OSError) as error:
        print(f"{parser.prog}: {error}", file=sys.stderr)
        return 2
    return status
