"""`unspool check` and `unspool link`, on images that save outlines."""

import pytest
from support import (
    COMPILERS,
    ROOT,
    TARGETS,
    archive_of,
    built,
    cpu_flags,
    elf_of,
    run,
    tool,
    unspool,
)
from support.small_image import checked
from support.tiny import TARGET, TRACE, assert_trace, copy_of_tiny, decoded, link_tiny, symbols


def tiny(folder, *changes):
    """A change is an edit, or a flag."""
    edits = (change for change in changes if isinstance(change, tuple))
    flags = (change for change in changes if isinstance(change, str))
    return link_tiny(copy_of_tiny(folder, *edits), *flags)


def test_a_correct_image_is_asked_for_no_tables(tmp_path):
    image = tiny(tmp_path / "tiny")
    report, findings = checked(image, "--strict")
    assert (findings, report["coverage"], report["unwound_by"]) == ({}, 1, "host")
    # GCC describes no Thumb-1 epilogue.
    assert {row["outcome"] for row in report["wrong_cfi"]} == {"mended"}
    assert "compact" not in unspool("check", image).stdout


@pytest.mark.parametrize("compiler", COMPILERS)
@pytest.mark.parametrize("target", TARGETS)
def test_the_demo_passes_and_only_its_boards_own_code_is_named(target, compiler):
    report, findings = checked(elf_of(target + compiler, "demo-outline"))
    assert (report["ok"], report["unwound_by"], set(findings) - {"no-cfi"}) == (True, "host", set())
    named = [name for finding in findings.values() for name in finding["functions"]]
    assert all(name.startswith(("board_", "Default_Handler")) for name in named)


def before_config(text):
    return "crash.c", "static const unspool_config", f"{text}\nstatic const unspool_config"


def member(text):
    return "crash.c", ".image_count = 1,", f".image_count = 1, {text},"


def variable(kind):
    return "crash.c", f"static const {kind}", kind


def assembly(code):
    """A function that `on_tick` calls."""
    lines = f".pushsection .text;.thumb_func;.type odd,%function;odd:{code};.size odd,.-odd"
    text = f'__asm__("{lines};.popsection");\nvoid odd(void);\nvoid on_tick(void)\n{{ odd();'
    return "main.c", "void on_tick(void)\n{", text


def fragment(name):
    return "tiny.ld", "flash/unspool-outline.ld", name


IN_RAM = [
    ("main.c", "static NOINLINE void poll", 'NOINLINE __attribute__((section(".fast"))) void poll'),
    ("tiny.ld", "*(.data .data.*)", "*(.data .data.*) fast = .; *(.fast) fast_end = .;"),
]
TWO_IMAGES = [
    (
        *("crash.c", "static const unspool_image image = {UNSPOOL_THIS_IMAGE_OUTLINED};"),
        "extern const char fast[], fast_end[];\nstatic const unspool_image images[] = "
        "{{UNSPOOL_THIS_IMAGE_OUTLINED}, {.code = UNSPOOL_RANGE(fast, fast_end), "
        ".build_id = UNSPOOL_RANGE(unspool_build_id_start, unspool_build_id_end)}};",
    ),
    ("crash.c", "&image,\n    .image_count = 1", "images,\n    .image_count = 2"),
]
ROOT_REGION = "int main(void); unspool_region root = UNSPOOL_ROOT(main);"
ROOTED = [before_config(ROOT_REGION), member(".regions = &root, .region_count = 1")]
NO_ID = (
    "crash.c",
    "UNSPOOL_THIS_IMAGE_OUTLINED",
    ".code = {0x40, UNSPOOL_ADDRESS(unspool_code_end)}",
)
WITH_TABLES = [("crash.c", "_IMAGE_OUTLINED", "_IMAGE"), fragment("flash/unspool.ld")]
WITH_TABLES += ["-include", "unspool/gcc_eh_frame.h", "-Wl,--eh-frame-hdr"]
ROOMY = [("tiny.ld", "16K", "256K"), ("tiny.ld", "4K - 256", "12K"), ("tiny.ld", "0f00", "3f00")]
SILENT = "board.c", "unspool_fault_entry, unspool_fault_entry", "reset, reset"
NO_ASSERT = "main.c", "UNSPOOL_OUTLINE_ASSERT(", "(void)("
LOOSE_STORE = [
    (
        *("crash.c", "UNSPOOL_PINNED_STORE(store, 256);"),
        '__attribute__((section(".noinit"))) char ram[256];\nstatic const unspool_store store = '
        "{.medium = unspool_retained_ram, .size = sizeof ram, .ram = ram};",
    ),
    ("tiny.ld", "INCLUDE unspool-store.ld", ".noinit (NOLOAD) : { *(.noinit) } > RAM AT> RAM"),
]
LOST_SP = "push {r4, lr};mov sp, r0;bl main;pop {r4, pc}"
SIGNAL = ".cfi_startproc;.cfi_signal_frame;push {r4, lr};.cfi_def_cfa_offset 8;.cfi_offset lr, -4;"
SIGNAL += "push {r5, r6};%sbl main;b .;.cfi_endproc"

# A finding, its severity, what it names, words of its cure, and the changes before and after
# following that. With none after, the cure is the example as it is.
CURES = [
    ("no-build-id", "error", "", "-Wl,--build-id", ["-Wl,--build-id=none"], []),
    ("no-build-id", "error", "", "UNSPOOL_THIS_IMAGE_OUTLINED", [NO_ID], []),
    ("no-debug-info", "warning", "", "with -g", ["-g0"], []),
    ("no-debug-info", "warning", "", "without -gsplit-dwarf", ["-gsplit-dwarf"], []),
    ("config-not-const", "warning", "config:", "const", [variable("unspool_config")], []),
    ("config-not-const", "warning", "image:", "const", [variable("unspool_image")], []),
    ("config-not-const", "warning", "stack:", "const", [variable("unspool_stack")], []),
    (
        "config-not-const",
        "warning",
        "root:",
        "const",
        ROOTED,
        [*ROOTED, ("crash.c", "unspool_region root", "const unspool_region root")],
    ),
    ("config-incomplete", "error", "", "image_count", [("crash.c", ".image_count = 1,", "")], []),
    ("config-incomplete", "error", "", "stack_count", [("crash.c", ".stack_count = 1,", "")], []),
    ("code-outside", "warning", "poll_sensor", "another image", IN_RAM, IN_RAM + TWO_IMAGES),
    (
        "unused-unwinder",
        "warning",
        "",
        "no fallbacks",
        [member(".fallbacks = UNSPOOL_ALL_FALLBACKS")],
        [],
    ),
    ("unused-unwinder", "warning", "", "_OUTLINED", WITH_TABLES + ROOMY, []),
    ("unused-unwinder", "warning", "", "--gc-sections", ["-Wl,--no-gc-sections", *ROOMY], []),
    ("unused-eh-frame", "warning", "", "unspool-outline.ld", [fragment("flash/unspool.ld")], []),
    (
        "hardfault-unreported",
        "error",
        "",
        "in that slot",
        [SILENT, "-Wl,-u,unspool_fault_entry"],
        [],
    ),
    ("hardfault-unreported", "error", "", "--undefined", [SILENT, NO_ASSERT], []),
    ("store-moves", "warning", "", "UNSPOOL_PINNED_STORE", LOOSE_STORE, []),
    ("store-small", "warning", "", "at least 256", [("crash.c", "store, 256", "store, 128")], []),
    (
        "undeclared-stub",
        "warning",
        "odd",
        ".cfi_undefined lr",
        [assembly(LOST_SP)],
        [assembly(f".cfi_startproc;.cfi_undefined lr;{LOST_SP};.cfi_endproc")],
    ),
    (
        "wrong-cfi",
        "warning",
        "odd",
        ".cfi directives",
        [assembly(SIGNAL % "")],
        [assembly(SIGNAL % ".cfi_def_cfa_offset 16;")],
    ),
]


@pytest.mark.parametrize(
    ("name", "severity", "subject", "cure", "before", "after"),
    CURES,
    ids=[f"{case[0]}: {case[2] or case[3]}" for case in CURES],
)
def test_a_finding_goes_once_its_cure_is_followed(
    name, severity, subject, cure, before, after, tmp_path
):
    findings = checked(tiny(tmp_path / "before", *before))[1]
    assert {key: finding["severity"] for key, finding in findings.items()} == {name: severity}
    assert subject in "\n".join(findings[name]["details"] or findings[name]["functions"])
    assert cure in findings[name]["cure"]
    assert not after or checked(tiny(tmp_path / "after", *after))[1] == {}


def test_code_in_ram_is_lost_from_a_trace_until_that_cure_is_followed(tmp_path):
    assert "on_tick" not in decoded(tiny(tmp_path / "before", *IN_RAM)).partition("guess")[0]
    assert_trace(decoded(tiny(tmp_path / "after", *IN_RAM, *TWO_IMAGES)), TRACE)


def test_code_whose_rows_the_host_derives_is_covered(tmp_path):
    report, findings = checked(
        tiny(tmp_path / "tiny", assembly("push {r4, lr};bl main;pop {r4, pc}"))
    )
    assert (findings, report["derived"]["added"]) == ({}, ["odd"])


def test_a_stripped_file_fails_for_that_alone(tmp_path):
    image = tiny(tmp_path / "tiny")
    run(tool(TARGET, "strip"), image)
    report, findings = checked(image)
    assert (report["ok"], list(findings)) == (False, ["no-debug-info"])


def test_an_image_that_also_walks_is_held_to_its_tables(tmp_path):
    call = (
        "unspool_regs regs; unspool_regs_capture(&regs); unspool_print_backtrace(&config, &regs);"
    )
    walks = [("crash.c", "return has_crashed;", f"{call} return has_crashed;"), *ROOMY]
    walks += [member(".fallbacks = UNSPOOL_ALL_FALLBACKS")]
    report, findings = checked(tiny(tmp_path / "right", *walks, *WITH_TABLES))
    assert (findings, report["unwound_by"]) == ({}, "device")
    findings = checked(tiny(tmp_path / "wrong", *walks, *WITH_TABLES[:2], "-Wl,--eh-frame-hdr"))[1]
    assert "parse_packet" in findings["no-cfi"]["functions"]


@pytest.mark.parametrize("clang", [False, True])
def test_tables_are_not_called_unused_where_a_walk_may_have_been_inlined(clang, tmp_path):
    folder = copy_of_tiny(tmp_path / "tiny", *WITH_TABLES[:2], *ROOMY)
    assert "unused-unwinder" in checked(link_tiny(folder, clang=clang))[1]
    assert "unused-unwinder" not in checked(link_tiny(folder, "-flto", clang=clang))[1]


def test_an_entry_that_the_linker_dropped_because_nothing_installs_it(tmp_path):
    source = """#include <unspool/fault.h>
        static const unspool_image image = {UNSPOOL_THIS_IMAGE_OUTLINED};
        static const unspool_stack stack = {.range = {0x20000000, 0x20001000}};
        static const unspool_config config = {&image, 1, &stack, 1};
        UNSPOOL_OUTLINE_ON_FAULT(.config = &config);
        void _start(void) { %s; for (;;); }"""
    script = "SECTIONS { . = 0x10000; .text : { *(.text*) } .rodata : { *(.rodata* .srodata*) }"
    (tmp_path / "image.ld").write_text(
        f"{script} .bss : {{ *(.bss* .sbss*) }} INCLUDE unspool-outline.ld }}"
    )
    cc = [tool("riscv32", "gcc"), *cpu_flags("riscv32"), "-Os", "-g", "-ffreestanding", "-nostdlib"]
    cc += [f"-I{ROOT}/{part}/include" for part in ("core", "port", "arch/riscv")]
    cc += [
        "-ffunction-sections",
        f"-L{ROOT}/port",
        "-Timage.ld",
        "-Wl,--build-id,--gc-sections,-e,_start",
    ]
    cc += [
        "main.c",
        built("riscv32", "unspool_fault") / "port/libunspool_fault.a",
        archive_of("riscv32"),
    ]

    def findings(boot):
        (tmp_path / "main.c").write_text(source % boot)
        run(*cc, "-o", "image.elf", cwd=tmp_path)
        return checked(tmp_path / "image.elf")[1]

    (found,) = findings("").values()
    assert (found["id"], found["severity"]) == ("entry-not-installed", "error")
    assert findings("unspool_fault_install()") == {}


def test_a_link_through_the_tool_adds_nothing(tmp_path):
    def flash(launcher):
        image = link_tiny(folder, "-Wl,--build-id=0x0123456789abcdef", launcher=launcher)
        run(tool(TARGET, "objcopy"), "-O", "binary", image, tmp_path / "flash.bin")
        return (tmp_path / "flash.bin").read_bytes(), symbols(image)

    folder = copy_of_tiny(tmp_path / "tiny")
    assert flash([ROOT / ".venv/bin/unspool", "link", "--"]) == flash([])
