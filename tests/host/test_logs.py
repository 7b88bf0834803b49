"""Logs as people save them, and records that cannot be trusted."""

import json
import os
import random
import re
import struct
from dataclasses import replace
from io import BytesIO

import pytest
from support import LOGICS, ROOT, program_of, run, unspool
from support import records as r
from support.crashes import decoded, elf_of, functions, log_of, save
from support.trace import records_in
from unspool import cli
from unspool.crash import log as reader
from unspool.crash.model import Crash, Frame, LoadedImage, Problem

TARGET = "cortex-m4"
HOSTILE = 'a\n#0 "\x1b[2J\x9b\u202e\udcff;$(x)'


def read(data):
    data = data.encode() if isinstance(data, str) else data
    return list(reader.crashes(reader.scan(BytesIO(data), "log")))


def contents(data):
    return [found.items() if isinstance(found, Crash) else found for found in read(data)]


def each_line(change):
    return lambda log: "".join(change(n, line) for n, line in enumerate(log.splitlines()))


VARIANTS = {
    "crlf": each_line(lambda n, line: f"{line}\r\n"),
    "cr": each_line(lambda n, line: f"{line}\r"),
    "cr-cr-lf": each_line(lambda n, line: f"{line}\r\r\n"),
    "lf-cr": each_line(lambda n, line: f"{line}\n\r"),
    "colours": each_line(lambda n, line: f"\x1b[1;31m{line[:2]}\x1b[0m{line[2:]}\x1b[K\n"),
    "timestamps": each_line(lambda n, line: f"[2026-01-05 10:00:{n:02}.123] {line}  \n"),
    "cpu": each_line(lambda n, line: f"[  12.{n:06}] [cpu0] {line}\n"),
    "chatter": each_line(lambda n, line: f"wifi: #{n} --- *** retry at 0x20 ***\n{line}\n\n"),
    "noise": lambda log: bytes(range(256)).replace(b"\n", b"") * 400 + log.encode(),
    "repeats": each_line(lambda n, line: f"{line}\n" * (1 + line.startswith(("#1", "unspool")))),
    "no-last-newline": str.rstrip,
    "no-break-spaces": lambda log: log.replace(" ", "\xa0"),
    "bom": lambda log: log.encode("utf-8-sig"),
    "utf-16": lambda log: log.replace("\n", "\r\n").encode("utf-16"),
}


def forms():
    log = log_of(TARGET, "demo-reboot").split("previous boot:\n")[1]
    report, lines = log.split("unspool-record 0", 1)
    return report, f"unspool-record 0{lines}", log_of(TARGET, "demo-overflow")


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_log_as_it_is_really_saved_gives_the_same(variant):
    for log in forms():
        assert len(contents(log)) == 1
        assert contents(VARIANTS[variant](log)) == contents(log)


def test_several_crashes_and_two_cpus_at_once():
    one, other = log_of(TARGET, "demo-irq"), log_of(TARGET, "demo-fault")
    assert contents(f"boot\n{one}boot\n{one}{other}") == contents(one) * 2 + contents(other)
    pairs = zip(one.splitlines(), other.splitlines() + [""] * 9, strict=False)
    mixed = "".join(f"[cpu0] {a}\n[cpu1] {b}\n" for a, b in pairs)
    assert contents(mixed) == contents(one) + contents(other)


def test_a_crash_that_is_printed_and_then_sent_as_a_record_counts_once():
    report, lines, _ = forms()
    live = report[: report.index("=== end of the saved")]
    assert contents(live + report + lines) == contents(lines)
    assert len(read(live * 3)) == len(read((live + report + lines) * 3)) == 3  # crash loops

    (crash,) = read(report.replace("later events: 0", "later events: 41") + lines)
    assert crash.is_record and crash.later_events == 41
    (data,) = records_in(lines)
    without_tasks = r.as_lines(r.record(*r.first_trace(data), machine=(4, 40)))
    assert contents(without_tasks + live) == contents(live)


@pytest.mark.parametrize("lines", [4, 5, 6, 7])
def test_the_task_that_prints_may_move_to_another_cpu(lines):
    for log in forms():
        moved = each_line(lambda n, line: f"[cpu{n // lines}] {line}\n")(log)
        assert contents(moved)[0][:12] == contents(log)[0][:12]


def test_a_report_with_lines_missing_is_never_passed_off_as_whole():
    lines = log_of(TARGET, "demo-irq").splitlines(keepends=True)
    problem, crash = read("".join(line for line in lines if not line.startswith("#1")))
    assert str(problem) == "log:4: the log lacks 1 of the frames before #2"
    assert "gap" in [getattr(line, "kind", "") for line in crash.traces[0].lines]
    problem, _ = read("".join(line for line in lines if not line.startswith(("#3", "#4"))))
    assert problem.text == "the log lacks the last frames"
    cut, whole = read("".join(lines[:4]) + "#2  0x000\n" + "".join(lines))
    assert (cut.traces[0].end.verdict, whole.traces[0].end.verdict) == ("truncated", "complete")


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda line: line[:30] + "f0"[line[30] == "f"] + line[31:], ":4: .* fails its checksum"),
        (lambda line: line[:40] + "\n", ":4: .* fails its checksum"),
        (lambda line: "", ":4: .* its line 3 is missing"),
    ],
)
def test_a_damaged_record_is_named_with_its_line_and_the_others_are_decoded(
    damage, complaint, tmp_path
):
    good = forms()[1]
    lines = good.splitlines(keepends=True)
    log = save(tmp_path, "".join([*lines[:3], damage(lines[3]), *lines[4:], good, *lines[:5]]))
    done = unspool("decode", log, "--elf", elf_of(TARGET, "demo-reboot"), check=False)
    assert (done.returncode, done.stdout.count("parse_packet at")) == (1, 1)
    first, second = done.stderr.splitlines()
    assert re.search(complaint, first) and second.endswith("damaged or cut short")


@pytest.mark.parametrize(("unit", "erased"), [(8, b"\0"), (8, b"\xff"), (32, b"\xff")])
def test_a_store_that_has_only_its_early_commit_gives_a_cut_record(unit, erased):
    whole = r.record(r.trace([0x1000, 0x2000]), ending=3)
    early = struct.pack("<I", len(whole) ^ 0xFFFFFFFF) + whole[-4:]
    store = erased * unit + early.ljust(unit, erased) + whole[:-6] + b"\x10\x0bhalf a task"
    (crash,) = read(store)
    assert [frame.address for frame in crash.traces[0].frames] == [0x1000, 0x2000 - 1]
    assert [note.text for note in crash.notes] == [
        "!!! the record was cut while it was being saved"
    ]
    torn = store.replace(early, early[:7] + bytes([early[7] ^ 1]))
    assert not any(isinstance(found, Crash) for found in read(torn))


def test_a_binary_record_may_be_padded_or_still_in_its_store():
    (data,) = records_in(forms()[1])
    commit = struct.pack("<II", len(data), len(data) ^ 0xFFFFFFFF)
    for stored in (data + b"\xff" * 99, commit + bytes(8) + data + bytes(50)):
        assert contents(stored) == contents(data)
    for at in (0, 40):
        damaged = data[:at] + b"x" + data[at + 1 :]
        found = read(damaged + data + damaged + data)
        assert [type(each) for each in found] == [Problem, Problem, Crash, Crash]


def comparable(crash):
    """What both a report and a record have."""

    def plain(item):
        if isinstance(item, LoadedImage):
            return replace(item, size=None, build_id=item.build_id and item.build_id[:8])
        if isinstance(item, Frame):
            return item.number, item.pc, item.is_uncertain, item.number or item.is_return_address
        return re.sub(r"\\+(x..|[nr])", "?", repr(item))

    return [plain(item) for item in crash.items() if "later events" not in repr(item)]


def assert_same_as_printed(data, text):
    (saved,), (printed,) = read(data), read(text)
    assert comparable(saved) == comparable(printed), text


@pytest.mark.parametrize("arch", LOGICS)
def test_the_host_reads_each_record_of_the_unit_tests_as_the_device_prints_it(arch, tmp_path):
    environment = os.environ | {"UNSPOOL_SEEDS": str(tmp_path), "GCOV_PREFIX": str(tmp_path)}
    run(program_of("host", f"unit-{arch}"), env=environment)
    causes = set()
    for path in (tmp_path / "records").iterdir():
        text = (tmp_path / f"printed/{int(path.name) + 1}").read_text()
        assert_same_as_printed(path.read_bytes(), text)
        causes |= set(re.findall(r"\*\*\* ([^:(\n]*)", text))
    assert len(causes) > 8


@pytest.mark.parametrize("path", sorted((ROOT / "tests/records").glob("v*/*.bin")), ids=str)
def test_every_sample_record_opens(path):
    assert_same_as_printed(path.read_bytes(), path.with_suffix(".txt").read_text())


def test_parts_and_fields_from_a_later_release_are_skipped():
    known = [r.part(r.ORIGIN, 2, 5, "uart"), r.trace([0x1000, 0x2000])]
    later = [r.part(r.ORIGIN, 2, 5, "uart", 9), b"\xc8\x80\x01" + bytes(128), known[1]]
    assert contents(r.record(*later)) == contents(r.record(*known))
    (problem,) = read(r.sealed(b"USPR\2" + bytes(20)))
    assert "needs a later unspool" in problem.text


def test_what_is_past_a_limit_is_refused(tmp_path):
    (problem,) = read(b"USPR" + bytes(16 << 20))
    assert "limit of 16 MiB" in problem.text
    (problem,) = read(r.record(r.part(r.FRAMES, bytearray(127)) * 2000))
    assert "limit of 200,000 lines" in problem.text
    with (tmp_path / "log").open("wb") as file:
        file.truncate(5 << 30)
    (problem,) = reader.read_file(tmp_path / "log")
    assert "limit of 4 GiB" in problem.text


def test_names_and_messages_stay_text(programs, tmp_path):
    debug, _ = programs
    data = debug.record(debug.pcs("timer"), task=HOSTILE, message=HOSTILE)
    path, elf = save(tmp_path, data, "\x1b[2J.bin"), ["--elf", debug.path]
    commands = [["decode", *elf], ["triage", *elf], ["core", "-o", tmp_path / "core"]]
    for command in commands:
        text = unspool(command[0], path, *command[1:]).stdout
        assert text.replace("\n", "").isprintable() and not re.search('^#0 "', text, re.M)
    assert b"$(x)" not in (tmp_path / "core").read_bytes()
    (crash,) = decoded(path, debug.path)["crashes"]
    assert crash["event"]["message"] == r"a\n#0 \x22\x1b[2J\x9b\u202e\xff;$(x)"


def test_a_message_cannot_pass_for_a_line_of_the_report():
    log = log_of(TARGET, "demo-irq")
    for message in ("#0  0x00001000", "end: complete (ERR_OK)", "unspool-record 0 00 00000000"):
        (crash,) = read(f'=== event assert, number 1, CPU 0: "{message}"\n{log}')
        assert crash.event.message == message
        assert crash.items()[1:] == contents(log)[0]


def mutated(data, generator):
    data = bytearray(data)
    for _ in range(generator.randint(1, 4)):
        at = generator.randrange(len(data))
        data[at : at + generator.choice([1, 1, 1, 0, 9])] = generator.choice(
            [bytes([data[at] ^ 1 << generator.randrange(8)]), generator.randbytes(1), b"\xff" * 11]
        )
    return bytes(data)


def resealed(data, generator):
    """Changes inside parts that keep their lengths, so that most reach the code beyond the CRC."""
    parts, at = [], 8
    while data[at]:
        tag, fields = data[at], data[at + 2 : at + 2 + data[at + 1]]
        at += 2 + len(fields)
        if generator.random() < 0.1:
            tag = generator.choice([tag, tag, generator.randint(1, 18)])
            fields = mutated(fields + b"\0", generator)[: generator.choice([127, 127, 3])]
        parts += [bytes([tag, len(fields)]) + fields] * generator.choice([1] * 20 + [0, 2])
    return r.sealed(data[:8] + b"".join(parts) + b"\0\0")


def test_every_cut_and_every_flipped_bit_is_refused():
    (data,) = records_in(forms()[1])
    for at in range(4, len(data)):
        flipped = data[:at] + bytes([data[at] ^ 1 << at % 8]) + data[at + 1 :]
        assert [type(found) for found in read(data[:at]) + read(flipped)] == [Problem] * 2


@pytest.mark.parametrize("target", ["aarch64", TARGET])
def test_no_damage_gives_a_traceback(target, tmp_path, monkeypatch, capsys):
    def command(*words):
        monkeypatch.setattr("sys.argv", ["unspool", *map(str, words)])
        assert cli.main() in (0, 1, 2)
        return capsys.readouterr().out

    generator, log = random.Random(1), log_of(target, "demo-reboot")
    (data,) = records_in(log)
    report = re.sub(r"unspool-record .*\n", "", log).encode()
    damaged = [resealed(data, generator) for _ in range(300)]
    text = b"".join(mutated(report, generator) for _ in range(300))
    text += "".join(map(r.as_lines, damaged)).encode()
    path, elf = save(tmp_path, text), ["--elf", elf_of(target, "demo-reboot"), "--force"]
    assert command("decode", path, *elf).replace("\n", "").isprintable()
    crashes = json.loads(command("decode", path, *elf, "--json"))["crashes"]
    assert len(crashes) > 300 and "parse_packet" in functions(crashes[0]["traces"][0])
    assert json.loads(command("triage", path, *elf, "--json"))["count"] >= len(crashes)
    for record in damaged:
        command("core", save(tmp_path, record), "-o", tmp_path / "core")
