"""`unspool export sentry`, read by sentry-sdk's parser and sent to a server of the test's own."""

import gzip
import os
import re
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from sentry_sdk.envelope import Envelope
from support import records as r
from support import run, unspool
from support.crashes import Program, decoded, elf_of, log_of, save

CHAIN = ("panic", "my_check", "decode", "parse", "receive", "worker")
KEY = "0123secret"


def exported(folder, elf, *inputs):
    done = unspool("export", "sentry", *inputs, "--elf", elf, "-o", folder / "out", check=False)
    lines = (folder / "out").read_bytes().splitlines(keepends=True)
    envelopes = [Envelope.deserialize(b"".join(lines[n : n + 3])) for n in range(0, len(lines), 3)]
    assert all(e.headers["event_id"] == e.get_event()["event_id"] for e in envelopes)
    return [envelope.get_event() for envelope in envelopes], done


def frames_of(holder):
    return [frame["function"] for frame in holder["stacktrace"]["frames"]]


def test_an_event_has_its_frames_facts_release_and_our_grouping(programs, tmp_path):
    paths = []
    for n, program in enumerate(programs):  # the second has inlined and cloned functions
        facts = {"device": "unit 7", "version": "2.4/rc1", "free heap, in bytes" * 3: "12"}
        data = program.record(program.pcs(*CHAIN), 2, message="n < 4", tally=(n + 1, 3), **facts)
        paths.append(save(tmp_path, data, str(n)))
    events, done = exported(tmp_path, programs[0].path.parent, *paths)
    assert (done.returncode, done.stderr) == (0, "crashes: 8; events: 2\n")
    assert len({event["event_id"] for event in events}) == 2
    for event in events:
        (exception,) = event["exception"]["values"]
        assert [name.split(".")[0] for name in frames_of(exception)] == list(CHAIN[::-1])
        assert all(frame["lineno"] > 0 for frame in exception["stacktrace"]["frames"])
        assert (exception["type"], exception["value"]) == ("assert", "n < 4")
        assert event["fingerprint"] == ["assert", "my_check", "decode", "parse"]
        assert (event["release"], event["user"]) == ("2.4-rc1", {"id": "unit 7"})
        assert (event["tags"]["version"], event["tags"]["unspool.crashes"]) == ("2.4/rc1", "4")
        assert all(re.fullmatch(r"[a-zA-Z0-9_.:-]{1,32}", key) for key in event["tags"])
        assert event["extra"]["facts"] == facts
        assert str(tmp_path) not in str(event) and "server_name" not in event


def test_tasks_are_threads(tmp_path):
    path, elf = (
        save(tmp_path, log_of("cortex-m4", "demo-reboot")),
        elf_of("cortex-m4", "demo-reboot"),
    )
    (event,), _ = exported(tmp_path, elf, path)
    (crash,) = decoded(path, elf)["crashes"]
    crashed, *others = event["threads"]["values"]
    assert crashed["crashed"] and crashed["id"] == event["exception"]["values"][0]["thread_id"]
    assert [thread["name"] for thread in others] == [t["task"]["name"] for t in crash["traces"][1:]]
    assert sum("stacktrace" in thread for thread in others) >= 2
    assert event["release"] == crash["images"][0]["build_id"]


def test_guesses_crossings_and_an_early_end_are_shown_even_with_no_build(programs, tmp_path):
    report = """*** hard fault
cortex-m, build 01020304, loaded at 0x00000000
#0  0x00000100  isr+0x2
--- interrupt, from stack "main"
#1  0x00000200  poll+0x2
#2  0x00000300  main+0x2  (guess: stack scan)
end: truncated (ERR_STACK_LENGTH_EXCEEDED)
"""
    (event,), done = exported(tmp_path, programs[0].path.parent, save(tmp_path, report))
    assert frames_of(event["exception"]["values"][0]) == [
        "end: truncated (ERR_STACK_LENGTH_EXCEEDED)",
        *("main (guess)", "poll", '--- interrupt, from stack "main"', "isr"),
    ]
    assert done.returncode == 1 and "01020304" in done.stderr
    frames = event["exception"]["values"][0]["stacktrace"]["frames"]
    assert all(frame["in_app"] for frame in frames)  # Sentry folds any other away


def test_a_trace_that_was_cut_off_or_lost_a_pc_does_not_look_whole(programs, tmp_path):
    report = """*** hard fault
cortex-m, build 01020304, loaded at 0x00000000
#0  0x00000000  (PC lost)
#1  0x00000100  isr+0x2
"""
    (event,), _ = exported(tmp_path, programs[0].path, save(tmp_path, report))
    frames = frames_of(event["exception"]["values"][0])
    assert frames == ["end: truncated (ERR_RECORD_CUT)", "isr", "0x00000000 (PC lost)"]
    assert event["tags"]["unspool.verdict"] == "truncated"


def test_a_long_name_keeps_its_mark_within_what_sentry_keeps(tmp_path):
    name = "n" * 300
    program = Program(tmp_path / "long.elf", f"-Dtimer={name}")
    report = f"""*** hard fault
aarch64, build {program.build_id[:8]}, loaded at {program.start:#018x}
#0  {program.symbols[name]:#018x}  (guess: stack scan)
end: truncated (ERR_STACK_LENGTH_EXCEEDED)
"""
    (event,), _ = exported(tmp_path, program.path, save(tmp_path, report))
    function = frames_of(event["exception"]["values"][0])[-1]
    assert len(function) <= 256 and function.endswith("nnn... (guess)")


def test_each_fact_with_a_value_has_a_tag_that_sentry_keeps(programs, tmp_path):
    names = "free heap", "free_heap", "x" * 33, "x" * 34, "user", "release", "unspool.crashes"
    facts = {name: f"value {n}" for n, name in enumerate(names)}
    data = programs[0].record(programs[0].pcs("timer"), **facts, blank=" ")
    (event,), _ = exported(tmp_path, programs[0].path, save(tmp_path, data))
    tags = event["tags"]
    assert sorted(tags.values()) == ["1", "complete", *facts.values()]
    assert (tags["free_heap"], tags["fact.user"]) == ("value 1", "value 4")
    assert "release" not in tags and max(map(len, tags)) == 32


def test_crashes_that_a_device_could_not_save_are_told_of(programs, tmp_path):
    program = programs[0]
    uploads = [program.record(program.pcs("timer"), device="a", tally=(1, 0, n)) for n in (2, 5)]
    paths = [save(tmp_path, data, str(n)) for n, data in enumerate(uploads)]
    events, done = exported(tmp_path, program.path, *paths)
    assert len(events) == 1 and "unsaved, so with no event: 5\n" in done.stderr


def test_only_sending_needs_the_sdk_and_an_input_is_never_overwritten(programs, tmp_path):
    data = programs[0].record(programs[0].pcs("timer"))
    path = save(tmp_path, data)
    code = "import sys, unspool.cli; sys.modules['sentry_sdk'] = None; sys.exit(unspool.cli.main())"
    command = sys.executable, "-c", code, "export", "sentry", path, "--elf", programs[0].path
    assert run(*command, "-o", tmp_path / "out", check=False).returncode == 0
    done = run(*command, "--dsn", "", check=False)
    assert done.returncode == 2 and "install unspool[sentry]" in done.stderr
    assert run(*command, "-o", path, check=False).returncode == 2 and path.read_bytes() == data


def test_a_huge_crash_is_cut_to_what_sentry_takes_and_says_so(programs, tmp_path):
    program = programs[0]
    pc = program.pcs("timer")[0]
    deep = r.part(r.FRAMES, bytearray([0x21]), *[0] * 100) * 4 + r.part(r.END, 0, 0)
    task = r.part(r.TASK, 8, 3, 0, 0, -1, -1, "idle") + deep
    data = r.sealed(program.record([pc])[:-6] + task * 50 + bytes(2))
    (event,), _ = exported(tmp_path, program.path, save(tmp_path, data))
    threads = event["threads"]["values"]
    assert (tmp_path / "out").stat().st_size < 1_000_000
    assert len(threads) + event["extra"]["threads_left_out"] == 51
    assert len(frames_of(threads[1])) <= 250 and "frames left out: 200" in frames_of(threads[1])


class Server(HTTPServer):
    """It gives the answers that it is told to, and then accepts everything."""

    def __init__(self, folder, program):
        self.answers, self.events, self.requests = [], [], 0
        self.folder, self.program = folder, program
        super().__init__(("127.0.0.1", 0), Handler)
        (folder / "in").mkdir()

    def add(self, name, **more):
        save(self.folder / "in", self.program.record(self.program.pcs("timer"), **more), name)

    def send(self, *options, dsn=None):
        dsn = f"http://{KEY}@127.0.0.1:{self.server_port}/42" if dsn is None else dsn
        words = "sentry", self.folder / "in", "--elf", self.program.path, "--dsn", dsn, *options
        own = {"XDG_STATE_HOME": str(self.folder / "state"), "no_proxy": "127.0.0.1"}
        done = unspool("export", *words, check=False, env=os.environ | own)
        assert KEY not in done.stdout + done.stderr
        return done


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        assert self.path == "/api/42/envelope/" and KEY in self.headers["X-Sentry-Auth"]
        if self.headers["Content-Encoding"] == "br":  # where the SDK finds that library
            import brotli

            body = brotli.decompress(body)
        else:
            body = gzip.decompress(body)
        self.server.requests += 1
        status, headers = self.server.answers.pop(0) if self.server.answers else (200, {})
        if status == 200:
            self.server.events.append(Envelope.deserialize(body).get_event())
        self.send_response(status)
        for name, value in (headers | {"Content-Length": "0"}).items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def server(programs, tmp_path):
    with Server(tmp_path, programs[0]) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        server.add("a", device="a", tally=(1, 2))
        server.add("b")
        server.add("c")  # the same bytes, from another device
        yield server
        server.shutdown()


def counts(server):
    return [int(event["tags"]["unspool.crashes"]) for event in server.events]


def test_sending_again_adds_only_what_is_new(server):
    assert server.send().stderr.endswith("sent: 3; sent before: 0; not sent: 0\n")
    assert server.send().stderr.endswith("sent: 0; sent before: 3; not sent: 0\n")
    (server.folder / "in/a").unlink()
    server.add("later", device="a", tally=(1, 9))
    assert server.send().returncode == 0
    assert counts(server) == [3, 1, 1, 7]
    assert len({event["event_id"] for event in server.events}) == 4


def test_without_its_list_a_second_run_gives_the_same_ids(server):
    for name in "first", "second":
        server.send("--sent", server.folder / name)
    ids = [event["event_id"] for event in server.events]
    assert ids[:3] == ids[3:]


@pytest.mark.parametrize(
    "answer",
    [
        (429, {"Retry-After": "1"}),
        (429, {"X-Sentry-Rate-Limits": "1:error;default:organization"}),
        (200, {"X-Sentry-Rate-Limits": "3600:transaction:organization"}),
    ],
    ids=str,
)
def test_throttling_is_waited_out(answer, server):
    server.answers = [answer]
    assert server.send().returncode == 0
    assert counts(server) == [3, 1, 1] and server.requests == 3 + (answer[0] == 429)


def test_an_answer_of_200_with_a_limit_on_errors_is_no_acceptance(server):
    server.answers = [(200, {"X-Sentry-Rate-Limits": "1::organization"})]
    assert server.send().returncode == 0
    first, again, *others = (event["event_id"] for event in server.events)
    assert first == again and len(others) == 2


def test_a_later_upload_makes_up_for_a_refused_one(server):
    server.add("later", device="a", tally=(1, 9))
    server.answers = [(400, {})]
    assert (server.send().returncode, server.send().returncode) == (1, 0)
    assert counts(server) == [1, 1, 10]


@pytest.mark.parametrize(
    ("answer", "complaint", "accepted"),
    [
        ((413, {}), "Sentry answered 413\n", 2),
        ((400, {"X-Sentry-Error": "bad tag"}), "Sentry answered 400: bad tag\n", 2),
        ((403, {}), "Sentry answered 403; no more are tried", 0),
        ((500, {}), "Sentry answered 500; no more are tried", 0),
        ((429, {"Retry-After": "3600"}), "throttled it for 1 seconds; no more are tried", 0),
    ],
    ids=str,
)
def test_what_is_refused_is_named_and_goes_with_the_next_run(answer, complaint, accepted, server):
    server.answers = [answer]
    done = server.send("--wait", "1")
    assert done.returncode == 1 and "/in/a: not sent: " in done.stderr and complaint in done.stderr
    assert re.findall(r"/in/(\w): not sent: ", done.stderr) == list("abc")[: 3 - accepted]
    assert done.stderr.endswith(f"sent: {accepted}; sent before: 0; not sent: {3 - accepted}\n")
    assert server.send().returncode == 0 and sorted(counts(server)) == [1, 1, 3]


def test_a_server_that_is_down_is_named(server):
    server.shutdown()
    server.server_close()
    done = server.send()
    assert (
        done.returncode == 1 and "does not answer" in done.stderr and "not sent: 3" in done.stderr
    )


def test_a_bad_dsn_or_list_is_refused(server):
    for dsn in "", KEY, f"http://{KEY}@127.0.0.1/x":
        done = server.send(dsn=dsn)
        assert done.returncode == 2 and "the DSN is not of the form" in done.stderr
    done = server.send("--sent", server.folder / "in/b")
    assert done.returncode == 2 and "no list of sent events" in done.stderr and not server.events


def test_the_list_spoils_no_other_file_and_is_spoilt_by_none(server):
    short = save(server.folder, "USPR", "short")
    assert server.send("--sent", short).returncode == 2 and short.read_text() == "USPR"
    both = server.folder / "both"
    assert server.send("--sent", both, "-o", both).returncode == 2 and not server.events
