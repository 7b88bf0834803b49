"""`unspool triage`."""

import json
import re

import pytest
from support import TARGETS, unspool
from support.crashes import elf_of, log_of, save

CHAIN = ("panic", "my_check", "decode", "parse", "receive")
FAULT, ASSERT = 1, 2


def triage(folder, elf, *options):
    return json.loads(unspool("triage", folder, "--elf", elf, "--json", *options).stdout)


def summary(result):
    return [(group["count"], group["cause"], *group["functions"]) for group in result["groups"]]


@pytest.fixture
def fleet(programs, tmp_path):
    """The release build has inlined one of those functions and cloned another."""
    assert "decode" not in programs[1].symbols and "parse.constprop.0" in programs[1].symbols
    for n in range(12):
        program = programs[n % 2]
        if n < 8:
            pcs = program.pcs(*CHAIN, "stray" if n == 5 else "worker")
            data = program.record(pcs, ASSERT, message=f"size {n}")
        else:
            data = program.record(program.pcs("timer"), FAULT, 0xDEAD0000 + n, task="clock")
        save(tmp_path, data, f"{n:02}.bin")
    return tmp_path, programs[0].path.parent


def test_groups_are_ranked_and_the_same_across_builds_without_the_handler(fleet, programs):
    result = triage(*fleet)
    assert summary(result) == [
        (8, "assert", "my_check", "decode", "parse"),
        (4, "data abort: read", "timer"),
    ]
    assert result["groups"][0]["builds"] == {program.build_id[:8]: 4 for program in programs}
    assert result["groups"][1]["example"].endswith("/08.bin")
    assert summary(triage(*fleet, "--ignore", "my_*", "--depth", "1"))[0] == (8, "assert", "decode")


def test_a_trace_is_suspect_if_three_quarters_of_its_tasks_end_elsewhere(fleet):
    folder, builds = fleet
    suspect = {"source": f"{folder}/05.bin", "task": "worker"}
    suspect |= {"outermost": "stray", "usual": "worker"}
    assert triage(folder, builds)["suspects"] == [suspect]
    for name in ("00", "01", "02", "03"):
        (folder / f"{name}.bin").unlink()
    assert triage(folder, builds)["suspects"] == [suspect]
    (folder / "04.bin").unlink()
    assert triage(folder, builds)["suspects"] == []


def test_the_table_and_the_folded_stacks(fleet):
    folder, builds = fleet
    table = unspool("triage", folder, "--elf", builds).stdout
    assert re.search(r"^ +8 +67% +assert +my_check < decode < parse .*/00.bin$", table, re.M)
    assert re.search(r"1  in task worker: stray, not worker; see .*/05.bin$", table)
    assert unspool("triage", folder, "--elf", builds, "--folded").stdout.splitlines() == [
        "stray;receive;parse;decode;my_check;[assert] 1",
        "timer;[data abort: read] 4",
        "worker;receive;parse;decode;my_check;[assert] 7",
    ]


def groups_of(folder, builds, *traces):
    """For reports from an unknown build, given as a cause and the device's names."""
    for number, (cause, *lines) in enumerate(traces):
        shown = [w if " " in w else f"#{n} {0x100 + n:#010x}  {w}+0x2" for n, w in enumerate(lines)]
        head = f"*** {cause}\ncortex-m, build 01020304, loaded at 0x00000000\n"
        save(folder, head + "\n".join(shown) + "\nend: complete (ERR_OK)\n", f"{number}.log")
    return summary(triage(folder, builds))


@pytest.mark.parametrize(
    ("machine", "above", "blamed"),
    [
        ("riscv32", ["kerneltrap", "kernelvec"], ["copy", "read", "syscall"]),
        ("riscv32", ["do_page_fault", "handle_exception", "vectors"], ["copy", "read", "syscall"]),
        (
            "riscv32",
            ["uart_isr", "kerneltrap", "kernelvec"],
            ["uart_isr", "kerneltrap", "kernelvec"],
        ),
        ("riscv32", ["raise_exception", "tick", "stub"], ["raise_exception", "tick", "stub"]),
        ("cortex-m", ["raise_exception", "tick"], ["raise_exception", "tick", "copy"]),
    ],
)
def test_a_trap_handler_that_gives_up_is_not_blamed(machine, above, blamed, programs, tmp_path):
    lines = [
        "print_trace",
        "panic",
        *above,
        '--- interrupt, from stack "main"',
        "copy",
        "read",
        "syscall",
    ]
    shown, number = [f"{machine}, build 01020304, loaded at 0x00000000"], 0
    for line in lines:
        shown.append(line if " " in line else f"#{number} {0x100 + number:#010x}  {line}+0x2")
        number += " " not in line
    save(tmp_path, "\n".join(shown) + "\nend: complete (ERR_OK)\n", "a.log")
    assert summary(triage(tmp_path, programs[0].path.parent)) == [(1, "backtrace", *blamed)]


def test_a_function_that_itself_faulted_is_blamed_whatever_its_name(programs, tmp_path):
    assert groups_of(
        tmp_path,
        programs[0].path.parent,
        ("bus fault: bus error", "panic", "poll"),
        ("hard fault", "usb_default_handler", "poll"),
        ("usage fault: undefined instruction", "panic", "poll"),
    ) == [
        (1, "bus fault: bus error", "panic", "poll"),
        (1, "hard fault", "usb_default_handler", "poll"),
        (1, "usage fault: undefined instruction", "poll"),
    ]


@pytest.mark.parametrize(
    ("line", "group"),
    [
        (
            "data abort: write to 0x0000000000000010 (permission fault, ESR 0x9600004f)",
            "data abort: write",
        ),
        (
            "page fault: fetch from 0x0000000000000000 (not present, vector 14, error code 0x10)",
            "page fault: fetch",
        ),
        (
            "access fault: read of 0x00000000 or an unreported address (cause 0x5)",
            "access fault: read",
        ),
        ("illegal instruction: 0xffff (cause 0x2)", "illegal instruction"),
        (
            "hard fault: bus error at 0xdead0000; escalated (CFSR 0x8200)",
            "hard fault: bus error; escalated",
        ),
        ("bus fault: words of a later release (CFSR 0x80)", "bus fault: words of a later release"),
    ],
)
def test_a_group_has_the_cause_without_addresses_or_status(line, group, programs, tmp_path):
    assert groups_of(tmp_path, programs[0].path.parent, (line, "poll")) == [(1, group, "poll")]


def test_an_overflow_is_one_group_wherever_in_the_recursion_it_strikes(programs, tmp_path):
    cause = 'hard fault\n*** stack overflow: stack "main" is short by at least 8 bytes'
    assert groups_of(
        tmp_path,
        programs[0].path.parent,
        (cause, "ping", "pong", "the cycle from #0 to #1 repeats 90 times"),
        (cause, "leaf", "pong", "ping", "the cycle from #1 to #2 repeats 80 times"),
    ) == [(2, "stack overflow", "ping", "pong")]


def test_bad_files_and_unknown_builds_do_not_stop_the_run(fleet):
    folder, builds = fleet
    save(folder, (folder / "00.bin").read_bytes()[:-1], "00.bin")
    save(folder, b"", "empty")
    save(folder, log_of("aarch64", "demo-fault"), "unknown.log")
    done = unspool("triage", folder, folder / "absent", "--elf", builds, "--json")
    result = json.loads(done.stdout)
    assert [group["count"] for group in result["groups"]] == [7, 4, 1]
    assert result["groups"][2]["functions"] == ["parse_packet", "poll_uart", "main"]
    sources = [problem["source"].removeprefix(f"{folder}/") for problem in result["problems"]]
    assert sources == ["00.bin", "empty", "unknown.log:1", "absent"]
    assert len(done.stderr.splitlines()) == 4


@pytest.mark.parametrize("target", TARGETS)
def test_real_crashes_from_two_compilers(target, tmp_path):
    presets = [target, f"{target}-clang"]
    for preset in presets:
        for image in ("demo-reboot", "demo-overflow", "panic"):
            save(tmp_path, log_of(preset, image), f"{preset}-{image}.log")
    folders = [elf_of(preset, "panic").parent for preset in presets]
    result = triage(tmp_path, folders[0], "--elf", folders[1], "--depth", "2")
    groups = {tuple(group["functions"]): group for group in result["groups"]}
    assert {functions: len(group["builds"]) for functions, group in groups.items()} == {
        ("parse_packet", "poll_uart"): 2,
        ("uart_isr", "irq_entry"): 2,
        ("visit_node", "load_settings"): 2,
    }
    assert groups["visit_node", "load_settings"]["cause"] == "stack overflow"
