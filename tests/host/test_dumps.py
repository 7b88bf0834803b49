"""Records in binary: alone, in a store, in a dump of memory, and in what those are packed in."""

import base64
import gzip
import lzma
import random
import re
import struct
import zipfile

import pytest
from support import ROOT, run, tool, unspool
from support import records as r
from support.crashes import contents, elf_of, log_of, read, save
from support.trace import records_in
from unspool.crash.model import Crash, Problem

TARGET = "cortex-m4"
COMMAND = ROOT / ".venv/bin/unspool"


def real_record():
    return records_in(log_of(TARGET, "demo-reboot"))[0]


def in_store(data):
    return struct.pack("<II", len(data), len(data) ^ 0xFFFFFFFF) + bytes(8) + data


@pytest.fixture(params=["demo-reboot", "demo-outline"])
def flash(request, tmp_path):
    """It has the start of a record as a constant."""
    run(tool(TARGET, "objcopy"), "-Obinary", elf_of(TARGET, request.param), tmp_path / "flash")
    return (tmp_path / "flash").read_bytes() + b"USPR\1\4(\0unspool-record \x000123456789abcdef"


@pytest.mark.parametrize(("unit", "erased"), [(8, b"\0"), (8, b"\xff"), (24, b"\xff")])
def test_a_store_that_has_only_its_early_commit_gives_a_cut_record(unit, erased):
    whole = r.record(r.trace([0x1000, 0x2000]), ending=3)
    early = struct.pack("<I", len(whole) ^ 0xFFFFFFFF) + whole[-4:]
    store = erased * unit + early.ljust(unit, erased) + whole[:-6] + b"\x10\x0bhalf a task"
    (crash,) = read(store)
    assert contents(random.Random(1).randbytes(70_001) + store) == [crash.items()]
    assert [frame.address for frame in crash.traces[0].frames] == [0x1000, 0x2000 - 1]
    assert [note.text for note in crash.notes] == [
        "!!! the record was cut while it was being saved"
    ]
    torn = store.replace(early, early[:7] + bytes([early[7] ^ 1]))
    assert not any(isinstance(found, Crash) for found in read(torn))


def test_a_binary_record_may_be_padded_or_still_in_its_store():
    data = real_record()
    commit = struct.pack("<II", len(data), len(data) ^ 0xFFFFFFFF)
    for stored in (data + b"\xff" * 99, commit + bytes(8) + data + bytes(50)):
        assert contents(stored) == contents(data)
    for at in (0, 40):
        damaged = data[:at] + b"x" + data[at + 1 :]
        found = read(damaged + data + damaged + data)
        assert [type(each) for each in found] == [Problem, Problem, Crash, Crash]


@pytest.mark.parametrize("offset", [0, 3, 65_533 - 16, 1 << 20])
def test_a_store_is_found_at_any_offset_among_firmware_and_junk(offset, flash):
    junk = random.Random(offset).randbytes(offset)
    assert read(junk + flash) == []
    assert contents(junk + in_store(real_record()) + flash + junk) == contents(real_record())


@pytest.mark.parametrize("at", [9, 100])
def test_a_damaged_store_in_a_dump_is_named_with_its_place(at, flash):
    data = bytearray(real_record())
    data[at] ^= 0x40
    (problem,) = read(flash + in_store(data) + flash)
    assert problem.text.startswith(f"at byte {len(flash) + 16}: the record is damaged")


def test_a_records_bytes_between_the_lines_of_a_log_cost_no_report():
    report = log_of(TARGET, "demo-irq")
    assert contents(b"boot\n" + real_record() + report.encode()) == contents(
        real_record()
    ) + contents(report)


def test_gzip_and_intel_hex_give_the_same_from_a_file_and_a_pipe(flash, tmp_path):
    dump = save(tmp_path, flash + b"\xff" * 70_000 + in_store(real_record()))
    to_hex = ["-Ibinary", "-Oihex", "--change-addresses=0x8000000", dump, tmp_path / "hex"]
    run(tool(TARGET, "objcopy"), *to_hex)
    text, elf = (tmp_path / "hex").read_bytes(), elf_of(TARGET, "demo-reboot")
    for data in text, gzip.compress(text), gzip.compress(dump.read_bytes()), dump.read_bytes():
        assert contents(data) == contents(real_record())
        pipe = 'cat "$0" | "$1" decode --elf "$2"', save(tmp_path, data, "piped"), COMMAND, elf
        assert "parse_packet at" in run("sh", "-c", *pipe).stdout
    assert read(text)[0].source == f"log@{0x8000000 + len(flash) + 70_016}"
    (problem,) = read(text.replace(b"0", b"1", 9))
    assert "the Intel HEX is damaged" in problem.text


def test_a_gzip_file_that_is_cut_short_gives_what_it_has():
    log = log_of(TARGET, "demo-irq")
    problem, crash = read(
        gzip.compress(log.encode() + random.Random(1).randbytes(999).hex().encode())[:-99]
    )
    assert "cut short" in problem.text and [crash.items()] == contents(log)


def test_what_is_not_understood_is_named(tmp_path):
    data = real_record()
    with zipfile.ZipFile(tmp_path / "zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("console.log", log_of(TARGET, "demo-irq"))
    run(tool(TARGET, "objcopy"), "-Ibinary", "-Osrec", save(tmp_path, data), tmp_path / "srec")
    forms = {
        "zip": (tmp_path / "zip").read_bytes(),
        "xz": lzma.compress(data),
        "S-records": (tmp_path / "srec").read_bytes(),
        "hex digits": data.hex(" "),
        "base64": base64.b64encode(data),
        "erased memory": b"\xff" * 4096,
        "dump of memory": b"\0\4\0\x20" + random.Random(2).randbytes(4096),
    }
    paths = [save(tmp_path, content, str(n)) for n, content in enumerate(forms.values())]
    done = unspool("decode", *paths, "--elf", elf_of(TARGET, "demo-irq"), check=False)
    assert done.returncode == 2
    for name, line in zip(forms, done.stderr.splitlines(), strict=True):
        assert re.search(f"seems to be .*(?i:{name})", line), line
