"""Archives and facts behind the ready entry. archive.c has the story."""

import json

import pytest
from support import TARGETS, elf_of, unspool
from support.trace import serial_output

KEPT = [("crash_a", 1, 2, 0), ("crash_b", 2, 0, 0), ("crash_c", 3, 0, 1)]


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize(
    "way", ["dumps-in-ram", "dumps-in-flash", "only-saves-in-ram", "only-saves-in-flash",
            "outlines-in-ram", "outlines-in-flash"]
)  # fmt: skip
def test_every_form_has_the_records_with_their_counts_and_facts(target, way, tmp_path):
    name, elf = f"archive-{way}", elf_of(target, f"archive-{way}")
    log = serial_output(target, name, "-action", "reboot=reset")
    _, printed, lines, chunks, memory = log.split("form:\n")
    forms = {"lines": lines.encode(), "chunks": chunks.encode(), "dump": bytes.fromhex(memory)}
    forms |= {} if way.startswith("outlines") else {"printed": printed.encode()}
    for form, data in forms.items():
        (tmp_path / form).write_bytes(data)
    paths = (tmp_path / form for form in forms)
    crashes = json.loads(unspool("decode", "--json", *paths, "--elf", elf).stdout)["crashes"]
    assert len(crashes) == len(forms) * len(KEPT)
    for crash, (function, *counts) in zip(crashes, KEPT * len(forms), strict=True):
        trace, tally = crash["traces"][0], crash["tally"]
        assert [frame["function"] for frame in trace["frames"]] == [function, "main"]
        assert trace["verdict"] == "complete"
        assert [tally["number"], tally["repeats"], tally["unsaved"]] == counts
        assert crash["facts"] == {"device": "unit 7"} | (
            {} if "_c" in function else {"heap": "4096"}
        )

    # The whole log has each record in three forms, and with a dumper each crash as it happened.
    (tmp_path / "log").write_text(log)
    result = json.loads(unspool("triage", "--json", tmp_path, "--elf", elf).stdout)
    counts = {group["functions"][0]: group["count"] for group in result["groups"]}
    printed_alone = {"crash_d": 1} if way.startswith("dumps") else {}
    assert counts == {"crash_a": 3, "crash_b": 1, "crash_c": 1} | printed_alone
    assert (result["unsaved"], result["problems"]) == (1, [])
