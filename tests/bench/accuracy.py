"""A whole walk at every instruction, against a shadow call stack: see tests/oracle.

`scripts/bench accuracy --only PRESET[/IMAGE]...` runs a part, and lists each sample that went amiss
by function, PC, instruction and readelf's row:

    scripts/bench accuracy --only riscv32-clang/brief    # a few thousand samples
    scripts/bench accuracy --only cortex-m4/Os
    scripts/bench accuracy --only aarch64 aarch64-clang  # all the images of a target

IMAGE is O0, O2, Os, lto, Oz (with clang), ram, assembly or brief. A whole run lists only the first
place in each function.
"""

import os
import sys
from concurrent.futures import ThreadPoolExecutor

from support import ARCHS, COMPILERS
from support.oracle import DERIVED, Tally, sample

from bench.table import markdown

TARGETS = [*ARCHS, "host", *DERIVED]
PRESETS = [target + compiler for target in TARGETS for compiler in COMPILERS]
PRESETS.remove("cortex-m55")  # it is there for what clang makes of it
LEVELS = ["O0", "O2", "Os", "lto"]
COUNTS = ["samples", "wrong_exact", "toolchain_faults", "table_mismatches", "shown_exact_in_error"]
COUNTS += ["eh_frame_shown_exact_in_error", "compact_shown_exact_in_error"]
KINDS = {
    "assembly": "Assembly",
    "outlined": "Outlined",
    "ram_code": "In RAM",
    "veneer": "Veneers",
    "mve": "MVE",
    "low_overhead_loop": "Loop instructions",
}
COUNTS += [f"{kind}_samples" for kind in KINDS]
SHARES = ["complete", "eh_frame_complete", "compact_complete"]


def images_of(part):
    preset, _, image = part.partition("/")
    names = [*LEVELS, "assembly"]
    if preset.endswith("-clang"):
        names.append("Oz")
    if not preset.startswith("host"):
        names.append("ram")
    if preset == "cortex-m55-clang":
        names.remove("O0")  # which would have nothing that the M33 lacks
    return [(preset, f"oracle-{name}") for name in ([image] if image else names)]


def kinds_in(preset, name):
    """The kinds of code that an image is there for. Samples must fall in each."""
    target = preset.removesuffix("-clang")
    kinds = {
        "assembly": name == "oracle-assembly",
        "ram_code": name == "oracle-ram",
        # On RISC-V and x86_64 a call reaches 2 GiB, and the linkers make no veneers.
        "veneer": name == "oracle-ram" and target.startswith(("aarch64", "cortex")),
        # LLVM has no outliner for ARMv6-M.
        "outlined": name == "oracle-Oz" and target != "cortex-m0",
        "mve": target == "cortex-m55" and name in ("oracle-O2", "oracle-Os", "oracle-lto"),
    }
    kinds["low_overhead_loop"] = kinds["mve"]
    return [kind for kind, is_there in kinds.items() if is_there]


def measure_image(preset, name):
    tally = sample(preset, name)
    for kind in kinds_in(preset, name):
        assert tally.counts[f"{kind}_samples"] > 0, f"{preset} {name}: no sample in {kind}"
    return tally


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
    images = [image for part in only or PRESETS for image in images_of(part)]
    totals = {}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for (preset, name), tally in zip(
            images, pool.map(measure_image, *zip(*images, strict=True)), strict=True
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


def percentage(value):
    """One miss in millions must not be rounded away."""
    return f"{value:.0%}" if value in (0, 1) else f"{min(max(value, 1e-6), 1 - 1e-6):.4%}"


def describe(figures):
    def cell(target, name):
        value = figures[key_of(target, name)]
        return percentage(value) if name.endswith("fraction") else value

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
        table("Compact tables", columns("compact_") | {"Differences": "table_mismatches"}),
        table("Samples in", {title: f"{kind}_samples" for kind, title in KINDS.items()}),
    ]
    if key_of("host", "samples") in figures:
        libgcc = [cell("host", "libgcc_complete_fraction"), cell("host", "libgcc_crashes")]
        tables.append(markdown(["libgcc's unwinder", "Whole", "Crashes"], [["host", *libgcc]]))
    return "\n\n".join(tables)
