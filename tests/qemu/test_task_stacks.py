"""Crashes on a task's stack, which is short, known only to a hook, or not known at all."""

import re

import pytest
from support import ARCHS, RISCV, TARGETS
from support.trace import COMPLETE, boot, read_traces, serial_output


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


@pytest.mark.parametrize("target", ARCHS + RISCV)
@pytest.mark.parametrize("image", ["spare-stack", "spare-stack-O0"])
def test_a_panic_prints_on_its_spare_stack(target, preset, image):
    runs = re.findall(
        r"(.*?)own stack (\d+)\nspare stack (\d+)\n", serial_output(preset, image), re.S
    )
    plain, nested, beside_another, again = [(text, int(a), int(b)) for text, a, b in runs]
    size = 8160 if "64" in target else 4080
    for text, own, spare in plain, again:
        assert read_traces(preset, image, text) == [(["panic", "guilty", "main"], COMPLETE)]
        assert own < 512 and 768 < spare < size - 256
    assert "!!! the report faulted\nend: truncated (ERR_FAULT_IN_REPORT)\n" in nested[0]
    assert nested[0].count("#0 ") == 1 and nested[2] < size
    assert beside_another[0].endswith(f"end: {COMPLETE}\nERR_OK\n") and beside_another[2] == 0
