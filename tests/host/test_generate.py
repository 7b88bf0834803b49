"""`unspool unwind`, `names` and `link` as commands. tests/oracle checks the rows themselves."""

import random
import re
import struct
import sys

import pytest
from support import ARCHS, ROOT, elf_of, program_of, readelf, run, system_library, tool, unspool
from support.firmware import PLAIN_SOURCE, SOURCE, Firmware
from support.trace import symbols_of
from unspool import cli

NO_TABLES = ("-fno-asynchronous-unwind-tables", "-fno-unwind-tables")
COMPACT = {
    "cflags": ("-fasynchronous-unwind-tables", "-DIMAGE=UNSPOOL_THIS_IMAGE_COMPACT"),
    "after_text": "",
    "last": "INCLUDE unspool-compact.ld",
}


def look_up(arch, command, image, addresses, *options):
    """What the device's own reader finds in the generated table."""
    table = image.with_name("table.bin")
    unspool(command, image, "-o", table, *options)
    lines = "".join(f"{address}\n" for address in addresses)
    return run(program_of("host", f"rows-{arch}"), table, input=lines).stdout.split("\n")[:-1]


def assemble(arch, text, folder, *options):
    (folder / "a.s").write_text(text)
    flags = ["-nostdlib", "-static", "-Wl,-e,0", *options]
    run(tool(arch, "gcc"), *flags, folder / "a.s", "-o", folder / "a.elf")
    return folder / "a.elf"


@pytest.mark.parametrize("library", ["libc.so.6", "libstdc++.so.6"])
@pytest.mark.parametrize("arch", ARCHS)
def test_names_agree_with_nm_and_take_at_most_60_percent(arch, library, tmp_path):
    image = tmp_path / library
    image.symlink_to(system_library(arch, library))
    listing = run(tool(arch, "nm"), "-DS", "--defined-only", "--without-symbol-versions", image)
    aliases = {}
    for start, size, name in re.findall(r"^(\w+) (\w+) [TWi] (.*)", listing.stdout, re.M):
        aliases.setdefault((int(start, 16), int(size, 16)), set()).add(name)
    assert len(aliases) > 2000

    found = look_up(arch, "names", image, [start + size - 1 for start, size in aliases])
    shown = [line.rpartition("+") for line in found]
    assert [int(offset) for _, _, offset in shown] == [size - 1 for _, size in aliases]
    for (name, _, _), names in zip(shown, aliases.values(), strict=True):
        assert (
            set(name.split("|")) <= names
            or " more" in name
            or any(n.startswith("_Z") for n in names)
        )
    plain = sum(len(name) + 4 for name, _, _ in shown)
    assert (tmp_path / "table.bin").stat().st_size <= 0.6 * plain

    starts = {start for start, _ in aliases}
    gaps = [start + size for start, size in aliases if start + size not in starts]
    assert set(look_up(arch, "names", image, gaps)) == {""}


LONG_NAME = "AVeryLongClassNameThatGoesOnAndOnAndOnAndOnForEverAndEverAndEverAndEver"
CPP = """
namespace net { namespace { template <class T, int N> struct Ring {
    __attribute__((noinline)) int push(T x) volatile { return last = x + N; }
    __attribute__((noinline)) int operator<<(T x) volatile { return last = x * N; }
    int last; }; } }
struct LONG_NAME { int method_name(); };
int LONG_NAME::method_name() { return 3; }
volatile net::Ring<unsigned long, 8> ring;
extern "C" {
static __attribute__((noinline, used)) int file_local(int n) { return n * ring.last; }
__attribute__((cold, noinline)) int complain(int n) { return ring.last = n; }
int Default_Handler(int n) { return ring.push(n) + (ring << n); }
int ADC(int) __attribute__((weak, alias("Default_Handler")));
int __internal_puts(int n) { return n + 77; }
int puts_(int) __attribute__((weak, alias("__internal_puts")));
}
int split(int n) { if (n == 5) return complain(n) * complain(n + 1) + file_local(n); return n; }
asm(".text; .balign 16; bare_label: .cfi_startproc; nop; ret; .cfi_endproc; no_fde: nop; ret;"
    ".type \\"new\\tline\\", @function; \\"new\\tline\\": ret; .size \\"new\\tline\\", 1");
"""


def test_static_functions_aliases_cold_parts_and_cpp_come_out_right(tmp_path):
    flags = ["-O2", "-fno-ipa-sra", "-fno-ipa-cp", "-nostdlib", "-static", "-Wl,-e,0", "-xc++", "-"]
    run("g++", *flags, "-o", tmp_path / "a.elf", input=CPP.replace("LONG_NAME", LONG_NAME))
    listing = run("nm", "-n", tmp_path / "a.elf").stdout
    starts = {int(address, 16) for address in re.findall(r"^(\w+) [tTW] ", listing, re.M)}
    assert {
        name.removesuffix("+0") for name in look_up("x86_64", "names", tmp_path / "a.elf", starts)
    } == {
        "net::Ring<>::push",
        "net::Ring<>::operator<<",
        "..." + f"{LONG_NAME}::method_name"[-76:],
        *("file_local", "complain", "Default_Handler", "puts_", "split", "split.cold"),
        *("bare_label", "", "new?line"),
    }


@pytest.mark.parametrize("arch", ARCHS)
def test_debug_frame_serves_as_well_as_eh_frame_and_beside_it(arch, tmp_path):
    image = Firmware(arch, cflags=(*NO_TABLES, "-g")).build(tmp_path)
    rows = list(readelf.rows(arch, image))
    own = symbols_of(arch, image)["second"]
    assert own in {row.start for row in rows}
    assert (
        f"pc={own:016x}" in run(tool(arch, "readelf"), "-wf", image).stdout.split(".debug_frame")[1]
    )
    found = look_up(arch, "unwind", image, [row.start for row in rows if row.start > 0x1000])
    assert [line.split()[1] for line in found] == [f"cfa={r.cfa}" for r in rows if r.start > 0x1000]


def test_the_fde_of_a_discarded_function_does_not_cover_code_at_address_0(tmp_path):
    unused = "int unused(int n) { volatile char b[999]; b[n] = 1; return first(n) + b[1]; }"
    vectors = ".boot : { LONG(0) LONG(0) *(.text._start) *(.text.first) }"
    firmware = Firmware(
        source=PLAIN_SOURCE + unused, cflags=(*NO_TABLES, "-g"), base=0, before_text=vectors
    )
    image = firmware.build(tmp_path)
    assert any(row.start == 0 for row in readelf.rows("aarch64", image, with_discarded=True))
    assert look_up("aarch64", "unwind", image, [0, 4, symbols_of("aarch64", image)["first"]]) == [
        *["ERR_NATIVE_LOOKUP_RANGE"] * 2,
        "ra=30 cfa=31+0 30=s",
    ]


ODD_FRAMES = """
.macro function name, cfi:vararg
\\name: .cfi_startproc; \\cfi; nop; .cfi_endproc; .type \\name, @function; .size \\name, 1
.endm
function in_rbx, .cfi_def_cfa %rbx, 16
function arithmetic, .cfi_escape 0x0f, 4, 0x77, 8, 0x31, 0x22
function too_large, .cfi_def_cfa_offset 1 << 23
function realigned, .cfi_escape 0x0f, 3, 0x76, 0x78, 0x06, 0x10, 6, 2, 0x76, 0
function offset_of_6, .cfi_escape 0x0f, 2, 0x77, 0x06
"""


def test_what_a_table_cannot_hold_is_listed_and_marked(tmp_path):
    image = assemble("x86_64", ODD_FRAMES, tmp_path)
    warnings = unspool("unwind", image, "-o", tmp_path / "a.bin").stderr
    assert re.findall(r"may stop at (\w+)", warnings) == ["in_rbx", "arithmetic", "too_large"]
    assert (
        "in_rbx" not in unspool("unwind", image, "-o", tmp_path / "a.bin", "--keep", "rbx").stderr
    )
    first = symbols_of("x86_64", image)["in_rbx"]
    assert look_up("x86_64", "unwind", image, range(first, first + 5)) == [
        "ra=16 cfa=3+16 16=c-8",
        *["ERR_NATIVE_STACK_DELTA_INVALID"] * 2,
        "ra=16 cfa=exp 6=exp 16=c-8",
        "ra=16 cfa=7+6 16=c-8",
    ]


def test_many_different_frames_long_functions_and_far_apart_sections(tmp_path):
    generator, lines = random.Random(1), []
    for n in range(2500):
        lines += ['.section .far, "ax"' if n % 100 == 7 else ".text", ".cfi_startproc"]
        for _ in range(generator.randrange(1, 5)):
            size = generator.choice([1, 2, 62, 63, 64, 511, 1086, 1087, 3000])
            lines += [f".skip {size}", f".cfi_def_cfa_offset {8 * generator.randrange(1, 2000)}"]
        lines += ["nop", ".cfi_endproc", f".skip {generator.choice([0, 0, 5, 2000])}"]
    image = assemble(
        "x86_64", "\n".join([*lines, ""]), tmp_path, "-Wl,--section-start=.far=0x60000000"
    )
    expected = {a: str(r) for r in readelf.rows("x86_64", image) for a in (r.start, r.end - 1)}
    assert look_up("x86_64", "unwind", image, expected, "--no-derive") == list(expected.values())


@pytest.mark.parametrize("clang", [False, True])
@pytest.mark.parametrize("arch", ARCHS)
def test_link_adds_tables_without_moving_the_code(arch, clang, tmp_path):
    """.bss is after the tables, so the code's bytes do change, and the fingerprint must follow."""
    command = Firmware(arch, clang, **COMPACT).link_command(tmp_path)
    run(*command)
    before = symbols_of(arch, tmp_path / "image.elf")
    unspool("link", "--", *command)
    after = symbols_of(arch, tmp_path / "image.elf")
    assert after["first"] == before["first"] and after["sink"] > before["sink"]
    assert unspool("check", tmp_path / "image.elf").stdout.endswith("names\n\npassed\n")


@pytest.mark.parametrize(
    ("clang", "flags"), [(False, COMPACT["cflags"]), (True, (*COMPACT["cflags"], *NO_TABLES, "-g"))]
)
def test_link_works_in_the_upper_half(clang, flags, tmp_path):
    discard = "/DISCARD/ : { *(.eh_frame) }" * clang
    names = "-UIMAGE", "-DIMAGE=UNSPOOL_THIS_IMAGE_COMPACT,UNSPOOL_THIS_IMAGE_NAMES"
    options = COMPACT | {"cflags": (*flags, *names), "before_text": discard}
    unspool(
        "link",
        "--",
        *Firmware(clang=clang, base=0xFFFF000000080000, **options).link_command(tmp_path),
    )
    start = symbols_of("aarch64", tmp_path / "image.elf")["second"]
    assert look_up("aarch64", "names", tmp_path / "image.elf", [start + 4]) == ["second+4"]
    assert look_up("aarch64", "unwind", tmp_path / "image.elf", [start]) == ["ra=30 cfa=31+0 30=s"]


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ({"before_text": "INCLUDE unspool-tables.ld", "last": ""}, "moved the code"),
        ({"last": ""}, "no place for the tables"),
        ({"ldflags": ("-s",)}, "strip it after the link"),
        (
            {
                "source": SOURCE + "void missing(void); void (*p)(void) = missing;",
                "ldflags": ("-Wl,-u,p",),
            },
            "the link failed",
        ),
    ],
)
def test_a_link_that_fails_says_why_and_leaves_no_image(mistake, message, tmp_path):
    command = Firmware(**mistake).link_command(tmp_path)
    done = unspool("link", "--unwind", "--", *command, check=False)
    assert (done.returncode, message in done.stderr.splitlines()[-1]) == (2, True)
    assert not (tmp_path / "image.elf").exists()


def test_the_makefile_recipes_in_the_manual(tmp_path):
    cc, *flags, objects, library, _, _ = Firmware(**COMPACT).link_command(tmp_path)
    variables = [f"CC={cc}", f"LDFLAGS={' '.join(flags)}", f"OBJECTS={objects} {library}"]
    variables.append(f"UNSPOOL={ROOT}/scripts/gen_tables.py")
    recipes = re.findall(r"```make\n(.*?)```", (ROOT / "docs/tables.md").read_text(), re.S)
    assert len(recipes) == 2
    # The second recipe links only twice, so nothing that the code refers to may follow the tables.
    script = tmp_path / "image.ld"
    bss = ".bss : { *(.bss .bss.*) }"
    script.write_text(
        script.read_text().replace(bss, "").replace(COMPACT["last"], bss + COMPACT["last"])
    )
    for recipe in recipes:
        (tmp_path / "Makefile").write_text(recipe)
        (tmp_path / "firmware.elf").unlink(missing_ok=True)
        run("make", *variables, cwd=tmp_path)
        assert unspool("check", tmp_path / "firmware.elf").stdout.endswith("\npassed\n")


def changed(data, offset, new):
    return data[:offset] + new + data[offset + len(new) :]


BAD_FILES = {
    "not an ELF file": lambda data: b"#!/bin/sh\n",
    "not an ELF": lambda data: b"",
    "damaged or cut short": lambda data: data[:30],
    "cut short": lambda data: data[: len(data) // 2],
    "big-endian": lambda data: changed(data, 5, b"\x02"),
    "EM_PPC64 is not a supported machine": lambda data: changed(data, 18, struct.pack("<H", 21)),
    "not a linked image": lambda data: changed(data, 16, struct.pack("<H", 1)),
}


def assert_refused(message, command, image, folder):
    output = folder / "kept.c"
    output.write_text("as it was")
    before = set(folder.iterdir())
    done = unspool(command, image, *["-o", output] * (command != "check"), check=False)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1), done.stderr
    assert message in done.stderr and str(image) in done.stderr
    assert (output.read_text(), set(folder.iterdir())) == ("as it was", before)


@pytest.mark.parametrize("command", ["unwind", "names", "check"])
@pytest.mark.parametrize("message", BAD_FILES)
def test_a_bad_file_gets_one_line_and_no_output(command, message, tmp_path):
    (tmp_path / "bad").write_bytes(BAD_FILES[message](elf_of("aarch64", "demo-irq").read_bytes()))
    assert_refused(message, command, tmp_path / "bad", tmp_path)


@pytest.mark.parametrize("length_at", [-4, 7])  # the vendor's subsection, and the file's within it
def test_arm_attributes_with_no_length_are_refused(length_at, tmp_path):
    data = elf_of("cortex-m4", "demo-irq").read_bytes()
    at = data.rindex(b"aeabi\0\x01") + length_at
    (tmp_path / "bad").write_bytes(changed(data, at, bytes(4)))
    assert_refused("attributes section is damaged", "check", tmp_path / "bad", tmp_path)


def test_a_file_that_lacks_what_the_command_needs(tmp_path):
    image = Firmware(source=PLAIN_SOURCE, cflags=NO_TABLES).build(tmp_path)
    assert_refused("no call frame information", "unwind", image, tmp_path)
    assert_refused("No such file", "unwind", tmp_path / "absent", tmp_path)
    assert_refused("Is a directory", "check", tmp_path, tmp_path)

    image = Firmware().build(tmp_path)
    unspool("unwind", image, "-o", tmp_path / "whole.bin")
    run(tool("aarch64", "strip"), image)
    assert_refused("no function symbols", "names", image, tmp_path)
    unspool("unwind", image, "-o", tmp_path / "stripped.bin")
    assert (tmp_path / "stripped.bin").read_bytes() == (tmp_path / "whole.bin").read_bytes()

    for options, message in [
        (["-o", tmp_path / "a.txt"], "must end in .bin"),
        (["-o", tmp_path / "absent/a.c"], "there is no folder"),
        (["-o", tmp_path / "a.c", "--keep", "rbx"], "--keep takes one of x19"),
    ]:
        assert message in unspool("unwind", image, *options, check=False).stderr


def test_no_damage_gives_a_traceback(tmp_path, monkeypatch, capsys):
    image = Firmware(source=PLAIN_SOURCE, ldflags=("-Wl,--eh-frame-hdr,-n",)).build(tmp_path)
    whole, generator, statuses = image.read_bytes(), random.Random(1), set()
    monkeypatch.setattr(cli.gc, "disable", lambda: None)
    for _ in range(300):
        data = bytearray(whole)
        for _ in range(generator.randrange(1, 6)):
            data[generator.randrange(len(data))] = generator.choice([0, 1, 0x7F, 0x80, 0xFF])
        image.write_bytes(data)
        for words in (
            ["unwind", "-o", f"{tmp_path}/a.bin"],
            ["names", "-o", f"{tmp_path}/a.c"],
            ["check"],
        ):
            monkeypatch.setattr(sys, "argv", ["unspool", *words, str(image)])
            status = cli.main()
            statuses.add(status)
            assert capsys.readouterr().err.count("\n") == 1 or status != 2
    assert statuses == {0, 1, 2}
