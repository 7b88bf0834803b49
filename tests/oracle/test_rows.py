"""The interpreter against readelf, on every row of the machine's own libraries."""

import re
from dataclasses import replace

import pytest
from bench.size import measure_newlib
from support import (
    ARCHS,
    RISCV,
    ROOT,
    program_of,
    readelf,
    run,
    section_range,
    system_library,
    tool,
    unspool,
)
from support.c_library import link_c_library


def without_unmoved_return(rows):
    """Our rows always spell out that the return address is still in its register. CFI need not."""
    return re.sub(r"(ra=(\d+) .*) \2=s", r"\1", rows)


def interpreter_rows(arch, path, addresses, with_header=True):
    sections = [section_range(path, name) for name in (".eh_frame", ".eh_frame_hdr")]
    ranges = [number for section in sections for number in (section.start, len(section))]
    if not with_header:
        ranges[3] = 0
    lines = "".join(f"{address}\n" for address in addresses)
    output = run(program_of("host", f"rows-{arch}"), path, *ranges, input=lines).stdout
    return without_unmoved_return(re.sub(" (signed|undefined)", "", output)).splitlines()


@pytest.mark.parametrize("library", ["libc.so.6", "libstdc++.so.6"])
@pytest.mark.parametrize("arch", ARCHS)
def test_every_row_equals_readelfs_at_its_first_and_last_byte(arch, library):
    path = system_library(arch, library)
    expected = {
        a: without_unmoved_return(str(row))
        for row in readelf.rows(arch, path)
        for a in (row.start, row.end - 1)
    }
    assert len(expected) > 20_000

    actual = dict(zip(expected, interpreter_rows(arch, path, expected), strict=True))
    assert [(hex(a), actual[a], row) for a, row in expected.items() if actual[a] != row] == []

    some = list(expected)[::400]
    assert interpreter_rows(arch, path, some, with_header=False) == [expected[a] for a in some]


def signed_at(arch, path):
    """The addresses at which readelf's listing of the instructions toggles signing, by function."""
    dump = run(tool(arch, "readelf"), "--debug-dump=frames,no-follow-links", path).stdout
    for entry in dump.split("\n\n"):
        if fde := re.search(r"FDE .* pc=(\w+)\.\.(\w+)", entry):
            location, state, remembered, states = int(fde[1], 16), False, [], {}
            for line in entry.splitlines():
                if advance := re.search(r"advance_loc.* to (\w+)", line):
                    states[location], location = state, int(advance[1], 16)
                elif "remember_state" in line:
                    remembered.append(state)
                elif "restore_state" in line:
                    state = remembered.pop()
                elif "negate_ra_state" in line:
                    state = not state
            states[location] = state
            ends = [*list(states)[1:], int(fde[2], 16)]
            for (start, is_signed), end in zip(states.items(), ends, strict=True):
                yield from range(start, end) if is_signed else ()


def kept_part(arch, row, address, plt):
    """What a compact table keeps of readelf's row, in the same notation."""
    sp, fp = readelf.SP_AND_FP[arch]
    if row.cfa == "exp" and row.rules == {16: "c-8"} and address in plt:
        # The psABI's PLT entry is a 6-byte jump, a 5-byte push and a jump.
        return f"ra=16 cfa=7+{16 if address % 16 >= 11 else 8} 16=c-8"
    # RISC-V's save helpers return through t0, and their callers then need ra.
    columns = {sp, fp, row.return_column} | ({1} if arch in RISCV else set())
    kept = {c: r for c, r in row.rules.items() if c in columns or row.is_signal}
    if kept.get(row.return_column) == "s":
        del kept[row.return_column]
    return str(replace(row, rules=kept))


def compact_rows(arch, path, addresses, scratch):
    unspool("unwind", "--no-derive", path, "-o", scratch / "table.bin")
    lines = "".join(f"{address}\n" for address in addresses)
    output = run(
        program_of("host", f"rows-{arch.replace('cortex-m4', 'cortex_m')}"),
        scratch / "table.bin",
        input=lines,
    ).stdout
    return without_unmoved_return(output).splitlines()


def assert_compact_rows_agree(arch, path, scratch):
    rows = list(readelf.rows(arch, path))
    signed = set(signed_at(arch, path))
    plt = section_range(path, ".plt")
    expected = {}
    for row in rows:
        inside = range(row.start, row.end) if row.start in plt else (row.start, row.end - 1)
        expected |= {a: kept_part(arch, row, a, plt) + " signed" * (a in signed) for a in inside}
    gaps = {a for row in rows for a in (row.start - 1, row.end) if a not in expected}
    expected |= dict.fromkeys(gaps, "ERR_NATIVE_LOOKUP_RANGE")

    actual = dict(zip(expected, compact_rows(arch, path, expected, scratch), strict=True))
    # Where the return address is undefined, only that is kept. readelf shows it as no rule.
    for address in [a for a, row in actual.items() if row.endswith(" undefined")]:
        assert not re.search(r"ra=(\d+) .* \1=", expected.pop(address))
    assert [(hex(a), actual[a], row) for a, row in expected.items() if actual[a] != row] == []
    return expected


@pytest.mark.parametrize("library", ["libc.so.6", "libstdc++.so.6"])
@pytest.mark.parametrize(("arch", "limit"), [("aarch64", 0.15), ("x86_64", 0.35)])
def test_compact_tables_agree_on_every_row_within_their_size_limit(arch, limit, library, tmp_path):
    path = system_library(arch, library)
    assert len(assert_compact_rows_agree(arch, path, tmp_path)) > 20_000
    dwarf = sum(len(section_range(path, name)) for name in (".eh_frame", ".eh_frame_hdr"))
    assert (tmp_path / "table.bin").stat().st_size <= limit * dwarf


@pytest.mark.parametrize("target", ["cortex-m4", "riscv32", "riscv64"])
def test_without_derived_rows_the_tables_equal_a_c_librarys_debug_frame(target, tmp_path):
    path = link_c_library(target, tmp_path)
    assert len(assert_compact_rows_agree(target, path, tmp_path)) > 4000


def test_newlibs_tables_with_derived_rows_are_a_fifth_of_its_debug_frame(tmp_path):
    assert measure_newlib(tmp_path)["cortex_m4_table_fraction"] <= 0.20


@pytest.mark.parametrize(
    "compiler", [["aarch64-linux-gnu-gcc"], ["clang-19", "-target", "aarch64-linux-gnu"]]
)
def test_compact_tables_keep_the_signing_state(compiler, tmp_path):
    flags = [
        "-O2",
        "-w",
        "-shared",
        "-fpic",
        "-mbranch-protection=pac-ret",
        "-DHUGE_FRAME_SIZE=200000",
    ]
    run(*compiler, *flags, ROOT / "tests/oracle/workloads/awkward.c", "-o", tmp_path / "a.so")
    rows = assert_compact_rows_agree("aarch64", tmp_path / "a.so", tmp_path).values()
    assert sum(row.endswith("signed") for row in rows) > 40
