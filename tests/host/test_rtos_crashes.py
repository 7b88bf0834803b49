"""What decode, triage and core make of an RTOS's crashes."""

import json
import random
import re

import pytest
from support import CORTEX_M, elf_of, run, unspool
from support import records as r
from support.crashes import line_of, save
from support.rtos import crash_log
from unspool.crash import deadlock
from unspool.crash.model import Crash, Task, Wait

PRESETS = ["cortex-m4", "riscv32"]
WAYS = ["prints", "saves", "outlines"]
CYCLE = (
    r'^\*\*\* deadlock{}: "left" waits for mutex 0x\w+, held by "right", '
    r'which waits for mutex 0x\w+ "spi", held by "left"$'
)


def decode(preset, way, scenario, *arguments):
    log = crash_log(preset, way, scenario)
    return unspool("decode", *arguments, "--elf", elf_of(preset, f"rtos-{way}"), input=log).stdout


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("preset", PRESETS)
def test_decode_names_a_deadlock(preset, way, tmp_path):
    file = save(tmp_path, crash_log(preset, way, "watchdog"))
    assert len(re.findall(CYCLE.format(""), decode(preset, way, "watchdog", file), re.M)) == 1
    assert re.search(CYCLE.format(""), decode(preset, way, "watchdog"), re.M)
    assert re.search(CYCLE.format(" until a timeout"), decode(preset, way, "timed_deadlock"), re.M)
    assert "deadlock" not in decode(preset, way, "watchdog_alone")


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("preset", PRESETS)
def test_triage_groups_by_the_guilty_code(preset, way, tmp_path):
    groups = {
        "overflow": ["stack overflow", "fill_buffer", "guilty", "worker"],
        "deep_overflow": ["stack overflow", "recurse", "guilty", "worker"],
        "watchdog": ["deadlock", "left in take_both", "right in take_both"],
        "malloc": ["assert+out-of-memory", "pvPortMalloc", "guilty", "worker"],
        "libc_assert": ["assert", "guilty", "worker"],
        "returns": ["assert", "(task worker)"],
    }
    for scenario in *groups, "timed_deadlock":
        save(tmp_path, crash_log(preset, way, scenario), scenario)
    done = unspool("triage", tmp_path, "--json", "--elf", elf_of(preset, f"rtos-{way}"))
    found = {
        re.search(r"(\w+):\d+$", group["example"])[1]: [group["cause"], *group["functions"]]
        for group in json.loads(done.stdout)["groups"]
    }
    # The task that had the CPU is a better suspect than a cycle that will end by itself. The
    # interrupt may stop it in a function that it has inlined.
    cause, *functions = found.pop("timed_deadlock")
    assert cause == "watchdog" and "wait_for_irq" in functions
    assert found == groups


def test_a_cycle_is_found_wherever_following_the_holders_leads_back():
    generator = random.Random(17)
    for _ in range(300):
        count = generator.randint(1, 8)
        holders = {task: generator.randint(0, count + 1) for task in range(1, count + 1)}
        crash = Crash("", True)
        for task, holder in holders.items():
            crash.add(Task(task, f"t{task}", "blocked", None, None, None))
            crash.add(Wait("mutex", task, None, holder or None, None, False))

        expected = set()
        for task in holders:
            path = [task]
            for _ in range(count):
                path.append(holders.get(path[-1]))
            if task in path[1:] and task == min(cycle := path[: path.index(task, 1)]):
                expected.add(tuple(cycle))
        found = [tuple(trace.task.id for trace in cycle) for cycle in deadlock.cycles(crash)]
        assert sorted(found) == sorted(expected)


def in_gdb(preset, way, log, folder, *commands):
    elf, core = elf_of(preset, f"rtos-{way}"), folder / "core"
    advice = unspool("core", save(folder, log), "--elf", elf, "-o", core).stdout
    script = re.search(r"add: -x (.*)", advice)[1]
    words = [word for command in commands for word in ("-ex", command)]
    done = run("gdb-multiarch", "-q", "-nx", "-batch", elf, core, "-x", script, *words, timeout=300)
    return done.stdout


def threads_in(text):
    found = re.findall(r'^[* ] +(\d+) +(?:LWP|process) \d+ "(.*?)" +(.*)', text, re.M)
    return [(int(number), name, place) for number, name, place in found]


@pytest.mark.parametrize("way", ["stacks", "outlines"])
@pytest.mark.parametrize("preset", PRESETS)
def test_gdb_shows_each_task_by_name_and_at_its_call(preset, way, tmp_path):
    log = crash_log(preset, way, "irq")
    threads = threads_in(in_gdb(preset, way, log, tmp_path, "info threads"))
    assert [name for _, name, _ in threads[1:]] == [
        *("worker", "IDLE", "fresh", "sleeper", "reader", "sender", "taker", "notified"),
        *("grouped", "stopped", "left", "right", "deleted"),
    ]
    header = "examples/rtos/kernel/task.h"
    line = line_of(header, '"dsb; isb"' if preset in CORTEX_M else '"ecall"')
    parked = [place for _, name, place in threads[1:] if name not in ("worker", "fresh")]
    assert all(place.endswith(f"task.h:{line}") for place in parked), parked
    (left,) = (number for number, name, _ in threads if name == "left")
    trace = in_gdb(preset, way, log, tmp_path, f"thread {left}", "backtrace 5")
    assert re.search(r"xQueueReceive .*\n#\d .* take_both .*\n#\d .* left ", trace), trace


def test_a_tasks_name_reaches_gdb_only_as_text(tmp_path):
    name = "a\nshell touch owned\\"
    record = r.record(r.part(r.TASK, 1, 2, 0, 0, 0, 0, name), r.trace([0x1000]))
    unspool("core", save(tmp_path, record), "-o", tmp_path / "core")
    lines = (tmp_path / "core.gdb").read_text().splitlines()
    assert lines == ["thread apply 1 -q thread name a_nshell touch owned_"]


@pytest.mark.parametrize(
    ("scenario", "thread"), [("fault", 1), ("abort", 1), ("irq", 2), ("overflow", 2)]
)
@pytest.mark.parametrize("preset", ["cortex-m4", "cortex-m33", "cortex-m4-clang"])
def test_gdb_has_the_fp_registers_of_a_task(preset, scenario, thread, tmp_path):
    """The task that crashed has set four of them from 0x200 on, and the sleeper from 0x100 on."""
    log = crash_log(preset, "stacks", scenario)
    threads = threads_in(in_gdb(preset, "stacks", log, tmp_path, "info threads"))
    numbers = {name: number for number, name, _ in threads}

    def registers(number):
        show = f"thread apply {number} -q info registers s0 s15 s16 s31 fpscr"
        text = in_gdb(preset, "stacks", log, tmp_path, show)
        found = re.findall(r"^s\d+ .*\(raw (\w+)\)|^fpscr +(0x\w+)", text, re.M)
        return [int("".join(each), 16) for each in found]

    assert registers(thread) == [0x200, 0x201, 0x202, 0x203, 3 << 22]
    assert registers(numbers["sleeper"]) == [0x100, 0x101, 0x102, 0x103, 3 << 22]
    assert registers(numbers["left"]) == []
