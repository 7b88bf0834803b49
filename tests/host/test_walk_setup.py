"""What the host's walk takes from an ELF file: the configuration, and the rows."""

import re

import pytest
from support import ARCHS, ROOT, run, system_library, tool
from support.crashes import save
from support.snapshots import text_of, trace_lines
from support.trace import symbols_of
from unspool.crash.model import Crash, LoadedImage, Outline, Scan
from unspool.elf.image import Image
from unspool.machines import MACHINES
from unspool.stacks import Stack
from unspool.walk.configuration import find_configuration
from unspool.walk.derived import Derived

SP, LR, PC = 31, 30, 32
SOURCE = """
#include <unspool/fault.h>
#define FUNCTION __attribute__((noinline, used))
extern const char code_start[], code_end[];
char area[256] __attribute__((aligned(16)));
volatile int sink;
FUNCTION void leaf(void) { sink++; }
FUNCTION void special(void) { leaf(); sink++; }
FUNCTION void outer(void) { special(); sink++; }
FUNCTION void _start(void) { outer(); for (;;); }
bool step(void *context, unspool_regs *regs) { return false; }
bool undo(void *context, unspool_word sp, unspool_word *pc) { return false; }
unspool_error_code unspool_step_by_hook_(struct unspool_walk *w, const struct unspool_movers_ *m)
{ return 0; }
unspool_error_code unspool_undo_patch_(struct unspool_walk *walk, const unspool_region *region,
                                       unspool_frame *frame, unspool_word *saved) { return 0; }
static const unspool_image image = {.code = UNSPOOL_RANGE(code_start, code_end), .red_zone = 24,
                                    .privileged = true};
static STACKS unspool_stack stack = {.name = "area", .range = UNSPOOL_RANGE(area, area + 256),
                                     .link = UNSPOOL_ADDRESS(area) + 8,
                                     .entry_sp = UNSPOOL_ADDRESS(area) + 256};
static const unspool_region region = REGION;
static CONFIG unspool_config config = {
    .images = &image, .image_count = 1, .stacks = &stack, .stack_count = 1, .regions = &region,
    .region_count = 1, .max_frames = 3, .max_crossings = 5, .arch = {.address_bits = 39}};
static const struct unspool_fault_saver_ saver = {.config = &config};
const unspool_fault_setup unspool_fault = {.saver_ = &saver};
"""
SCRIPT = """ENTRY(_start) SECTIONS { . = 0x10000;
.text : { code_start = .; *(.text*) code_end = .; } .rodata : { *(.rodata*) }
. = ALIGN(0x10000); .data : { *(.data*) } .bss : { *(.bss*) } }"""
GCC, CLANG = ["aarch64-linux-gnu-gcc"], ["clang-19", "--target=aarch64-linux-gnu", "-fuse-ld=lld"]


def build(
    folder, *flags, compiler=GCC, config="const", stacks="const", region="UNSPOOL_ROOT(outer)"
):
    includes = (f"-I{ROOT}/{part}/include" for part in ("core", "arch/aarch64", "port"))
    defines = f"-DCONFIG={config}", f"-DSTACKS={stacks}", f"-DREGION={region}"
    options = "-O1", "-g", "-nostdlib", "-ffreestanding", "-Wl,--build-id", "-fno-pie", "-static"
    files = save(folder, SOURCE, "a.c"), "-T", save(folder, SCRIPT, "a.ld"), "-o", folder / "a.elf"
    run(*compiler, *includes, *defines, *options, *flags, *files)
    return folder / "a.elf", symbols_of("aarch64", folder / "a.elf")


def found_in(elf, symbols, bias=0):
    return find_configuration(Image(elf), symbols["code_start"] + bias, bias)


@pytest.mark.parametrize("way", ["by name", "by shape", "in .data", "in .data, by clang", "moved"])
def test_the_configuration_is_found(way, tmp_path):
    flags = ["-fpie"] * (".data" in way)  # the script merges .data.rel.ro into .data
    elf, symbols = build(tmp_path, *flags, compiler=CLANG if "clang" in way else GCC)
    if way == "by shape":
        run(tool("aarch64", "strip"), elf)
    if ".data" in way:
        assert symbols["config"] >= 0x20000
    bias = 0x7000000 * (way == "moved")
    found, area = found_in(elf, symbols, bias), symbols["area"] + bias
    assert found.stacks == [Stack("area", area, area + 256, area + 8, area + 256)]
    assert [region.code.start for region in found.regions] == [symbols["outer"] + bias]
    assert (found.max_frames, found.max_crossings, found.arch[0]) == (3, 5, 39)
    assert [(image.red_zone, image.is_privileged) for image in found.images] == [(24, True)]


@pytest.mark.parametrize("flags", [[], ["-fpie"]], ids=["fixed", "pie"])
def test_what_the_program_may_have_changed_is_not_believed(flags, tmp_path):
    found = found_in(*build(tmp_path, *flags, stacks=""))
    assert (found.stacks, found.max_frames, len(found.regions)) == ([], 3, 1)
    found = found_in(*build(tmp_path, *flags, config=""))
    assert (found.stacks, found.max_frames, len(found.regions)) == ([], 100_000, 1)


def crash_in_leaf(elf, symbols):
    """Each function but the leaf has a frame record of 16 bytes, and nothing else."""
    listing = run(tool("aarch64", "objdump"), "-d", elf).stdout
    after = {
        name: int(at, 16) + 4 for at, name in re.findall(r"(\w+):.*\tbl\t\w+ <(\w+)>", listing)
    }
    sp, start = symbols["area"] + 128, symbols["code_start"]
    outline = Outline({PC: symbols["leaf"], SP: sp, LR: after["leaf"]}, scans=[Scan(sp)])
    outline.words = {sp + 8: after["special"], sp + 24: after["outer"]}
    image = LoadedImage(Image(elf).build_id[:8], start, symbols["code_end"] - start, 0, None)
    return Crash("made up", True, MACHINES["EM_AARCH64", 64], images=[image], outline=outline)


@pytest.mark.parametrize(
    ("region", "count", "end"),
    [
        ("UNSPOOL_ROOT(outer)", 3, "complete (ERR_OK)"),
        ("UNSPOOL_ROOT(step)", 3, "truncated (ERR_STACK_LENGTH_EXCEEDED)"),
        ("UNSPOOL_CUSTOM_CODE(special, outer, step)", 2, "cfi-error (ERR_HOOK_FAILED)"),
        ("UNSPOOL_RETURN_TRAMPOLINE(special, outer, undo)", 1, "patching-failed (ERR_RETURN_ADD"),
    ],
)
def test_a_region_or_a_limit_ends_the_trace(region, count, end, tmp_path):
    elf, symbols = build(tmp_path, region=region)
    crash = crash_in_leaf(elf, symbols)
    text = text_of(crash, elf)
    assert len(crash.traces[0].frames) == count and f"\nend: {end}" in text
    assert ("only the device can run" in text) == ("ROOT" not in region)
    assert re.search(r"Build ID: (\w{40})", run("readelf", "-n", elf).stdout)[1] in text


@pytest.mark.parametrize(
    ("region", "verdict"),
    [("UNSPOOL_ROOT(step)", "unexpected-root"), ("UNSPOOL_TRAMPOLINE(area, area + 1)", "complete")],
)
def test_the_entry_function_is_outermost_though_its_return_address_is_dropped(
    region, verdict, tmp_path
):
    elf, symbols = build(tmp_path, config="", region=region)
    crash = crash_in_leaf(elf, symbols)
    crash.outline.stacks = [Stack("area", symbols["area"], symbols["area"] + 256)]
    *frames, end = trace_lines(text_of(crash, elf))
    assert (len(frames), end) == (4, f"end: {verdict} (ERR_OK)")


def test_the_first_function_is_no_entry_just_because_the_script_names_none(tmp_path):
    elf, symbols = build(tmp_path, "-Wl,--entry=leaf")
    assert symbols["leaf"] == symbols["code_start"]
    crash = crash_in_leaf(elf, symbols)
    crash.outline.registers[LR], crash.outline.words = 0x4141414141414140, {}
    assert trace_lines(text_of(crash, elf))[-1].startswith("end: first-frame-error")


@pytest.mark.parametrize("target", ARCHS)
def test_a_function_of_a_large_image_gets_the_same_rows_alone(target):
    derived = Derived(Image(system_library(target, "libc.so.6")))
    assert derived.is_studied_in_parts
    sample = derived.whole.functions[::12]
    alone = {function.start: derived.alone(function.start) for function in sample}
    assert "derivation" not in vars(derived.whole)
    whole = {function.start: function for function in derived.whole.derivation.functions}
    settled = {start: function for start, function in alone.items() if function}
    assert settled == {start: whole[start] for start in settled}
    assert len(settled) > 0.8 * len(sample)
