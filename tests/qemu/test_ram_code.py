"""Code outside .text, which only the generated tables declare."""

import struct
import zlib

import pytest
from elftools.elf.elffile import ELFFile
from support import elf_of, section_range, unspool
from support.trace import COMPLETE, boot

CHAIN = ["parse_packet", "filter", "control", "main"]


@pytest.mark.parametrize("wide", [0, 1], ids=["undeclared", "wide"])
def test_it_passes_the_self_check_and_is_walked_and_named(preset, wide):
    report = boot(preset, f"ram-code-{wide}")
    assert (report.trace, report.end) == (CHAIN, COMPLETE)


def test_the_decoder_names_it_too(preset):
    text = boot(preset, "ram-code-0").text
    decoded = unspool("decode", "--elf", elf_of(preset, "ram-code-0"), input=text).stdout
    assert [line.split()[2] for line in decoded.splitlines() if line.startswith("#")] == CHAIN


def test_the_table_seals_its_list_and_sets_apart_the_code_in_data(preset):
    image = elf_of(preset, "ram-code-0")
    with image.open("rb") as file:
        table = ELFFile(file).get_section_by_name(".unspool_tables").data()
    (count,) = struct.unpack_from("<I", table, 8)
    header = table[: 12 + 16 * count]
    *ranges, (_, fixed, size, crc) = struct.iter_unpack("<4I", header[12:])
    assert (size, crc) == (0, zlib.crc32(header[:-4]))
    starts = [high << 32 | low for low, high, _, _ in ranges]
    assert starts[:fixed] == [section_range(image, name).start for name in (".text", ".second")]
    assert starts[fixed:] and all(s in section_range(image, ".data") for s in starts[fixed:])
