"""Faults on a task's stack, which is known only to a hook, or not at all."""

import pytest
from support import TARGETS
from support.trace import boot


def test_a_fault_on_an_unknown_stack_is_no_overflow_of_its_neighbour(target, preset):
    report = boot(preset, "task-unknown_stack")
    assert "overflow" not in report.text.lower()
    # Only on x86_64 is a leaf's return address on the stack.
    assert report.trace == ["guilty", "task"][: 1 if target == "x86_64" else 2]
    assert target != "x86_64" or report.end == "first-frame-error (ERR_SP_OUTSIDE_STACKS)"


@pytest.mark.parametrize("target", [target for target in TARGETS if target != "cortex-m0"])
def test_an_overflow_into_a_guard_is_named(preset):
    report = boot(preset, "task-guarded_overflow")
    assert '*** stack overflow: stack "task"' in report.text
    assert [name.rstrip("?") for name in report.trace[-2:]] == ["descend", "task"]


def test_an_overflow_with_no_guard_is_named(preset):
    report = boot(preset, "task-unguarded_overflow")
    assert '*** stack overflow: stack "task"' in report.text
    assert (report.trace[0], report.trace[-2:]) == ("guilty", ["descend?", "task?"])


def test_a_hook_that_faults_does_not_cost_the_pc(preset):
    report = boot(preset, "task-broken_hook")
    assert "!!! the report faulted" in report.text
    assert report.trace[0] == "guilty"
