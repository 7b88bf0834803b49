"""What only RISC-V has."""

import json
import re

import pytest
from support import RISCV, elf_of, run, tool, unspool
from support.trace import COMPLETE, HANDLER, IRQ, NESTED, boot, read_traces, serial_output

pytestmark = pytest.mark.parametrize("target", RISCV)


def listing(target, preset, image, function):
    path = elf_of(preset, image)
    return run(tool(target, "objdump"), f"--disassemble={function}", path).stdout


@pytest.mark.parametrize(
    ("image", "trace"), [("irq", IRQ), ("nested", NESTED), ("cfi-nested", NESTED)]
)
def test_supervisor_mode(target, preset, image, trace):
    report = boot(preset, f"supervisor-{image}")
    assert (report.trace, report.end) == (trace, COMPLETE)
    assert report.text.startswith("*** access fault: read of 0x")
    assert "sret" in listing(target, preset, f"supervisor-{image}", "irq_entry")


def test_a_supervisor_with_its_own_vector_can_panic(target, preset):
    name = "supervisor-own-vector"
    assert read_traces(preset, name, serial_output(preset, name)) == [(["main"], COMPLETE)]


def test_the_images_are_compressed_and_relaxed(target, preset):
    code = listing(target, preset, "demo-irq", "uart_isr")
    assert re.search(r":\t\w{4} ", code)
    assert re.search(r"\tjal\t\w+ <parse_packet>", code)


@pytest.mark.parametrize("tables", ["eh_frame", "both"], ids=["eh_frame", "compact"])
def test_an_overflow_inside_a_save_helper(preset, tables):
    report = boot(preset, f"save-restore-{tables}")
    assert report.trace[0].startswith("__riscv_save_")
    assert report.trace[1:] == ["visit_node"] * 2 + ["load_settings", "main"]
    assert report.end == COMPLETE


def test_a_compilers_interrupt_handler_is_not_taken_for_a_function(preset):
    report = boot(preset, "interrupt-attribute")
    assert (report.trace, report.end) == (HANDLER[:3], "cfi-error (ERR_NATIVE_LOOKUP_RANGE)")
    checked = unspool("check", "--json", elf_of(preset, "interrupt-attribute")).stdout
    assert "irq_entry" in json.loads(checked)["derived"]["unknown"]
