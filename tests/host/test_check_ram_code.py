"""Code in RAM or in a second section: what tables say of it, and what `unspool check` does."""

import re
import struct

import pytest
from support import run, tool, unspool
from support.small_image import SmallImage

TARGETS = ["cortex-m4", "riscv32", "x86_64"]


def in_section(name, **members):
    source = f"""KEEP int in_flash(int n) {{ return n + sink; }}
        __attribute__((section(".late"))) int late = 2;
        KEEP __attribute__((section("{name}")))
        int filter(int n) {{ return in_flash(n) + late; }}"""
    return SmallImage(source=source, calls="filter(1)", **members)


def extents(target, image):
    listing = run(tool(target, "nm"), "-S", image).stdout
    found = re.findall(r"^(\w+) (\w+) . (.*)", listing, re.M)
    return {name: range(int(at, 16), int(at, 16) + int(size, 16)) for at, size, name in found}


@pytest.mark.parametrize("section", [".data", ".relocate"])
@pytest.mark.parametrize("target", TARGETS)
def test_a_fingerprint_leaves_out_the_variables_around_a_function(target, section, tmp_path):
    image = in_section(".ramfunc", target=target, data=section).build(tmp_path)
    unspool("unwind", image, "-o", tmp_path / "table.bin")
    table = (tmp_path / "table.bin").read_bytes()
    (count,) = struct.unpack_from("<I", table, 8)
    ranges = [
        range(at, at + size) for at, size, _ in struct.iter_unpack("<QII", table[12:][: 16 * count])
    ]

    def is_covered(address):
        return any(address in span for span in ranges)

    symbols = extents(target, image)
    assert all(map(is_covered, [*symbols["filter"], *symbols["main"]]))
    assert not any(map(is_covered, [*symbols["sink"], *symbols["late"]]))
