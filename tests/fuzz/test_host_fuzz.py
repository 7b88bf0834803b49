"""Each of the host tool's parsers gets damaged copies of real inputs. No command may give a
traceback, hang, or print a control character. UNSPOOL_FUZZ_SECONDS makes the runs long.

The input of a run that fails is left in build/, and the failure names the command."""

import faulthandler
import gc
import gzip
import io
import json
import os
import random
import re
import shutil
import time
import traceback
from contextlib import redirect_stderr, redirect_stdout

import pytest
from elftools.elf.elffile import ELFFile
from intelhex import IntelHex
from support import BUILD, elf_of, records, run
from support.mutation import mutated, mutated_log, overwritten, resealed
from support.trace import records_in, serial_output
from unspool import cli
from unspool.demangle import demangled

SECONDS = float(os.environ.get("UNSPOOL_FUZZ_SECONDS", 0))
BATCH = 100 if SECONDS else 10
BOOT = "-action", "reboot=reset", "-icount", "shift=4,sleep=off"
PLACES = "aarch64", "x86_64", "cortex-m4", "riscv32"
DUMPS = [(place, "records") for place in PLACES] + [("cortex-m4", "demo-reboot")]
DUMPS += [("riscv32", "demo-reboot"), ("aarch64", "archive-dumps-in-ram")]
OUTLINES = [(place, "demo-outline") for place in PLACES] + [("cortex-m4", "smallest-nested")]
TIMELINES = [("aarch64", "demo-timeline"), ("cortex-m4", "demo-timeline")]
ARCHIVES = [("cortex-m4", f"archive-dumps-in-{memory}") for memory in ("ram", "flash")]


class Fuzzer:
    def __init__(self, folder, monkeypatch):
        self.folder, self.monkeypatch = folder, monkeypatch
        self.generator = random.Random(None if SECONDS else 1)
        self.failures, self.statuses = {}, set()

    def rounds(self, seeds):
        """Gives a copy of an image, and what it prints."""
        booted = []
        for preset, name in seeds:
            elf = shutil.copy(elf_of(preset, name), self.folder / f"{preset}-{name}.elf")
            booted.append((elf, serial_output(preset, name, *BOOT)))
        return self.repeat(booted)

    def repeat(self, seeds):
        end, count = time.monotonic() + SECONDS, 0
        while count < len(seeds) or time.monotonic() < end:
            faulthandler.dump_traceback_later(300, exit=True, file=2)
            yield seeds[count % len(seeds)]
            gc.collect()
            count += 1
        faulthandler.cancel_dump_traceback_later()
        print(f"{count:,} rounds")
        assert not self.failures, "\n".join(self.failures.values())

    def write(self, data, name="input"):
        (self.folder / name).write_bytes(data)
        return self.folder / name

    def command(self, *words):
        self.monkeypatch.setattr("sys.argv", ["unspool", *map(str, words)])
        output, errors = io.StringIO(), io.StringIO()
        try:
            with redirect_stdout(output), redirect_stderr(errors):
                self.statuses.add(cli.main())
            assert not re.search(r"[\x00-\x09\x0b-\x1f]", output.getvalue() + errors.getvalue())
            if "--json" in words and output.getvalue():
                json.loads(output.getvalue())
        except Exception as error:
            place = str(traceback.extract_tb(error.__traceback__)[-1])
            if place not in self.failures:
                kept = BUILD / f"crash-{self.folder.name}-{len(self.failures)}"
                shutil.copytree(self.folder, kept, dirs_exist_ok=True)
                self.failures[place] = f"{words} in {kept}:\n{traceback.format_exc(-6)}"
                (kept / "failure").write_text(self.failures[place])

    def read_crashes(self, data, elf):
        inputs = self.write(data), "--elf", elf, "--force"
        self.command("decode", *inputs)
        self.command("decode", *inputs, "--json")
        self.command("triage", *inputs, "--html", self.folder / "page")
        self.command("export", "sentry", *inputs, "-o", self.folder / "events")
        return inputs

    def read_records(self, log, elf, count=BATCH):
        seeds = self.generator.choices(records_in(log), k=count)
        batch = [resealed(seed, self.generator) for seed in seeds]
        inputs = self.read_crashes("".join(map(records.as_lines, batch)).encode(), elf)
        for record in batch[:3]:
            self.command("core", self.write(record, "one"), *inputs[1:], "-o", self.folder / "core")
        return inputs

    def damage_image(self, elf, sections):
        with elf.open("rb") as file:
            found = [s for s in ELFFile(file).iter_sections() if re.match(sections, s.name)]
            places = [range(s["sh_offset"], s["sh_offset"] + s["sh_size"]) for s in found]
        return self.write(overwritten(elf.read_bytes(), self.generator, [*filter(None, places)]))


@pytest.fixture
def fuzzer(tmp_path, monkeypatch):
    monkeypatch.setattr(cli.gc, "disable", lambda: None)
    monkeypatch.setattr(cli.signal, "signal", lambda *_: None)
    return Fuzzer(tmp_path, monkeypatch)


def test_logs(fuzzer):
    forms = [
        lambda line: line,
        lambda line: f"[12:00:01.5] {line}",
        lambda line: json.dumps({"log": line}),
        lambda line: '7,"{}",x'.format(line.replace('"', '""')),
    ]
    for elf, log in fuzzer.rounds([*DUMPS, ("cortex-m4", "demo-task-overflow")]):
        form = fuzzer.generator.choice(forms)
        text = "".join(f"{form(line)}\n" for line in log.splitlines()).encode()
        fuzzer.read_crashes(
            b"".join(mutated_log(text, fuzzer.generator) for _ in range(BATCH // 10)), elf
        )
    assert 1 in fuzzer.statuses


@pytest.mark.parametrize("seeds", [DUMPS, OUTLINES], ids=["traces", "outlines"])
def test_records(fuzzer, seeds):
    for elf, log in fuzzer.rounds(seeds):
        fuzzer.read_records(log, elf)
    assert fuzzer.statuses & {0, 1}


def test_timelines(fuzzer):
    for elf, log in fuzzer.rounds(TIMELINES):
        inputs = fuzzer.read_records(log, elf, BATCH // 5)
        for form in "timeline", "pprof":
            fuzzer.command("export", form, *inputs, "-o", fuzzer.folder / form)
    assert fuzzer.statuses & {0, 1}


def as_hex(data):
    memory, text = IntelHex(), io.StringIO()
    memory.frombytes(data, 0x20000000)
    memory.write_hex_file(text)
    return text.getvalue().encode()


def test_stores_and_chunks(fuzzer):
    generator = fuzzer.generator
    for elf, log in fuzzer.rounds(ARCHIVES):
        memory = bytes.fromhex(log.split("form:\n")[-1])
        chunks = b"".join(records.as_chunks(generator.choice(records_in(log))))
        headers = [range(max(m.start() - 32, 0), m.end()) for m in re.finditer(b"USP", memory)]
        for n in range(BATCH):
            data = overwritten(memory, generator, [*headers, range(len(memory))])
            packed = generator.choice([gzip.compress, as_hex])(data)
            choices = data, data, packed, mutated(packed, generator), mutated(chunks, generator)
            fuzzer.write(generator.choice(choices), f"{n}.dump")
        for command in "decode", "triage":
            fuzzer.command(command, *fuzzer.folder.glob("*.dump"), "--elf", elf, "--json")
    assert 1 in fuzzer.statuses


def test_cfi_code_and_symbols(fuzzer):
    for elf, _ in fuzzer.rounds([(place, "demo-outline") for place in PLACES]):
        image = fuzzer.damage_image(elf, r"\.(eh_frame|debug_frame|text|rodata|symtab|note)")
        fuzzer.command("unwind", image, "-o", fuzzer.folder / "table.bin")
        fuzzer.command("names", image, "-o", fuzzer.folder / "names.bin")
        fuzzer.command("check", image, "--json")
    assert 0 in fuzzer.statuses


def test_debug_information(fuzzer):
    for elf, log in fuzzer.rounds(OUTLINES):
        image = fuzzer.damage_image(elf, r"\.debug_")
        fuzzer.command("decode", fuzzer.write(log.encode(), "log"), "--elf", image)
    assert 0 in fuzzer.statuses


def test_mangled_names(fuzzer):
    library = run("g++", "-print-file-name=libstdc++.a").stdout.strip()
    names = sorted({*re.findall(r" [TtW] (_Z\w+)$", run("nm", library).stdout, re.M)})
    rust = "_RINvCsXXId2UFtzW_5probe4sendQDNtNtB2_3bus4SinkEL_EB2_", "_ZN1a7$LT$$C$17h0123456789E"
    for seeds in fuzzer.repeat([names, names, rust]):
        for _ in range(BATCH * 10):
            name, other = fuzzer.generator.choices(seeds, k=2)
            cut, start, end = (fuzzer.generator.randrange(2, len(name) + 1) for _ in range(3))
            name = mutated((name[:cut] + other[start:end] + name[cut:]).encode(), fuzzer.generator)
            assert all(demangled(name.decode("latin-1"), brief) is not None for brief in (0, 1))
