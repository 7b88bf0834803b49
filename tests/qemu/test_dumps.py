"""Records and agents on bare metal."""

import re

import pytest
from support import CORTEX_M, RISCV, elf_of, run, tool
from support.crashes import decoded, functions, save
from support.trace import COMPLETE, IRQ, SIXTEEN, read_traces, records_in, serial_output, symbol

two_cpus = pytest.mark.parametrize("target", ["aarch64", *RISCV])


def check_reboot(preset, log):
    first_boot, second_boot = re.split(r".*previous boot.*\n", log)
    assert "#0" not in first_boot
    assert re.match(r"=== event fault, number 1, CPU 0, boot time \d+\.\d{3}000\n", second_boot)
    assert '=== in task 3 "network"\n' in second_boot
    crash, (idle, idle_end), *others = read_traces(preset, "demo-reboot", second_boot)
    assert [crash, *others] == [
        (["parse_packet", "poll_uart", "network_task"], COMPLETE),
        (["sleep_ticks", "read_sensor", "sensor_task"], COMPLETE),
        (["block_forever", "logger_task"], COMPLETE),
    ]
    assert (idle[-2:], idle_end) == (["run_tasks", "main"], COMPLETE)  # a tick may come early
    tasks = re.findall(r'^=== task \d "(\w+)", (\w+), stack \S+ used', second_boot, re.M)
    assert tasks == [
        ("idle", "runnable"),
        ("sensor", "sleeping"),
        ("logger", "blocked"),
        ("network", "running"),
    ]
    assert "cut" not in second_boot
    assert len(records_in(second_boot)) == 1


def test_a_record_survives_the_reset(target, compiler, preset, demo):
    if compiler:
        check_reboot(preset, serial_output(preset, "demo-reboot", "-action", "reboot=reset"))
    else:
        check_reboot(preset, demo(preset, [target, "reboot"]))


def test_sixteen_frames_with_registers_in_a_small_store(target, preset):
    log = serial_output(preset, "records")
    live, saved = re.sub(r"unspool-record .*\n", "", log).split("saved:\n")
    assert saved == live + "=== end of the saved record; later events: 0\n"
    assert read_traces(preset, "records", saved) == [(SIXTEEN, COMPLETE)]
    assert re.search(r" (x0|r0|a0|rdi)=0*dead0000\b", saved)
    _, small, _ = records_in(log)
    assert len(small) <= (240 if target in CORTEX_M else 496)
    notes = run(tool(target, "readelf"), "-n", elf_of(preset, "records")).stdout
    assert bytes.fromhex(re.search(r"Build ID: (\w+)", notes)[1]) in small


def test_agents_that_fault_are_skipped_and_the_rest_still_run(preset):
    live, saved = serial_output(preset, "faulty-agents").split("saved:\n")
    faults = re.findall(r"^!!! agent (\d) faulted at (\w+)", live, re.M)
    assert [agent for agent, _ in faults] == ["0", "1", "2", "3"]
    assert int(faults[0][1], 16) - symbol(preset, "faulty-agents", "parse_packet") in range(16)
    assert re.findall(r"^=== event (.*)", live, re.M) == [
        'user, number 1, CPU 0: "hello"',
        *["fault, number 2, CPU 0"] * 2,
    ]
    crash, task = (IRQ, COMPLETE), (["main"], COMPLETE)
    asked = (["ask_for_dump", "main"], COMPLETE)
    assert read_traces(preset, "faulty-agents", live) == [asked, crash, task, crash]
    assert read_traces(preset, "faulty-agents", saved) == [crash, task]
    assert "!!! the record was cut by a fault\n" in saved
    assert int(re.search(r"untouched: (\w+)", live)[1], 16) >= 768


@two_cpus
def test_two_cpus_that_crash_at_once_report_one_after_the_other(preset):
    log = serial_output(preset, "smp-hang-0", "-smp", "2")
    dump = (
        r"=== event fault, number (\d), CPU (\d)\n\*.*\n.*\n(?:#.*\n){2}check.*\nend.*\n"
        r"(?:    .*in #0.*\n)+"
    )
    whole = re.fullmatch(f"{dump}{dump}reset\n", log)
    assert whole, log
    assert (whole[1], whole[3], {whole[2], whole[4]}) == ("1", "2", {"0", "1"})
    roots = {"0": "main", "1": "other_main"}
    assert read_traces(preset, "smp-hang-0", log) == [
        (["crash_together", roots[cpu]], COMPLETE) for cpu in (whole[2], whole[4])
    ]


@two_cpus
def test_a_cpu_gives_up_on_one_that_hangs(preset):
    assert serial_output(preset, "smp-hang-1", "-smp", "2") == "reset\n"


def test_an_image_that_only_prints_links_no_records_or_agents(target):
    def features(name):
        listing = run(tool(target, "nm"), "--defined-only", elf_of(target, name)).stdout
        return [w in listing for w in ("unspool_dump_\n", "unspool_retained_ram", "unspool_flash")]

    assert features("demo-irq") == [False, False, False]
    assert features("demo-reboot") == [True, True, False]


def test_an_image_that_only_saves_links_no_text_and_has_its_record_after_the_reset(
    target, preset, tmp_path
):
    def text_symbols(name):
        listing = run(tool(target, "nm"), "--defined-only", elf_of(preset, name)).stdout
        return re.findall(r" (unspool_(?:print|put)\w*|PHRASE_\w+|CHOICE_\w+)", listing)

    assert len(text_symbols("demo-irq")) > 10
    assert text_symbols("save-only") == []

    record = bytes.fromhex(serial_output(preset, "save-only", "-action", "reboot=reset"))
    (crash,) = decoded(save(tmp_path, record), elf_of(preset, "save-only"))["crashes"]
    assert functions(crash["traces"][0]) == [name for name in IRQ if name != "---"]
