"""Runs tests/sweep, and judges each record that it leaves against the program's true calls."""

import os
import re
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from unspool.crash import record

from support import CORTEX_M, ROOT, elf_of, run, tool
from support.on_board import values_in
from support.snapshots import resolver
from support.trace import functions_at, records_in, symbols_of

SWEPT = ["cortex-m0", "cortex-m4", "riscv32", "aarch64"]
EVENTS = ["fault", "trigger", "assert"]
DISTURBANCES = ["second event", "reset", "short stack"]
OUTLINES = ["outline", "smallest"]
PARAMETERS_AT = 1024  # in the retained RAM


def _boot_without_reloading(board, image, options, seconds):
    """QEMU would load the image and translate it again at each reset, which takes ten times as long
    as the run. So QEMU gets little more than its entry point, and GDB loads the rest, once."""
    with TemporaryDirectory() as folder, ThreadPoolExecutor() as pool:
        socket, stub, log = (Path(folder, name) for name in ("gdb", "stub.elf", "log"))
        run(tool(board, "objcopy"), "--only-section=.note.gnu.build-id", image, stub)
        command = (
            ROOT / "scripts/qemu",
            board,
            stub,
            "-S",
            "-gdb",
            f"unix:{socket},server=on,wait=off",
        )
        patient = os.environ | {"UNSPOOL_QEMU_SECONDS": str(seconds)}
        # QEMU's serial ports drop what a full pipe does not take, and a sweep prints a lot.
        into_log = "sh", "-c", 'exec "$@" >"$0"', log
        qemu = pool.submit(run, *into_log, *command, *options, env=patient)
        while not socket.exists() and not qemu.done():
            time.sleep(0.01)
        steps = f"target remote {socket}", "load", "monitor system_reset", "detach"
        run(
            "gdb-multiarch", "-batch", "-nx", image, *(f"-ex={step}" for step in steps), check=False
        )
        qemu.result()
        return log.read_text()


@dataclass(frozen=True)
class Sweep:
    target: str
    timer: str  # masked or unmaskable
    saving: str  # ram, flash, only, or one of OUTLINES
    event: str
    disturbance: str

    @property
    def image(self):
        return elf_of(self.target, f"sweep-{self.timer}-{self.saving}")

    def _boot(self, stride):
        symbols = symbols_of(self.target, self.image)
        address = symbols["retained_ram"] + PARAMETERS_AT
        values = EVENTS.index(self.event), DISTURBANCES.index(self.disturbance), stride
        options = ["-icount", "shift=10,sleep=off"]
        for n, value in enumerate(values):
            options += ["-device", f"loader,addr={address + 4 * n},data={value},data-len=4"]
        if self.disturbance == "short stack":  # which needs the board as it is, with its guards
            return run(ROOT / "scripts/qemu", self.target, self.image, *options).stdout
        board = self.target
        if self.timer == "unmaskable":
            board = "cortex-m4" if board in CORTEX_M else board
            options += ["-M", "virtualization=on"] * (board == "aarch64")
        return _boot_without_reloading(board, self.image, options, 30 + 3600 // stride)

    @cached_property
    def _resolver(self):
        return resolver(self.image)

    @property
    def _true_calls(self):
        caller = "with_short_stack" if self.disturbance == "short stack" else "with_timer"
        start = [{"Reset_Handler"}] * (self.saving == "smallest")  # which has no root
        return [{f"guilty_{self.event}"}, {caller}, {"main"}, *start]

    def _judge_outline(self, crash):
        """An outline has no message, so only its trace tells one assert from another."""
        self._resolver.resolve(crash)
        trace, true = crash.traces[0], self._true_calls
        names = [functions_at(self.target, self.image, frame.address) for frame in trace.frames]
        is_complete = trace.end.verdict == "complete"
        if "stack-overflow" in crash.event.kinds:
            return "overflow"
        if names[:1] == [{"on_timer"}]:
            return "later" if is_complete and names[1 - len(true) :] == true[1:] else "other"
        if crash.event.kinds != (self.event,) or not names or names != true[: len(names)]:
            return "false"
        if any("was cut" in note.text for note in crash.notes):
            return "false" if is_complete and names != true else "cut"
        return "whole" if is_complete and names == true else "false"

    def _judge(self, data):
        """A whole or a cut record is the first event's. A later one is that of an event that came
        before the first had been taken, and whose trace leads into the first's."""
        if not data:
            return "none"
        crash, _ = record.parse(data, "sweep")
        if self.saving in OUTLINES:
            return self._judge_outline(crash)
        trace = crash.traces[0]
        names = [functions_at(self.target, self.image, frame.address) for frame in trace.frames]
        true = self._true_calls
        is_complete = trace.end.verdict == "complete"
        if crash.event.kinds != ("fault" if self.event == "fault" else "assert",):
            if "stack-overflow" in crash.event.kinds:
                return "overflow"
            # The first event may be no further than the call of its function.
            return "later" if is_complete and names[-2:] == true[-2:] else "other"
        message = None if self.event == "fault" else "length < 4"
        if not names or names != true[: len(names)] or not crash.images[0].build_id:
            return "false"
        if (crash.event.message, crash.event.sequence) != (message, 1):
            return "false"
        if any("was cut" in note.text for note in crash.notes):
            return "false" if is_complete and names != true else "cut"
        tasks = 2 if self.saving == "flash" else 0
        return (
            "whole" if is_complete and names == true and len(crash.traces) == 1 + tasks else "false"
        )

    def outcomes(self, stride=1):
        """In order: what the runs printed of themselves, and how many steps had that outcome. The
        runs whose timer ran out before the event began are left out."""
        output = self._boot(stride)
        everything = values_in(output)
        if self.disturbance != "short stack":
            runway = everything["runway"]
            size = runway[1] - runway[0]
            assert 0 < size <= 4 and runway == [*range(runway[0], 32 * size, size)], runway
        pieces = re.split(r"^(?=step=)", output, flags=re.M)[1:]
        starts = [max(step, len(everything.get("runway", ()))) for step in everything["step"]]
        ends = [*starts[1:], everything["last_step"][0] + 1]
        found = []
        for piece, start, end in zip(pieces, starts, ends, strict=True):
            values = {name: value[0] for name, value in values_in(piece).items()}
            verdict = self._judge(b"".join(records_in(piece)))
            if verdict == "none" and (values["is_past_trace"] or self.disturbance != "reset"):
                verdict = "lost"
            found += [(verdict, values, end - start)] * (end > start)
        return found

    def counts(self, stride=1):
        counts = Counter()
        for verdict, _, steps in self.outcomes(stride):
            counts[verdict] += steps
        return counts

    def stack_needed(self):
        """The free stack from which on every record is whole, and nothing below it is touched. It
        is measured at the call of the function that has the event, so it includes that frame."""
        runs = self.outcomes()
        bad = [n for n, run in enumerate(runs) if run[0] != "whole" or run[1]["has_spilled"]]
        assert {verdict for verdict, _, _ in runs} <= {"whole", "overflow"}, runs
        return runs[max(bad, default=-1) + 1][1]["free_stack"]


def sweeps_of(target, disturbance):
    """Each store, with and without a dumper, and a fault and an assert."""
    ways = [("unmaskable", "only", "fault"), ("unmaskable", "flash", "assert")]
    if disturbance == "second event":
        # Of the MPS2's timers, only the watchdog can be set to each instruction.
        timer = "unmaskable" if target == "cortex-m4" else "masked"
        ways += [(timer, "ram", "fault")] + [("masked", "flash", "assert")] * (timer == "masked")
    return [Sweep(target, *way, disturbance) for way in ways]


def outline_sweeps_of(target, disturbance):
    """Each writer, with a fault and an assert. Only the smaller one serves Cortex-M alone."""
    writers = OUTLINES[: 1 + (target in CORTEX_M)]
    events = ["fault", "assert"] if disturbance == "second event" else ["fault"]
    return [Sweep(target, "unmaskable", w, event, disturbance) for w in writers for event in events]
