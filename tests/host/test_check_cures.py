"""Every finding of `unspool check` appears for its mistake, and goes once its cure is followed."""

import re
from dataclasses import replace

import pytest
from support import ROOT, run, unspool
from support.firmware import PLAIN_SOURCE, Firmware
from support.small_image import SmallImage, checked, eh_frame_flags

FLAG, FRAGMENT = "-fasynchronous-unwind-tables", "INCLUDE unspool.ld"
NO_TABLES = ("-fno-asynchronous-unwind-tables", "-fno-unwind-tables")
BOUNDS = "INCLUDE unspool-image.ld\nunspool_eh_frame_hdr_start = 0; unspool_eh_frame_hdr_end = 0;\n"
FOLDED = """.constants : { unspool_eh_frame_start = .; KEEP(*(.eh_frame)) unspool_eh_frame_end = .;
    KEEP(*(.eh_frame_hdr)) *(.rodata.*) }\n"""
COMPACT = {"after_text": "", "last": "INCLUDE unspool-compact.ld"}
COMPACT["cflags"] = ("-g", "-DIMAGE=UNSPOOL_THIS_IMAGE_COMPACT")

# A finding, its severity, words of its cure, and the mistake. Firmware's defaults follow the cure.
OF_THE_LINK = [
    ("no-tables", "error", FLAG, {"source": PLAIN_SOURCE, "cflags": NO_TABLES}),
    ("not-loaded", "error", FLAG, {"source": PLAIN_SOURCE, "cflags": (*NO_TABLES, "-g")}),
    ("not-loaded", "error", FRAGMENT, COMPACT | {"source": PLAIN_SOURCE, "cflags": (FLAG,)}),
    ("no-cfi", "warning", FLAG, {"cflags": NO_TABLES}),
    ("no-cfi", "warning", FLAG, {"cflags": (*NO_TABLES, "-g")}),
    ("dropped", "error", "remove any other", {"before_text": "/DISCARD/ : { *(.eh_frame) }"}),
    ("folded", "warning", FRAGMENT, {"after_text": BOUNDS + FOLDED}),
    (
        *("misplaced", "error", "remove any other mention"),
        {
            "before_text": ".eh_frame : { KEEP(*(.eh_frame)) }",
            "source": PLAIN_SOURCE,
            "after_text": "unspool_eh_frame_start = .; unspool_eh_frame_end = .;",
        },
    ),
    ("no-header", "warning", "--eh-frame-hdr", {"ldflags": ("-Wl,--no-eh-frame-hdr",)}),
    ("no-build-id", "warning", "--build-id", {"ldflags": ("-Wl,--build-id=none",)}),
]


@pytest.mark.parametrize("clang", [False, True])
@pytest.mark.parametrize(
    ("name", "severity", "cure", "mistake"), OF_THE_LINK, ids=[case[0] for case in OF_THE_LINK]
)
def test_a_mistake_in_the_link(name, severity, cure, mistake, clang, tmp_path):
    firmware = Firmware(clang=clang, **mistake)
    report, findings = checked(firmware.build(tmp_path))
    assert (findings[name]["severity"], report["ok"]) == (severity, severity == "warning")
    assert cure in findings[name]["cure"]
    assert checked(Firmware(clang=clang, source=firmware.source).build(tmp_path))[1] == {}


def test_wrong_header(tmp_path):
    """lld miscalculates the header's pointer if .eh_frame does not start its output section."""
    script = """.eh_frame_hdr : { unspool_eh_frame_hdr_start = .; KEEP(*(.eh_frame_hdr))
        unspool_eh_frame_hdr_end = .; }
        .constants : { QUAD(0) unspool_eh_frame_start = .; KEEP(*(.eh_frame))
        unspool_eh_frame_end = .; }
        INCLUDE unspool-image.ld"""
    findings = checked(Firmware(clang=True, after_text=script).build(tmp_path))[1]
    assert FRAGMENT in findings["wrong-header"]["cure"]
    assert checked(Firmware(clang=True).build(tmp_path))[1] == {}


def test_root_folded(tmp_path):
    source = """#include <unspool/unspool.h>
        void task_exit(void) { for (;;) BODY; }
        void hang(void) { for (;;) ; }
        static const unspool_image image = {UNSPOOL_THIS_IMAGE};
        static const unspool_region root = UNSPOOL_ROOT(task_exit);
        static const unspool_config config = {&image, 1, .regions = &root, .region_count = 1};
        void (*volatile on_error)(void) = hang;
        void _start(void) { unspool_check_config(&config); on_error(); }"""

    def findings(body, folding):
        firmware = Firmware(clang=True, source=source.replace("BODY", body))
        firmware.ldflags += (f"-Wl,--icf={folding}",)
        return checked(firmware.build(tmp_path))[1]

    (names,) = findings("", "all")["root-folded"]["functions"]
    assert {"task_exit", "hang"} <= set(names.split("|"))
    assert findings("", "safe") == findings('__asm__("nop")', "all") == {}


def test_not_generated_and_stale(tmp_path):
    firmware, image = Firmware(**COMPACT), tmp_path / "image.elf"
    report, findings = checked(firmware.build(tmp_path))
    assert (list(findings), report["coverage"]) == (["not-generated"], 0)
    assert "`unspool link`" in findings["not-generated"]["cure"]
    unspool("link", "--", *firmware.link_command(tmp_path))
    assert checked(image)[1] == {}

    for kind in "unwind", "names":
        unspool(kind, image, "-o", tmp_path / f"{kind}.c")
    command = replace(firmware, source=firmware.source.replace("/ 7", "/ 9")).link_command(tmp_path)
    run(*command, tmp_path / "unwind.c", tmp_path / "names.c")
    findings = checked(image)[1]
    assert (list(findings), "`unspool link`" in findings["stale"]["cure"]) == (["stale"], True)
    unspool("link", "--", *command)
    assert checked(image)[1] == {}


def label(name, code, cfi=False):
    """With no type and no size, as small kernels write it."""
    code = f".cfi_startproc\n{code}\n.cfi_endproc" if cfi else code
    return f".global {name}, {name}_end\n{name}:\n{code}\n{name}_end:\n"


def function(name, code, cfi=True):
    return f".type {name}, %function\n{label(name, code, cfi)}.size {name}, . - {name}\n"


def declared(program, macro, name, *more):
    source = f"extern const char {name}[], {name}_end[]; static const unspool_trap_layout layout;"
    regions = f"{macro}({', '.join([name, f'{name}_end', *more])})"
    return program.replace(source=program.source + source, regions=regions)


def pushing(cfi):
    """A Thumb function that has a frame, and a call while it has."""
    saved = ".cfi_def_cfa_offset 8\n.cfi_offset r4, -8\n.cfi_offset lr, -4\n" * cfi
    return f"push {{r4, lr}}\n{saved}bl main\npop {{r4, pc}}"


COMPILED = SmallImage(source="KEEP void work(void) { sink++; }", calls="work()")
NO_FLAGS = COMPILED.replace(cflags=("-g",))
BARE = SmallImage(assembly=function("copy", pushing(False), cfi=False))
RIGHT = SmallImage(assembly=function("copy", pushing(True)))
WRONG = SmallImage(assembly=function("copy", pushing(False)))
PREBUILT = SmallImage(source="volatile double real;", calls="real = real / sink * real + 1")
LONG = ".rept 4000\npush %rbx\npop %rbx\n.endr\nret"
BULKY = SmallImage(
    "x86_64", assembly=label("vectors", LONG.replace("push", "inc").replace("pop", "dec"))
)
TRAP = "addi sp, sp, -16\ncall main\naddi sp, sp, 16\nmret"
STUB = SmallImage("riscv32", compact=True, assembly=label("vector", TRAP))
SWITCH = "mov x2, sp\nstp x2, x30, [x0]\nldp x2, x30, [x1]\nmov sp, x2\nret"
ON_ANOTHER = "push {r4, lr}\nmov r4, sp\nstr r4, [r1]\nmov sp, r0\nmovs r4, 0\nbl main\nb ."
RUNS_ON = SmallImage(compact=True, assembly=function("run_on", ON_ANOTHER, cfi=False))
LAGGING = SmallImage(
    "x86_64",
    assembly=function("lags", "push %rbx\n.cfi_def_cfa_offset 16\ncall main\npop %rbx\nret"),
)
IN_RAM = SmallImage(source='KEEP __attribute__((section(".fast"))) void f(void) {}', calls="f()")
ODD_ROW = ".cfi_escape 0x0f, 3, 0x7d, 0, 0x96\nbx lr"  # the CFA is an expression: breg13, nop
ON_R5 = "push {r5, lr}\n.cfi_def_cfa_offset 8\n.cfi_offset r5, -8\n.cfi_offset lr, -4\n"
ON_R5 += "mov r5, sp\n.cfi_def_cfa_register r5\nbl main\npop {r5, pc}"
NEEDS_R5 = SmallImage(compact=True, assembly=function("on_r5", ON_R5))
IN_S2 = "= {.frame_register = UNSPOOL_REG_X0 + 18};"
NEEDS_S2 = declared(STUB, "UNSPOOL_TRAP_STUB", "vector", "&layout")
NEEDS_S2 = NEEDS_S2.replace(source=NEEDS_S2.source.replace("layout;", f"layout {IN_S2}"))
HANDLER = "__attribute__((interrupt, used)) void tick(void) { %s; main(); }"
ATTRIBUTE = SmallImage("riscv32", compact=True, source=HANDLER % "", ldflags=("-Wl,-u,tick",))
ERET = SmallImage(
    "aarch64", assembly=function("vector", "sub sp, sp, 16\nbl main\nadd sp, sp, 16\neret")
)
COPY = 'KEEP void copy(void) { asm volatile("push %%%%rbx; %s pop %%%%rax; %s" ::: "rax"); }'
INLINE = SmallImage("x86_64", source=COPY % ("", ""), calls="copy()")
USE_COMPACT = "UNSPOOL_THIS_IMAGE_COMPACT"
DESCRIBED = """.cfi_signal_frame; .cfi_return_column 32; sub sp, sp, 32; stp x0, x1, [sp]
mrs x0, elr_el1; stp x30, x0, [sp, 16]
.cfi_def_cfa sp, 32; .cfi_offset 0, -32; .cfi_offset 1, -24; .cfi_offset 30, -16; .cfi_offset 32, -8
bl main; b ."""


def described(old="", new=""):
    return SmallImage("aarch64", assembly=function("vector", DESCRIBED.replace(old, new)))


# A finding, a function that it names, words of its cure, and the program before and after.
OF_THE_PROGRAM = [
    (
        *("no-cfi", "work", " ".join(eh_frame_flags("cortex-m4"))),
        *(NO_FLAGS, COMPILED),
    ),
    ("no-cfi", "work", USE_COMPACT, NO_FLAGS, NO_FLAGS.replace(compact=True)),
    ("no-cfi", "copy", ".cfi directives", BARE, RIGHT),
    ("no-cfi", "copy", USE_COMPACT, BARE, BARE.replace(compact=True)),
    (
        *("no-cfi", "copy", "without --no-derive"),
        *(BARE.replace(compact=True, tool_flags=("--no-derive",)), BARE.replace(compact=True)),
    ),
    ("no-cfi", "copy", "UNSPOOL_ROOT_RANGE", BARE, declared(BARE, "UNSPOOL_ROOT_RANGE", "copy")),
    (
        *("no-cfi", "copy", "UNSPOOL_ROOT_RANGE"),
        BARE.replace(source="void copy(void);", regions="UNSPOOL_ROOT(copy)"),
        declared(BARE, "UNSPOOL_ROOT_RANGE", "copy"),
    ),
    ("low-coverage", "__divdf3", USE_COMPACT, PREBUILT, PREBUILT.replace(compact=True)),
    (
        *("low-coverage", "vectors", "UNSPOOL_TRAP_STUB"),
        *(BULKY, declared(BULKY, "UNSPOOL_TRAP_STUB", "vectors", "&layout")),
    ),
    (
        *("undeclared-stub", "vector", "UNSPOOL_TRAP_STUB"),
        *(STUB, declared(STUB, "UNSPOOL_TRAP_STUB", "vector", "&layout")),
    ),
    (
        *("undeclared-stub", "vector", "`.cfi_undefined ra`"),
        *(STUB, STUB.replace(assembly=label("vector", f".cfi_undefined ra\n{TRAP}", cfi=True))),
    ),
    (
        *("undeclared-stub", "swap", "`.cfi_undefined x30`"),
        SmallImage("aarch64", assembly=label("swap", SWITCH)),
        SmallImage("aarch64", assembly=label("swap", f".cfi_undefined x30\n{SWITCH}", cfi=True)),
    ),
    (
        *("undeclared-stub", "run_on", "UNSPOOL_ROOT_RANGE"),
        *(RUNS_ON, declared(RUNS_ON, "UNSPOOL_ROOT_RANGE", "run_on")),
    ),
    (
        *("undeclared-stub", "tick", "in an asm statement", ATTRIBUTE),
        ATTRIBUTE.replace(source=HANDLER % 'asm(".cfi_undefined ra")'),
    ),
    (
        *("undeclared-stub", "vector", "UNSPOOL_TRAP_STUB"),
        *(ERET, declared(ERET, "UNSPOOL_TRAP_STUB", "vector", "&layout")),
    ),
    (
        *("unreadable-cfi", "copy", ".cfi directives in place of .cfi_escape"),
        *(RIGHT.replace(assembly=function("copy", ".cfi_escape 0x0b\n" + pushing(False))), RIGHT),
    ),
    (
        *("wrong-trap-frame", "nothing stores the interrupted PC at sp+24", "store that too"),
        *(described("stp x30, x0", "str x30"), described()),
    ),
    (
        *("wrong-trap-frame", "x0 is said to be at sp+0, but x1 is", "as the stub stores them"),
        *(described("stp x0, x1", "stp x1, x0"), described()),
    ),
    ("wrong-cfi", "copy", "correct its .cfi directives", WRONG, RIGHT),
    (
        *("wrong-cfi", "copy+0x1, at `pop rax`", ".cfi_adjust_cfa_offset", INLINE),
        INLINE.replace(source=COPY % (".cfi_adjust_cfa_offset 8;", ".cfi_adjust_cfa_offset -8")),
    ),
    ("wrong-cfi", "copy", USE_COMPACT, WRONG, WRONG.replace(compact=True)),
    (
        *("wrong-cfi", "copy", "`.cfi_undefined lr`", WRONG),
        WRONG.replace(assembly=function("copy", ".cfi_undefined lr\n" + pushing(False))),
    ),
    (
        *("wrong-cfi", "copy", "without --no-derive"),
        *(WRONG.replace(compact=True, tool_flags=("--no-derive",)), WRONG.replace(compact=True)),
    ),
    (
        *("no-epilogue-cfi", "lags", "add the .cfi directives", LAGGING),
        LAGGING.replace(assembly=LAGGING.assembly.replace("\nret", "\n.cfi_def_cfa_offset 8\nret")),
    ),
    ("no-epilogue-cfi", "lags", USE_COMPACT, LAGGING, LAGGING.replace(compact=True)),
    (
        *("code-outside", ": f", "{UNSPOOL_THIS_IMAGE, .code = UNSPOOL_RANGE(start, end)}", IN_RAM),
        IN_RAM.replace(
            images="{THIS_IMAGE}, {THIS_IMAGE, .code = UNSPOOL_RANGE(fast_start, fast_end)}"
        ),
    ),
    (
        *("code-outside", ": f", "assign unspool_code_start and unspool_code_end", IN_RAM),
        IN_RAM.replace(
            assignments="unspool_code_start = ADDR(.text); unspool_code_end = fast_end;"
        ),
    ),
    ("code-outside", ": f", USE_COMPACT, IN_RAM, IN_RAM.replace(compact=True)),
    (
        *("no-header", "", USE_COMPACT),
        *(SmallImage("riscv32"), SmallImage("riscv32", compact=True)),
    ),
    (
        *("compact-loses", "on_r5: it needs r5", "--keep"),
        *(NEEDS_R5, NEEDS_R5.replace(tool_flags=("--keep", "r5"))),
    ),
    (
        *("compact-loses", "its layout needs s2", "--keep"),
        *(NEEDS_S2, NEEDS_S2.replace(tool_flags=("--keep", "s2"))),
    ),
    (
        *("compact-loses", "odd: it has an expression", "use .eh_frame"),
        SmallImage(compact=True, assembly=function("odd", ODD_ROW)),
        SmallImage(assembly=function("odd", ODD_ROW)),
    ),
]


@pytest.mark.parametrize(
    ("name", "subject", "cure", "before", "after"),
    OF_THE_PROGRAM,
    ids=[f"{case[0]}: {case[2]}" for case in OF_THE_PROGRAM],
)
def test_a_mistake_in_the_program(name, subject, cure, before, after, tmp_path):
    findings = checked(before.build(tmp_path))[1]
    assert list(findings) == [name]
    assert subject in "\n".join(findings[name]["details"] or findings[name]["functions"])
    assert cure in findings[name]["cure"]
    assert checked(after.build(tmp_path))[1] == {}


@pytest.mark.parametrize("way_in", ["b vector", ""])
def test_a_stub_may_store_a_register_that_its_vector_has_moved(way_in, tmp_path):
    stub = described("stp x0, x1", "stp x0, x18")
    first = function("first", f".cfi_undefined x30; mov x18, x1; mov x1, 7; {way_in}")
    assert list(checked(stub.build(tmp_path))[1]) == ["wrong-trap-frame"]
    assert checked(stub.replace(assembly=first + stub.assembly).build(tmp_path))[1] == {}


def test_every_finding_has_its_cure_tested_and_is_in_the_manual():
    sources = "".join(path.read_text() for path in (ROOT / "tool/unspool/tables").rglob("*.py"))
    made = set(re.findall(r'(?:"error"|"warning"|_finding\(),?\s*"([a-z-]+)",', sources))
    tested = {case[0] for case in (*OF_THE_LINK, *OF_THE_PROGRAM)}
    of_the_setup = (ROOT / "tests/host/test_check_setup.py").read_text().partition("\nCURES = ")[2]
    tested |= set(re.findall(r'^ +\*?\("([a-z-]+)",', of_the_setup.partition("\n]")[0], re.M))
    of_outlines = (ROOT / "tests/host/test_check_outline.py").read_text().partition("\nCURES = ")[2]
    tested |= set(re.findall(r'"([a-z-]+)", "(?:error|warning)"', of_outlines))
    of_freertos = (ROOT / "tests/packaging/test_freertos.py").read_text()
    tested |= set(re.findall(r'^ +\("([a-z-]+)", "[\w/]+\.\w+"', of_freertos, re.M))
    tested |= set(re.findall(r'\("error", "([a-z-]+)"\) in kinds', of_the_setup))
    assert made == tested | {"wrong-header", "root-folded", "not-generated", "stale"}
    rows = re.findall(
        r"^\| (`.*?) \| (?:error|warning)", (ROOT / "docs/check.md").read_text(), re.M
    )
    assert made == set(re.findall(r"`(.*?)`", " ".join(rows)))
