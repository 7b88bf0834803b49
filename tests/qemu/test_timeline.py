"""Timelines from the boards, as the host tool shows and exports them."""

import json
import re
from pathlib import Path

import pytest
from support import CORTEX_M, elf_of, timelines, unspool
from support.on_board import values_in
from support.rtos import RTOS_TARGETS
from support.trace import serial_output, symbol

SOURCE = Path(__file__).with_name("timeline.c").read_text()
SCENARIOS = re.findall(r"\w+", re.search(r"enum scenario \{(.*?)\}", SOURCE, re.S)[1])
STATES = "unknown", "running", "runnable", "sleeping", "blocked"
TASKS = "idle", "logger", "radio", "control"
COUNTING = "-icount", "shift=4,sleep=off"


def boot(preset, scenario, counting=COUNTING):
    address = symbol(preset, "timeline", "retained_ram") - 4
    address += 2048 if preset.startswith("cortex") else 8192
    address &= 2**31 - 1 if preset.startswith("x86") else -1
    loader = f"loader,addr={address:#x},data={SCENARIOS.index(scenario)},data-len=4"
    return serial_output(
        preset, "timeline", "-action", "reboot=reset", "-device", loader, *counting
    )


def decoded(preset, image, log):
    done = unspool("decode", "--json", "--elf", elf_of(preset, image), input=log)
    return json.loads(done.stdout)["crashes"]


def every_kind(preset):
    """By the script in timeline.c: each entry's time, CPU and words."""
    ones = "f" * (16 if "64" in preset else 8)
    variable = symbol(preset, "timeline", "variable")
    return [
        (1000, 0, '"second" runs'),
        (2000, 0, 'span "span" begins'),
        (2500, 1, "error: plain 100%"),
        (3000, 0, "IRQ 44 begins"),
        (3500, 1, f"warning: -3 and 0x{ones}"),
        (4000, 0, '"a name of over 19 c" is runnable'),
        (4500, 1, f"debug: constant, not {variable:#x}"),
        (5000, 0, "IRQ 44 ends"),
        (6000, 0, 'span "span" ends'),
        (7000, 0, '"a name of over 19 c" runs; "second" is sleeping'),
        (8000, 0, 'task 7 runs; "a name of over 19 c" is blocked'),
        (8200, 0, "task 7 ends"),
        (8400, 0, '"second" ends'),
        (8600, 0, '"third" is runnable'),
        (9000, 0, 'counter "level" is -5'),
    ]


def entries_of(crash, zero):
    return [(e["microseconds"] + zero, e["cpu"], e["text"]) for e in crash["timeline"]["entries"]]


def test_every_kind_of_entry_ends_the_printed_dump_and_the_record(preset):
    log = boot(preset, "EVERY_KIND")
    printed, end, record = log.partition(" last\n")
    for form in printed + end, record, log:
        (crash,) = decoded(preset, "timeline", form)
        assert crash["traces"][0]["frames"][0]["function"] == "parse_packet"
        assert (entries_of(crash, 10000), crash["notes"]) == (every_kind(preset), [])


def test_the_ring_outlives_a_reset_that_ran_no_handler(preset):
    power, watchdog = decoded(preset, "timeline", boot(preset, "RESET"))
    assert (power["event"]["message"], power["timeline"]) == ("power", None)
    assert entries_of(watchdog, 9000) == every_kind(preset)


@pytest.mark.parametrize("bits", [16, 24, 32])
def test_times_are_true_over_wraps_gaps_and_drains(target, bits, tmp_path):
    log = boot(target, f"CLOCK_{bits}")
    path, said = timelines.export("timeline", log, elf_of(target, "timeline"), tmp_path)
    marks = [e for e in timelines.events_of(path) if e.get("cat") == "message"]
    truth = [int(high) << 32 | int(low) for high, low in (mark["name"].split() for mark in marks)]
    assert len(truth) == 300 and truth[-1] > 20 << bits and "runs: 1;" in said
    assert [mark["ts"] - marks[0]["ts"] for mark in marks] == [time - truth[0] for time in truth]


def drains_in(preset, log):
    shown = unspool("decode", "--elf", elf_of(preset, "timeline"), input=log).stdout
    return [re.findall(r" ms: (.*)", drain) for drain in shown.split("=== timeline")[1:]]


def assert_no_race_gives_a_false_entry(preset, log, may_be_short_by=0):
    drains, counts = drains_in(preset, log), values_in(log)
    entries = [entry for drain in drains for entry in drain if "was cut" not in entry]
    found = [re.fullmatch(r"CPU 0: (?:info: (task)|debug: (tick)) (\d+) (\d+)", e) for e in entries]
    assert all(each and int(each[3]) + int(each[4]) == 2**32 - 1 for each in found)
    for writer in 1, 2:
        numbers = [int(each[3]) for each in found if each[writer]]
        assert len(numbers) > 1000 and numbers == sorted({*numbers})
    # A drain may have the first cell of an entry whose tails have been spoilt.
    cuts = sum("was cut" in entry for drain in drains for entry in drain)
    assert 0 <= counts["added"][0] - counts["lost"][0] - len(entries) <= cuts + may_be_short_by
    # Each third drain is from the tick, as a crash's would be. Only the last entry may be cut.
    for drain in drains[2::3]:
        assert not any("was cut" in entry for entry in drain[1:-1])
    return sum("was cut" in drain[-1] for drain in drains[2::3] if drain)


def test_an_interrupt_at_any_instruction_gives_no_false_entry(preset, target):
    cuts = assert_no_race_gives_a_false_entry(preset, boot(preset, "RACES"))
    assert cuts == 0 if target in CORTEX_M else cuts > 10  # which masks interrupts


def test_nor_does_one_in_unprivileged_code():
    """Its count of lost entries may be a little short. This program adds some 170,000."""
    log = boot("cortex-m4", "UNPRIVILEGED_RACES")
    assert assert_no_race_gives_a_false_entry("cortex-m4", log, may_be_short_by=1000) > 10


@pytest.mark.parametrize("target", CORTEX_M)
def test_an_nmi_adds_its_entry_or_on_armv6m_may_be_counted(target):
    log, dropped = boot(target, "NMI"), int(target == "cortex-m0")
    expected = ["IRQ 2 begins", "task 1 is runnable", *["IRQ 2 begins"] * (1 - dropped)]
    assert drains_in(target, log) == [[f"CPU 0: {text}" for text in expected]]
    assert values_in(log)["lost"] == [dropped]


def test_known_shares_of_time_are_profiled_to_within_two_points(target, tmp_path):
    log = boot(target, "SHARES", ("-icount", "shift=6,sleep=off"))
    path, said = timelines.export("pprof", log, elf_of(target, "timeline"), tmp_path)
    counts, (samples,) = timelines.cumulative_counts(path), values_in(log)["samples"]
    assert counts["main"] == samples == 16000 and said == f"samples: {samples:,}; entries lost: 0\n"
    work = [counts[name] for name in ("compress", "encrypt", "transmit")]
    shares = [100 * count / sum(work) for count in work]
    assert shares == pytest.approx([50, 30, 20], abs=2)
    assert counts["spin (inline)"] > 0.95 * samples


def test_the_exported_switches_are_those_that_the_scheduler_made(preset, tmp_path):
    log = serial_output(preset, "switches", "-action", "reboot=reset", *COUNTING)
    path, _ = timelines.export("timeline", log, elf_of(preset, "switches"), tmp_path)
    tracks, made = timelines.tracks_of(path), values_in(log)
    # The first slice is of the task that was running when the saved entries begin.
    _, *ran = (each for each in tracks["CPU 0"] if len(each) == 3)
    clocks, tasks, states = (made[name][-len(ran) :] for name in ("clock", "task", "old_state"))
    assert len(ran) >= 10 and [name for name, _, _ in ran] == [TASKS[task] for task in tasks]
    for (name, _, end), state in zip(ran[:-1], states[1:], strict=True):
        assert (STATES[state], end) in [each[:2] for each in tracks[name]]
    microseconds = [(clock - clocks[0]) % 2**24 * 1e6 / made["hertz"][0] for clock in clocks]
    assert [start - ran[0][1] for _, start, _ in ran] == pytest.approx(microseconds, abs=2)


def test_the_demo_shows_the_inversion(target, demo, tmp_path):
    log = demo(target, [target, "timeline"])
    assert re.search(r"previous boot:\nunspool-record 0 ", log)
    (crash,) = decoded(target, "demo-timeline", log)
    assert (crash["event"]["kind"], crash["origin"]["name"]) == ("watchdog", "radio")
    texts = [entry["text"] for entry in crash["timeline"]["entries"]]
    story = ['"control" runs; "logger" is runnable', '"radio" runs; "control" is blocked']
    assert [text for text in texts if " runs; " in text][-2:] == story
    assert all(f" ms: {text}\n" in log for text in story) and crash["timeline"]["samples"] > 10


def test_chromiums_trace_viewer_reads_the_export_as_it_is_meant(tmp_path):
    log = serial_output("cortex-m4", "demo-timeline", "-action", "reboot=reset", *COUNTING)
    path, _ = timelines.export("timeline", log, elf_of("cortex-m4", "demo-timeline"), tmp_path)
    seen, tracks = timelines.in_trace_viewer(path), timelines.tracks_of(path)
    assert {"CPU 0", "CPU 0 interrupts", *TASKS[1:], "logger spans"} <= seen.keys()
    for name, slices in seen.items():
        theirs = [(title, start, round(start + duration, 3)) for title, start, duration in slices]
        assert sorted(theirs) == sorted(each for each in tracks[name] if each[2:])


@pytest.mark.parametrize("target", RTOS_TARGETS)
def test_freertos_feeds_the_ring_with_one_line(target):
    (crash,) = decoded(target, "rtos-timeline", serial_output(target, "rtos-timeline"))
    created = "deleted", "stopped", "notified", "reader", "sleeper", "IDLE"
    assert [entry["text"] for entry in crash["timeline"]["entries"]] == [
        *(f'"{name}" is runnable' for name in created),
        '"sleeper" runs',
        '"reader" runs; "sleeper" is sleeping',
        '"deleted" runs; "reader" is blocked',
        '"deleted" ends',
        '"stopped" runs; "deleted" is dead',
        '"notified" runs; "stopped" is stopped',
        '"IDLE" runs; "notified" is blocked',
        '"sleeper" is runnable',
        '"sleeper" runs; "IDLE" is runnable',
        *["IRQ 0 begins", "IRQ 0 ends"] * (target in CORTEX_M),
    ]
