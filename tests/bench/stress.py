"""Walks over seeded corruptions of one real chain: see tests/stress."""

from support import BUILD, build, run

from bench.table import markdown

WALKS = {"unspool": 1_000_000, "libgcc": 2000, "libunwind": 2000, "llvm_libunwind": 2000}
COUNTS = ["walks", "disturbed", "crashes", "hangs"]


def stress(unwinder, walks):
    """`disturbed` counts the walks that ended, but with another number of frames."""
    output = run(BUILD / f"host/stress-{unwinder}", walks).stdout
    return dict(zip(COUNTS, map(int, output.split()), strict=True))


def key(unwinder, count):
    return count if unwinder == "unspool" else f"{unwinder}_{count}"


def measure():
    build("host", "stress")
    return {key(u, c): n for u, walks in WALKS.items() for c, n in stress(u, walks).items()}


def describe(figures):
    return markdown(["unwinder", *COUNTS], [[u, *(figures[key(u, c)] for c in COUNTS)] for u in WALKS])
