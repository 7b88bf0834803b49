"""Walks over seeded corruptions of one real chain: see tests/stress."""

from support import emulator, program_of, run

from bench.table import markdown

OURS = ["eh_frame", "compact", "eh_frame_32bit", "compact_32bit"]
WALKS = dict.fromkeys(OURS, 1_000_000) | dict.fromkeys(
    ["libgcc", "libunwind", "llvm_libunwind"], 2000
)
COUNTS = ["walks", "disturbed", "crashes", "hangs"]


def stress(unwinder, walks, library="unspool"):
    """`disturbed` counts the walks that ended, but with another number of frames."""
    program = library if unwinder in OURS else unwinder
    preset = "host-arm" if unwinder.endswith("_32bit") else "host"
    command = [*emulator(preset), program_of(preset, f"stress-{program}")]
    output = run(*command, walks, unwinder.removesuffix("_32bit")).stdout
    return dict(zip(COUNTS, map(int, output.split()), strict=True))


def measure():
    figures = {f"{u}_{c}": n for u, walks in WALKS.items() for c, n in stress(u, walks).items()}
    return {c: sum(figures[f"{u}_{c}"] for u in OURS) for c in COUNTS} | figures


def describe(figures):
    return markdown(
        ["unwinder", *COUNTS], [[u, *(figures[f"{u}_{c}"] for c in COUNTS)] for u in WALKS]
    )
