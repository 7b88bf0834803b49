"""Records that come in chunks."""

import random
from pathlib import Path

import pytest
from support import records as r
from support import unspool
from support.crashes import save
from unspool.crash.inputs import crashes_in
from unspool.crash.model import Crash

FIRST, SECOND = (
    r.record(r.part(r.EVENT, 1, 1, 0, 0, 0, 0, text * 60), r.trace([64, 96])) for text in "ab"
)
FORMS = {
    "binary": b"".join,
    "padded": lambda chunks: b"".join(chunk.ljust(20, b"\0") for chunk in chunks),
    "hex": lambda chunks: "".join(f"{chunk.hex()}\n" for chunk in chunks).encode(),
    "padded hex": lambda chunks: b"\n".join(c.ljust(20, b"\0").hex().encode() for c in chunks),
    "spaced, in UTF-16": lambda chunks: "\r\n".join(c.hex(" ").upper() for c in chunks).encode(
        "utf-16"
    ),
    "log": lambda chunks: "".join(
        f"[12:00] rx: unspool-chunk {c.hex()}\nok\n" for c in chunks
    ).encode(),
}


def read(folder, *files):
    paths = [save(folder, data, str(n)) for n, data in enumerate(files)]
    return [each.binary if isinstance(each, Crash) else each.text for _, each in crashes_in(paths)]


@pytest.mark.parametrize("form", FORMS)
def test_any_order_with_repeats(form, tmp_path):
    chunks = r.as_chunks(FIRST) * 2 + r.as_chunks(SECOND, 19)
    for seed in range(20):
        mixed = random.Random(seed).sample(chunks, len(chunks))
        assert sorted(read(tmp_path, FORMS[form](mixed))) == sorted([FIRST, SECOND])


@pytest.mark.parametrize("form", FORMS)
def test_chunks_may_be_spread_over_files(form, tmp_path):
    chunks = r.as_chunks(FIRST)
    assert read(tmp_path, *(FORMS[form]([chunk]) for chunk in chunks[::-1] * 2)) == [FIRST]
    assert read(tmp_path, FORMS[form](chunks[:2]), FORMS[form](chunks)) == [FIRST]


@pytest.mark.parametrize(
    ("lost", "complaint"),
    [
        ({0}, "lacks chunk 0, of 0 to 7"),
        ({2, 5}, "lacks chunks 2, 5, of 0 to 7"),
        ({7}, "lacks every chunk after 6"),
        ({3, 6, 7}, "lacks chunk 3, and every chunk after 5"),
    ],
)
def test_a_missing_chunk_is_named_and_costs_no_other_record(lost, complaint, tmp_path):
    chunks = [chunk for n, chunk in enumerate(r.as_chunks(FIRST)) if n not in lost]
    upload = f"{int.from_bytes(chunks[0][2:6], 'little'):08x}"
    found = read(tmp_path, b"".join(chunks + r.as_chunks(SECOND)))
    assert found == [SECOND, f"upload {upload} {complaint}"]


def test_a_heading_costs_no_record(tmp_path):
    assert FIRST in read(tmp_path, b"# gateway 7\n" + FORMS["hex"](r.as_chunks(FIRST)))


def test_a_damaged_chunk_is_caught_and_a_good_repeat_mends_it(tmp_path):
    chunks = r.as_chunks(FIRST)
    bad = chunks[3][:-1] + b"?"
    (problem,) = read(tmp_path, b"".join([*chunks[:3], bad, *chunks[4:]]))
    assert problem.endswith("its checksum is wrong")
    for pair in (bad, chunks[3]), (chunks[3], bad):
        assert read(tmp_path, b"".join([*pair, *chunks[:3], *chunks[4:]])) == [FIRST]


@pytest.mark.parametrize("form", ["binary", "hex", "log"])
def test_a_file_that_is_cut_short_keeps_its_whole_records(form, tmp_path):
    found = read(tmp_path, FORMS[form](r.as_chunks(FIRST) + r.as_chunks(SECOND)[:3])[:-9])
    assert FIRST in found and "lacks every chunk after 1" in found[-1]


def test_no_damage_gives_a_traceback_or_a_wrong_record(tmp_path):
    generator = random.Random(1)
    for form in FORMS.values():
        for _ in range(100):
            data = bytearray(form(r.as_chunks(FIRST)))
            for _ in range(generator.randrange(1, 4)):
                data[generator.randrange(len(data))] = generator.randrange(256)
            found = read(tmp_path, bytes(data))
            assert found and all(each == FIRST or isinstance(each, str) for each in found)


def test_the_filter_passes_chunks_on_and_its_output_has_the_crash_once(programs, tmp_path):
    program = programs[0]
    log = FORMS["log"](r.as_chunks(program.record(program.pcs("timer")))).decode()
    shown = unspool("decode", "--elf", program.path, input=log).stdout
    assert set(log.splitlines()) <= set(shown.splitlines()) and " timer at " in shown
    path = Path(save(tmp_path, shown))
    assert unspool("triage", path, "--elf", program.path, "--folded").stdout.endswith("] 1\n")
