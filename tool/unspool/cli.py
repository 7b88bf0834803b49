"""The command line."""

import argparse
import gc
import json
import os
import signal
import sys
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

from unspool import __version__, check, link
from unspool.errors import UserError
from unspool.generate import Generator, Options, check_output_name, write_table
from unspool.image import Image
from unspool.tables import NAMES, UNWIND


def _table(args: argparse.Namespace) -> int:
    check_output_name(args.output)
    generator = Generator(Image(args.image), Options(args.keep, args.derive))
    write_table(args.output, args.kind, generator.table(args.kind))
    if args.kind == UNWIND:
        generator.warn()
    return 0


def _link(args: argparse.Namespace) -> int:
    link.link(
        args.command,
        list(dict.fromkeys(args.kinds or [UNWIND, NAMES])),
        Options(args.keep, args.derive),
    )
    return 0


def _check(args: argparse.Namespace) -> int:
    report = check.check(Image(args.image), args.min_coverage / 100)
    fields = {"ok": report.ok, **asdict(report)}
    print(json.dumps(fields, indent=2) if args.json else check.describe(report))
    return 0 if report.ok else 1


def _percentage(text: str) -> float:
    value = float(text)
    if not 0 <= value <= 100:
        raise argparse.ArgumentTypeError(f"{text} is not from 0 to 100")
    return value


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} is not a number from 1 up")
    return int(text)


def _on_crashes(args: argparse.Namespace) -> int:
    from unspool.crash import commands  # here, since every link of an image starts this program

    status: int = getattr(commands, args.name)(args)
    return status


def _add_crash_commands(add: Callable[..., argparse.ArgumentParser]) -> None:
    builds = argparse.ArgumentParser(add_help=False)
    builds.add_argument(
        "--elf",
        type=Path,
        action="append",
        required=True,
        metavar="FILE_OR_FOLDER",
        help="the builds, among which a crash's is found by its build ID; may be repeated",
    )
    builds.add_argument("--force", action="store_true", help="use the file whatever its build ID")
    builds.add_argument("--symbolizer", metavar="PROGRAM", help="an llvm-symbolizer or addr2line")
    builds.add_argument("--gdb", metavar="PROGRAM", help="for records that have no frames")

    command = add("decode", "show a log's or a record's crashes with source lines", builds)
    command.add_argument(
        "input",
        type=Path,
        nargs="?",
        default=Path("-"),
        metavar="LOG_OR_RECORD",
        help="by default, filter standard input as it comes",
    )
    command.add_argument("--json", action="store_true", help="print one JSON object")
    command.set_defaults(run=_on_crashes, name="decode")

    command = add("core", "turn a record into a core file for GDB")
    command.add_argument("input", type=Path, metavar="RECORD", help="binary, or lines in a log")
    command.add_argument("-o", "--output", type=Path, required=True, metavar="FILE")
    command.add_argument("--number", type=_positive, metavar="N", help="which of several records")
    command.set_defaults(run=_on_crashes, name="core")

    command = add("triage", "group and rank many crashes", builds)
    command.add_argument("inputs", type=Path, nargs="+", metavar="FILE_OR_FOLDER")
    command.add_argument(
        "--depth", type=_positive, default=3, help="functions that make a group (default: 3)"
    )
    command.add_argument(
        "--ignore",
        action="append",
        default=[],
        metavar="PATTERN",
        help="functions that only report a failure, such as 'my_check_*'; may be repeated",
    )
    forms = command.add_mutually_exclusive_group()
    forms.add_argument("--json", action="store_true", help="print one JSON object")
    forms.add_argument("--folded", action="store_true", help="print stacks for a flame graph")
    command.set_defaults(run=_on_crashes, name="triage")


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description="Host tools for the unspool crash unwinder.")
    parser.add_argument("--version", action="version", version=f"unspool {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(name: str, summary: str, *parents: argparse.ArgumentParser) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, parents=parents)

    _add_crash_commands(add)

    image, output, rows = (argparse.ArgumentParser(add_help=False) for _ in range(3))
    image.add_argument("image", type=Path, metavar="IMAGE", help="a linked ELF file")
    output.add_argument(
        "-o", "--output", type=Path, required=True, metavar="FILE", help="a .bin or .c file"
    )
    rows.add_argument(
        "--keep",
        action="append",
        default=[],
        metavar="REGISTER",
        help="keep this callee-saved register's rules too; may be repeated",
    )

    rows.add_argument(
        "--no-derive",
        action="store_false",
        dest="derive",
        help="take the CFI as it is, and derive no row from the machine code",
    )

    command = add("unwind", "generate compact unwind tables", image, output, rows)
    command.set_defaults(run=_table, kind=UNWIND)

    command = add("names", "generate the table of function names", image, output)
    command.set_defaults(run=_table, kind=NAMES, keep=[], derive=False)

    command = add("link", "run a link command so that the image holds its own tables", rows)
    for flag, kind in (("--unwind", UNWIND), ("--names", NAMES)):
        summary = f"add {kind.title} (default: both kinds)"
        command.add_argument(flag, action="append_const", const=kind, dest="kinds", help=summary)
    command.add_argument("command", nargs="+", metavar="WORD", help="the command, after --")
    command.set_defaults(run=_link)

    command = add("check", "tell whether a crash will unwind; exit 1 if it may not", image)
    command.add_argument("--json", action="store_true", help="print one JSON object")
    command.add_argument(
        "--min-coverage",
        type=_percentage,
        default=90,
        metavar="PERCENT",
        help="fail if CFI covers less of the code (default: 90)",
    )
    command.set_defaults(run=_check)
    return parser


def main() -> int:
    gc.disable()  # almost all that is parsed stays alive, so collecting only costs time
    parser = make_parser()
    args = parser.parse_args()
    try:
        status: int = args.run(args)
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except BrokenPipeError:  # as after `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (UserError, OSError) as error:
        print(f"{parser.prog}: {error}", file=sys.stderr)
        return 2
    return status
