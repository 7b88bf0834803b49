"""The interpreter against readelf, on every row of the machine's own libraries."""

import pytest
from elftools.elf.elffile import ELFFile
from support import ARCHS, BUILD, readelf, run, system_library


def interpreter_rows(arch, path, addresses, with_header=True):
    with path.open("rb") as file:
        sections = [ELFFile(file).get_section_by_name(s) for s in (".eh_frame", ".eh_frame_hdr")]
    ranges = [section[field] for section in sections for field in ("sh_addr", "sh_size")]
    if not with_header:
        ranges[3] = 0
    lines = "".join(f"{address}\n" for address in addresses)
    return run(BUILD / f"host/rows-{arch}", path, *ranges, input=lines).stdout.splitlines()


@pytest.mark.parametrize("library", ["libc.so.6", "libstdc++.so.6"])
@pytest.mark.parametrize("arch", ARCHS)
def test_every_row_equals_readelfs_at_its_first_and_last_byte(arch, library):
    path = system_library(arch, library)
    expected = {a: str(row) for row in readelf.rows(arch, path) for a in (row.start, row.end - 1)}
    assert len(expected) > 20_000

    actual = dict(zip(expected, interpreter_rows(arch, path, expected), strict=True))
    assert [(hex(a), actual[a], row) for a, row in expected.items() if actual[a] != row] == []

    some = list(expected)[::400]
    assert interpreter_rows(arch, path, some, with_header=False) == [expected[a] for a in some]
