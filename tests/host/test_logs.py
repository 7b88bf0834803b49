"""Logs as people save them, and records that cannot be trusted."""

import csv
import html
import json
import random
import re
import textwrap
from io import StringIO

import pytest
from support import LOGICS, unspool
from support import records as r
from support.crashes import (
    assert_same_as_printed,
    comparable,
    contents,
    decoded,
    elf_of,
    functions,
    log_of,
    read,
    save,
)
from support.mutation import mutated, resealed
from support.trace import records_in
from support.unit import left_by_unit_tests
from unspool import cli
from unspool.crash.inputs import Input
from unspool.crash.model import Crash, Problem

TARGET = "cortex-m4"
HOSTILE = 'a\n#0 "\x1b[2J\x9b\u202e\udcff;$(x)'


def each_line(change):
    return lambda log: "".join(change(n, line) for n, line in enumerate(log.splitlines()))


def as_table(log, **options):
    table = StringIO()
    csv.writer(table, **options).writerows(["2026-01-05", line, 70] for line in log.splitlines())
    return table.getvalue()


def as_json(log):
    entries = [{"n": n, "text": line, "raw": line} for n, line in enumerate(log.splitlines())]
    return json.dumps([{"text": "boot " * 40}] * 300 + entries)


VARIANTS = {
    "csv": as_table,
    "csv-quoted": lambda log: as_table(log, quoting=csv.QUOTE_ALL, delimiter=";"),
    "tsv": lambda log: as_table(log, delimiter="\t"),
    "bare-commas": each_line(lambda n, line: f"{n},{line},2026,device-7\n"),
    "logfmt": each_line(lambda n, line: f"at=info --- msg={line} device=7\n"),
    "json-lines": each_line(lambda n, line: json.dumps({"log": line + "\r\n", "n": n}) + "\n"),
    "json-on-one-line": as_json,
    "json-in-json": lambda log: json.dumps({"body": json.dumps({"log": log})}),
    "json-from-dotnet": lambda log: (
        json.dumps(log).replace('\\"', "\\u0022").replace("+", "\\u002B")
    ),
    "rsyslog": lambda log: log.replace("\n", "#015#012"),
    "carets": each_line(lambda n, line: f"{line}^M\n"),
    "joined-by-spaces": lambda log: " ".join(log.split()),
    "html": lambda log: f"<pre>{html.escape(log)}</pre>".replace("\n", "<br>"),
    "curly-quotes": lambda log: re.sub(r'"(.*?)"', lambda m: f"\u201c{m[1]}\u201d", log),
    "single-quotes": lambda log: log.replace('"', "'"),
    "upper-case-hex": lambda log: re.sub(r"0x\w+|\b[0-9a-f]{8,}\b", lambda m: m[0].upper(), log),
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


def of_release_one(log):
    return re.sub(r", checked|check: .*\n", "", log)


def guessing():
    return log_of("riscv32", "demo-null-call")


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_log_as_it_is_really_saved_gives_the_same(variant):
    others = guessing(), log_of("aarch64", "demo-irq"), log_of(TARGET, "demo-task-overflow")
    for log in (*forms(), *others, *map(of_release_one, others)):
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
    problem, cut, whole = read("".join(lines[:4]) + "#2  0x000\n" + "".join(lines))
    assert (cut.traces[0].end.verdict, whole.traces[0].end.verdict) == ("truncated", "complete")
    assert problem.text == "the log lacks the end of a trace"


def test_the_check_is_the_one_that_the_manual_describes():
    for log, bits in (guessing(), 32), (log_of("aarch64", "demo-irq"), 64), (forms()[0], 32):
        check, stated = 0, []
        for line in log.splitlines():
            frame = re.fullmatch(r"#\d+ +(\w+).*?((?:  \(.*\))?)", line)
            is_covered = re.match(
                r"\*\*\*|---|!!! (step|damaged)|.*loaded at|.* repeats |=== task", line
            )
            text = frame[2] if frame else line if is_covered else ""
            characters = [ord(c) | 0x20 for c in text if c >= "0"]
            for value in [int(frame[1], 16), *characters] if frame else characters:
                check = (check * 33 + value) % 2**bits
            if line.startswith("check: "):
                stated.append(int(line[7:], 16) == check)
        assert stated == [True] * log.count("end: ")


def is_doubted(found):
    return any(isinstance(each, Problem) for each in found)


def exact_frames(found):
    crashes = (each for each in found if isinstance(each, Crash))
    return {f.pc for crash in crashes for t in crash.traces for f in t.frames if not f.is_uncertain}


@pytest.mark.parametrize("prefix", ["", "Jan  5 10:00:00 gateway console[812]: "])
def test_at_no_width_does_wrapping_change_a_fact_unnoticed(prefix):
    for log in guessing(), log_of("aarch64", "demo-irq"), forms()[2]:
        (clean,) = read(log)
        for width in range(len(prefix) + 24, 150):
            pieces = (textwrap.wrap(prefix + line, width) for line in log.splitlines())
            found = read("".join(f"{piece}\n" for line in pieces for piece in line))
            assert is_doubted(found) or comparable(*found) == comparable(clean), width
            assert exact_frames(found) <= exact_frames([clean]), width


def test_a_wrapped_guess_of_release_one_is_still_no_exact_frame():
    log = of_release_one(guessing())
    for old, new in ("  (guess: ", "\n(guess: "), ("(guess: ", "(guess:\n"):
        found = read(log.replace(old, new))
        assert is_doubted(found) and exact_frames(found) <= exact_frames(read(log))


def test_any_line_of_a_trace_that_is_lost_or_any_digit_that_is_changed_is_noticed():
    for log in guessing(), log_of(TARGET, "demo-irq"):
        lines = log.splitlines(keepends=True)
        lost = ["".join(lines[:n] + lines[n + 1 :]) for n in range(len(lines))]
        numbers = re.finditer(r"(?<!\+)0x(\w+)|build (\w+)", log)
        places = [at for m in numbers for at in range(*m.span(m.lastindex))]
        for damaged in lost + [log[:at] + "01"[log[at] == "0"] + log[at + 1 :] for at in places]:
            *problems, crash = read(damaged)
            assert is_doubted(problems) and crash.traces[0].end.verdict == "truncated", damaged


def test_a_task_that_is_lost_whole_is_noticed_at_the_next():
    report = forms()[0]
    problem, crash = read(re.sub(r'=== task \d+ "sensor".*?end: .*?\n', "", report, flags=re.S))
    assert "fails its check" in problem.text
    assert [trace.end.verdict for trace in crash.traces[:3]] == [
        "complete",
        "complete",
        "truncated",
    ]


def test_a_lost_task_or_wait_is_noticed_and_splits_no_crash():
    lines = log_of(TARGET, "demo-task-overflow").splitlines(keepends=True)
    lost = [n for n, line in enumerate(lines) if re.match("=== task| +waits", line)]
    assert len(lost) == 5
    for n in lost:
        *problems, crash = read("".join(lines[:n] + lines[n + 1 :]))
        assert {type(problem) for problem in problems} == {Problem} and crash.images
    assert contents("".join(2 * line for line in lines)) == contents("".join(lines))


def test_a_log_with_the_newest_line_first_is_named_so():
    problem, *_ = read("\n".join(reversed(forms()[1].splitlines())))
    assert "newest first" in problem.text


def test_a_damaged_trace_is_shown_as_such_with_status_1(tmp_path):
    log = save(tmp_path, re.sub(r"#4 .*\n", "", log_of(TARGET, "demo-irq")))
    done = unspool("decode", log, "--elf", elf_of(TARGET, "demo-irq"), check=False)
    marked = re.findall(r"^#(\d).*\(may be a guess\)$", done.stdout, re.M)
    assert (done.returncode, set(marked)) == (1, set("0123"))
    assert "fails its check" in done.stderr and "was exact" not in done.stdout


def test_another_programs_backtrace_is_no_crash():
    gdb = "#0  0x00001000 in main () at a.c:3\n#1  0x00002000 in start ()\n"
    assert read(gdb + "#0 0x400d1234:0x3ffb0000\n#0 0x400d1234 abort\n") == []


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


@pytest.mark.parametrize("arch", LOGICS)
def test_the_host_reads_each_record_of_the_unit_tests_as_the_device_prints_it(arch):
    folder, causes = left_by_unit_tests(arch), set()
    for path in (folder / "records").iterdir():
        text = (folder / f"printed/{int(path.name) + 1}").read_text()
        assert_same_as_printed(path.read_bytes(), text)
        causes |= set(re.findall(r"\*\*\* ([^:(\n]*)", text))
    assert len(causes) > 8


def test_parts_and_fields_from_a_later_release_are_skipped():
    known = [r.part(r.ORIGIN, 2, 5, "uart"), r.trace([0x1000, 0x2000])]
    later = [r.part(r.ORIGIN, 2, 5, "uart", 9), b"\xc8\x80\x01" + bytes(128), known[1]]
    assert contents(r.record(*later)) == contents(r.record(*known))
    (problem,) = read(r.sealed(b"USPR\2" + bytes(20)))
    assert "needs a later unspool" in problem.text


def test_what_is_past_a_limit_is_refused(tmp_path):
    (problem,) = read(r.record(b"\xc8\x80\x80\x80\x09" + bytes(18 << 20)))
    assert "limit of 16 MiB" in problem.text
    (problem,) = read(r.record(r.part(r.FRAMES, bytearray(127)) * 2000))
    assert "limit of 200,000 lines" in problem.text
    with (tmp_path / "log").open("wb") as file:
        file.truncate(5 << 30)
    (problem,) = Input(tmp_path / "log").crashes()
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
    records = dict.fromkeys(resealed(data, generator) for _ in range(300))  # equal ones count once
    reports = b"".join(mutated(report, generator) for _ in range(300))
    # A reprint that has lost its last line looks live, and counts as one with a whole reprint.
    for text, most_as_one in (reports, 2), ("".join(map(r.as_lines, records)).encode(), 1):
        path, elf = save(tmp_path, text), ["--elf", elf_of(target, "demo-reboot"), "--force"]
        assert command("decode", path, *elf).replace("\n", "").isprintable()
        crashes = json.loads(command("decode", path, *elf, "--json"))["crashes"]
        traces = [functions(trace) for crash in crashes for trace in crash["traces"][:1]]
        assert len(crashes) > 100 and any("parse_packet" in trace for trace in traces)
        count = json.loads(command("triage", path, *elf, "--json"))["count"]
        assert count * most_as_one >= len(crashes)
    for record in records:
        command("core", save(tmp_path, record), "-o", tmp_path / "core")
