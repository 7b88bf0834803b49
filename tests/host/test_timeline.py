"""Timelines that are written by docs/record-format.md, as the host tool reads them."""

import json
import random
import struct
from itertools import chain

import pytest
from support import records as r
from support import run, timelines, unspool
from support.crashes import Program, decoded, save
from unspool import cli
from unspool.crash.timeline.messages import formatted

TIMELINE = 31
EVENT, REPORT, DRAIN, RESET = range(4)
CUT, WAKE, ENTER, LEAVE, BEGIN, END, COUNTER, SAMPLE, EXIT = 1, *range(4, 12)
SWITCH, MESSAGE = 16, 32
RUNNABLE, BLOCKED = 2, 4
HOSTILE = '"\n\x1b[2J#0  0x00000010\n=== event fault, number 1, CPU 0 </script>'
STRINGS = {"a": "a", "b": "b", "hostile": HOSTILE}


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    """The usual program, with some strings."""
    folder = tmp_path_factory.mktemp("timeline")
    arrays = (f"const char {n}[] = {{{str([*t.encode()])[1:-1]}, 0}};" for n, t in STRINGS.items())
    (folder / "strings.c").write_text("\n".join(arrays))
    return Program(folder / "image.elf", "-O2", folder / "strings.c")


def entry(time, kind, *values):
    return [(value, time << 8 | kind * (n == 0)) for n, value in enumerate(values)]


def halves(*words):
    return [half for word in words for half in (word & 2**32 - 1, word >> 32 & 2**32 - 1)]


def sample(pcs, task=1, guessed=0, verdict=0, code=0):
    summary = len(pcs) | guessed << 7 | verdict << 14 | code << 18
    return entry(0, SAMPLE, summary, task, *halves(*(pc - (n > 0) for n, pc in enumerate(pcs))))


def parts(entries, now=100, occasion=EVENT, start=0, drained=(0, 0), added=None, hertz=1_000_000):
    """`start` is the position of the first cell. `drained` is the head and the count by then."""
    cells = [*chain(*entries)]
    added = drained[1] + len(entries) if added is None else added
    ring = start + len(cells), 0, *drained, 0, 0, added, cells[-1][1] >> 8
    groups = [cells[at : at + 4] for at in reversed(range(0, len(cells), 4))]
    pieces = [(0, occasion, struct.pack("<3I", hertz, 0, now))]
    pieces += [(1, 0, struct.pack("<I20s", n, name)) for n, name in ((1, b"one"), (2, b"two"))]
    pieces += [(2, 0, struct.pack("<8I", *ring))]
    pieces += [(3, 0, b"".join(struct.pack("<2I", *cell) for cell in each)) for each in groups]
    return b"".join(r.part(TIMELINE, *piece) for piece in pieces)


def crash(build, entries, **options):
    plain = build.record(build.pcs("panic", "my_check"))
    return r.as_lines(r.sealed(plain[:-6] + parts(entries, **options) + b"\0\0"))


def drain(build, entries, **options):
    image = r.part(r.IMAGE, build.start, build.size, 0, bytes.fromhex(build.build_id), "")
    return r.as_lines(r.record(image, parts(entries, occasion=DRAIN, **options)))


def tracks(build, log, folder):
    path, said = timelines.export("timeline", log, build.path, folder)
    return timelines.tracks_of(path), said


def test_states_spans_and_interrupts_are_on_their_own_tracks(build, tmp_path):
    a, b = (halves(build.symbols[name]) for name in "ab")
    entries = [
        entry(0, SWITCH, 1),
        entry(10, BEGIN, *a),
        entry(20, BEGIN, *b),
        entry(30, ENTER, 5),
        entry(32, BEGIN, *a),
        entry(34, SWITCH + BLOCKED, 2),
        entry(36, END, *a),
        entry(40, LEAVE, 5),
        entry(50, WAKE, 1),
        entry(60, SWITCH + RUNNABLE, 1),
        entry(70, END, *a),
        entry(80, END, *b),
        entry(85, LEAVE, 6),
        entry(90, COUNTER, *a, *halves(-7)),
    ]
    path, _ = timelines.export("timeline", crash(build, entries), build.path, tmp_path)
    assert timelines.tracks_of(path) == {
        "CPU 0": [("one", 0, 34), ("two", 34, 60), ("one", 60, 100), ("data abort: read", 100)],
        "CPU 0 interrupts": [("IRQ 5", 30, 40), ("a", 32, 36), ("IRQ 6 ends", 85)],
        "one": [
            ("running", 0, 34),
            ("blocked", 34, 50),
            ("runnable", 50, 60),
            ("running", 60, 100),
        ],
        "one spans": [("a", 10, 70), ("b", 20, 70), ("b", 70, 80)],
        "two": [("running", 34, 60), ("runnable", 60, 100)],
    }
    by_name = {event["name"]: event for event in timelines.events_of(path) if event["ph"] in "Ci"}
    assert by_name["a"]["args"] == {"value": -7}
    assert "my_check" in str(by_name["data abort: read"]["args"]["report"])


def test_no_slice_is_drawn_across_what_was_lost(build, tmp_path):
    first = drain(build, [entry(0, SWITCH, 1), entry(10, WAKE, 2)], now=20)
    later = [entry(50, SWITCH + BLOCKED, 2), entry(0, CUT, 0), entry(70, SWITCH + BLOCKED, 1)]
    second = drain(build, later, now=80, start=7, drained=(2, 2), added=9)
    found, said = tracks(build, first + second, tmp_path)
    assert said == "runs: 1; entries: 4; entries lost: 5\n"
    assert found["one"] == [("running", 0, 10), ("running", 70, 80)]
    assert [each[0] for each in found["CPU 0"] if not each[2:]] == [
        "entries lost before this: 5",
        "an entry was cut, or lost",
    ]


def test_a_crash_goes_on_from_the_drains_and_nothing_counts_twice(build, tmp_path):
    entries = [entry(10 * n, SWITCH + RUNNABLE, 1 + n % 2) for n in range(4)]
    boot = drain(build, entries[:2], now=15) + crash(build, entries, drained=(2, 2), added=4)
    found, said = tracks(build, boot + boot, tmp_path)
    assert said == "runs: 1; entries: 4; entries lost: 0\n"
    assert [each[1] for each in found["CPU 0"]] == [0, 10, 20, 30, 100]
    assert "runs: 2;" in tracks(build, boot + drain(build, entries[:1]), tmp_path)[1]


def test_the_entries_of_a_drain_that_the_log_lacks_are_lost(build, tmp_path):
    log = drain(build, [entry(0, SWITCH, 1), entry(10, WAKE, 2)], now=20)
    log += drain(build, [entry(50, SWITCH + BLOCKED, 2)], now=80, start=9, drained=(9, 7))
    assert tracks(build, log, tmp_path)[1] == "runs: 2; entries: 3; entries lost: 5\n"


def exit_of(time, task, name):
    return entry(time, EXIT, task, *struct.unpack("<5I", name.ljust(20, b"\0")))


def test_a_task_that_has_ended_keeps_its_name_when_its_id_is_used_again(build, tmp_path):
    entries = [entry(0, SWITCH, 2), entry(10, SWITCH + RUNNABLE, 1), exit_of(20, 2, b"first")]
    entries += [entry(30, WAKE, 2), entry(35, EXIT, 2), entry(40, WAKE, 2)]
    entries += [entry(50, SWITCH + BLOCKED, 2)]
    found, _ = tracks(build, crash(build, entries), tmp_path)
    assert found["first"] == [("running", 0, 10), ("runnable", 10, 20), ("dead", 20, 30)]
    assert found["task 2"] == [("runnable", 30, 35), ("dead", 35, 40)]
    assert found["two"] == [("runnable", 40, 50), ("running", 50, 100)]


def test_a_sample_of_a_task_that_has_ended_itself_is_still_its_own(build, tmp_path):
    each = sample(build.pcs("panic"))
    log = drain(build, [each, exit_of(0, 1, b"first"), each, entry(0, SWITCH, 1), each])
    folded = timelines.export("folded", log, build.path, tmp_path)[0].read_text()
    assert folded == "first;panic 2\none;panic 1\n"


def test_a_task_that_is_runnable_is_not_woken_again(build, tmp_path):
    entries = [entry(0, SWITCH, 1), entry(1, SWITCH + RUNNABLE, 2), entry(2, WAKE, 1)]
    entries += [entry(3, SWITCH + BLOCKED, 1), entry(4, WAKE, 2)]
    (found,) = decoded(save(tmp_path, crash(build, entries)), build.path)["crashes"]
    wakes = [each["text"] for each in found["timeline"]["entries"] if each["kind"] == "wake"]
    assert wakes == ['"two" is runnable']


def test_a_drain_is_no_crash(build, tmp_path):
    entries = [entry(0, WAKE, 1)]
    log = save(tmp_path, drain(build, entries) + crash(build, entries) + drain(build, entries))
    done = unspool("decode", log, "--elf", build.path)
    assert done.stdout.count("Crash ") == 1 and "only a timeline: 2" in done.stderr
    assert json.loads(unspool("triage", log, "--elf", build.path, "--json").stdout)["count"] == 1
    unspool("core", log, "-o", tmp_path / "core")


def test_decode_shows_the_last_entries(build, tmp_path):
    log = save(tmp_path, crash(build, [entry(n, ENTER, n) for n in range(30)], added=50))
    for options, count in ((), 20), (("--entries", 3), 3):
        *_, shown = unspool("decode", log, "--elf", build.path, *options).stdout.split("=== ")
        heading, *lines = shown.splitlines()
        assert heading == f"timeline: {count} of 30 entries, timed from the event; earlier ones: 20"
        assert len(lines) == count and lines[-1] == "    -0.071 ms: IRQ 29 begins"


def test_a_clock_that_goes_back_is_named(build, tmp_path):
    entries = [entry(90, WAKE, 1), [(0, 80 << 8 | 2)], entry(80, WAKE, 2)]
    (found,) = decoded(save(tmp_path, crash(build, entries)), build.path)["crashes"]
    shown = [(each["microseconds"], each["kind"]) for each in found["timeline"]["entries"]]
    assert shown == [(-10, "wake"), (-10, "clock_went_back"), (-20, "wake")]


def test_a_builds_text_stays_text(build, tmp_path):
    address = halves(build.symbols["hostile"])
    log = crash(build, [entry(0, MESSAGE, *address), entry(1, BEGIN, *address)])
    shown = unspool("decode", "--elf", build.path, input=log).stdout
    assert shown.replace("\n", "").isprintable() and shown.count(" ms: ") == 2
    assert len(decoded(save(tmp_path, shown), build.path)["crashes"]) == 1
    (name,) = {each[0] for each in tracks(build, log, tmp_path)[0]["CPU 0 spans"]}
    assert name.isprintable() and name.endswith("</script>")


FORMATS = [
    ("%d|%5u", -1, 7),
    ("%-4x|%#X", 0xAB, 0xCD),
    ("%08lx|%zu", 2**40, 2**63),
    ("%hhd|%hu", 0x1FF, 0x12345),
    ("%c|%o %%", 65, 8),
    ("%+i|%.3d", 5, 4),
    ("%#o|%ld", 8, -2),
]


def test_a_message_is_what_printf_makes_of_it(tmp_path):
    calls = "".join(f'printf("{text}\\n", {a}ul, {b}ul);' for text, a, b in FORMATS)
    source = f"#include <stdio.h>\nint main(void) {{ {calls} }}"
    run("gcc", "-w", "-xc", "-", "-o", tmp_path / "printf", input=source)
    ours = [formatted(text, [a % 2**64, b % 2**64], 64, {}.get) for text, a, b in FORMATS]
    assert ours == run(tmp_path / "printf").stdout.splitlines()


@pytest.mark.parametrize(
    ("text", "shown"),
    [("%f %d", "%f %d (0x1) (0x2)"), ("%d %d %d", "1 2 %d"), ("%999999d", "%999999d (0x1) (0x2)")],
)
def test_a_word_is_never_put_in_anothers_place(text, shown):
    assert formatted(text, [1, 2], 32, {}.get) == shown


def test_half_a_number_is_not_shown_as_the_whole():
    assert formatted("%lld %d", [1, 2], 32, {}.get) == "(a number whose low half is 0x1) 2"


def test_a_timeline_that_found_no_room_is_not_called_empty(build, tmp_path):
    clock = r.part(TIMELINE, 0, EVENT, struct.pack("<3I", 1000, 0, 0))
    log = save(tmp_path, r.sealed(build.record(build.pcs("panic"))[:-6] + clock + b"\0\0"))
    assert "timeline: the store had no room" in unspool("decode", log, "--elf", build.path).stdout


def test_doubtful_samples_are_labelled_and_not_dropped(build, tmp_path):
    usual = build.pcs("panic", "my_check", "parse", "receive", "worker")
    stray = build.pcs("panic", "my_check", "parse", "receive", "stray")
    entries = [sample(usual)] * 9 + [sample(usual, guessed=2, verdict=1, code=4004), sample(stray)]
    entries += [sample(usual[:2], verdict=3, code=4004), sample(stray, task=2)]
    log = drain(build, entries)
    path, said = timelines.export("pprof", log, build.path, tmp_path)
    assert said == "samples: 13; guessed: 1; unusual-root: 1; incomplete: 1; entries lost: 0\n"
    counts = timelines.cumulative_counts(path)
    assert (counts["panic"], counts["decode (inline)"], counts["worker (guess)"]) == (13, 12, 1)
    assert timelines.cumulative_counts(path, "-tagignore=doubt=.")["panic"] == 10
    assert timelines.cumulative_counts(path, "-tagfocus=task=two")["stray"] == 1
    assert "<stdin>:6" in timelines.pprof(path, "-top", "-lines")

    inner = "parse;decode;my_check;panic"
    assert timelines.export("folded", log, build.path, tmp_path)[0].read_text().splitlines() == [
        "one;[incomplete];my_check;panic 1",
        f"one;[unusual-root];stray;receive;{inner} 1",
        f"one;worker (guess);receive (guess);{inner} 1",
        f"one;worker;receive;{inner} 9",
        f"two;stray;receive;{inner} 1",
    ]


def test_a_sample_that_is_in_two_dumps_and_a_drain_counts_once(build, tmp_path):
    entries = [sample(build.pcs("panic", "my_check"))] * 3
    log = crash(build, entries[:1]) + crash(build, entries[:2]) + drain(build, entries)
    assert timelines.export("folded", log, build.path, tmp_path)[1].startswith("samples: 3;")


@pytest.mark.parametrize(
    ("form", "options", "complaint"),
    [
        ("timeline", None, "found no timeline"),
        ("timeline", {"hertz": 0}, "has no `hertz`"),
        ("pprof", {}, "found no sample"),
    ],
)
def test_nothing_to_export_is_an_error_that_leaves_the_output(
    build, form, options, complaint, tmp_path
):
    plain = r.as_lines(build.record(build.pcs("panic")))
    log = plain if options is None else crash(build, [entry(0, WAKE, 1)], **options)
    save(tmp_path, "earlier", form)
    path, said = timelines.export(form, log, build.path, tmp_path, check=False)
    assert complaint in said and path.read_text() == "earlier"


def test_any_cells_give_a_trace_that_nests_and_no_traceback(build, tmp_path, monkeypatch, capsys):
    generator, kinds = random.Random(1), [*range(12), *range(16, 24), *range(32, 48), 127]
    values = [0, 1, 2, 3, 2**32 - 1, build.symbols["a"], build.symbols["panic"]]

    def any_entry():
        time = generator.choice([0, 5, generator.getrandbits(24)])
        return entry(
            time, generator.choice(kinds), *generator.choices(values, k=generator.randint(1, 6))
        )

    logs = [
        generator.choice([crash, drain])(
            build, [any_entry() for _ in range(30)], now=generator.getrandbits(32)
        )
        for _ in range(100)
    ]
    short = r.record(r.part(TIMELINE, 0, EVENT, b"short"), r.part(TIMELINE, 3, 0, b"odd"))
    path, output = save(tmp_path, "".join(logs) + r.as_lines(short)), tmp_path / "output"
    exports = [["export", form, "-o", output] for form in ("pprof", "folded", "timeline")]
    for words in ["decode"], ["decode", "--json"], *exports:
        monkeypatch.setattr("sys.argv", ["unspool", *map(str, [*words, path, "--elf", build.path])])
        assert cli.main() in (0, 1)
    assert "the timeline is malformed" in capsys.readouterr().err
    by_thread = {}
    for event in (e for e in timelines.events_of(output) if e["ph"] == "X"):
        start, length = round(1000 * event["ts"]), round(1000 * event["dur"])
        assert start >= 0 and length >= 0
        by_thread.setdefault(event["tid"], []).append((start, start + length))
    assert not any(a < c < b < d for s in by_thread.values() for a, b in s for c, d in s)
