import argparse
import json
from pathlib import Path

from support import ROOT

from bench import accuracy, lines, outlines, size, speed, stress, triage
from bench.table import replace_tables

MANUAL = ROOT / "docs/measurements.md"
BENCHMARKS = {
    "speed": speed,
    "size": size,
    "accuracy": accuracy,
    "outlines": outlines,
    "stress": stress,
    "triage": triage,
    "lines": lines,
}

parser = argparse.ArgumentParser(prog="scripts/bench")
parser.add_argument("benchmark", choices=BENCHMARKS)
parser.add_argument("--json", action="store_true", help="print one flat object")
parser.add_argument(
    "--from", dest="saved", metavar="FILE", type=Path, help="take the figures from earlier --json"
)
parser.add_argument(
    "--update",
    action="store_true",
    help="for accuracy, outlines, speed and size: rewrite the manual's tables",
)
parser.add_argument(
    "--only",
    nargs="+",
    metavar="PRESET[/IMAGE]",
    help="for accuracy and outlines: run these, and list each miss",
)
args = parser.parse_args()
if args.only and (args.benchmark not in ("accuracy", "outlines") or args.update):
    parser.error("--only is for accuracy and outlines, without --update")
if args.update and args.benchmark not in ("accuracy", "outlines", "speed", "size"):
    parser.error("--update is only for accuracy, outlines, speed and size")
benchmark = BENCHMARKS[args.benchmark]
part = [args.only] if args.only else []
figures = json.loads(args.saved.read_text()) if args.saved else benchmark.measure(*part)
print(json.dumps(figures, indent=2) if args.json else benchmark.describe(figures))
if args.update:
    MANUAL.write_text(replace_tables(MANUAL.read_text(), benchmark.describe(figures)))
