"""What only aarch64 and x86_64 have."""

import pytest
from support import ARCHS, elf_of, run, tool
from support.trace import COMPLETE, HANDLER, NESTED, boot, symbol

COMPAT = {
    "aarch64": "foreign-mode (ERR_NATIVE_AARCH64_32BIT_COMPAT_MODE)",
    "x86_64": "foreign-mode (ERR_NATIVE_X64_32BIT_COMPAT_MODE)",
}
MACHINES = {"el1": [], "el2": ["-M", "virtualization=on"], "el3": ["-M", "secure=on"]}


@pytest.mark.parametrize("target", ARCHS)
@pytest.mark.parametrize(
    ("image", "trace"),
    [
        ("demo-compat", HANDLER),
        ("cfi-compat", HANDLER),
        ("compact-compat", HANDLER),
        ("compat-fault", ["---"]),
    ],
)
def test_32_bit_code_is_reported_and_not_walked(target, preset, image, trace):
    report = boot(preset, image)
    assert (report.trace, report.end) == (trace, COMPAT[target])
    pc, sp = (
        symbol(preset, image, name) & 0x7FFFFFFF for name in ("code_32bit", "spare_stack_end")
    )
    assert f"pc {pc:#018x}, sp {sp:#018x}" in report.text


@pytest.mark.parametrize("level", MACHINES)
def test_every_exception_level_with_either_stack_pointer(compiler, level):
    report = boot("aarch64" + compiler, f"nested-{level}", *MACHINES[level])
    assert (report.trace, report.end) == (NESTED, COMPLETE)
    report = boot("aarch64" + compiler, f"sp-el0-{level}", *MACHINES[level])
    assert report.trace == [*HANDLER, "checksum", "call_on_sp_el0", "---", "main"]
    assert '--- interrupt, from stack "spare"' in report.text
    assert report.end == COMPLETE


@pytest.mark.parametrize(("name", "key"), [("a", "a"), ("b", "b"), ("compact", "a")])
def test_signed_return_addresses(compiler, name, key):
    report = boot("aarch64" + compiler, f"signed-{name}", "-cpu", "max")
    assert (report.trace, report.end) == ([*HANDLER, "checksum", "run_signed", "main"], COMPLETE)
    image = elf_of("aarch64" + compiler, f"signed-{name}")
    assert f"paci{key}sp" in run(tool("aarch64", "objdump"), "-d", image).stdout


def test_alignment_checking_is_on(compiler):
    assert "alignment fault" in boot("aarch64" + compiler, "unaligned").text


def test_a_double_fault_on_ist_over_an_interrupt_on_ist(compiler):
    report = boot("x86_64" + compiler, "ist")
    assert report.trace == [
        *["on_double_fault", "double_fault_entry", "---"],
        *["big_frame", "---", "on_interrupt", "irq_entry", "---"],
        *["checksum", "main"],
    ]
    # The layout has no CR2, and the stack holds few frames, so only the walk can show the overflow.
    assert "--- double fault, from no known stack" in report.text
    assert '--- stack overflow, from stack "irq"\n*** stack overflow: stack "irq"' in report.text
    assert report.end == COMPLETE
