"""Counting a fleet's crashes, and what triage makes of their facts."""

import json
import random
import re

import pytest
from support import records as r
from support import unspool
from support.crashes import decoded, save
from unspool.crash import census, versions
from unspool.crash.problems import Problems

RESET = 0x40


@pytest.fixture
def program(programs):
    return programs[0]


def crash(program, function="timer", **more):
    return program.record(program.pcs(function), **more)


def printed(program, function="timer", device=None, tally=None, is_reprint=False):
    """As the device prints what `crash` gives."""
    return (
        "=== event fault, number 1, CPU 0\n"
        "*** data abort: read of 0x00000000dead0000 (ESR 0x96000005)\n"
        f"aarch64, build {program.build_id[:8]}, loaded at {program.start:#018x}\n"
        f"#0  {program.pcs(function)[0]:#018x}\nend: complete (ERR_OK)\n"
        + f'=== fact "device": "{device}"\n' * bool(device)
        + ("=== crash {}, repeats {}, others unsaved 0\n".format(*tally) if tally else "")
        + "=== end of the saved record; later events: 0\n" * bool(tally or is_reprint)
    )


def count(folder, *inputs):
    """It must not depend on the order of the files."""
    paths, problems = [save(folder, data, str(n)) for n, data in enumerate(inputs)], Problems()
    totals = {sum(s.count for s in census.sightings(p, [], problems)) for p in (paths, paths[::-1])}
    assert problems.found == []
    (total,) = totals
    return total


def triage(folder, program, *options):
    return json.loads(unspool("triage", folder, "--elf", program.path, "--json", *options).stdout)


def test_a_crash_with_an_identity_counts_once_in_any_number_of_forms(program, tmp_path):
    data = crash(program, device="a", tally=(7,))
    forms = data, data, r.as_lines(data) * 2, b"".join(r.as_chunks(data))
    assert count(tmp_path, *forms, printed(program, device="a", tally=(7, 0)) * 2) == 1


def test_the_same_crash_on_two_devices_or_after_a_clear_counts_twice(program, tmp_path):
    first = crash(program, device="a", tally=(7,))
    for second in crash(program, device="b", tally=(7,)), crash(program, device="a", tally=(8,)):
        assert count(tmp_path, first, second) == 2
        assert count(tmp_path, r.as_lines(first) + r.as_lines(second)) == 2


def test_a_number_that_is_used_again_hides_no_other_crash(program, tmp_path):
    records = (crash(program, name, device="a", tally=(1,)) for name in ("timer", "worker"))
    assert count(tmp_path, *records) == 2


def test_the_highest_count_of_repeats_stands(program, tmp_path):
    assert count(tmp_path, *(crash(program, device="a", tally=(7, n)) for n in (2, 9, 4))) == 10


def test_without_an_identity_equal_records_merge_only_within_a_log(program, tmp_path):
    for data in crash(program), crash(program, device="a"), crash(program, tally=(7,)):
        assert count(tmp_path, r.as_lines(data) * 6) == 1
        assert count(tmp_path, r.as_lines(data), r.as_lines(data), data * 2) == 4
    assert count(tmp_path, r.as_lines(crash(program)) + r.as_lines(crash(program, address=8))) == 2


def test_without_an_identity_printed_reports_never_merge(program, tmp_path):
    assert count(tmp_path, printed(program, device="a") * 3) == 3
    assert count(tmp_path, printed(program, is_reprint=True) * 3) == 3


def test_a_loop_that_prints_each_crash_and_the_kept_record_counts_each_crash(program, tmp_path):
    kept = printed(program, is_reprint=True) + r.as_lines(crash(program))
    assert count(tmp_path, (printed(program) + kept) * 5) == 5
    assert count(tmp_path, (kept + printed(program)) * 5) == 6
    assert count(tmp_path, printed(program) + (kept + printed(program, "worker")) * 5) == 6


@pytest.mark.parametrize("prints", [1, 4, census.MAX_WAITING + 10])
def test_repeats_that_were_printed_as_they_happened_are_not_added(prints, program, tmp_path):
    data = crash(program, device="a", tally=(7, prints + 1))
    log = printed(program, device="a") * prints + printed(program, "worker") + r.as_lines(data)
    assert count(tmp_path, log) == prints + 3
    assert prints > census.MAX_WAITING or count(tmp_path, log, data) == prints + 3


@pytest.fixture
def fleet(program, tmp_path):
    rows = [
        ("timer", "a", "1.10.0", "A", (1, 4, 2, 1)),
        ("timer", "a", "1.9.2", "A", (2,)),
        ("timer", "b", "1.10.0", "B", (1,)),
        ("worker", "c", "1.10.0-rc1", "B", (1, 1)),
    ]
    for n, (function, device, version, board, tally) in enumerate(rows):
        facts = {"device": device, "version": version, "board": board}
        save(tmp_path, crash(program, function, tally=tally, **facts), f"{n}.bin")
    save(tmp_path, crash(program, "worker"), "plain.bin")
    return tmp_path


def test_each_group_has_its_devices_and_versions(fleet, program):
    result = triage(fleet, program)
    keys = "count", "may_be_more", "devices", "first_version"
    assert [[*(g[key] for key in keys), [*g["versions"].items()]] for g in result["groups"]] == [
        [7, True, ["a", "b"], "1.9.2", [("1.9.2", 1), ("1.10.0", 6)]],
        [3, False, ["c"], "1.10.0-rc1", [("1.10.0-rc1", 2)]],
    ]
    assert (result["count"], result["unsaved"]) == (10, 2)
    table = unspool("triage", fleet, "--elf", program.path).stdout
    assert re.search(r"^ +7\+ +70% +2 +data abort: read +timer +1.9.2 +1.10.0 1.9.2 ", table, re.M)
    assert table.endswith("store full: at least 2\n")


def test_any_fact_filters_and_splits(fleet, program):
    def counts(*options):
        return [
            (g["count"], *g["facts"].values()) for g in triage(fleet, program, *options)["groups"]
        ]

    assert counts("--where", "version=1.10*") == [(6,), (2,)]
    assert counts("--where", "version=1.10*", "--where", "board=B") == [(2,), (1,)]
    assert counts("--where", "device=b", "--where", "device=c") == [(2,), (1,)]
    assert counts("--by", "board") == [(6, "A"), (2, "B"), (1, "B"), (1, None)]
    folded = unspool("triage", fleet, "--elf", program.path, "--folded", "--by", "board").stdout
    assert "A;timer;[data abort: read] 6\n" in folded
    for condition, complaint in ("colour=red", "no crash with such facts"), ("board", "a pattern"):
        done = unspool("triage", fleet, "--elf", program.path, "--where", condition, check=False)
        assert done.returncode == 2 and complaint in done.stderr
    for option, word in ("--by", "bord"), ("--where", "bord=B"):
        done = unspool("triage", fleet, "--elf", program.path, option, word, check=False)
        assert f'{option}: no crash has a fact called "bord"' in done.stderr


def test_versions_are_in_the_order_of_their_releases():
    ordered = ["0.9", "v1.2-beta.2", "1.2-rc1", "1.2-rc10", "1.2", "1.2-14-gabc", "1.10", "2"]
    assert sorted(random.Random(1).sample(ordered, len(ordered)), key=versions.order) == ordered


def test_resets_are_grouped_by_their_reason_and_are_not_called_cut(program, tmp_path):
    image = r.part(r.IMAGE, program.start, program.size, 0, bytes.fromhex(program.build_id), "")
    for n, reason in enumerate(["watchdog", "brown-out", "watchdog"]):
        save(tmp_path, r.record(r.part(r.EVENT, RESET, 0, 0, 0, 0, 0, reason), image), str(n))
    groups = [(g["count"], g["cause"]) for g in triage(tmp_path, program)["groups"]]
    assert groups == [(2, "reset: watchdog"), (1, "reset: brown-out")]
    shown = unspool("decode", tmp_path / "1", "--elf", program.path).stdout
    assert "end:" not in shown
    (again,) = decoded(save(tmp_path, shown), program.path)["crashes"]
    assert (again["event"]["kind"], again["traces"][0]["verdict"]) == ("reset", None)


def test_a_facts_text_cannot_forge_a_line_or_move_the_cursor(program, tmp_path):
    hostile = '"\n#1  0x00000000\x1b[2J'
    path = save(tmp_path, crash(program, device=hostile, version=hostile, **{hostile: "[red]x"}))
    for command in ["decode"], ["triage"], ["triage", "--by", "device", "--folded"]:
        text = unspool(*command, path, "--elf", program.path).stdout
        assert r"\x22\n#1  0x00000000\x1b[2J" in text and "\x1b" not in text and "\n#1" not in text
