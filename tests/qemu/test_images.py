"""Real faults on bare metal, from GCC with ld and from clang with lld."""

import re
from io import BytesIO

import pytest
from elftools.elf.elffile import ELFFile
from support import (
    ARCHS,
    CORTEX_M,
    RISCV,
    ROOT,
    elf_of,
    run,
    tool,
    unspool,
)
from support.trace import COMPLETE, HANDLER, IRQ, NESTED, boot, read_report, symbol

PANIC = ["panic", "uart_isr", "irq_entry", "---", "idle", "main"]
RECURSION = ["visit_node", "visit_node", "load_settings", "main"]
# On Cortex-M the hardware is the stub, and every image has compact tables unless it says otherwise.
with_stubs = pytest.mark.parametrize("target", ARCHS + RISCV)


@pytest.mark.parametrize(
    ("image", "trace"),
    [
        ("demo-fault", ["parse_packet", "poll_uart", "main"]),
        ("demo-irq", IRQ),
        ("nested", NESTED),
        ("panic", PANIC),
    ],
)
def test_the_exact_sequence_of_functions(preset, image, trace):
    report = boot(preset, image)
    assert (report.trace, report.end) == (trace, COMPLETE)


@pytest.mark.parametrize("level", ["-O2", "-O0"])
def test_the_library_at_another_level_gives_the_same(preset, level):
    report = boot(preset, f"nested{level}")
    assert (report.trace, report.end) == (NESTED, COMPLETE)


@with_stubs
@pytest.mark.parametrize(
    ("image", "trace"),
    [
        ("cfi-irq", IRQ),
        ("cfi-nested", NESTED),
        ("compact-irq", IRQ),
        ("compact-cfi-nested", NESTED),
        ("compact-panic", PANIC),
        ("compact-overflow", RECURSION),
    ],
)
def test_stubs_with_cfi_and_compact_tables(preset, image, trace):
    report = boot(preset, image)
    assert (report.trace, report.end) == (trace, COMPLETE)


def shown(target, address):
    return f"{address:#0{18 if '64' in target else 10}x}"


def test_the_report_gives_the_cause_the_build_and_the_stack(target, preset):
    lines = boot(preset, "demo-irq").text.splitlines()
    notes = run(tool(target, "readelf"), "-n", elf_of(preset, "demo-irq")).stdout
    build = re.search(r"Build ID: (\w{8})", notes)[1]
    start = symbol(preset, "demo-irq", "unspool_code_start")
    bad = shown(target, 0xDEAD0000)
    cause = {
        "aarch64": f"data abort: read of {bad}",
        "x86_64": f"page fault: read of {bad}",
        "cortex-m0": "hard fault",
    }.get(
        target,
        f"access fault: read of {bad}" if target in RISCV else f"bus fault: bus error at {bad}",
    )
    assert lines[0].split(" (")[0] == f"*** {cause}"
    name = "cortex-m" if target in CORTEX_M else target
    assert lines[1] == f"{name}, build {build}, loaded at {shown(target, start)}, checked"
    assert lines[5] == '--- interrupt, from stack "main"'


def test_a_null_call(target, preset):
    for image in ["demo-null-call"] + ["compact-null-call"] * (target not in CORTEX_M):
        report = boot(preset, image)
        assert report.trace == ["0", "deliver_packet?", "poll_uart?", "main?"]
        assert report.end == "recovered (ERR_NATIVE_ZERO_PC)"
        assert target in CORTEX_M or f"fetch from {shown(target, 0)}" in report.text


def test_an_overflow_is_named_and_its_recursion_folded(target, preset):
    report = boot(preset, "demo-overflow")
    assert '*** stack overflow: stack "main"' in report.text
    assert re.search(r"frame #[12] repeats [148],\d\d\d times", report.text)
    if target in ("cortex-m4", "cortex-m33"):  # the guard refused the exception frame too
        assert report.trace == ["0", *(f"{name}?" for name in RECURSION)]
        assert report.end == "recovered (ERR_STACK_OVERFLOW)"
    else:
        assert (report.trace, report.end) == (RECURSION, COMPLETE)


def test_a_smashed_return_address_keeps_the_good_frames_and_marks_the_damage(preset):
    report = boot(preset, "demo-smash")
    chain = ["parse_packet", "copy_name", "handle_request", "poll_uart"]
    good = [name for name in report.trace if not name.endswith("?")]
    # GCC on aarch64 keeps a return address below the buffers, so the copy reaches the caller's.
    assert good == chain[: 4 if preset == "aarch64" else 3]
    assert report.trace[-1] == "main?"
    assert "!!! damaged return address 0x41414141" in report.text
    assert report.end == "recovered (ERR_NATIVE_NO_PID_PAGE_MAPPING)"


@with_stubs
def test_compact_tables_alone_load_no_eh_frame_and_link_no_dwarf_code(target, preset):
    def dwarf_in(name):
        image = elf_of(preset, name)
        segments = run(tool(target, "readelf"), "-lW", image).stdout
        lines = run(tool(target, "nm"), "-l", "--defined-only", image).stdout
        return ".eh_frame" in segments, bool(re.search(r" [tT] .*/core/dwarf/", lines))

    assert dwarf_in("demo-irq") == (True, True)
    assert dwarf_in("compact-irq") == (False, False)


@with_stubs
def test_the_register_by_which_a_stub_finds_its_frame_is_kept_unasked(preset):
    report = boot(preset, "compact-cfi-unasked")
    assert (report.trace, report.end) == (NESTED, COMPLETE)
    assert "--keep" not in unspool("check", elf_of(preset, "compact-cfi-unasked")).stdout


@pytest.mark.parametrize(
    ("target", "name"),
    [
        ("aarch64", "demo-irq"),
        ("x86_64", "compact-irq"),
        ("cortex-m0", "demo-irq"),
        ("riscv32", "compact-irq"),
    ],
)
def test_the_self_check_refuses_tables_once_the_code_has_changed(target, name, tmp_path):
    data = bytearray((elf_of(target, name)).read_bytes())
    text = ELFFile(BytesIO(data)).get_section_by_name(".text")
    data[symbol(target, name, "checksum") - text["sh_addr"] + text["sh_offset"]] ^= 1
    (tmp_path / "changed.elf").write_bytes(data)
    booted = run(ROOT / "scripts/qemu", target, tmp_path / "changed.elf", check=False)
    assert booted.returncode == 1
    assert "from another build (ERR_CONFIG_STALE_TABLES)" in booted.stdout


def test_the_entry_needs_no_stack(target, preset):
    report = boot(preset, "wild-sp")
    if target in CORTEX_M:  # the hardware had nowhere to save the PC
        assert report.trace == ["0"] and "the report faulted" not in report.text
        assert report.end == "first-frame-error (ERR_SP_OUTSIDE_STACKS)"
    else:
        assert (report.trace, report.end) == (["main"], COMPLETE)


@pytest.mark.parametrize(("scenario", "verdict"), [("irq", "complete"), ("smash", "recovered")])
def test_an_unoptimised_report_leaves_the_port_room_on_the_reserve_stack(preset, scenario, verdict):
    *_, end, untouched = boot(preset, f"reserve-{scenario}").text.splitlines()
    assert end.startswith(f"end: {verdict}")
    assert int(untouched.removeprefix("untouched: "), 16) >= 768


def test_a_fault_during_the_report_is_reported(target, preset):
    report = boot(preset, "faulty-write-0")
    assert (report.trace, report.end) == (HANDLER[:2], "truncated (ERR_FAULT_IN_REPORT)")
    faulted = re.search(r"!!! the report faulted at (0x\w+)(.*)", report.text)
    assert target == "cortex-m0" or re.search(" 0x0*dead0000", faulted[2])
    assert int(faulted[1], 16) - symbol(preset, "faulty-write-0", "parse_packet") in range(16)


def test_the_image_finishes_even_if_nothing_more_can_be_written(preset):
    assert boot(preset, "faulty-write-1").trace == HANDLER[:2]


def test_the_demo_script_shows_names_and_refuses_what_it_does_not_know(demo):
    output = demo("aarch64", [])
    assert re.findall(r"^#\d+ +0x\w+  (\w+)", output, re.MULTILINE) == [
        n for n in IRQ if n != "---"
    ]
    assert read_report("aarch64", elf_of("aarch64", "demo-irq"), output).trace == IRQ
    for arguments in (["vax"], ["aarch64", "flood"], ["riscv32", "compat"]):
        refused = run(ROOT / "scripts/demo", *arguments, check=False)
        assert (refused.returncode, refused.stdout) == (2, "")
        assert f"'{arguments[-1]}'" in refused.stderr
