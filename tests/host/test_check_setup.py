"""The pinned store, and what `unspool check` says of stores, timelines and fault handlers."""

import json

import pytest
from elftools.elf.elffile import ELFFile
from support import ROOT, arch_folder, archive_of, built, cpu_flags, run, tool, unspool

OURS = ("store-", "timeline-", "hardfault-", "fault-", "entry-")
RAM, BANK = 0x20000000, 0x20010000
SCRIPT = """ENTRY({entry})
MEMORY {{
    FLASH (rx) : ORIGIN = 0x10000000, LENGTH = 256K
    RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 64K
    BANK (rw) : ORIGIN = 0x20010000, LENGTH = 4K
}}
{head}
SECTIONS {{
    .text : {{ . += {header}; KEEP(*(.start_here)) *(.text .text.*) }} > FLASH
    .rodata : {{ *(.rodata .rodata.* .srodata*) }} > FLASH
    .eh_frame : {{ KEEP(*(.eh_frame)) }} > FLASH
    {first}
    .data : {{ *(.data .data.* .sdata*) }} > RAM {load}
    .bss : {{ *(.bss .bss.* .sbss*) _ebss = .; {in_bss} }} > RAM AT> RAM
    {last}
    /DISCARD/ : {{ *(.ARM.exidx*) }}
}}"""
LAYOUT = {"entry": "reset", "header": 0, "load": "AT> FLASH"}
LAYOUT |= dict.fromkeys(("head", "first", "in_bss", "last"), "")
PRELUDE = """#include <unspool/fault.h>
#define NOINLINE __attribute__((noinline))
volatile int zeroed, initialised = 1;
const void *volatile kept;
"""
linkers = pytest.mark.parametrize("linker", ["bfd", "lld"])


def link(folder, source, *flags, target="cortex-m4", linker="bfd", check=True, **layout):
    (folder / "main.c").write_text(PRELUDE + source)
    (folder / "image.ld").write_text(SCRIPT.format(**LAYOUT | layout))
    cc = [tool(target, "gcc")] if linker == "bfd" else ["clang-19", "--target=arm-none-eabi"]
    cc += [f"-I{ROOT}/{part}/include" for part in ("core", "port", arch_folder(target))]
    cc += [*cpu_flags(target), "-Os", "-g", "-ffreestanding", "-ffunction-sections", "-fno-pie"]
    cc += [f"-fuse-ld={linker}", "-nostdlib", "-Wl,--gc-sections,--build-id=none", f"-L{ROOT}/port"]
    cc += ["-static"] * ("-fpie" not in flags and "-fpic" not in flags)
    archives = built(target, "unspool_fault") / "port/libunspool_fault.a", archive_of(target)
    files = "-Timage.ld", "main.c", *archives, "-o", "image.elf"
    return run(*cc, *flags, *files, cwd=folder, check=check)


def findings(folder, *arguments, **options):
    """Those that this file is about."""
    if arguments:
        link(folder, *arguments, **options)
    done = unspool("check", "--json", folder / "image.elf", check=False)
    report = json.loads(done.stdout)
    assert (done.returncode, done.stderr) == (0 if report["ok"] else 1, "")
    return [finding for finding in report["findings"] if finding["id"].startswith(OURS)]


def kinds(found):
    return [(finding["severity"], finding["id"]) for finding in found]


USE = "void reset(void) { kept = &crashes; zeroed = initialised; for (;;); }"
PINNED = f"UNSPOOL_PINNED_STORE(crashes, 512);\n{USE}"
FRAGMENT = "INCLUDE unspool-store.ld"
IN_BANK = {"head": 'REGION_ALIAS("UNSPOOL_RETAINED", BANK);', "last": FRAGMENT}
FIRST_IN_RAM = {"head": 'REGION_ALIAS("UNSPOOL_RETAINED", RAM);', "first": FRAGMENT}


@linkers
@pytest.mark.parametrize(("layout", "address"), [(IN_BANK, BANK), (FIRST_IN_RAM, RAM)])
def test_a_pinned_store_starts_its_memory_and_is_not_loaded(layout, address, linker, tmp_path):
    assert findings(tmp_path, PINNED, linker=linker, **layout) == []
    with (tmp_path / "image.elf").open("rb") as file:
        elf = ELFFile(file)
        store = elf.get_section_by_name(".unspool_store")
        assert (store["sh_addr"], store["sh_size"]) == (address, 512)
        for segment in elf.iter_segments("PT_LOAD"):
            assert not (segment.section_in_segment(store) and segment["p_filesz"])
    run(tool("cortex-m4", "objcopy"), "-O", "binary", "image.elf", "image.bin", cwd=tmp_path)
    assert (tmp_path / "image.bin").stat().st_size < 256 << 10


@linkers
@pytest.mark.parametrize(
    ("source", "layout", "message"),
    [
        (PINNED, {}, "needs_unspool_store_ld"),
        (PINNED, {"last": FRAGMENT}, "UNSPOOL_RETAINED"),
        (PINNED, FIRST_IN_RAM | {"first": "", "last": FRAGMENT}, "before every other section"),
        (f"UNSPOOL_PINNED_STORE(second, 512);\n{PINNED}", IN_BANK, "one_pinned_store"),
    ],
    ids=["no fragment", "no alias", "not first", "two stores"],
)
def test_a_store_that_is_not_pinned_fails_the_link(source, layout, message, linker, tmp_path):
    done = link(tmp_path, source, linker=linker, check=False, **layout)
    assert done.returncode != 0
    assert message in done.stderr


def test_a_pinned_store_that_shares_a_loaded_segment_is_named_and_the_cure_works(tmp_path):
    (found,) = findings(tmp_path, PINNED, load="", **FIRST_IN_RAM)
    assert (found["id"], "-Wl,--nmagic" in found["cure"]) == ("store-cleared", True)
    assert findings(tmp_path, PINNED, "-Wl,--nmagic", load="", **FIRST_IN_RAM) == []


def store_in(declaration, ram="ram"):
    members = f".medium = unspool_retained_ram, .size = 512, .ram = {ram}"
    return f"{declaration};\nstatic const unspool_store crashes = {{{members}}};\n{USE}"


NOINIT = '__attribute__((section(".noinit"))) char ram[512]'
AFTER_BSS = ".noinit (NOLOAD) : { *(.noinit) } > RAM AT> RAM"
OWN_BANK = ".noinit (NOLOAD) : { KEEP(*(.flag)) *(.noinit) } > BANK AT> BANK"
FLAG = '__attribute__((used, section(".flag"))) int flag;'
HEAP = ".heap (NOLOAD) : { . += 100; } > RAM AT> RAM\n"
FULL_HEAP = ".heap (NOLOAD) : { . = ORIGIN(RAM) + LENGTH(RAM); } > RAM AT> RAM\n"
PLACES = {
    "after bss": (store_in(NOINIT), {"last": AFTER_BSS}, "store-moves"),
    "after a heap": (store_in(NOINIT), {"last": HEAP + AFTER_BSS}, "store-moves"),
    "past the zeroing": (store_in(NOINIT), {"in_bss": "*(.noinit)"}, "store-moves"),
    "after a variable": (store_in(FLAG + NOINIT), {"last": OWN_BANK}, "store-moves"),
    "at the end of bss": (store_in("extern char _ebss[]", "_ebss"), {}, "store-moves"),
    "in bss": (store_in("char ram[512]"), {}, "store-cleared"),
    "in data": (store_in("char ram[512] = {1}"), {}, "store-cleared"),
    "at a number": (store_in("", "(void *)0x2000fe00"), {}, None),
    "at a fixed symbol": (store_in("extern char ram[]"), {"head": "ram = 0x2000fe00;"}, None),
    "first in RAM": (store_in(NOINIT), {"first": AFTER_BSS}, None),
    "in its own bank": (store_in(NOINIT), {"last": OWN_BANK}, None),
    "just above full RAM": (store_in(NOINIT), {"last": FULL_HEAP + OWN_BANK}, None),
    "part of an array": (store_in(NOINIT, "ram + 8"), {"last": OWN_BANK}, None),
}


@linkers
@pytest.mark.parametrize("place", PLACES)
def test_a_store_is_named_if_it_moves_or_is_cleared(place, linker, tmp_path):
    source, layout, expected = PLACES[place]
    found = findings(tmp_path, source, linker=linker, **layout)
    assert kinds(found) == [("warning", expected)] * bool(expected)
    assert all("`crashes`" in f["problem"] and "UNSPOOL_PINNED_STORE" in f["cure"] for f in found)


@pytest.mark.parametrize(
    ("target", "flags"),
    [
        ("cortex-m4", ["-flto"]),
        ("riscv32", []),
        ("aarch64", ["-fpie", "-static-pie", "-Wl,--no-apply-dynamic-relocs"]),
        ("x86_64", ["-fpic", "-shared"]),
    ],
)
def test_a_store_is_found_however_it_is_linked_unless_stripped(target, flags, tmp_path):
    (found,) = findings(tmp_path, store_in(NOINIT), *flags, target=target, last=AFTER_BSS)
    assert (found["id"], "`crashes`" in found["problem"]) == ("store-moves", True)
    run(tool(target, "strip"), tmp_path / "image.elf")
    assert findings(tmp_path) == []


SETUP = """const unspool_config config;
const unspool_fault_setup unspool_fault = {.config = &config};
"""
ENTRY = "-Wl,--undefined=unspool_fault_entry"
ERROR, WARNING = [("error", "hardfault-unreported")], [("warning", "hardfault-unreported")]


def start_up(hard_fault, code="", boot="", others="Default_Handler"):
    return f"""{SETUP}
    void Default_Handler(void) {{ for (;;); }}
    #define WEAK __attribute__((weak, alias("Default_Handler")))
    WEAK void HardFault_Handler(void); WEAK void HardFault_ISR(void);
    void reset(void);
    {code}
    void reset(void) {{ {boot}; for (;;) zeroed++; }}
    __attribute__((used, section(".start_here"))) void (*const vectors[16])(void) = {{
        (void (*)(void))0x20010000, reset, Default_Handler, {hard_fault},
        {others}, {others}, {others}}};"""


@linkers
def test_a_weak_handler_is_replaced_only_if_the_entry_is_pulled_in(linker, tmp_path):
    source = start_up("HardFault_Handler")
    assert findings(tmp_path, source, ENTRY, linker=linker) == []
    assert kinds(findings(tmp_path, source, linker=linker)) == WARNING
    (found,) = findings(tmp_path, source, "-Wl,--undefined=unspool_fault", linker=linker)
    assert (found["severity"], ENTRY in found["cure"]) == ("error", True)


@pytest.mark.parametrize("target", ["cortex-m0", "cortex-m4"])
@pytest.mark.parametrize("layout", [{}, {"header": 256}, {"header": 256, "entry": "debugger"}])
def test_a_handler_of_another_name_fails_wherever_the_table_is(layout, target, tmp_path):
    source = start_up("HardFault_ISR", "void debugger(void) { zeroed = 1; reset(); }")
    found = findings(tmp_path, source, ENTRY, target=target, **layout)
    assert kinds(found) == ERROR
    assert (
        f"{0x10000000 + layout.get('header', 0):#x} leads to Default_Handler" in found[0]["problem"]
    )
    run(tool(target, "strip"), tmp_path / "image.elf")
    assert findings(tmp_path) == []


HELPERS = """NOINLINE void report(void) { unspool_print_backtrace(&config, 0); zeroed = 1; }
NOINLINE _Noreturn void halt(void) { for (;;) zeroed++; }
void (*volatile hook)(void);
"""
HANDLERS = {
    'asm("b unspool_fault_entry");': [],
    "if (zeroed) report(); halt();": [],
    "hook(); halt();": [],
    "*(volatile unsigned *)0xe000ed04 = 1 << 28;": [],  # PendSV may report
    'asm("ldr r0, =report; push {r0}; pop {pc}"); __builtin_unreachable();': [],
    "if (zeroed) halt(); initialised = 0x12345678; halt();": ERROR,
    'asm("bkpt #0"); __builtin_unreachable();': ERROR,
    "": ERROR,
}


@linkers
@pytest.mark.parametrize("body", HANDLERS)
def test_a_handler_is_followed(body, linker, tmp_path):
    source = start_up("handler", f"{HELPERS} void handler(void) {{ {body} }}")
    assert kinds(findings(tmp_path, source, ENTRY, linker=linker)) == HANDLERS[body]


def test_an_empty_slot_fails(tmp_path):
    assert kinds(findings(tmp_path, start_up("0"), ENTRY)) == ERROR


@linkers
def test_an_image_that_may_move_its_table_does_not_fail(linker, tmp_path):
    move = "*(const void *volatile *)0xe000ed08 = moved"
    table = "__attribute__((aligned(128))) void (*moved[16])(void)"
    second = f"{table} = {{0, reset, 0, unspool_fault_entry}};"
    assert findings(tmp_path, start_up("HardFault_ISR", second, move), linker=linker) == []
    filled = start_up("HardFault_ISR", f"{table};", f"moved[3] = unspool_fault_entry; {move}")
    assert kinds(findings(tmp_path, filled, linker=linker)) == WARNING


@linkers
@pytest.mark.parametrize("level", ["-O0", "-Os"])
def test_another_fault_matters_only_once_it_is_enabled(level, linker, tmp_path):
    def found(boot, **options):
        source = start_up("unspool_fault_entry", boot=boot, **options)
        return findings(tmp_path, source, level, linker=linker)

    enable = "*(volatile unsigned *)0xe000ed24 |= 1 << 17"
    assert found("") == found(enable, others="unspool_fault_entry") == []
    (finding,) = found(enable)
    assert kinds([finding]) == [("warning", "fault-unreported")]
    assert finding["functions"] == ["BusFault: Default_Handler"]


@pytest.mark.parametrize(
    ("target", "arguments", "jump"),
    [
        ("aarch64", "", "b unspool_fault_entry"),
        ("aarch64", "", "b unspool_overflow_entry_"),  # as unspool_check_stack does
        ("x86_64", "(void *)kept, 0", "jmp unspool_fault_entries + 14 * 16"),
        ("riscv32", "", "tail unspool_fault_entry"),
    ],
)
def test_an_entry_that_nothing_installs(target, arguments, jump, tmp_path):
    def found(boot):
        source = f"{SETUP} void reset(void) {{ {boot}; for (;;); }}"
        keep = "-Wl,--undefined=unspool_fault_install"
        return kinds(findings(tmp_path, source, keep, target=target))

    assert found("") == [("warning", "entry-not-installed")]
    assert found(f"unspool_fault_install({arguments})") == []
    assert found("kept = unspool_fault_install") == []
    assert found(f'asm("{jump}")') == []


ENABLE = "*(volatile unsigned *)0xe000ed24 |= 1 << 17"
REPORTS = "void HardFault_ISR_(void) { unspool_print_backtrace(&config, 0); for (;;); }"
JUMPS = '__attribute__((naked)) void own(void) { asm("b unspool_fault_entry"); }'
BOOT = f"{SETUP} void reset(void) {{ %s; for (;;); }}"
KEEP_INSTALLER = "-Wl,--undefined=unspool_fault_install"
# A finding, words of its cure, and the arguments of `link` before and after following them.
TIMELINE = """static UNSPOOL_TIMELINE_MEMORY({cpus}, 256, 2) memory {place};
static uint32_t number(void) {{ return (uint32_t)zeroed; }}
static const unspool_config config;
{const} unspool_timeline moments = {{UNSPOOL_TIMELINE(memory), {members}}};
void reset(void) {{ kept = &moments; {start} for (;;); }}"""
RETAINED = '__attribute__((section(".noinit")))'


def timeline(members=".clock = number, .hertz = 1", cpus=1, place="", const="const", start=""):
    source = TIMELINE.format(members=members, cpus=cpus, place=place, const=const, start=start)
    return [source], {"last": ".noinit (NOLOAD) : { *(.noinit) } > BANK"}


@pytest.mark.parametrize("target", ["cortex-m4", "riscv64"])
@pytest.mark.parametrize(
    ("program", "lacks"),
    [
        (timeline(".hertz = 1"), ["`clock`"]),
        (timeline(".clock = number"), ["`hertz`"]),
        (timeline(".clock = number", const=""), []),
        (timeline(cpus=2), ["`cpu`"]),
        (timeline(".cpu = number, .clock = number, .hertz = 1", cpus=2), []),
    ],
)
def test_what_a_timeline_lacks_is_named(tmp_path, target, program, lacks):
    found = findings(tmp_path, *program[0], target=target, **program[1])
    assert [f["problem"] for f in found] == [f"the timeline `moments` has no {m}" for m in lacks]


CURES = [
    ("timeline-incomplete", "its initialiser", timeline(".hertz = 1"), timeline()),
    ("timeline-not-started", "in .bss", timeline(place=RETAINED), timeline()),
    (
        *("timeline-not-started", "call unspool_timeline_start"),
        timeline(place=RETAINED),
        timeline(place=RETAINED, start="unspool_timeline_start(&moments, &config);"),
    ),
    (
        *("store-moves", FRAGMENT),
        ([store_in(NOINIT)], {"last": AFTER_BSS}),
        ([PINNED], IN_BANK),
    ),
    ("store-cleared", FRAGMENT, ([store_in("char ram[512]")], {}), ([PINNED], FIRST_IN_RAM)),
    (
        *("hardfault-unreported", "put unspool_fault_entry in that slot"),
        ([start_up("HardFault_ISR"), ENTRY], {}),
        ([start_up("unspool_fault_entry"), ENTRY], {}),
    ),
    (
        *("hardfault-unreported", "a bare `b unspool_fault_entry`"),
        ([start_up("own", "void own(void) { for (;;) zeroed = 2; }"), ENTRY], {}),
        ([start_up("own", JUMPS), ENTRY], {}),
    ),
    (
        *("hardfault-unreported", ENTRY),
        ([start_up("HardFault_Handler")], {}),
        ([start_up("HardFault_Handler"), ENTRY], {}),
    ),
    (
        *("hardfault-unreported", "report from a handler of your own"),
        ([start_up("HardFault_ISR")], {}),
        ([start_up("HardFault_ISR_", REPORTS)], {}),
    ),
    (
        *("fault-unreported", "give them HardFault's handler"),
        ([start_up("unspool_fault_entry", boot=ENABLE)], {}),
        ([start_up("unspool_fault_entry", boot=ENABLE, others="unspool_fault_entry")], {}),
    ),
    (
        *("entry-not-installed", "call unspool_fault_install"),
        ([BOOT % "", KEEP_INSTALLER], {"target": "riscv32"}),
        ([BOOT % "unspool_fault_install()", KEEP_INSTALLER], {"target": "riscv32"}),
    ),
]


@pytest.mark.parametrize(("name", "cure", "before", "after"), CURES, ids=[c[0] for c in CURES])
def test_a_finding_goes_once_its_cure_is_followed(name, cure, before, after, tmp_path):
    (found,) = findings(tmp_path, *before[0], **before[1])
    assert (found["id"], cure in found["cure"]) == (name, True)
    assert findings(tmp_path, *after[0], **after[1]) == []


def test_an_outline_is_not_saved_to_an_archive_on_the_small_stack(tmp_path):
    def source(macro):
        return f"""static const unspool_config config;
        static const unspool_store memory = {{unspool_retained_ram, 1024, (void *){BANK:#x}}};
        UNSPOOL_RAM_ARCHIVE(store, &memory, 2);
        {macro}(.config = &config, .store = &store);
        void reset(void) {{ kept = unspool_fault_entry; for (;;); }}"""

    def has_finding(*arguments):
        return ("error", "store-archive") in kinds(findings(tmp_path, *arguments))

    small, cure = "UNSPOOL_OUTLINE_ON_FAULT", "UNSPOOL_OUTLINE_TO_ARCHIVE_ON_FAULT"
    assert cure in link(tmp_path, source(small), check=False).stderr
    assert has_finding(source(small), "-O0") and not has_finding(source(cure))
