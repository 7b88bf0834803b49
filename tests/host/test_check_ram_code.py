"""Code in RAM or in a second section: what tables say of it, and what `unspool check` does."""

import re
import struct

import pytest
from support import run, tool, unspool
from support.small_image import SmallImage, checked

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


SECOND = "{THIS_IMAGE}, {THIS_IMAGE, .code = UNSPOOL_RANGE(%s_start, %s_end)}"
WIDE = "unspool_code_start = ADDR(.text); unspool_code_end = fast_end;"
DECLARED = {
    "one range": in_section(".fast", assignments=WIDE),
    "two images": in_section(".fast", images=SECOND % ("fast", "fast")),
    "in .data": in_section(".ramfunc", images=SECOND % ("data", "data")),
}


@pytest.mark.parametrize("compact", [False, True])
@pytest.mark.parametrize("way", DECLARED)
def test_declared_code_in_ram_has_no_findings(way, compact, tmp_path):
    assert checked(DECLARED[way].replace(compact=compact).build(tmp_path))[1] == {}


@pytest.mark.parametrize("section", [".fast", ".ramfunc"])
@pytest.mark.parametrize("target", ["cortex-m4", "x86_64"])
def test_only_eh_frame_needs_it_declared(target, section, tmp_path):
    program = in_section(section, target=target)
    findings = checked(program.build(tmp_path))[1]
    assert list(findings) == ["code-outside"]
    assert [line.partition(": ")[2] for line in findings["code-outside"]["details"]] == ["filter"]
    assert checked(program.replace(compact=True).build(tmp_path))[1] == {}


def test_an_image_that_the_count_leaves_out_is_not_declared(tmp_path):
    program = DECLARED["two images"].replace(image_count="1")
    assert list(checked(program.build(tmp_path))[1]) == ["code-outside"]


def test_an_executable_section_with_no_instructions_needs_no_image(tmp_path):
    vectors = '.section .fast, "ax"\n.global vectors\nvectors: .word 0x20010000, main'
    program = SmallImage(assembly=vectors)
    assert checked(program.build(tmp_path))[1] == {}


def test_generated_names_declare_the_code_for_eh_frame_too(tmp_path):
    program = in_section(
        ".fast",
        images="{THIS_IMAGE, UNSPOOL_THIS_IMAGE_NAMES}",
        assignments="SECTIONS { INCLUDE flash/unspool-tables.ld }",
    )
    assert checked(program.build(tmp_path))[1] == {}


def test_a_function_at_the_start_of_itcm(tmp_path):
    """That is address 0, where the FDEs of discarded functions stay behind."""
    program = DECLARED["two images"].replace(fast_at=0)
    finding = checked(program.build(tmp_path))[1]["no-cfi"]
    assert (finding["functions"], "`. += 4;`" in finding["cure"]) == (["filter"], True)
    for cured in (program.replace(before_fast=". += 4;"), program.replace(compact=True)):
        assert checked(cured.build(tmp_path))[1] == {}
