"""A short run of the sweeps in `scripts/bench stress`: every step of taking the event, and then
every 499th."""

from itertools import groupby

import pytest
from support import CORTEX_M
from support.sweep import SWEPT, Sweep, outline_sweeps_of, sweeps_of

STRIDE = 499
# What a function that only asserts pushes for itself.
OWN_FRAME = 8

on_each = pytest.mark.parametrize("target", SWEPT)


def phases(sweep):
    return [verdict for verdict, _ in groupby(run[0] for run in sweep.outcomes(STRIDE))]


@on_each
@pytest.mark.parametrize("sweeps", [sweeps_of, outline_sweeps_of], ids=["dumps", "outlines"])
def test_a_second_event_never_costs_the_first(target, sweeps):
    for sweep in sweeps(target, "second event"):
        before_it_is_taken, *rest = phases(sweep)
        # Firmware that sends an event down on another stack leaves no trace into the first.
        is_traceable = target in CORTEX_M or sweep.timer == "masked"
        assert before_it_is_taken == ("later" if is_traceable else "other"), sweep
        assert rest and set(rest) <= {"whole", "cut"}, sweep


@on_each
def test_a_reset_leaves_no_record_then_a_cut_one_then_a_whole_one(target):
    without_tasks, with_tasks = map(phases, sweeps_of(target, "reset"))
    assert without_tasks in (["none"], ["none", "whole"])  # the stride may step over the last
    assert with_tasks == ["none", "cut", "whole"]


@on_each
@pytest.mark.parametrize(("event", "own_frame"), [("assert", OWN_FRAME), ("trigger", 0)])
def test_a_short_stack_leaves_the_event_or_an_overflow(target, event, own_frame):
    needed = Sweep(target, "masked", "ram", event, "short stack").stack_needed()
    assert needed - own_frame <= (192 if target in CORTEX_M else 512)


@on_each
def test_a_reset_leaves_no_outline_or_a_whole_one(target):
    for sweep in outline_sweeps_of(target, "reset"):
        assert phases(sweep) in (["none"], ["none", "whole"]), sweep


@on_each
def test_a_short_stack_leaves_an_outline_of_the_assert_or_of_an_overflow(target):
    needed = Sweep(target, "masked", "outline", "assert", "short stack").stack_needed()
    assert needed <= 32
