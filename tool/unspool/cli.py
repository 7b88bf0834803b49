"""The command line. It imports a command's code only to run it, since every link starts here."""

import argparse
import gc
import os
import signal
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from io import TextIOWrapper
from pathlib import Path
from typing import Any

from unspool import __version__
from unspool.errors import UserError

Add = Callable[..., argparse.ArgumentParser]


def _percentage(text: str) -> float:
    value = float(text)
    if not 0 <= value <= 100:
        raise argparse.ArgumentTypeError(f"{text} is not from 0 to 100")
    return value


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} is not a number from 1 up")
    return int(text)


def _condition(text: str) -> tuple[str, str]:
    name, equals, pattern = text.partition("=")
    if not (name and equals):
        raise argparse.ArgumentTypeError(f"{text} is not a fact's name, = and a pattern")
    return name, pattern


def _count(text: str) -> int:
    return 0 if text == "0" else _positive(text)


def _build_arguments() -> argparse.ArgumentParser:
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
    builds.add_argument(
        "--symbolizer",
        metavar="PROGRAM",
        help="an llvm-symbolizer or addr2line, to find source lines with",
    )
    return builds


def _add_crash_commands(add: Add) -> argparse.ArgumentParser:
    """Gives the arguments of a command that reads a fleet's crashes."""
    builds = _build_arguments()
    command = add("decode", "show a log's or a record's crashes with source lines", builds)
    command.add_argument(
        "inputs",
        type=Path,
        nargs="*",
        default=[Path("-")],
        metavar="FILE_OR_FOLDER",
        help="logs, records or dumps of memory; by default, filter standard input as it comes",
    )
    command.add_argument("--json", action="store_true", help="print one JSON object")
    command.add_argument(
        "--entries",
        type=_count,
        default=20,
        metavar="N",
        help="how many of a timeline's last entries to show (default: 20)",
    )

    command = add("core", "turn a record into a core file for GDB")
    command.add_argument("input", type=Path, metavar="RECORD", help="binary, or lines in a log")
    command.add_argument("-o", "--output", type=Path, required=True, metavar="FILE")
    command.add_argument(
        "--elf",
        type=Path,
        action="append",
        metavar="FILE_OR_FOLDER",
        help="the builds, to unwind an outline or a stack that was saved without tables",
    )
    command.add_argument("--force", action="store_true", help="use the file whatever its build ID")
    command.add_argument("--number", type=_positive, metavar="N", help="which of several records")

    fleet = argparse.ArgumentParser(add_help=False, parents=[builds])
    fleet.add_argument("inputs", type=Path, nargs="+", metavar="FILE_OR_FOLDER")
    fleet.add_argument(
        "--depth", type=_positive, default=3, help="functions that make a group (default: 3)"
    )
    fleet.add_argument(
        "--ignore",
        action="append",
        default=[],
        metavar="PATTERN",
        help="functions that only report a failure, such as 'my_check_*'; may be repeated",
    )
    fleet.add_argument(
        "--where",
        type=_condition,
        action="append",
        default=[],
        metavar="FACT=PATTERN",
        help="take only crashes with such a fact, as in 'version=2.*'; may be repeated",
    )

    command = add("triage", "group and rank many crashes", fleet)
    command.add_argument(
        "--by",
        action="append",
        default=[],
        metavar="FACT",
        help="split each group by this fact's value; may be repeated",
    )
    forms = command.add_mutually_exclusive_group()
    forms.add_argument("--json", action="store_true", help="print one JSON object")
    forms.add_argument("--folded", action="store_true", help="print stacks for a flame graph")
    forms.add_argument("--html", type=Path, metavar="FILE", help="write one self-contained page")
    return fleet


def _add_exports(add: Add, fleet: argparse.ArgumentParser) -> None:
    command = add("sentry", "write or send crashes as Sentry events", fleet)
    command.add_argument("-o", "--output", type=Path, metavar="FILE", help="write envelopes here")
    command.add_argument("--dsn", metavar="DSN", help="send them to this Sentry project")
    command.add_argument(
        "--sent", type=Path, metavar="FILE", help="the list of what has been sent there before"
    )
    command.add_argument(
        "--wait",
        type=_positive,
        default=120,
        metavar="SECONDS",
        help="how long an event waits while Sentry throttles (default: 120)",
    )

    recorded = argparse.ArgumentParser(add_help=False, parents=[_build_arguments()])
    recorded.add_argument("inputs", type=Path, nargs="+", metavar="FILE_OR_FOLDER")
    recorded.add_argument("-o", "--output", type=Path, required=True, metavar="FILE")
    add("timeline", "write timelines as Chrome trace JSON, for Perfetto", recorded)
    add("pprof", "write a timeline's samples as a gzipped profile", recorded)
    add("folded", "write a timeline's samples as stacks for a flame graph", recorded)


def _add_table_commands(add: Add) -> None:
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

    add("unwind", "generate compact unwind tables", image, output, rows)
    add("names", "generate the table of function names", image, output)

    command = add("link", "run a link command so that the image holds its own tables", rows)
    for flag, title in (("--unwind", "compact tables"), ("--names", "names")):
        summary = f"add {title} (default: the kinds that the image refers to)"
        command.add_argument(flag, action="store_true", help=summary)
    command.add_argument("command", nargs="+", metavar="WORD", help="the command, after --")

    command = add("check", "tell whether a crash will unwind; exit 1 if it may not", image)
    command.add_argument("--json", action="store_true", help="print one JSON object")
    command.add_argument("--strict", action="store_true", help="fail on a warning too")
    command.add_argument(
        "--min-coverage",
        type=_percentage,
        default=90,
        metavar="PERCENT",
        help="fail if CFI covers less of the code (default: 90)",
    )


def _run(package: str, name: str, args: argparse.Namespace) -> int:
    """The command NAME is the function NAME in its package's commands.py."""
    status: int = getattr(import_module(f"unspool.{package}.commands"), name)(args)
    return status


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description="Host tools for the unspool crash unwinder.")
    parser.add_argument("--version", action="version", version=f"unspool {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(
        among: Any, package: str, name: str, summary: str, *parents: argparse.ArgumentParser
    ) -> argparse.ArgumentParser:
        command: argparse.ArgumentParser = among.add_parser(
            name, help=summary, description=summary, parents=parents
        )
        command.set_defaults(run=partial(_run, package, name))
        return command

    fleet = _add_crash_commands(partial(add, commands, "crash"))
    export = add(commands, "crash.export", "export", "write crashes in another tool's format")
    formats = export.add_subparsers(required=True, metavar="FORMAT")
    _add_exports(partial(add, formats, "crash.export"), fleet)
    _add_table_commands(partial(add, commands, "tables"))
    return parser


def main() -> int:
    gc.disable()  # almost all that is parsed stays alive, so collecting only costs time
    if isinstance(sys.stdout, TextIOWrapper):  # a code page on Windows lacks most characters
        sys.stdout.reconfigure(errors="backslashreplace")
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # so as to tidy up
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
        text = (
            f"{error.filename}: {error.strerror}"
            if isinstance(error, OSError) and error.filename
            else error
        )
        print(f"{parser.prog}: {text}", file=sys.stderr)
        return 2
    return status
