"""A short run of `scripts/bench stress`."""

import pytest
from bench.stress import OURS, stress


@pytest.mark.parametrize("level", ["-Os", "-O2", "-O0"])
@pytest.mark.parametrize("unwinder", OURS)
def test_no_corruption_crashes_or_hangs_a_walk(unwinder, level):
    counts = stress(unwinder, 20_000, f"unspool{level}".removesuffix("-Os"))
    assert (counts["walks"], counts["crashes"], counts["hangs"]) == (20_000, 0, 0)
    assert counts["disturbed"] > 4000


def test_the_same_corruptions_do_crash_an_unchecked_unwinder():
    assert stress("libgcc", 200)["crashes"] > 0
