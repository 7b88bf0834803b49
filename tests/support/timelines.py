"""Reads the exports of a timeline, with other people's tools where there are any."""

import json
import os
import re
import subprocess
from collections import defaultdict

from support import run, unspool

# What the Performance panel of Chromium's DevTools does with a file, and what it has made of it.
VIEWER = "devtools://devtools/bundled/trace_app.html"
PARSE = """(async () => {
    const trace = await import("./models/trace/trace.js");
    const model = trace.TraceModel.Model.createWithAllHandlers();
    await model.parse(%s.traceEvents);
    const {processes, entryToNode} = model.parsedTrace().data.Renderer;
    const threads = [...processes.values()].flatMap(process => [...process.threads.values()]);
    const isDrawn = event => event.ph == "X" && entryToNode.has(event);
    const slices = thread => thread.entries.filter(isDrawn).map(e => [e.name, e.ts, e.dur]);
    return Object.fromEntries(threads.map(thread => [thread.name, slices(thread)]));
})()"""


def export(form, log, elf, folder, **options):
    """The file, and what the command said."""
    (folder / "log").write_text(log)
    done = unspool("export", form, folder / "log", "--elf", elf, "-o", folder / form, **options)
    return folder / form, done.stderr


def events_of(path):
    return json.loads(path.read_text())["traceEvents"]


def tracks_of(path):
    """By each thread's name: its slices as (name, start, end), and its marks as (name, time)."""
    events = events_of(path)
    names = {e["tid"]: e["args"]["name"] for e in events if e["name"] == "thread_name"}
    tracks = defaultdict(list)
    for event in sorted(
        (e for e in events if e["ph"] in "Xi"), key=lambda e: (e["ts"], -e.get("dur", 0))
    ):
        end = [round(event["ts"] + event["dur"], 3)] if event["ph"] == "X" else []
        tracks[names[event["tid"]]].append((event["name"], event["ts"], *end))
    for track in tracks.values():
        slices = [each for each in track if each[2:]]
        assert not any(a[1] < b[1] < a[2] < b[2] for a in slices for b in slices), "they must nest"
    return tracks


def pprof(path, *options):
    return run("go", "tool", "pprof", *options, path, env=os.environ | {"GOFLAGS": ""}).stdout


def cumulative_counts(path, *options):
    listing = pprof(path, "-top", "-nodefraction=0", *options)
    rows = re.findall(r"^ *\d+ +\S+% +\S+% +(\d+) +\S+% +(.*)", listing, re.M)
    return {name: int(count) for count, name in rows}


class Browser:
    """Chromium, driven through the DevTools protocol on a pair of pipes."""

    def __init__(self, folder):
        (its_input, output), (input_, its_output) = os.pipe(), os.pipe()
        flags = ["--headless", "--disable-gpu", "--disable-background-networking", "--no-first-run"]
        flags += ["--host-resolver-rules=MAP * ~NOTFOUND", f"--user-data-dir={folder}/profile"]
        flags += ["--remote-debugging-pipe", *["--no-sandbox"] * (os.geteuid() == 0)]
        script = f'exec timeout 300 chromium "$@" 3<&{its_input} 4>&{its_output} 2>/dev/null'
        ends = its_input, its_output
        self._process = subprocess.Popen(["bash", "-c", script, "-", *flags], pass_fds=ends)
        for end in ends:
            os.close(end)
        self._output, self._input, self._pending = output, input_, b""
        self._session, self._id = {}, 0

    def call(self, method, **params):
        self._id += 1
        message = {"id": self._id, "method": method, "params": params, **self._session}
        with open(self._output, "wb", closefd=False) as pipe:
            pipe.write(json.dumps(message).encode() + b"\0")
        while True:
            while b"\0" not in self._pending:
                more = os.read(self._input, 1 << 16)
                assert more, "Chromium has ended"
                self._pending += more
            text, _, self._pending = self._pending.partition(b"\0")
            if (reply := json.loads(text)).get("id") == self._id:
                return reply.get("result", reply)

    def open(self, url, is_ready):
        page = self.call("Target.createTarget", url=url)
        self._session = self.call("Target.attachToTarget", flatten=True, **page)
        expression = f"new Promise(done => setTimeout(() => done({is_ready}), 100))"
        assert any(self.evaluate(expression, is_certain=False) for _ in range(600)), url

    def evaluate(self, expression, is_certain=True):
        options = {"returnByValue": True, "awaitPromise": True}
        reply = self.call("Runtime.evaluate", expression=expression, **options)
        assert not is_certain or "exceptionDetails" not in reply, reply
        return reply.get("result", {}).get("value")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        os.close(self._output)  # at which it ends
        self._process.wait()
        os.close(self._input)


def in_trace_viewer(path):
    with Browser(path.parent) as browser:
        browser.open(VIEWER, f"location.href == '{VIEWER}' && document.readyState == 'complete'")
        return browser.evaluate(PARSE % path.read_text())
