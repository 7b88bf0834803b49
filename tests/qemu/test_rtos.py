"""The FreeRTOS port. Each expected trace is the chain of calls in rtos.c and the kernel."""

import re
from functools import cache

import pytest
from support import COMPILERS, CORTEX_M, elf_of, unspool
from support.crashes import line_of
from support.rtos import ROOT_FUNCTION, RTOS_TARGETS, calls, crash_log, decoded_crashes, tasks_of
from support.trace import COMPLETE, read_traces

WAYS = ["prints", "saves", "outlines"]
GUILTY = ["guilty", "worker", ROOT_FUNCTION]
IN_IRQ = ["uart_isr", "IRQ", "---", "wait_for_irq", "with_frame_pointer", *GUILTY]
IN_SWITCH = ["vApplicationStackOverflowHook", "vTaskSwitchContext", "SWITCH", "---", "vTaskDelay"]
# Each scenario's kind of event, and its trace. Capitals stand for the CPU's own functions.
EVENTS = {
    "fault": ("fault", ["read_nowhere", *GUILTY]),
    "first_faults": ("fault", ["read_nowhere", *GUILTY]),
    "irq": ("fault", ["read_nowhere", *IN_IRQ]),
    "watchdog": ("watchdog", IN_IRQ),
    "overflow": ("stack-overflow", [*IN_SWITCH, "fill_buffer", *GUILTY]),
    "deep_overflow": ("stack-overflow", [*IN_SWITCH, "recurse", *GUILTY]),
    "config_assert": ("assert", ["xQueueReceive", *GUILTY]),
    "malloc": ("assert+out-of-memory", ["vApplicationMallocFailedHook", "pvPortMalloc", *GUILTY]),
    "libc_assert": ("assert", ["__assert_func", *GUILTY]),
    "abort": ("assert", ["abort", *GUILTY]),
    "stack_protector": ("assert", ["__stack_chk_fail", *GUILTY]),
    "returns": ("assert", [ROOT_FUNCTION]),
    "first_returns": ("assert", [ROOT_FUNCTION]),
    "in_delay": ("fault", ["vListInsert", "vTaskDelay", *GUILTY]),
    "before_tasks": ("fault", ["read_nowhere", "main"]),
    "before_scheduler": ("fault", ["read_nowhere", "main"]),
}
DAMAGE = ["wild_link", "two_wild_links", "cyclic_list", "wild_pointers"]
# Each task's state, what it waits for, and the calls that it is in.
TASKS = {
    "left": ("blocked", "mutex", ["xQueueReceive", "take_both", "left"]),
    "right": ("blocked", "mutex", ["xQueueReceive", "take_both", "right"]),
    "sleeper": ("sleeping", None, ["vTaskDelay", "sleeper"]),
    "reader": ("blocked", "data in queue", ["xQueueReceive", "reader"]),
    "sender": ("blocked", "room in queue", ["xQueueSend", "sender"]),
    "taker": ("blocked", "semaphore", ["xQueueReceive", "taker"]),
    "notified": ("blocked", "notification", ["ulTaskNotifyTake", "notified"]),
    "grouped": ("blocked", "event group", ["xEventGroupWaitBits", "grouped"]),
    "stopped": ("stopped", None, ["vTaskSuspend", "stopped"]),
    "deleted": ("dead", None, ["vTaskDelete", "deleted"]),
    "fresh": ("runnable", None, ["fresh"]),
    "IDLE": ("runnable", None, ["idle"]),
}


@pytest.fixture(params=RTOS_TARGETS)
def target(request):
    return request.param


@cache
def crashes(preset, way):
    return decoded_crashes(preset, way, (*EVENTS, *DAMAGE, "null_callback"))


def expected_trace(preset, scenario):
    own = {"IRQ": ["irq_entry"], "SWITCH": ["PendSV_Handler"]}
    if preset.startswith("riscv"):
        handler = "freertos_risc_v_trap_handler"
        own = {"IRQ": ["freertos_risc_v_application_interrupt_handler", handler]}
        own["SWITCH"] = [handler]
    return [name for word in EVENTS[scenario][1] for name in own.get(word, [word])]


def assert_event(preset, scenario, crash):
    """The compiler may inline the one function of the kernel that is not marked against it."""
    trace = crash["traces"][0]
    names = [name for name in calls(trace) if name != "move_to"]
    once = [name for n, name in enumerate(names) if name != "recurse" or names[n - 1] != name]
    assert (crash["event"]["kind"], once) == (EVENTS[scenario][0], expected_trace(preset, scenario))
    assert trace["verdict"] == "complete" and trace["code"] == "ERR_OK", scenario


def assert_tasks(crash, missing=()):
    tasks = tasks_of(crash)
    assert len(tasks) == len(crash["traces"]) - 1, "a task is listed twice"
    assert tasks.pop("worker")["task"]["state"] == "running"
    found = {
        name: (t["task"]["state"], t["wait"] and t["wait"]["kind"], calls(t), t["verdict"])
        for name, t in tasks.items()
    }
    assert found == {
        name: (state, wait, [*names, ROOT_FUNCTION], "complete")
        for name, (state, wait, names) in TASKS.items()
        if name not in missing
    }


@pytest.mark.parametrize("way", WAYS)
def test_each_way_to_crash_has_its_event_and_its_whole_trace(preset, way):
    for scenario in EVENTS:
        assert_event(preset, scenario, crashes(preset, way)[scenario])


@pytest.mark.parametrize("way", WAYS)
def test_every_task_has_its_state_its_wait_and_its_trace(preset, way):
    for scenario in set(EVENTS) - {"before_tasks", "before_scheduler"}:
        if not scenario.startswith("first"):
            assert_tasks(crashes(preset, way)[scenario])

    crash = crashes(preset, way)["fault"]
    tasks = tasks_of(crash)
    waits = {name: task["wait"] for name, task in tasks.items() if task["wait"]}
    assert {name for name, wait in waits.items() if wait["has_timeout"]} == {"reader", "sender"}
    names = {name: wait["name"] for name, wait in waits.items() if wait["name"]}
    assert names == {"right": "spi", "reader": "rx", "sender": "rx"}
    assert waits["reader"]["object"] == waits["sender"]["object"]
    ids = [tasks[name]["task"]["id"] for name in ("left", "right")]
    assert [waits["right"]["holder"], waits["left"]["holder"]] == ids
    assert (waits["left"]["holder_name"], crash["deadlocks"]) == ("right", [ids])
    for name, trace in tasks.items():
        task = trace["task"]
        assert 0 < task["stack_used"] <= task["stack_peak"] <= task["stack_size"], name


@pytest.mark.parametrize("way", WAYS)
def test_an_event_says_where_it_was(preset, way):
    found = crashes(preset, way)
    in_irq = "IRQ" if preset.startswith("cortex") else None
    origins = {"fault": "task", "abort": "task", "irq": in_irq, "overflow": in_irq}
    origins |= {"before_tasks": None, "before_scheduler": None}
    assert {s: found[s]["origin"] and found[s]["origin"]["kind"] for s in origins} == origins
    assert found["returns"]["origin"]["name"] == found["overflow"]["event"]["message"] == "worker"
    line = line_of("examples/rtos/kernel/tasks.c", "configASSERT(queue)")
    assert found["config_assert"]["assertion"] == {"file": "tasks.c", "line": line}
    assert found["libc_assert"]["assertion"] == {"file": "radio.c", "line": 42}
    assert found["libc_assert"]["event"]["message"] == "n < 4"
    assert found["abort"]["assertion"] is found["overflow"]["assertion"] is None
    for scenario in "overflow", "deep_overflow":
        notes = found[scenario]["traces"][0]["notes"]
        (text,) = (note["text"] for note in notes if note["kind"] == "overflow")
        short_by = int(
            re.search(r'"worker" is short by at least ([\d,]+)', text)[1].replace(",", "")
        )
        task = tasks_of(found[scenario])["worker"]["task"]
        assert task["stack_used"] == task["stack_peak"] == task["stack_size"] + short_by


@pytest.mark.parametrize("way", WAYS)
def test_before_the_scheduler_starts_each_task_is_at_its_entry(preset, way):
    found = crashes(preset, way)
    assert not tasks_of(found["before_tasks"]) and not found["before_tasks"]["notes"]
    tasks = tasks_of(found["before_scheduler"])
    assert {name: (calls(trace), trace["verdict"]) for name, trace in tasks.items()} == {
        name: ([name, ROOT_FUNCTION], "complete") for name in {*TASKS, "worker"} - {"fresh", "IDLE"}
    }


@pytest.mark.parametrize("way", WAYS)
def test_a_null_callback_is_left_by_a_guess(preset, way):
    trace = crashes(preset, way)["null_callback"]["traces"][0]
    assert (calls(trace)[1:], trace["verdict"]) == (GUILTY, "recovered")


@pytest.mark.parametrize("way", WAYS)
def test_a_damaged_list_costs_only_the_tasks_between_its_breaks(preset, way):
    found = crashes(preset, way)
    for scenario in "wild_link", "cyclic_list", "two_wild_links":
        assert_tasks(found[scenario], missing=["reader"] * (scenario == "two_wild_links"))
        (note,) = found[scenario]["notes"]
        assert re.match(r"!!! the link at 0x\w+ is damaged", note)
    assert not found["fault"]["notes"]


@pytest.mark.parametrize("way", WAYS)
def test_no_wild_pointer_in_a_task_is_followed(preset, way):
    crash = crashes(preset, way)["wild_pointers"]
    tasks = tasks_of(crash)
    assert set(tasks) == {*TASKS, "worker"} and not crash["deadlocks"]
    assert not tasks["sleeper"]["frames"]
    (note,) = crash["notes"]
    assert int(re.search(r"0x\w+", note)[0], 16) == int(tasks["sleeper"]["task"]["id"])
    assert tasks["sender"]["wait"] is tasks["sender"]["task"]["stack_size"] is None
    assert tasks["left"]["wait"]["holder_name"] is None


@pytest.mark.parametrize("version", ["1004", "1005"])
def test_the_contexts_of_earlier_kernels(preset, version):
    way = version if preset.startswith("riscv") else "1004"
    scenarios = ("first_faults", "returns", "irq", "overflow")
    for scenario, crash in decoded_crashes(preset, way, scenarios).items():
        assert_event(preset, scenario, crash)
        if scenario != "first_faults":
            assert_tasks(crash)


def test_a_hook_of_the_programs_own_takes_the_ports_place(preset):
    assert crash_log(preset, "1004", "malloc") == "the program's own hook\n"


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("preset", [target + each for target in CORTEX_M for each in COMPILERS])
def test_the_walk_crosses_svc(preset, way):
    trace = decoded_crashes(preset, way, ["svc"])["svc"]["traces"][0]
    assert (calls(trace), trace["verdict"]) == (["vPortSVCHandler_C", "---", *GUILTY], "complete")


@pytest.mark.parametrize("way", ["prints", "outlines"])
@pytest.mark.parametrize("target", CORTEX_M)
def test_a_watchdog_anywhere_in_a_switch_shows_no_false_frame(target, way):
    """The worker gives way to the idle task. Each tick comes two cycles later than the last."""
    scenarios = [f"tick {delay:03}" for delay in range(40, 200, 2)]
    switching = ["vTaskSwitchContext", "PendSV_Handler", "---"]
    tasks = [["vTaskDelay", *GUILTY], ["idle", ROOT_FUNCTION]]
    true = [switching[start:] + task for start in (0, 1, 3) for task in tasks]
    seen = []
    for crash in decoded_crashes(target, way, scenarios, "-icount", "shift=6,sleep=off").values():
        trace = crash["traces"][0]
        exact = calls(trace | {"frames": [f for f in trace["frames"] if not f["is_uncertain"]]})[2:]
        is_whole = trace["verdict"] == "complete"
        if is_whole and "PendSV_Handler" not in exact and "vTaskDelay" in exact:
            exact = exact[exact.index("vTaskDelay") :]  # it had yet to yield
        assert exact in true if is_whole else exact[0] == "PendSV_Handler", calls(trace)
        assert is_whole or exact[1:] in ([], ["---"])  # that is the way to a guess
        assert not any(note["kind"] == "overflow" for note in trace["notes"])
        seen.append(exact)
    assert switching + tasks[0] in seen and tasks[1] in seen


def test_a_stack_limit_that_stops_a_large_frame_is_an_overflow(compiler):
    crash = decoded_crashes("cortex-m33" + compiler, "psplim", ["overflow"])["overflow"]
    assert crash["event"]["kind"] == "fault+stack-overflow"
    assert calls(crash["traces"][0]) == ["fill_buffer", *GUILTY]


@pytest.mark.parametrize("way", WAYS)
def test_the_image_passes_the_check(target, way):
    findings = unspool("check", elf_of(target, f"rtos-{way}")).stdout
    findings = re.sub(r"  cure: .*", "", findings)
    assert not re.search(
        r"^(warning|error):(?:.*\n +)*.*(PendSV|freertos|unspool_)", findings, re.M
    )


def test_the_demo(target, demo):
    text = demo(target, [target, "task-overflow"])
    assert text.startswith('=== event stack-overflow, number 1, CPU 0: "network"')
    switch = "PendSV_Handler" if target in CORTEX_M else "freertos_risc_v_trap_handler"
    hook = ["vApplicationStackOverflowHook", "vTaskSwitchContext", switch, "---"]
    traces = [
        [*hook, "vTaskDelay", "format_reading", "send_readings", "network_task"],
        ["idle"],
        ["vTaskDelay", "sensor_task"],
        ["xQueueReceive", "logger_task"],
    ]
    expected = [([*trace, ROOT_FUNCTION], COMPLETE) for trace in traces]
    assert read_traces(target, "demo-task-overflow", text) == expected
    assert re.search(r'waits for mutex 0x\w+ "flash", held by task 0x\w+ "network"\n', text)
