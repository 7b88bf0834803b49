"""`unspool link` leaves out what no trace needs: unused tables, and most of unspool's own code."""

import json
import re
import sys
from pathlib import Path

import pytest
from support import ROOT, arch_folder, cpu_flags, program_of, run, tool, unspool
from support.firmware import SOURCE, Firmware
from support.trace import COMPLETE, functions_at, symbols_of

BOARDS = ROOT / "examples/boards"
# Each kind of relocation: REL and RELA, with and without relaxing, from both linkers.
PRESETS = {
    "cortex-m4": ("cortex_m", "cortex_m", ["arm-none-eabi-gcc"]),
    "cortex-m4-clang": ("cortex_m", "cortex_m", ["clang-19", "--target=arm-none-eabi"]),
    "riscv32": ("virt_riscv", "riscv32", ["riscv64-unknown-elf-gcc"]),
    "aarch64-clang": ("virt_aarch64", "aarch64", ["clang-19", "--target=aarch64-none-elf"]),
    "x86_64": ("pc_x86_64", "x86_64", ["x86_64-linux-gnu-gcc", "-fvisibility=default"]),
}
CALLS = {
    "unspool_print_backtrace": ["-DCALL=unspool_print_backtrace(&config,&regs)"],
    "unspool_record_print": ["-DRECORD", "-DCALL=unspool_record_print(&store,&config)"],
}
LEFT_OUT = "ERR_NATIVE_STACK_DELTA_INVALID"

# With CALL, the program calls unspool, and the port's `write` then faults.
PROGRAM = r"""
#include "board.h"

static bool is_armed;
static volatile unsigned sink;

static __attribute__((noinline)) void faulty_write(void *context, const char *text, size_t length)
{
    if (is_armed && text[0] == '#') {
        is_armed = false;
        board_print("\n");
        sink = *(volatile unsigned *)BOARD_BAD_ADDRESS;
    }
    board_write(context, text, length);
}

static const unspool_image image = {UNSPOOL_THIS_IMAGE_COMPACT, UNSPOOL_THIS_IMAGE_NAMES};
static const unspool_stack stack = {.name = "main",
                                    .range = UNSPOOL_RANGE(main_stack, main_stack_end)};
static const unspool_region root = UNSPOOL_ROOT(main);
static const unspool_config config = {.images = &image,
                                      .image_count = 1,
                                      .stacks = &stack,
                                      .stack_count = 1,
                                      .regions = &root,
                                      .region_count = 1,
                                      .port = {.write = faulty_write}};

#ifdef CALL
static unspool_regs regs;
#endif
#ifdef RECORD
static const unspool_event event = {.kind = UNSPOOL_EVENT_USER, .regs = &regs};
#endif
static char ram[512];
static const unspool_store store = {.medium = unspool_retained_ram, .size = sizeof ram, .ram = ram};

#if defined(SAVE)
UNSPOOL_SAVE_ON_FAULT(.config = &config, .store = &store, .finish = board_finish);
#elif defined(DUMPER)
UNSPOOL_SAVE_THEN_PRINT(dumper, .config = &config, .store = &store);
const unspool_fault_setup unspool_fault = {.finish = board_finish, UNSPOOL_FAULT_DUMPER(&dumper)};
#else
const unspool_fault_setup unspool_fault = {.config = &config, .finish = board_finish};
#endif

/* In place of the boards' own call, which would keep the whole walk's rows. */
int no_self_check(void) __asm__("__wrap_unspool_check_config");
int no_self_check(void)
{
    return 0;
}

void uart_isr(void) {}

int main(void)
{
#ifdef CALL
    unspool_regs_capture(&regs);
#ifdef RECORD
    unspool_record_save(&store, &config, NULL, &event);
#endif
    is_armed = true;
    CALL;
#endif
    sink = *(volatile unsigned *)BOARD_BAD_ADDRESS;
    return 0;
}
"""


class Library:
    """The one-file build for a board, and images of PROGRAM with it."""

    def __init__(self, preset, folder, *flags):
        self.target, self.folder = preset.removesuffix("-clang"), folder
        board, self.logic, (cc, *options) = PRESETS[preset]
        self.board = BOARDS / board
        arch = Path(arch_folder(self.target)).name
        run(sys.executable, ROOT / "scripts/amalgamate.py", arch, folder, "--fault")
        (folder / "program.c").write_text(PROGRAM)
        cpu = {
            "cortex_m": ["-mcpu=cortex-m4", "-mthumb", "-mfloat-abi=soft", "-mno-unaligned-access"],
            "riscv": cpu_flags(self.target),
            "aarch64": [*cpu_flags(self.target), "-mgeneral-regs-only", "-mstrict-align"],
            "x86_64": [*cpu_flags(self.target), "-mgeneral-regs-only"],
        }[arch]
        self.cc = [cc, *cpu, *options, "-Os", "-g", "-ffreestanding", "-fno-stack-protector"]
        self.cc += ["-fno-jump-tables", "-ffunction-sections", "-fdata-sections", *flags]
        self.linker = ["-fuse-ld=lld"] * preset.endswith("-clang")
        run(*self.cc, "-c", "unspool.c", "unspool_fault.S", cwd=folder)
        self.objects = [folder / "unspool.o", folder / "unspool_fault.o"]

    def link(self, *flags):
        image, is_arm = self.folder / "image.elf", self.logic == "cortex_m"
        scripts = [self.board / "mps2-an386.ld"] * is_arm + [self.board / "image.ld"]
        sources = BOARDS / "console.c", self.board / "board.c", self.board / "start.S"
        unspool(
            *["link", "--", *self.cc, *self.linker, "-nostdlib", "-static", *flags],
            *[f"-{use}{path}" for use in "IL" for path in (self.folder, BOARDS, self.board)],
            "-Wl,--gc-sections,--build-id,--wrap=unspool_check_config,-z,max-page-size=4096",
            *[f"-T{script}" for script in scripts],
            *[self.folder / "program.c", *self.board.glob("irq.[cS]"), *sources],
            *[*self.objects, "-o", image],
        )
        return image

    def own_functions(self, image):
        """By the library's objects: the name and the address of each that the image has."""
        listing = run(tool(self.target, "readelf"), "-sW", *self.objects).stdout
        names = set(re.findall(r" [1-9]\w* FUNC .* \d+ (\S+)$", listing, re.M))
        return {name: at for name, at in symbols_of(self.target, image).items() if name in names}

    def look_up(self, image, stem, addresses):
        """What the device's own reader finds in the linked table."""
        symbols, table = symbols_of(self.target, image), self.folder / "table.bin"
        run(tool(self.target, "objcopy"), "-Obinary", "-j.unspool_tables", image, table)
        first = symbols["unspool_tables_start"]
        start, end = (symbols[f"{stem}_{side}"] - first for side in ("start", "end"))
        table.write_bytes(table.read_bytes()[start:end])
        lines = "".join(f"{address}\n" for address in addresses)
        return run(program_of("host", f"rows-{self.logic}"), table, input=lines).stdout.split("\n")[
            :-1
        ]

    def last_trace(self, image):
        """Each frame's name on the device and its names by the symbols; and the ending."""
        text = run(ROOT / "scripts/qemu", self.target, image).stdout.rpartition("\n#0 ")[2]
        frames = re.findall(r"^(?:#\d+)? +(0x\w+)(?:  (\w+)\S*)?$", text, re.M)
        shown = [name for _, name in frames]
        true = [functions_at(self.target, image, int(at, 16) - 1) for at, _ in frames]
        return shown, true, text.splitlines()[-1].removeprefix("end: ")


@pytest.fixture(scope="module", params=PRESETS)
def library(request, tmp_path_factory):
    return Library(request.param, tmp_path_factory.mktemp("library"))


def checked(image):
    return json.loads(unspool("check", "--json", image).stdout)


def test_a_firmware_that_only_prints_has_no_rows_or_names_of_ours(library):
    image = library.link()
    own = library.own_functions(image)
    assert len(own) > 20
    own.pop("unspool_fault_install", None)  # which the board calls
    assert set(library.look_up(image, "unspool_tables", own.values())) == {LEFT_OUT}
    assert set(library.look_up(image, "unspool_names", own.values())) == {""}
    shown, _, end = library.last_trace(image)
    assert (shown, end) == (["main"], COMPLETE)

    report = checked(image)
    assert report["coverage"] > 0.9
    assert not own.keys() & {name for f in report["findings"] for name in f["functions"]}


def rows_by_name(library, *flags):
    image = library.link(*flags)
    own = library.own_functions(image)
    own.pop("unspool_fault_install", None)  # which the board calls
    if "-DSAVE" in flags:  # the macro defines this one in the program
        own["unspool_fault_respond_"] = symbols_of(library.target, image)["unspool_fault_respond_"]
    return dict(zip(own, library.look_up(image, "unspool_tables", own.values()), strict=True))


def test_a_firmware_that_only_saves_has_no_rows_of_ours(library):
    rows = rows_by_name(library, "-DSAVE")
    assert "unspool_fault_save_" in rows
    assert {name for name, row in rows.items() if row != LEFT_OUT} == set()


@pytest.mark.parametrize(
    ("call", "runs_actions"),
    [
        ("unspool_print_backtrace(&config,&regs)", False),
        ("unspool_trigger(&dumper,UNSPOOL_EVENT_USER,0,&regs)", True),
    ],
    ids=["walk", "trigger"],
)
def test_the_ready_made_actions_have_rows_only_if_the_program_triggers(library, call, runs_actions):
    rows = rows_by_name(library, "-DDUMPER", f"-DCALL={call}")
    for action in ("unspool_plain_text_action_", "unspool_plain_record_action_"):
        assert (rows[action] != LEFT_OUT) == runs_actions


@pytest.mark.parametrize("function", CALLS)
def test_a_fault_in_a_hook_is_traced_through_our_code_to_main(library, function):
    image = library.link(*CALLS[function])
    shown, true, end = library.last_trace(image)
    assert (shown[0], shown[-2:], end) == ("faulty_write", [function, "main"], COMPLETE)
    own = library.own_functions(image)
    assert len(true) > 3 and all(names & own.keys() for names in true[1:-1])
    assert set(shown[1:-2]) == {""}


def test_all_that_the_linker_keeps_for_the_programs_own_calls_has_rows(tmp_path):
    """Without the fault entry, --gc-sections leaves just what the program can reach."""
    library = Library("cortex-m4", tmp_path)
    image = library.link(*CALLS["unspool_record_print"])
    own = library.own_functions(image)
    rows = dict(zip(own, library.look_up(image, "unspool_tables", own.values()), strict=True))
    assert rows["unspool_fault_handle"] == LEFT_OUT

    handlers = [name for name in own if name.endswith("_Handler")]
    library.objects.pop()
    image = library.link(*CALLS["unspool_record_print"], *(f"-Wl,--defsym={h}=0" for h in handlers))
    needed = library.own_functions(image)
    assert len(needed) > 20 and [name for name in needed if rows[name] == LEFT_OUT] == []


@pytest.mark.parametrize("flag", ["-flto", "-fno-function-sections"])
def test_where_calls_cannot_be_seen_our_code_keeps_its_rows(flag, tmp_path):
    library = Library("cortex-m4", tmp_path, flag)
    image = library.link(*CALLS["unspool_print_backtrace"], "-fno-inline-functions-called-once")
    shown, _, end = library.last_trace(image)
    assert (shown[-1], end) == ("main", COMPLETE)


def table_sizes(image):
    symbols = symbols_of("aarch64", image)
    return [
        symbols.get(f"unspool_{k}_end", 0) - symbols.get(f"unspool_{k}_start", 0)
        for k in ("tables", "names")
    ]


IMAGES = {
    "UNSPOOL_THIS_IMAGE": [False, False],
    "UNSPOOL_THIS_IMAGE,UNSPOOL_THIS_IMAGE_NAMES": [False, True],
    "UNSPOOL_THIS_IMAGE_COMPACT": [True, False],
    "UNSPOOL_THIS_IMAGE_COMPACT,UNSPOOL_THIS_IMAGE_NAMES": [True, True],
}


def firmware_with(members, *flags, **options):
    if "COMPACT" in members:
        options |= {"after_text": "", "last": "INCLUDE unspool-compact.ld"}
    return Firmware(
        cflags=("-fasynchronous-unwind-tables", f"-DIMAGE={members}", *flags), **options
    )


@pytest.mark.parametrize(
    ("clang", "flag"),
    [(False, "-O2"), (True, "-O2"), (False, "-flto"), (True, "-flto"), (False, "--no-gc-sections")],
)
@pytest.mark.parametrize("members", IMAGES)
def test_only_the_tables_that_the_image_refers_to_are_generated(members, clang, flag, tmp_path):
    cflags, ldflag = ([], f"-Wl,{flag}") if flag.startswith("--") else ([flag], flag)
    ldflags = (*Firmware.ldflags, "-fasynchronous-unwind-tables", ldflag)
    firmware = firmware_with(members, *cflags, clang=clang, ldflags=ldflags)
    unspool("link", "--", *firmware.link_command(tmp_path))
    assert [size > 0 for size in table_sizes(tmp_path / "image.elf")] == IMAGES[members]
    assert checked(tmp_path / "image.elf")["findings"] == []


def test_an_image_that_is_declared_at_run_time_gets_its_tables(tmp_path):
    source = SOURCE.replace("static const unspool_image image = {IMAGE};", "unspool_image image;")
    source = source.replace("{ for (;;)", "{ image = (unspool_image){IMAGE}; for (;;)")
    firmware = firmware_with("UNSPOOL_THIS_IMAGE_COMPACT", source=source)
    unspool("link", "--", *firmware.link_command(tmp_path))
    assert [size > 0 for size in table_sizes(tmp_path / "image.elf")] == [True, False]


def test_a_kind_that_is_asked_for_is_added_whatever_the_image_refers_to(tmp_path):
    unspool("link", "--names", "--", *Firmware().link_command(tmp_path))
    assert [size > 0 for size in table_sizes(tmp_path / "image.elf")] == [False, True]


def test_a_linker_that_refuses_to_keep_relocations_gets_both_tables(tmp_path):
    driver = tmp_path / "cc"
    driver.write_text(
        '#!/bin/sh\ncase "$*" in *emit-relocs*) echo no >&2; exit 1;; esac\nexec "$@"'
    )
    driver.chmod(0o755)
    assert "no\n" not in unspool("link", "--", driver, *Firmware().link_command(tmp_path)).stderr
    assert all(table_sizes(tmp_path / "image.elf"))
