"""A whole walk at every instruction, against a shadow call stack: see tests/oracle.

`scripts/bench accuracy --only PRESET[/IMAGE]...` runs a part, and lists each sample that went amiss
by function, PC, instruction and readelf's row:

    scripts/bench accuracy --only riscv32-clang/brief    # a few thousand samples
    scripts/bench accuracy --only cortex-m4/Os
    scripts/bench accuracy --only aarch64 aarch64-clang  # all the images of a target
"""

import os
import sys
from concurrent.futures import ThreadPoolExecutor

from support import ARCHS, COMPILERS
from support.oracle import DERIVED, Tally, sample

from bench.table import markdown

TARGETS = [*ARCHS, "host", *DERIVED]
LEVELS = ["O0", "O2", "Os", "lto"]
COUNTS = ["samples", "wrong_exact", "toolchain_faults", "table_mismatches", "shown_exact_in_error"]
COUNTS += ["eh_frame_shown_exact_in_error", "compact_shown_exact_in_error"]
SHARES = ["complete", "eh_frame_complete", "compact_complete"]


def images_of(part):
    preset, _, image = part.partition("/")
    return [(preset, f"oracle-{name}") for name in ([image] if image else LEVELS)]


def figures_of(target, counts):
    figures = {key: counts[key] for key in COUNTS}
    figures |= {f"{key}_fraction": counts[key] / counts["samples"] for key in SHARES}
    figures["needless_guess_fraction"] = counts["eh_frame_needless_guesses"] / counts["samples"]
    if target in DERIVED:
        figures["eh_frame_wrong_exact"] = counts["eh_frame_shown_exact_in_error"]
    if target == "host":
        figures["libgcc_complete_fraction"] = counts["libgcc_complete"] / counts["samples"]
        figures["libgcc_crashes"] = counts["libgcc_crashes"]
    return figures


def key_of(target, name):
    return f"{target.replace('-', '_')}_{name}"


def measure(only=None):
    parts = only or [target + compiler for target in TARGETS for compiler in COMPILERS]
    images = [image for part in parts for image in images_of(part)]
    totals = {}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for (preset, name), tally in zip(
            images, pool.map(sample, *zip(*images, strict=True)), strict=True
        ):
            print(f"{preset} {name}: {tally.counts['samples']:,} samples", file=sys.stderr)
            if tally.misses:
                print(tally.listing(None if only else 1), file=sys.stderr)
            totals.setdefault(preset.removesuffix("-clang"), Tally()).add(tally)
    return {
        key_of(target, name): value
        for target, total in totals.items()
        for name, value in figures_of(target, total.counts).items()
    }


def describe(figures):
    def cell(target, name):
        value = figures[key_of(target, name)]
        return f"{value:.4%}".replace("100.0000", "100") if name.endswith("fraction") else value

    def table(title, columns):
        targets = [target for target in TARGETS if key_of(target, "samples") in figures]
        rows = [[target, *(cell(target, name) for name in columns.values())] for target in targets]
        return markdown([title, *columns], rows)

    def columns(prefix):
        return {
            "Wrong frame shown as exact": f"{prefix}shown_exact_in_error",
            "Whole": f"{prefix}complete_fraction",
        }

    tables = [
        table("Recommended tables", {"Samples": "samples"} | columns("")),
        table(
            "Plain .eh_frame",
            columns("eh_frame_") | {"Needless guesses": "needless_guess_fraction"},
        ),
        table("Compact tables", columns("compact_")),
    ]
    return "\n\n".join(tables)
