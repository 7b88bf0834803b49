"""Runs one image of tests/oracle/outline, has the host tool decode each outline that it saved, and
holds the trace to the shadow stack."""

import os
import re
import struct
from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory

from unspool.crash.builds import Builds
from unspool.crash.model import Frame
from unspool.crash.resolve import Resolver

from support import CORTEX_M, RISCV, ROOT, elf_of, oracle_input, run, tool
from support.crashes import read
from support.oracle import WRONG, Miss, Tally, numbers
from support.oracle_image import OracleImage

WRITERS = ["general", "simple"]
PLACES = ["fault", "handler"]
# The oracle's own functions, which the shadow stack does not have. Some are tail-called.
HANDLER = ["save_in_handler", "judge_sample", "oracle_sample", "timer_step", "on_step"]
HANDLER += ["step_stub", "SysTick_Handler"]
BEFORE_STEPPING = ["oracle_run", "main", "Reset_Handler"]


@dataclass
class Entry:
    """What save.c sends."""

    writer: str
    label: int
    words: tuple
    record: bytes


def word_size_of(target):
    return 8 if target.endswith("64") else 4


def entries_in(data, word_size):
    at = 0
    while at < len(data):
        writer, label, count, size = struct.unpack_from("<BBHI", data, at)
        words = struct.unpack_from(f"<{count}{'Q' if word_size == 8 else 'I'}", data, at + 8)
        at += 8 + count * word_size + size
        yield Entry(WRITERS[writer], label, words, data[at - size : at])


def run_image(image, setting, far_jumps=()):
    """Gives what it printed, and its entries."""
    target = image.target
    with TemporaryDirectory() as folder:
        loaded = oracle_input.write_outline_input(image, Path(folder, "in"), setting, far_jumps)
        options = oracle_input.qemu_options(target, *loaded)
        options += ["-semihosting"] if target in RISCV else []
        options += ["-debugcon", "file:outlines.bin"] if target == "x86_64" else []
        environment = os.environ | {"UNSPOOL_QEMU_SECONDS": "1800"}
        done = run(ROOT / "scripts/qemu", target, image.path, *options, env=environment, cwd=folder)
        data = Path(folder, "outlines.bin").read_bytes()
    return done.stdout, list(entries_in(data, word_size_of(target)))


def take_samples(image, interval):
    """At one instruction in `interval`. Every sample that the device counted must be there."""
    output, entries = run_image(image, interval, image.far_jumps())
    ((samples, _),) = numbers(output, "total")
    assert samples == sum((entry.writer, entry.label) == ("general", 0) for entry in entries)
    assert not re.search("^workload 0 ", output, re.M), f"a workload has no sample:\n{output}"
    return entries


def decode(resolver, record):
    """As `unspool decode` does, short of the text."""
    (crash,) = read(record)
    resolved = resolver.resolve(crash)
    assert not resolved.complaints, resolved.complaints
    return crash.traces[0]


def unfolded(trace):
    """Its frames, with each recursion written out."""
    frames, period = [], 0
    for line in trace.lines:
        if not isinstance(line, Frame):
            period = line.period or period
            continue
        while period and len(frames) < line.number:
            frames.append(frames[-period])
        frames.append(line)
        period = 0
    return frames


class Judge:
    def __init__(self, image):
        self.outer = BEFORE_STEPPING if image.target in CORTEX_M else []
        listing = run(tool(image.arch, "nm"), "-n", image.path).stdout
        symbols = [
            (int(at, 16), name) for at, name in re.findall(r"^(\w+) [tT] (\w+)", listing, re.M)
        ]
        self.starts, self.names = zip(*symbols, strict=True)

    def name_of(self, frame):
        return self.names[bisect_right(self.starts, frame.address) - 1]

    def handler_frames(self, frames):
        """How many at the start are the handler's, and whether they reach its entry."""
        names = iter(HANDLER)
        count = len(list(takewhile(lambda frame: self.name_of(frame) in names, frames)))
        return count, count > 0 and self.name_of(frames[count - 1]) in HANDLER[-2:]

    def miss_in(self, trace, entry):
        """The kind of miss and the address from which the step went amiss, or None."""
        frames, truth = unfolded(trace), entry.words
        inner, has_entry = self.handler_frames(frames) if entry.label else (0, True)
        frames, right = frames[inner:], 0
        if has_entry:
            found = [frame.pc for frame in frames[: len(truth)]]
            found += map(self.name_of, frames[len(truth) :])
            pairs = zip(found, (*truth, *self.outer), strict=False)
            right = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        has_root = trace.end.verdict in ("complete", "recovered")
        if right == len(frames) == len(truth) + len(self.outer) and has_root:
            return None
        is_wrong = any(not frame.is_uncertain for frame in frames[right:])
        kind = WRONG if is_wrong or trace.end.verdict == "complete" else f"ends {trace.end.code}"
        blamed = min(max(right, 1), len(truth)) - 1
        return kind, truth[blamed] - (blamed > 0)


def sample(preset, name, interval):
    """The counts are by writer and place, as in general_fault_samples."""
    image = OracleImage(preset.removesuffix("-clang"), elf_of(preset, name))
    tally, misses, judge = Tally(), Counter(), Judge(image)
    with Resolver(Builds([image.path], force=False), needs_lines=False) as resolver:
        for entry in take_samples(image, interval):
            trace = decode(resolver, entry.record)
            way, miss = f"{entry.writer}_{PLACES[entry.label]}", judge.miss_in(trace, entry)
            tally.counts[f"{way}_samples"] += 1
            tally.counts[f"{way}_complete"] += not miss
            tally.counts[f"{way}_guessed"] += any(frame.is_uncertain for frame in trace.frames)
            if miss:
                tally.counts[f"{way}_shown_exact_in_error"] += miss[0] == WRONG
                misses[way, *miss] += 1
    for (way, kind, address), count in sorted(misses.items()):
        start, function, text = image.instruction_at(address)
        place = f"{start:#x}{'' if start == address else ', in a caller'}: {text}"
        label = f"{preset}/{name.removeprefix('outline-')}"
        tally.misses.append(Miss(label, way.replace("_", " at a "), kind, function, count, place))
    return tally
