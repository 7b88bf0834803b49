"""No fatal event loses its record: see fatal.c and four_cpus.c."""

import re

import pytest
from support import CORTEX_M, RISCV, elf_of
from support.cpus import crash_four_cpus
from support.crashes import decoded, functions, save
from support.fatal import ASSERT_LINE, play
from support.trace import COMPLETE, records_in, symbol

FAULT = [(["guilty", "main"], COMPLETE)]
CUT = "truncated (ERR_RECORD_CUT)"

saving = pytest.mark.parametrize("image", ["fatal-dumps", "fatal-only-saves"])
on_cortex_m = pytest.mark.parametrize("target", CORTEX_M)


def assert_has_essentials(target, ending):
    assert re.match(r"=== event fault.*\n(===.*\n)*\*\*\* (?!backtrace)", ending.saved)
    assert re.search(r"build [0-9a-f]{8}", ending.saved)
    assert ending.traces == [(["guilty"], CUT)]
    assert re.search(r" r?sp=", ending.saved)
    assert target == "x86_64" or re.search(r" (lr|ra|x30)=", ending.saved)
    assert "!!! the record was cut by a fault\n" in ending.saved


def test_a_fatal_trigger_runs_masked_on_the_reserve_stack_and_restores_both(preset):
    ending = play(preset, "TRIGGER_RETURNS")
    assert ending.live.startswith("stack 0\n") and ending.live.endswith("returned\n")
    assert "interrupted" not in ending.live
    assert ending.traces == [(["raise_event", "main"], COMPLETE)]


def test_the_decoder_shows_no_frame_of_ours_above_a_trigger(preset, tmp_path):
    (record,) = records_in(play(preset, "TRIGGER_RETURNS").saved)
    (crash,) = decoded(save(tmp_path, record), elf_of(preset, "fatal-dumps"))["crashes"]
    first = crash["traces"][0]["frames"][0]
    assert (first["function"], first["inlined"]) == ("raise_event", [])


@pytest.mark.parametrize("image", ["fatal-dumps", "fatal-only-prints"])
def test_an_assert_gives_its_file_and_line_and_finishes(preset, image, tmp_path):
    ending = play(preset, "ASSERT_FAILS", image=image)
    head = f'=== event assert, number 1, CPU 0: "length < 4"\n=== at fatal.c:{ASSERT_LINE}\n'
    assert ending.saved.startswith(head) and head in ending.live
    assert "later events: 0" in ending.saved
    (tmp_path / "log").write_text(ending.live)
    for source in tmp_path / "log", save(tmp_path, *records_in(ending.saved)):
        (crash,) = decoded(source, elf_of(preset, image))["crashes"]
        assert crash["assertion"] == {"file": "fatal.c", "line": ASSERT_LINE}
        assert functions(crash["traces"][0]) == ["check_length", "main"]
        assert crash["traces"][0]["frames"][0]["line"] == ASSERT_LINE


def test_an_assert_in_unprivileged_code_traps_into_the_entry(preset):
    ending = play(preset, "UNPRIVILEGED_ASSERT")
    assert ending.live.startswith("stack 0\n")
    assert ending.saved.startswith('=== event assert, number 1, CPU 0: "length < 4"\n=== at ')
    assert re.findall(r"^#.*  (\w+)\+", ending.saved, re.M) == ["check_length", "call_unprivileged"]
    assert " psp=00000000" not in ending.saved


@saving
@on_cortex_m
def test_a_frame_that_could_not_be_pushed_is_no_fault_of_the_dump(preset, image):
    ending = play(preset, "FRAME_CANNOT_BE_PUSHED", image=image)
    assert ending.traces == [(["0"], "first-frame-error (ERR_SP_OUTSIDE_STACKS)")]
    assert not re.search("cut|faulted|interrupted", ending.live + ending.saved)
    assert "later events: 0" in ending.saved


@saving
@pytest.mark.parametrize("call", [1, 2])
def test_a_save_that_faults_is_tried_again(preset, image, call):
    ending = play(preset, "HOOK_FAULTS_ONCE", call, image)
    assert ending.traces == FAULT and "cut" not in ending.saved


@saving
@pytest.mark.parametrize("flush", [1, 3, 4])
def test_a_fault_in_the_store_costs_no_record_and_counts_no_event(preset, image, flush):
    ending = play(preset, "FLUSH_FAULTS_ONCE", flush, image)
    assert ending.traces == FAULT and "later events: 0" in ending.saved


def test_an_assert_is_still_saved_by_its_dumper_if_faults_have_none(preset):
    ending = play(preset, "ASSERT_THEN_HOOK_FAULTS", 2, "fatal-only-prints")
    assert re.findall(r"^#.*  (\w+)\+", ending.saved, re.M) == ["check_length", "main"]


@saving
def test_a_hook_that_always_faults_leaves_the_essentials(target, preset, image):
    ending = play(preset, "HOOK_ALWAYS_FAULTS", image=image)
    assert_has_essentials(target, ending)
    if image == "fatal-dumps":
        assert ending.live_traces == [(["guilty"], "truncated (ERR_FAULT_IN_REPORT)")]


@saving
@pytest.mark.parametrize("scenario", ["HOOK_ASSERTS", "HOOK_HANGS_UNTIL_INTERRUPT"])
@pytest.mark.parametrize("call", [1, 2])
def test_a_second_event_in_a_hook_leaves_the_first(target, preset, image, scenario, call):
    assert_has_essentials(target, play(preset, scenario, call, image))


@on_cortex_m
@pytest.mark.parametrize("image", ["fatal-dumps", "fatal-only-prints"])
def test_the_pushed_frame_is_read_from_a_stack_that_is_not_declared(preset, image):
    (trace, _), *_ = play(preset, "UNDECLARED_STACK", image=image).live_traces
    assert trace[0] == "guilty"


@pytest.mark.parametrize(
    ("image", "scenario"),
    [
        ("fatal-dumps", "EARLY_FAULT_AFTER_FINISH"),
        ("fatal-dumps", "EARLY_FAULT_AFTER_RESET_HOOK"),
        ("fatal-dumps", "EARLY_FAULT_AFTER_WATCHDOG"),
        ("fatal-only-saves", "EARLY_FAULT_AFTER_FINISH"),
        ("fatal-only-saves", "EARLY_FAULT_AFTER_WATCHDOG"),
        ("fatal-only-prints", "EARLY_FAULT_AFTER_FINISH"),
    ],
)
def test_a_fault_before_bss_is_zeroed_is_a_new_crash(preset, image, scenario):
    ending = play(preset, scenario, 2, image)
    second = ending.live.split("second boot\n")[1]
    assert not re.search("faulted|stopped", second)
    text = second if image == "fatal-only-prints" else ending.saved
    assert re.findall(r"^#.*  (\w+)\+", text, re.M)[:2] == ["guilty", "early_start_up"]


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_random_state_changes_nothing(preset, seed):
    ending = play(preset, "RANDOM_STATE", seed)
    assert ending.traces == ending.live_traces == FAULT
    assert ending.saved.startswith("=== event fault, number 1, ")


@pytest.mark.parametrize("image", ["fatal-dumps", "fatal-only-saves", "fatal-only-prints"])
@pytest.mark.parametrize("byte", [0, 0x21, 0xFF])
def test_a_wiped_configuration_still_finishes_and_saves_the_pc(preset, image, byte):
    ending = play(preset, "WIPED_CONFIG", byte, image)
    if image != "fatal-only-prints":
        pc = int(re.search(r"^#0  (\w+)", ending.saved, re.M)[1], 16)
        assert pc - symbol(preset, image, "guilty") in range(32)


def test_a_reset_hook_that_faults_is_followed_by_finish(preset):
    ending = play(preset, "RESET_HOOK_FAULTS")
    assert ending.live.count("reset\n") == 1
    assert ending.traces == FAULT and "later events: 0" in ending.saved


@saving
def test_a_key_is_withheld_and_addresses_are_kept(target, preset, image):
    ending = play(preset, "KEY_IN_REGISTERS", image=image)
    (record,) = records_in(ending.saved)
    assert "6b7e1516" not in ending.live + ending.saved
    assert bytes.fromhex("16157e6b") not in record
    assert re.search(r"^    withheld in #0:( \w+)+$", ending.saved, re.M)
    values = {int(value, 16) for value in re.findall(r" \w+=(\w+)", ending.saved)}
    kept = 0xBEEF, symbol(preset, image, "unspool_code_start") + 6
    assert {*kept, symbol(preset, image, "main_stack") + 20} <= values


@on_cortex_m
def test_the_dump_knows_an_interrupt_though_the_hook_names_a_task(preset):
    assert "\n=== in IRQ 0\n" in play(preset, "FAULT_IN_INTERRUPT").saved
    assert "\n=== in task 3\n" in play(preset, "HOOK_FAULTS_ONCE").saved


@on_cortex_m
def test_a_trigger_in_nmi_survives_a_fault_where_the_core_allows(target, preset):
    ending = play(preset, "ASSERT_IN_NMI", 0 if target == "cortex-m0" else 1)
    assert '=== in IRQ 2 "system exception"\n' in ending.saved
    assert ending.traces == [(["raise_event", "NMI_Handler", "---", "main"], COMPLETE)]


@pytest.mark.parametrize("target", ["x86_64", *CORTEX_M])
@pytest.mark.parametrize(("cpu", "stack"), [(0, "stack 0"), (1, "stack 1"), (2, "own stack")])
def test_each_cpu_has_its_own_reserve_stack_or_stays_where_it_is(target, preset, cpu, stack):
    for scenario, function in ("HOOK_FAULTS_ONCE", "guilty"), ("TRIGGER_RETURNS", "raise_event"):
        ending = play(preset, scenario, 1, "fatal-numbered", cpu)
        assert ending.live.startswith(f"{stack}\n")
        assert ending.traces == [([function, "main"], COMPLETE)]


@pytest.mark.parametrize("target", ["aarch64", *RISCV])
@pytest.mark.parametrize("count", [2, 4])
def test_the_reset_waits_for_four_cpus_that_crash_together(preset, count):
    for log in crash_four_cpus(preset, f"cpus-{count}-dumps", 3):
        events = re.findall(r"^=== event (\w+), number \d, CPU (\d)", log, re.M)
        assert sorted(events) == [("assert", "1"), ("assert", "3"), ("fault", "0"), ("fault", "2")]


@pytest.mark.parametrize("target", ["aarch64", *RISCV])
def test_four_cpus_with_no_dumper_print_in_turn(preset):
    assert all(crash_four_cpus(preset, "cpus-4-prints", 1, "-icount", "shift=10"))
