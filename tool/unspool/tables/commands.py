"""`unspool unwind`, `names`, `link` and `check`."""

import argparse
import sys

from unspool.elf.image import Image
from unspool.tables import link as linker
from unspool.tables.format import NAMES, UNWIND, TableKind
from unspool.tables.generate import Generator, Options, check_output_name, write_table


def _write(args: argparse.Namespace, kind: TableKind, options: Options) -> Generator:
    check_output_name(args.output)
    generator = Generator(Image(args.image), options)
    write_table(args.output, kind, generator.table(kind))
    return generator


def _warn(warnings: list[str]) -> None:
    sys.stderr.writelines(f"{warning}\n" for warning in warnings)


def unwind(args: argparse.Namespace) -> int:
    _warn(_write(args, UNWIND, Options(args.keep, args.derive)).warnings())
    return 0


def names(args: argparse.Namespace) -> int:
    _write(args, NAMES, Options())
    return 0


def link(args: argparse.Namespace) -> int:
    kinds = [UNWIND] * args.unwind + [NAMES] * args.names
    _warn(linker.link(args.command, kinds, Options(args.keep, args.derive)))
    return 0


def check(args: argparse.Namespace) -> int:
    import json

    from unspool.tables import check as checker
    from unspool.tables.check.output import as_json, describe

    report = checker.check(Image(args.image), args.min_coverage / 100)
    print(
        json.dumps(as_json(report, args.strict), indent=2)
        if args.json
        else describe(report, args.strict)
    )
    return 0 if report.passes(args.strict) else 1
