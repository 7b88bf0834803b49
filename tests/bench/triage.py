"""Seconds and memory for `unspool triage` over a fleet's records, one to a file."""

import json
import os
import random
import re
import shutil

from support import BUILD, ROOT, build, run
from support import records as r
from support.crashes import elf_of, log_of
from support.oracle_image import OracleImage
from support.oracle_outlines import take_samples
from support.trace import records_in

from bench.table import markdown

WORK = BUILD / "triage"
PRESETS = ("cortex-m4", "cortex-m4-clang", "aarch64", "riscv32")
COUNTS = (10_000, 100_000)
OUTLINES = 10_000
# With the instructions to a sample that give a few more outlines than that.
OUTLINED = {"cortex-m4": 22, "aarch64": 30}


def real_records():
    """For each build: 16 frames through an interrupt, and four tasks with their stacks."""
    for preset in PRESETS:
        build(preset, "records", "demo-reboot")
        yield records_in(log_of(preset, "records"))[1], elf_of(preset, "records")
        yield records_in(log_of(preset, "demo-reboot"))[0], elf_of(preset, "demo-reboot")


def varied(data, generator, number):
    """With another event, and with its PCs a little further on, so that there are many groups. It
    is from the archive of one of 50,000 devices, with one of 40 versions."""
    event = r.part(r.EVENT, 1, generator.randrange(99), 0, 1, generator.getrandbits(31), 0, "")
    shift = r.part(r.FRAMES, bytearray([0]), 4 * generator.randrange(200))
    facts = r.part(r.FACT, "device", f"{generator.randrange(50_000):024x}")
    facts += r.part(r.FACT, "version", f"2.{generator.randrange(40)}.0")
    own = data[10 + data[9] : -6]
    return r.sealed(data[:8] + event + shift + own + facts + r.part(r.TALLY, number) + data[-6:-4])


def real_outlines(preset):
    """From the oracle: each at another moment of its workloads, with other junk on the stack."""
    image = OracleImage(preset, elf_of(preset, "outline-Os"))
    entries = take_samples(image, OUTLINED[preset])
    records = sorted({entry.record for entry in entries if entry.writer == "general"})
    return random.Random(1).sample(records, OUTLINES), image.path


def time_triage(name, records, builds):
    folder = WORK / name
    folder.mkdir()
    for n, data in enumerate(records):
        (folder / f"{n}.bin").write_bytes(data)
    command = [ROOT / ".venv/bin/unspool", "triage", folder, "--elf", builds, "--json"]
    os.sync()  # or the disk competes for a core
    done = run("/usr/bin/time", "-f", "took %e %U %S %M", *command)
    wall, user, system, peak = map(float, re.search("took (.*)", done.stderr)[1].split())
    result = json.loads(done.stdout)
    assert (result["count"], result["problems"]) == (len(records), [])
    figures = {"seconds": round(wall, 1), "cpu_seconds": round(user + system, 1)}
    figures |= {"mib": int(peak) >> 10, "groups": len(result["groups"])}
    return {f"triage_{key}_{name}": value for key, value in figures.items()}


def measure_records():
    (WORK / "builds").mkdir()
    samples = list(real_records())
    for n, (_, elf) in enumerate(samples):
        shutil.copy(elf, WORK / f"builds/{n}.elf")
    generator, figures = random.Random(1), {}
    for count in COUNTS:
        records = [varied(generator.choice(samples)[0], generator, n + 1) for n in range(count)]
        figures |= time_triage(str(count), records, WORK / "builds")
    return figures


def name_of(preset):
    return f"outlines_{preset.replace('-', '_')}"


def measure_outlines():
    figures = {}
    for preset in OUTLINED:
        figures |= time_triage(name_of(preset), *real_outlines(preset))
    return figures


def measure():
    shutil.rmtree(WORK, ignore_errors=True)
    WORK.mkdir(parents=True)
    figures = measure_records() | measure_outlines()
    shutil.rmtree(WORK)
    return figures


def describe(figures):
    def table(title, names):
        keys = ("groups", "seconds", "cpu_seconds", "mib")
        rows = [[label, *(figures[f"triage_{key}_{n}"] for key in keys)] for label, n in names]
        return markdown([title, "Groups", "Seconds", "CPU seconds", "Peak MiB"], rows)

    records = table("Records", [(f"{count:,}", count) for count in COUNTS])
    outlines = table(f"{OUTLINES:,} outlines", [(preset, name_of(preset)) for preset in OUTLINED])
    return f"{records}\n\n{outlines}"
