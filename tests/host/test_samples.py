"""What users have stored with a release opens, whole. tests/records/README.md has the stories."""

import hashlib
import json
import re

import pytest
from support import ROOT, unspool
from support.crashes import assert_same_as_printed, read
from support.mutation import parts_of
from support.rtos import calls, tasks_of
from support.trace import NESTED, records_in

SAMPLES = ROOT / "tests/records/v1"
ANY_BUILD = "--elf", SAMPLES / "outlines/cortex-m4-smallest.elf", "--force"
# What a later release adds goes in another folder.
FROZEN = "b3e564bbb61ac730"


def crashes(path, *builds):
    return json.loads(unspool("decode", "--json", path, *builds).stdout)["crashes"]


def test_the_samples_are_unchanged():
    files = sorted(path for path in SAMPLES.rglob("*") if path.is_file())
    assert hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:16] == FROZEN


def test_each_part_since_the_first_release_has_a_sample():
    folder = SAMPLES.parent
    records = [path.read_bytes() for path in (*folder.rglob("*.bin"), *folder.rglob("*.record"))]
    records += records_in((SAMPLES / "logs/timeline.log").read_text())
    listed = re.findall(r"^\| (\d+) \| [A-Z]", (ROOT / "docs/record-format.md").read_text(), re.M)
    new = {tag for tag in map(int, listed) if 17 < tag < 32}
    assert len(new) >= 14 and new <= {tag for record in records for tag, _ in parts_of(record)}


@pytest.mark.parametrize("path", sorted(SAMPLES.parent.glob("v*/*.bin")), ids=lambda p: p.name)
def test_a_record_is_what_the_device_printed(path):
    assert_same_as_printed(path.read_bytes(), path.with_suffix(".txt").read_text())


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*/*archive*")), ids=lambda path: path.name)
def test_an_archive(path):
    found = read(path.read_bytes())
    tallies = [(crash.tally.number, crash.tally.repeats, crash.tally.unsaved) for crash in found]
    assert tallies == [(1, 2, 0), (2, 0, 0), (3, 0, 1)]
    assert all(dict(crash.facts)["device"] == "unit 7" for crash in found)
    assert [crash.traces[0].end.verdict for crash in found] == ["complete"] * 3


@pytest.mark.parametrize("memory", ["ram", "flash"])
@pytest.mark.parametrize(("state", "tasks"), [("plain", 6), ("cut", 0)])
def test_a_store_with_an_early_commit(memory, state, tasks):
    (crash,) = crashes(SAMPLES / f"stores/cortex-m4-{state}-in-{memory}.dump", *ANY_BUILD)
    own, *others = crash["traces"]
    assert (len(own["frames"]), own["verdict"], len(others)) == (12, "complete", tasks)


@pytest.mark.parametrize("name", ["aarch64-nested", "cortex-m4-smallest"])
def test_an_outline(name):
    path = SAMPLES / f"outlines/{name}.record"
    ((trace,),) = (crash["traces"] for crash in crashes(path, "--elf", path.with_suffix(".elf")))
    assert (calls(trace)[: len(NESTED)], trace["verdict"]) == (NESTED, "complete")


def test_an_outline_of_every_task():
    path = SAMPLES / "outlines/cortex-m4-rtos.record"
    (crash,) = crashes(path, "--elf", path.with_suffix(".elf"))
    assert calls(crash["traces"][0])[2:6] == ["PendSV_Handler", "---", "vTaskDelay", "fill_buffer"]
    tasks = tasks_of(crash)
    assert len(tasks) == 13 and calls(tasks["left"])[:3] == ["xQueueReceive", "take_both", "left"]


def test_a_timeline():
    (crash,) = crashes(SAMPLES / "logs/timeline.log", *ANY_BUILD)
    texts = [entry["text"] for entry in crash["timeline"]["entries"]]
    assert texts[6:10] == [
        '"sleeper" runs',
        '"reader" runs; "sleeper" is sleeping',
        '"deleted" runs; "reader" is blocked',
        '"deleted" ends',
    ]
    assert (len(texts), texts[-1]) == (17, "IRQ 0 ends")
