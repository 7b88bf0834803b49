"""What only Cortex-M has."""

import re

import pytest
from support import CORTEX_M, ROOT, elf_of, run, unspool
from support.trace import COMPLETE, INTERRUPTED, IRQ, NESTED, boot, serial_output, symbol

on_each = pytest.mark.parametrize("target", CORTEX_M)
with_fpu = pytest.mark.parametrize("target", ["cortex-m4", "cortex-m33"])


@on_each
@pytest.mark.parametrize(
    ("image", "trace"),
    [
        ("eh-frame-irq", IRQ),
        ("eh-frame-nested", NESTED),
        ("pad", ["misaligned_read", "poll_uart", "main"]),
        ("reset", ["parse_packet", "main", "Reset_Handler"]),
    ],
)
def test_the_exact_sequence_of_functions(preset, image, trace):
    report = boot(preset, image)
    assert (report.trace, report.end) == (trace, COMPLETE)


@on_each
@pytest.mark.parametrize("routine", ["memcpy", "strlen", "strcmp"])
def test_a_bad_pointer_in_newlib(preset, routine):
    report = boot(preset, routine)
    assert (report.trace, report.end) == ([routine, f"bad_{routine}", "main"], COMPLETE)


@on_each
def test_a_main_stack_that_runs_away_is_named_from_far_below(preset):
    report = boot(preset, "runaway-on_msp")
    assert '*** stack overflow: stack "main"' in report.text
    assert (report.trace[1], report.trace[-1]) == ("descend?", "task?")
    assert report.end == "recovered (ERR_STACK_OVERFLOW)"


@on_each
@pytest.mark.parametrize("scenario", ["on_psp", "wild_msp", "undeclared_msp"])
def test_nothing_else_so_far_below_a_stack_is_its_overflow(preset, scenario):
    report = boot(preset, f"runaway-{scenario}")
    assert '*** stack overflow: stack "main"' not in report.text
    assert report.end == "first-frame-error (ERR_SP_OUTSIDE_STACKS)"


def test_without_derived_rows_newlibs_caller_is_only_a_guess():
    report = boot("cortex-m4", "strcmp-underived")
    assert report.trace == ["strcmp", "bad_strcmp?", "main?"]
    assert report.end == "recovered (ERR_NATIVE_LOOKUP_RANGE)"
    for image, is_lacking in (("strcmp-underived", True), ("strcmp", False)):
        checked = unspool("check", elf_of("cortex-m4", image), check=False).stdout
        assert re.search(r"derive rows for these.*\n(    .*\n)*    strcmp\n", checked)
        assert (
            bool(re.search(r"(warning|error): .*\n(    .*\n)*    strcmp\n", checked)) == is_lacking
        )


@with_fpu
@pytest.mark.parametrize("lazy", [0, 1])
def test_nested_frames_with_and_without_fp_state(preset, lazy):
    report = boot(preset, f"fpu-lazy-{lazy}")
    assert (report.trace, report.end) == ([*INTERRUPTED * 3, "main"], COMPLETE)


@with_fpu
def test_one_parked_task_uses_the_fpu_and_another_does_not(preset):
    report = boot(preset, "tasks")
    assert report.trace == ["yield", "main", "yield", "integer_task"]
    assert report.text.count(f"end: {COMPLETE}") == 2


@pytest.mark.parametrize(
    ("stacks", "trace", "end"),
    [
        (3, ["uart_isr", "irq_entry", "checksum", "main"], COMPLETE),
        # The entry vouches for the frame that the CPU has just pushed, and for nothing above.
        (2, ["uart_isr"], "first-frame-error (ERR_SP_OUTSIDE_STACKS)"),
    ],
)
def test_a_non_secure_interrupt_over_secure_code(compiler, stacks, trace, end):
    preset, name = "cortex-m33" + compiler, f"security-{stacks}"
    text = run(ROOT / "scripts/qemu", "cortex-m33", elf_of(preset, name)).stdout
    frames = re.findall(r"^#\d+ +(\w+)  (\w+)\+(\w+)$", text, re.M)
    # The Non-secure copy of uart_isr faults on its first read of Secure data.
    assert [function for _, function, _ in frames] == trace
    for number, (address, function, offset) in enumerate(frames):
        bias = 0x28200000 - 0x10000000 if number < 2 else 0
        assert int(address, 16) - int(offset, 16) == symbol(preset, name, function) + bias
    assert text.endswith(f"end: {end}\n")


@pytest.mark.parametrize("returns", [0, 1])
def test_an_error_number_over_exc_return_ends_the_trace_and_invents_no_frame(compiler, returns):
    output = serial_output(f"cortex-m4{compiler}", f"bad-return-{returns}")
    exact = [line for line in re.findall(r"^#.*", output, re.M) if "guess" not in line]
    named = [re.sub(r"#\d+ +|0x\w+  |\+.*", "", line) for line in exact]
    assert named == (["(return address)"] if returns else ["smash", "SVC_Handler"])
    assert "\nend: " in output
