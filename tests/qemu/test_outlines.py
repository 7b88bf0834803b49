"""Outlines, from the fault to the host's trace. The true calls are those in the source."""

import re
from dataclasses import dataclass

import pytest
from support import ARCHS, CORTEX_M, RISCV, TARGETS, elf_of, run, section_range, unspool
from support.crashes import save
from support.fatal import ASSERT_LINE, play
from support.snapshots import resolver
from support.trace import (
    COMPLETE,
    HANDLER,
    NESTED,
    functions_at,
    read_traces,
    records_in,
    serial_output,
    symbol,
    symbols_of,
)
from unspool.crash import record
from unspool.crash.json_form import as_json
from unspool.crash.render import TextRenderer

CUT = "truncated (ERR_RECORD_CUT)"
WRITERS = [(target, "outline") for target in TARGETS] + [(t, "smallest") for t in CORTEX_M]

with_each_writer = pytest.mark.parametrize(("target", "writer"), WRITERS)
on_cortex_m = pytest.mark.parametrize(
    ("target", "writer"), [pair for pair in WRITERS if pair[0] in CORTEX_M]
)


@dataclass
class Decoded:
    record: bytes
    text: str
    json: dict
    trace: (
        list  # as in support.trace, without the start-up code that follows where there is no root
    )
    end: str


def decode(preset, name, log):
    (data,) = records_in(log)
    crash, _ = record.parse(data, name)
    elf = elf_of(preset, name)
    with resolver(elf) as joined:
        resolved = joined.resolve(crash)
        text, json = TextRenderer(lambda text, _: text).crash(resolved), as_json(resolved)
    trace, frames = [], iter(crash.traces[0].frames)
    for line in re.findall(r"^(?:---|#\d+ (?!.*\(inlined\))).*", text, re.M):
        if line.startswith("---"):
            trace.append("---")
            continue
        frame = next(frames)
        names = functions_at(preset.removesuffix("-clang"), elf, frame.address)
        trace.append(min(names if frame.pc else (), default="0") + "?" * frame.is_uncertain)
    trace = [name for name in trace if not name.startswith("Reset_Handler")]
    return Decoded(data, text, json, trace, re.search(r"^end: (.*)", text, re.M)[1])


def crash(preset, name):
    return decode(preset, name, serial_output(preset, name))


def fatal(preset, writer, scenario, argument=0):
    ending = play(preset, scenario, argument, f"fatal-{writer}")
    return decode(preset, ending.image, ending.saved)


def test_the_demo_saves_an_outline_and_the_host_shows_its_trace(target, demo):
    output = demo(target, [target, "outline"])
    lines = re.findall(r"^(?!.*\(inlined\))(?:#\d+ +0x\w+ +(\S+)|(---))", output, re.M)
    assert ["".join(line) for line in lines][:7] == [*HANDLER, "checksum", "open_session", "main"]
    assert f"end: {COMPLETE}" in output


@with_each_writer
def test_it_links_no_unwinder_and_loads_no_table(target, preset, writer):
    elf = elf_of(preset, f"{writer}-nested")
    linked = symbols_of(target, elf).keys()
    walk = {"unspool_accept", "unspool_step_by_rules", "unspool_step_by_table", "unspool_put"}
    assert walk <= symbols_of(target, elf_of(preset, "nested")).keys() and not walk & linked
    writers = {"outline": "unspool_save_outline_", "smallest": "unspool_save_simple_outline_"}
    assert linked & {*writers.values()} == {writers[writer]}
    assert "unspool_reserve_stack" not in linked and not section_range(elf, ".unspool_tables")


@with_each_writer
@pytest.mark.parametrize(
    ("scenario", "calls"), [("fault", ["parse_packet", "poll_uart", "main"]), ("nested", NESTED)]
)
def test_the_exact_sequence_of_functions(preset, writer, scenario, calls):
    found = crash(preset, f"{writer}-{scenario}")
    assert (found.trace, found.end) == (calls, COMPLETE)


def test_in_flash(preset):
    found = crash(preset, "outline-flash")
    assert (found.trace, found.end) == (NESTED, COMPLETE)


@pytest.mark.parametrize("target", ARCHS + RISCV)
def test_a_stub_that_has_cfi_needs_no_layout(preset):
    found = crash(preset, "outline-cfi-nested")
    assert (found.trace, found.end) == (NESTED, COMPLETE)


@pytest.mark.parametrize("target", ARCHS)
def test_32_bit_code_is_noticed(preset):
    found = crash(preset, "outline-compat")
    assert found.trace[:3] == HANDLER[:3]
    assert re.fullmatch(r"foreign-mode \(.*32BIT_COMPAT_MODE\)", found.end)


@with_each_writer
def test_a_small_store_keeps_the_innermost_part_and_says_so(preset, writer):
    found = crash(preset, f"{writer}-cut")
    assert 2 <= len(found.trace) < len(NESTED) and found.trace == NESTED[: len(found.trace)]
    assert found.end == CUT and "!!! the record was cut" in found.text


@with_each_writer
def test_a_call_of_address_zero_is_followed_by_guesses(preset, writer):
    found = crash(preset, f"{writer}-null-call")
    assert found.trace == ["0", "deliver_packet?", "poll_uart?", "main?"]


@with_each_writer
def test_an_overflow_is_named_and_its_recursion_shown(preset, writer):
    found = crash(preset, f"{writer}-overflow")
    assert '*** stack overflow: stack "main"' in found.text
    assert re.search(r"frame #\d repeats \d+ times", found.text) and found.end.endswith("CUT)")


@on_cortex_m
def test_a_main_stack_that_runs_away_is_named_from_far_below(preset, writer):
    found = crash(preset, f"{writer}-runaway-on_msp")
    assert '*** stack overflow: stack "main"' in found.text
    assert found.trace[:2] == ["0", "descend?"] and "task?" in found.trace


@on_cortex_m
@pytest.mark.parametrize("scenario", ["on_psp", "wild_msp"])
def test_nothing_else_so_far_below_a_stack_is_its_overflow(preset, writer, scenario):
    found = crash(preset, f"{writer}-runaway-{scenario}")
    assert '*** stack overflow: stack "main"' not in found.text
    assert (found.trace, found.end) == (["0"], "first-frame-error (ERR_SP_OUTSIDE_STACKS)")
    assert ("cut to fit" in found.text) == ((writer, scenario) == ("smallest", "on_psp"))


@with_each_writer
def test_a_smashed_return_address_ends_the_trace_and_stays_on_the_device(preset, writer):
    found = crash(preset, f"{writer}-smash")
    chain = ["parse_packet", "copy_name", "handle_request", "poll_uart"]
    assert found.trace == chain[: 4 if preset == "aarch64" else 3]
    assert "!!! damaged return address in the word at 0x" in found.text
    assert "41414141" not in found.text


@on_cortex_m
def test_a_return_address_that_was_planted_for_a_task_is_not_called_damage(preset, writer):
    found = crash(preset, f"{writer}-planted")
    assert (found.trace, found.end) == (["guilty", "task"], "unexpected-root (ERR_OK)")
    assert "!!!" not in found.text
    assert "!!! damaged return address" in crash(preset, f"{writer}-planted-and-called").text


@with_each_writer
def test_a_wild_sp_still_leaves_an_outline(target, preset, writer):
    assert crash(preset, f"{writer}-wild-sp").trace == ["0" if target in CORTEX_M else "main"]


def test_a_fault_on_an_unknown_stack_is_no_overflow_of_its_neighbour(target, preset):
    found = crash(preset, "outline-task-unknown_stack")
    assert "overflow" not in found.text.lower()
    assert found.trace == ["guilty", "task"][: 1 if target == "x86_64" else 2]


@pytest.mark.parametrize("scenario", ["guarded_overflow", "unguarded_overflow"])
def test_the_overflow_of_a_stack_that_a_hook_knows(target, preset, scenario):
    scenario = "unguarded_overflow" if target == "cortex-m0" else scenario  # which has no MPU
    found = crash(preset, f"outline-task-{scenario}")
    assert '*** stack overflow: stack "task"' in found.text
    *_, inner, outermost = (name.rstrip("?") for name in found.trace)
    assert (inner, outermost) == ("descend", "descend" if found.end == CUT else "task")


def test_a_hook_that_faults_on_the_default_stack_does_not_cost_the_pc(preset):
    found = crash(preset, "outline-task-broken_hook")
    assert found.trace[0] == "guilty" and "!!! the record was cut by a fault" in found.text


@with_each_writer
@pytest.mark.parametrize("scenario", ["ASSERT_FAILS", "ASSERT_THEN_HOOK_FAULTS"])
def test_an_assert_starts_the_trace_at_its_line(preset, writer, scenario):
    found = fatal(preset, writer, scenario, 1)
    assert (found.trace, found.end) == (["check_length", "main"], COMPLETE)
    assert found.json["event"]["kind"] == "assert" and "\n*** backtrace\n" in found.text
    assert found.json["assertion"]["line"] == ASSERT_LINE


def test_gdb_shows_an_assert_at_its_line_and_finds_its_caller(target, tmp_path):
    elf, core = elf_of(target, "fatal-outline"), tmp_path / "core"
    log = save(tmp_path, play(target, "ASSERT_FAILS", 1, "fatal-outline").saved)
    unspool("core", log, "--elf", elf, "-o", core)
    text = run("gdb-multiarch", "-nx", "-batch", "-ex=backtrace 2", elf, core).stdout
    assert re.search(rf"^#0 .*check_length.*:{ASSERT_LINE}\n#1 .* main ", text, re.M)


@with_each_writer
def test_an_assert_in_unprivileged_code_traps_into_the_entry(preset, writer):
    found = fatal(preset, writer, "UNPRIVILEGED_ASSERT")
    assert found.trace[:2] == ["check_length", "call_unprivileged"]
    assert found.json["event"]["kind"] == "assert"


def test_a_dumpers_assert_keeps_off_the_outlines_small_stack(preset):
    log = serial_output(preset, "outline-and-dumper")
    assert read_traces(preset, "outline-and-dumper", log) == [(["check_length", "main"], COMPLETE)]


@on_cortex_m
def test_an_assert_in_nmi_survives_a_fault_where_the_core_allows(target, preset, writer):
    found = fatal(preset, writer, "ASSERT_IN_NMI", 0 if target == "cortex-m0" else 1)
    assert (found.trace, found.end) == (["raise_event", "NMI_Handler", "---", "main"], COMPLETE)


@with_each_writer
@pytest.mark.parametrize(
    ("scenario", "argument"),
    [("HOOK_FAULTS_ONCE", 2), ("RANDOM_STATE", 1), *(("FLUSH_FAULTS_ONCE", n) for n in (1, 2, 3))],
)
def test_a_fault_in_the_save_costs_nothing(preset, writer, scenario, argument):
    found = fatal(preset, writer, scenario, argument)
    assert (found.trace, found.end) == (["guilty", "main"], COMPLETE) and "cut" not in found.text


@pytest.mark.parametrize(
    "scenario", ["HOOK_ALWAYS_FAULTS", "HOOK_ASSERTS", "HOOK_HANGS_UNTIL_INTERRUPT"]
)
def test_a_hook_that_never_returns_leaves_the_first_event(preset, scenario):
    found = fatal(preset, "outline", scenario, 1)
    assert found.trace[0] == "guilty" and found.trace[1:] in ([], ["main"])
    assert found.json["event"]["kind"] == "fault"
    assert "!!! the record was cut by a fault" in found.text


@with_each_writer
def test_a_fault_before_bss_is_zeroed_is_a_new_crash(preset, writer):
    found = fatal(preset, writer, "EARLY_FAULT_AFTER_FINISH")
    assert found.trace[:2] == ["guilty", "early_start_up"]


@pytest.mark.parametrize("byte", [0, 0x21, 0xFF])
def test_a_wiped_configuration_still_finishes_and_saves_the_pc(preset, byte):
    found = fatal(preset, "outline", "WIPED_CONFIG", byte)
    assert found.trace[0] == "guilty"


@with_each_writer
def test_a_key_is_withheld_and_addresses_are_kept(preset, writer):
    found, image = fatal(preset, writer, "KEY_IN_REGISTERS"), f"fatal-{writer}"
    assert bytes.fromhex("96aaf8db") not in found.record  # its low word, in LEB128
    crash, _ = record.parse(found.record, image)
    values = {*crash.outline.registers.values(), *crash.outline.words.values()}
    code, stack = (symbol(preset, image, name) for name in ("unspool_code_start", "main_stack"))
    assert {0xBEEF, code + 6, stack + 20} <= values
    assert not any(value & 0xFFFFFFFF == 0x6B7E1516 for value in values)
