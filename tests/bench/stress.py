"""Walks over seeded corruptions of one real chain, and dumps that are disturbed at every
instruction: see tests/stress and tests/sweep."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from os import cpu_count

from support import emulator, program_of, run
from support.cpus import crash_four_cpus
from support.sweep import OUTLINES, SWEPT, Sweep, outline_sweeps_of, sweeps_of

from bench.table import markdown

OURS = ["eh_frame", "compact", "eh_frame_32bit", "compact_32bit"]
WALKS = dict.fromkeys(OURS, 2_500_000) | dict.fromkeys(
    ["libgcc", "libunwind", "llvm_libunwind"], 2000
)
COUNTS = ["walks", "disturbed", "crashes", "hangs"]

# For each table: its title and its columns.
SWEEPS = {
    "second_event": ("Second event", ["whole", "cut", "later", "lost", "false"]),
    "injected": ("Sent down by firmware", ["whole", "cut", "other", "lost", "false"]),
    "reset": ("Reset", ["none", "cut", "whole", "lost", "false"]),
    "outline": ("Outlines", ["none", "whole", "cut", "later", "other", "lost", "false"]),
}
SEVERAL_CPUS = ["aarch64", "riscv32"]
ROUNDS = 1000


def stress(unwinder, walks, library="unspool"):
    """`disturbed` counts the walks that ended, but with another number of frames."""
    program = library if unwinder in OURS else unwinder
    preset = "host-arm" if unwinder.endswith("_32bit") else "host"
    command = [*emulator(preset), program_of(preset, f"stress-{program}")]
    output = run(*command, walks, unwinder.removesuffix("_32bit")).stdout
    return dict(zip(COUNTS, map(int, output.split()), strict=True))


def table_of(sweep):
    if sweep.saving in OUTLINES:
        return "outline"
    if sweep.disturbance == "reset":
        return "reset"
    has_no_nmi = sweep.timer == "unmaskable" and not sweep.target.startswith("cortex")
    return "injected" if has_no_nmi else "second_event"


def measure_sweeps():
    ways = product(SWEPT, ("second event", "reset"))
    sweeps = [s for way in ways for s in (*sweeps_of(*way), *outline_sweeps_of(*way))]
    assert all(sweep.image for sweep in sweeps)  # which builds them, one at a time
    figures = Counter()
    with ThreadPoolExecutor(cpu_count()) as pool:
        for sweep, counts in zip(sweeps, pool.map(Sweep.counts, sweeps), strict=True):
            table = table_of(sweep)
            columns = SWEEPS[table][1]
            assert counts.keys() <= {*columns}, (sweep, counts)
            figures.update({f"{table}_{sweep.target}_{c}": counts[c] for c in columns})
    for target in SWEPT:
        sweep = Sweep(target, "masked", "ram", "assert", "short stack")
        figures[f"assert_stack_{target}"] = sweep.stack_needed()
    return dict(figures)


def measure():
    figures = {f"{u}_{c}": n for u, walks in WALKS.items() for c, n in stress(u, walks).items()}
    for target in SEVERAL_CPUS:
        logs = crash_four_cpus(target, "cpus-4-dumps", ROUNDS)
        figures[f"four_cpus_{target}_whole"] = sum(map(bool, logs))
    return {c: sum(figures[f"{u}_{c}"] for u in OURS) for c in COUNTS} | figures | measure_sweeps()


def describe_sweeps(figures):
    for table, (title, columns) in SWEEPS.items():
        targets = [t for t in SWEPT if f"{table}_{t}_whole" in figures]
        counts = {t: [figures[f"{table}_{t}_{c}"] for c in columns] for t in targets}
        rows = [[target, sum(row), *row] for target, row in counts.items()]
        yield markdown([title, "Runs", *map(str.capitalize, columns)], rows)
    rows = [[target, figures[f"assert_stack_{target}"]] for target in SWEPT]
    yield markdown(["Assert", "Free stack needed"], rows)
    rows = [[target, ROUNDS, figures[f"four_cpus_{target}_whole"]] for target in SEVERAL_CPUS]
    yield markdown(["Four CPUs", "Rounds", "With four whole dumps"], rows)


def describe(figures):
    walks = [[u, *(figures[f"{u}_{c}"] for c in COUNTS)] for u in WALKS]
    return "\n\n".join([markdown(["unwinder", *COUNTS], walks), *describe_sweeps(figures)])
