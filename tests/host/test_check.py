"""`unspool check`, on images made with each of the usual mistakes."""

import json
import re
import struct

import pytest
from elftools.elf.elffile import ELFFile
from support import ARCHS, elf_of, run, section_range, system_library, tool, unspool
from support.firmware import PLAIN_SOURCE, SOURCE, Firmware

NO_TABLES = ("-fno-asynchronous-unwind-tables", "-fno-unwind-tables")
COMPACT = ("-fasynchronous-unwind-tables", "-DIMAGE=UNSPOOL_THIS_IMAGE_COMPACT")
SYMBOLS = (
    "INCLUDE unspool-image.ld\nunspool_eh_frame_hdr_start = 0; unspool_eh_frame_hdr_end = 0;\n"
)
FOLDED = """.constants : { unspool_eh_frame_start = .; KEEP(*(.eh_frame)) unspool_eh_frame_end = .;
    KEEP(*(.eh_frame_hdr)) *(.rodata.*) }\n"""


def checked(image, *options):
    done = unspool("check", "--json", image, *options, check=False)
    report = json.loads(done.stdout)
    assert (done.returncode, done.stderr) == (0 if report["ok"] else 1, "")
    return report, {finding["id"]: finding for finding in report["findings"]}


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


@pytest.mark.parametrize(
    ("mistake", "severity", "finding", "cure"),
    [
        (
            {"source": PLAIN_SOURCE, "cflags": NO_TABLES},
            *("error", "no-tables", "-fasynchronous-unwind-tables"),
        ),
        (
            {"source": PLAIN_SOURCE, "cflags": (*NO_TABLES, "-g")},
            *("error", "not-loaded", "unspool_add_tables"),
        ),
        ({"cflags": NO_TABLES}, "warning", "no-cfi", "-fasynchronous-unwind-tables"),
        ({"cflags": (*NO_TABLES, "-g")}, "warning", "no-cfi", "-fasynchronous-unwind-tables"),
        (
            {"before_text": "/DISCARD/ : { *(.eh_frame) }"},
            *("error", "dropped", "INCLUDE unspool.ld"),
        ),
        (
            {"source": PLAIN_SOURCE, "after_text": "", "last": "INCLUDE unspool-compact.ld"},
            *("error", "not-loaded", "INCLUDE unspool.ld"),
        ),
        ({"after_text": SYMBOLS + FOLDED}, "warning", "folded", "INCLUDE unspool.ld"),
        (
            {
                "before_text": ".eh_frame : { KEEP(*(.eh_frame)) }",
                "source": PLAIN_SOURCE,
                "after_text": "unspool_eh_frame_start = .; unspool_eh_frame_end = .;",
            },
            *("error", "misplaced", "remove any other mention"),
        ),
        ({"ldflags": ("-Wl,--no-eh-frame-hdr",)}, "warning", "no-header", "--eh-frame-hdr"),
        ({"ldflags": ("-Wl,--build-id=none",)}, "warning", "no-build-id", "--build-id"),
        ({"cflags": COMPACT}, "error", "not-generated", "unspool_add_tables"),
        (
            {"before_text": ".fast : { *(.text.third) }"},
            *("warning", "code-outside", "unspool_code_start"),
        ),
    ],
)
@pytest.mark.parametrize("clang", [False, True])
def test_each_mistake_is_found_with_its_cure(mistake, severity, finding, cure, clang, tmp_path):
    report, findings = checked(Firmware(clang=clang, **mistake).build(tmp_path))
    assert findings[finding]["severity"] == severity
    assert cure in findings[finding]["cure"]
    assert report["ok"] == (severity == "warning")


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


def test_epilogues_without_cfi_are_listed(tmp_path):
    """Synchronous tables are what clang 14 wrote for aarch64, whatever it was asked."""
    flags = ("-fno-asynchronous-unwind-tables", "-funwind-tables")
    _, findings = checked(Firmware(clang=True, cflags=flags).build(tmp_path))
    assert set(findings["no-epilogue-cfi"]["functions"]) >= {"first", "second", "third"}


@pytest.mark.parametrize(("offset", "severity"), [(4, "warning"), (8, "error"), (16, "error")])
def test_a_wrong_header(offset, severity, tmp_path):
    image = Firmware().build(tmp_path)
    patch(image, ".eh_frame_hdr", offset, struct.pack("<i", 3))
    assert checked(image)[1]["wrong-header"]["severity"] == severity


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
    assert findings["no-cfi"]["functions"] == ["irq_entry"]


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
