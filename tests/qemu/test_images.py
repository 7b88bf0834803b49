"""Real faults on bare metal, from GCC with ld and from clang with lld."""

import re
from io import BytesIO

import pytest
from elftools.elf.elffile import ELFFile
from support import ARCHS, BUILD, ROOT, run, tool, unspool
from support.trace import boot, read_report, symbol

COMPILERS = ["", "-clang"]
COMPLETE = "complete (ERR_OK)"
HANDLER = ["parse_packet", "uart_isr", "irq_entry", "---"]
IRQ = [*HANDLER, "checksum", "main"]
INTERRUPTED = ["uart_isr", "irq_entry", "---", "wait_for_next"]
NESTED = ["crash", *INTERRUPTED * 3, "main"]
PANIC = ["panic", "uart_isr", "irq_entry", "---", "idle", "main"]
COMPAT = {
    "aarch64": "foreign-mode (ERR_NATIVE_AARCH64_32BIT_COMPAT_MODE)",
    "x86_64": "foreign-mode (ERR_NATIVE_X64_32BIT_COMPAT_MODE)",
}
MACHINES = {"el1": [], "el2": ["-M", "virtualization=on"], "el3": ["-M", "secure=on"]}


@pytest.fixture(params=ARCHS)
def arch(request):
    return request.param


@pytest.fixture(params=COMPILERS, ids=["gcc", "clang"])
def compiler(request):
    return request.param


@pytest.fixture
def preset(arch, compiler):
    return arch + compiler


@pytest.mark.parametrize(
    ("image", "trace"),
    [
        ("demo-fault", ["parse_packet", "poll_uart", "main"]),
        ("demo-irq", IRQ),
        ("cfi-irq", IRQ),
        ("nested", NESTED),
        ("cfi-nested", NESTED),
        ("panic", PANIC),
        ("compact-irq", IRQ),
        ("compact-cfi-nested", NESTED),
        ("compact-panic", PANIC),
        ("compact-overflow", ["visit_node", "visit_node", "load_settings", "main"]),
    ],
)
def test_the_exact_sequence_of_functions(preset, image, trace):
    report = boot(preset, image)
    assert (report.trace, report.end) == (trace, COMPLETE)


def test_the_report_gives_the_cause_the_build_and_the_stack(arch, preset):
    lines = boot(preset, "demo-irq").text.splitlines()
    notes = run(tool(arch, "readelf"), "-n", BUILD / preset / "demo-irq.elf").stdout
    build = re.search(r"Build ID: (\w{8})", notes)[1]
    start = symbol(preset, "demo-irq", "unspool_code_start")
    assert re.match(r"\*\*\* (data abort|page fault): read of 0x00000000dead0000 \(", lines[0])
    assert lines[1] == f"{arch}, build {build}, loaded at {start:#018x}"
    assert lines[5] == '--- interrupt, from stack "main"'


@pytest.mark.parametrize(
    ("image", "trace"),
    [
        ("demo-compat", HANDLER),
        ("cfi-compat", HANDLER),
        ("compact-compat", HANDLER),
        ("compat-fault", ["---"]),
    ],
)
def test_32_bit_code_is_reported_and_not_walked(arch, preset, image, trace):
    report = boot(preset, image)
    assert (report.trace, report.end) == (trace, COMPAT[arch])
    pc, sp = (
        symbol(preset, image, name) & 0x7FFFFFFF for name in ("code_32bit", "spare_stack_end")
    )
    assert f"pc {pc:#018x}, sp {sp:#018x}" in report.text


@pytest.mark.parametrize("image", ["demo-null-call", "compact-null-call"])
def test_a_null_call(preset, image):
    report = boot(preset, image)
    assert report.trace == ["0", "deliver_packet?", "poll_uart?", "main?"]
    assert report.end == "recovered (ERR_NATIVE_ZERO_PC)"
    assert "fetch from 0x0000000000000000" in report.text


def test_an_overflow_is_named_and_its_recursion_folded(preset):
    report = boot(preset, "demo-overflow")
    assert report.trace == ["visit_node", "visit_node", "load_settings", "main"]
    assert report.end == COMPLETE
    assert '*** stack overflow: stack "main"' in report.text
    assert re.search(r"frame #1 repeats [48],\d\d\d times", report.text)


def test_a_smashed_return_address_keeps_the_good_frames_and_marks_the_damage(preset):
    report = boot(preset, "demo-smash")
    chain = ["parse_packet", "copy_name", "handle_request", "poll_uart"]
    good = [name for name in report.trace if not name.endswith("?")]
    # GCC on aarch64 keeps a return address below the buffers, so the copy reaches the caller's.
    assert good == chain[: 4 if preset == "aarch64" else 3]
    assert report.trace[-1] == "main?"
    assert "!!! damaged return address 0x4141414141414141" in report.text
    assert report.end == "recovered (ERR_NATIVE_NO_PID_PAGE_MAPPING)"


def test_compact_tables_alone_load_no_eh_frame_and_link_no_dwarf_code(arch, preset):
    def dwarf_in(name):
        image = BUILD / preset / f"{name}.elf"
        segments = run(tool(arch, "readelf"), "-lW", image).stdout
        lines = run(tool(arch, "nm"), "-l", "--defined-only", image).stdout
        return ".eh_frame" in segments, bool(re.search(r" [tT] .*/core/dwarf/", lines))

    assert dwarf_in("demo-irq") == (True, True)
    assert dwarf_in("compact-irq") == (False, False)


def test_a_dropped_register_stops_the_walk_with_a_reason(preset):
    report = boot(preset, "compact-cfi-dropped")
    assert (report.trace, report.end) == (NESTED[:3], "cfi-error (ERR_UNKNOWN_REGISTER)")
    checked = unspool("check", BUILD / preset / "compact-cfi-dropped.elf").stdout
    assert re.search(r"irq_entry: it needs (x19|rbx), which is dropped without --keep", checked)
    assert "--keep" not in unspool("check", BUILD / preset / "compact-cfi-nested.elf").stdout


@pytest.mark.parametrize("name", ["demo-irq", "compact-irq"])
def test_the_self_check_refuses_tables_once_the_code_has_changed(arch, name, tmp_path):
    data = bytearray((BUILD / arch / f"{name}.elf").read_bytes())
    text = ELFFile(BytesIO(data)).get_section_by_name(".text")
    data[symbol(arch, name, "checksum") - text["sh_addr"] + text["sh_offset"]] ^= 1
    (tmp_path / "changed.elf").write_bytes(data)
    booted = run(ROOT / "scripts/qemu", arch, tmp_path / "changed.elf", check=False)
    assert booted.returncode == 1
    assert "from another build (ERR_CONFIG_STALE_TABLES)" in booted.stdout


def test_the_entry_needs_no_stack(preset):
    report = boot(preset, "wild-sp")
    assert (report.trace, report.end) == (["main"], COMPLETE)


def test_a_fault_during_the_report_is_reported(preset):
    report = boot(preset, "faulty-write-0")
    assert (report.trace, report.end) == (HANDLER[:2], "truncated (ERR_FAULT_IN_REPORT)")
    assert re.search(r"!!! the report faulted at 0x\w+: .* of 0x00000000dead0000", report.text)


def test_the_image_finishes_even_if_nothing_more_can_be_written(preset):
    assert boot(preset, "faulty-write-1").trace == HANDLER[:2]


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
    image = BUILD / f"aarch64{compiler}/signed-{name}.elf"
    assert f"paci{key}sp" in run(tool("aarch64", "objdump"), "-d", image).stdout


def test_alignment_checking_is_on(compiler):
    assert "alignment fault" in boot("aarch64" + compiler, "unaligned").text


def test_a_double_fault_on_ist_over_an_interrupt_on_ist(compiler):
    report = boot("x86_64" + compiler, "ist")
    assert report.trace == [
        *["on_double_fault", "double_fault_entry", "---"],
        *["big_frame", "on_interrupt", "irq_entry", "---"],
        *["checksum", "main"],
    ]
    assert '--- double fault, from stack "irq"\n*** stack overflow: stack "irq"' in report.text
    assert report.end == COMPLETE


def test_the_demo_script_shows_names_and_refuses_what_it_does_not_know():
    output = run(ROOT / "scripts/demo").stdout
    assert re.findall(r"^#\d+ +0x\w+  (\w+)", output, re.MULTILINE) == [
        n for n in IRQ if n != "---"
    ]
    assert read_report("aarch64", BUILD / "aarch64/demo-irq.elf", output).trace == IRQ
    for arguments in (["vax"], ["aarch64", "flood"]):
        refused = run(ROOT / "scripts/demo", *arguments, check=False)
        assert (refused.returncode, refused.stdout) == (2, "")
        assert f"'{arguments[-1]}'" in refused.stderr
