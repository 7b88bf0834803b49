"""`unspool check`, on images that are right, damaged or stripped."""

import re
import struct

import pytest
from elftools.elf.elffile import ELFFile
from support import (
    ARCHS,
    TARGETS,
    archive_of,
    built,
    elf_of,
    run,
    section_range,
    system_library,
    tool,
    unspool,
)
from support.firmware import PLAIN_SOURCE, SOURCE, Firmware
from support.small_image import SmallImage, checked

NO_TABLES = ("-fno-asynchronous-unwind-tables", "-fno-unwind-tables")
COMPACT = ("-fasynchronous-unwind-tables", "-DIMAGE=UNSPOOL_THIS_IMAGE_COMPACT")


def patch(image, section, offset, data):
    with image.open("r+b") as file:
        file.seek(ELFFile(file).get_section_by_name(section)["sh_offset"] + offset)
        file.write(data)


@pytest.mark.parametrize("clang", [False, True])
@pytest.mark.parametrize("arch", ARCHS)
def test_a_correct_image_has_no_findings_and_its_costs_are_the_real_sizes(arch, clang, tmp_path):
    image = Firmware(arch, clang).build(tmp_path)
    report, findings = checked(image)
    assert (report["ok"], findings, report["coverage"]) == (True, {}, 1.0)
    assert report["build_id"] in run(tool(arch, "readelf"), "-n", image).stdout

    sizes = {"code": len(section_range(image, ".text"))}
    sizes["eh_frame"] = sum(len(section_range(image, s)) for s in (".eh_frame", ".eh_frame_hdr"))
    for key, command in (("compact", "unwind"), ("names", "names")):
        unspool(command, image, "-o", tmp_path / "table.bin")
        sizes[key] = (tmp_path / "table.bin").stat().st_size
    assert report["flash_bytes"] == sizes
    assert unspool("check", image).stdout.endswith("\npassed\n")


def test_functions_with_no_cfi_are_listed_and_count_against_the_share(tmp_path):
    image = Firmware(cflags=NO_TABLES).build(tmp_path)
    report, findings = checked(image, "--min-coverage", "99")
    own = {"_start", "first", "second", "third"}
    assert set(findings["low-coverage"]["functions"]) == own

    listing = run(tool("aarch64", "nm"), "-S", image).stdout
    sizes = [(name, int(size, 16)) for size, name in re.findall(r" (\w+) [tT] (.*)", listing)]
    missing = sum(size for name, size in sizes if name in own)
    assert report["coverage"] == pytest.approx(1 - missing / sum(size for _, size in sizes))

    run(tool("aarch64", "strip"), image)
    assert not checked(image, "--min-coverage", "99")[0]["ok"]


@pytest.mark.parametrize(("offset", "severity"), [(4, "warning"), (8, "error"), (16, "error")])
def test_a_wrong_header(offset, severity, tmp_path):
    image = Firmware().build(tmp_path)
    patch(image, ".eh_frame_hdr", offset, struct.pack("<i", 3))
    assert checked(image)[1]["wrong-header"]["severity"] == severity


@pytest.mark.parametrize("clang", [False, True])
def test_unloaded_cfi_leaves_no_gap_before_bss(clang, tmp_path):
    source = SOURCE + "__attribute__((used, retain)) char zeroed[4];"
    options = {"cflags": COMPACT, "after_text": "", "last": "INCLUDE unspool-compact.ld"}
    unspool("link", "--", *Firmware(clang=clang, source=source, **options).link_command(tmp_path))
    with (tmp_path / "image.elf").open("rb") as file:
        tables, bss = map(ELFFile(file).get_section_by_name, (".unspool_tables", ".bss"))
        assert 0 <= bss["sh_addr"] - tables["sh_addr"] - tables["sh_size"] < bss["sh_addralign"]


def test_stale_tables(tmp_path):
    firmware = Firmware(cflags=COMPACT, after_text="", last="INCLUDE unspool-compact.ld")
    unspool("link", "--", *firmware.link_command(tmp_path))
    assert checked(tmp_path / "image.elf")[1] == {}
    patch(tmp_path / "image.elf", ".text", 0, b"\x1f\x20\x03\xd5")
    report, findings = checked(tmp_path / "image.elf")
    assert (report["ok"], findings["stale"]["severity"]) == (False, "error")


@pytest.mark.parametrize("arch", ARCHS)
def test_real_images_pass(arch):
    assert checked(system_library(arch, "libc.so.6"))[0]["coverage"] > 0.98
    _, findings = checked(elf_of(arch, "compact-irq"))
    assert not any("irq_entry" in finding["functions"] for finding in findings.values())


@pytest.mark.parametrize("compact", [False, True])
@pytest.mark.parametrize("target", TARGETS)
def test_the_ready_entry_gives_no_finding(target, compact, tmp_path):
    """A user could not follow a cure in the library's own code."""
    entry = built(target, "unspool_fault") / "port/libunspool_fault.a"
    program = SmallImage(
        target,
        compact,
        source="char unspool_fault[64];",
        ldflags=("-Wl,--no-gc-sections,--whole-archive", entry, "-Wl,--no-whole-archive"),
    )
    program = program.replace(ldflags=(*program.ldflags, archive_of(target)))
    findings = checked(program.build(tmp_path))[1]
    assert [f for f in findings.values() if "unspool_" in "".join(f["functions"])] == []


def test_an_empty_function_is_no_fault_of_the_header(tmp_path):
    source = (
        PLAIN_SOURCE + "void never(void) { __builtin_unreachable(); } int real(int n) { return n; }"
    )
    flags = ("-fasynchronous-unwind-tables", "-fno-function-sections")
    _, findings = checked(Firmware("x86_64", True, source, flags).build(tmp_path))
    assert "wrong-header" not in findings


def test_a_linked_table_still_lists_the_functions_that_it_cannot_hold(tmp_path):
    odd = r"""asm(".text; .global odd; .type odd, %function; odd: .cfi_startproc;"
        "sub sp, sp, 1 << 23; .cfi_def_cfa_offset 1 << 23; b .; .cfi_endproc; .size odd, 8");"""
    firmware = Firmware(
        source=SOURCE + odd,
        cflags=COMPACT,
        ldflags=("-Wl,--build-id,-u,odd",),
        after_text="",
        last="INCLUDE unspool-compact.ld",
    )
    unspool("link", "--", *firmware.link_command(tmp_path))
    findings = checked(tmp_path / "image.elf")[1]
    assert findings["compact-loses"]["functions"] == ["odd: an offset is too large"]


@pytest.mark.parametrize("target", ["cortex-m4", "x86_64"])
def test_a_stripped_image_is_judged_by_its_linked_tables(target, tmp_path):
    """The CFI that they were made from is gone, and so are the symbols that bound them."""
    source = '__attribute__((section(".ramfunc"))) KEEP void in_ram(void) { sink++; }'
    image = SmallImage(target, compact=True, source=source, calls="in_ram()").build(tmp_path)
    run(tool(target, "strip"), "-R", ".eh_frame", image)
    report, findings = checked(image)
    assert (findings, report["coverage"] > 0.99) == ({}, True)
    patch(image, ".text", 0, bytes(4))
    assert list(checked(image)[1]) == ["stale"]


def test_strict_fails_on_a_warning(tmp_path):
    image = Firmware(ldflags=("-Wl,--eh-frame-hdr", "-Wl,--build-id=none")).build(tmp_path)
    assert (checked(image)[0]["ok"], checked(image, "--strict")[0]["ok"]) == (True, False)
    assert checked(Firmware().build(tmp_path), "--strict")[0]["ok"]


def test_another_owners_note_of_the_same_type_is_no_build_id(tmp_path):
    note = r"""__asm__(".pushsection .note.Xen, \"a\", %note; .long 4, 4, 3; .asciz \"Xen\"\n"
        ".long 0x12345678; .popsection");"""
    first = ".note.Xen : { KEEP(*(.note.Xen)) }"
    image = Firmware(source=Firmware.source + note, before_text=first).build(tmp_path)
    notes = run(tool("aarch64", "readelf"), "-n", image).stdout
    assert notes.index("Xen") < notes.index(f"Build ID: {checked(image)[0]['build_id']}")
