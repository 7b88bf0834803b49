"""Derived rows, as the device's reader finds them. tests/oracle judges them on real code."""

import re

import pytest
from support import readelf, run, tool, unspool
from support.c_library import link_c_library
from support.listings import assert_rows, brief, build, rows_at
from support.trace import symbols_of

THUMB = {
    "two_epilogues": """
        push {r7, lr}          | 13+0
        sub sp, #16            | 13+8 14=c-4
        movs r7, #0            | 13+24 14=c-4
        cbz r0, 1f             | 13+24 7=c-8 14=c-4
        bl callee              | 13+24 7=c-8 14=c-4
        add sp, #16            | 13+24 7=c-8 14=c-4
        pop {r7, pc}           | 13+8 7=c-8 14=c-4
        1: add sp, #16         | 13+24 7=c-8 14=c-4
        pop {r7, lr}           | 13+8 7=c-8 14=c-4
        b callee               | 13+0""",
    "writeback_as_in_newlib": """
        strd r4, r5, [sp, #-16]! | 13+0
        ldrd r4, r5, [sp], #16   | 13+16
        bx lr                    | 13+0""",
    "return_address_in_a_register": """
        mov ip, lr             | 13+0
        movs r0, #0            | 13+0
        mov lr, r0             | 13+0
        bx ip                  | 13+0 14=r12""",
    "conditional_return": """
        push {r4, lr}          | 13+0
        cmp r0, #0             | 13+8 14=c-4
        it eq                  | 13+8 14=c-4
        popeq {r4, pc}         | 13+8 14=c-4
        pop {r4, pc}           | 13+8 14=c-4""",
    "size_from_a_literal": """
        push {r4, lr}          | 13+0
        ldr r4, =-70000        | 13+8 14=c-4
        add sp, r4             | 13+8 14=c-4
        ldr r4, =70000         | 13+70008 14=c-4
        add sp, r4             | 13+70008 14=c-4
        pop {r4, pc}           | 13+8 14=c-4
        .ltorg""",
    "alloca": """
        push {r7, lr}          | 13+0
        mov r7, sp             | 13+8 14=c-4
        sub sp, sp, r0         | 13+8 7=c-8 14=c-4
        mov sp, r7             | 7+8 7=c-8 14=c-4
        pop {r7, pc}           | 13+8 7=c-8 14=c-4""",
    "switch": """
        push {r4, lr}          | 13+0
        tbb [pc, r0]           | 13+8 14=c-4
        1: .byte (2f - 1b) / 2, (3f - 1b) / 2
        2: pop {r4, pc}        | 13+8 14=c-4
        3: pop {r4, pc}        | 13+8 14=c-4""",
    "call_that_never_returns": """
        cbz r0, 1f             | 13+0
        push {r4, lr}          | 13+0
        bl callee              | 13+8 14=c-4
        1: bx lr               | 13+0""",
}

THUMB_IN_DOUBT = {
    "paths_that_disagree": """
        cbz r2, 2f             | 13+0
        cbz r0, 1f             | 13+0
        sub sp, #8             | 13+0
        1: b 1b                | none
        2: bx lr               | 13+0""",
    "a_path_too_long_to_follow": """
        cbz r2, 2f
        cbz r0, 1f
        sub sp, #8
        b.w 3f
        1: b 1b                | none
        2: bx lr
        .pushsection .text.tail, "ax"; 3: .rept 5000; movs r1, #0; .endr; b.w 1b; .popsection""",
    "conditional_epilogue": """
        push {r4, lr}          | 13+0
        cmp r0, #0             | 13+8 14=c-4
        itt eq                 | 13+8 14=c-4
        popeq {r4, lr}         | 13+8 14=c-4
        bxeq lr                | none
        pop {r4, pc}           | 13+8 14=c-4""",
    "no_return": """
        push {r4, lr}          | none
        1: b 1b                | none""",
    "return_with_sp_elsewhere": """
        sub sp, #8             | none
        bx lr                  | none""",
    "lost_return_address": """
        cbz r0, 1f             | 13+0
        bl callee              | 13+0
        2: b 2b                | none
        1: bx lr               | 13+0""",
    "stack_switch": """
        msr msp, r0            | none
        bx lr                  | none""",
}

RISCV = {
    "plain": """
        addi sp, sp, -16       | 2+0
        sw ra, 12(sp)          | 2+16
        call callee            | 2+16 1=c-4
        lw ra, 12(sp)          | 2+16 1=c-4
        addi sp, sp, 16        | 2+16 1=c-4
        ret                    | 2+0""",
    "large": """
        li t0, -4096           | 2+0
        add sp, sp, t0         | 2+0
        li t0, 4096            | 2+4096
        add sp, sp, t0         | 2+4096
        ret                    | 2+0""",
}


@pytest.mark.parametrize(
    ("target", "listing"),
    [pytest.param("cortex-m4", listing, id=name) for name, listing in THUMB.items()]
    + [pytest.param("riscv32", listing, id=f"riscv_{name}") for name, listing in RISCV.items()],
)
def test_a_function_with_no_cfi_gets_rows(target, listing, tmp_path):
    assert assert_rows(target, listing, tmp_path) == {
        "added": ["subject"],
        "mended": [],
        "unknown": [],
    }


@pytest.mark.parametrize("name", THUMB_IN_DOUBT)
def test_what_is_in_doubt_gets_no_row_and_is_listed(name, tmp_path):
    assert assert_rows("cortex-m4", THUMB_IN_DOUBT[name], tmp_path)["unknown"] == ["subject"]


NO_EPILOGUE_CFI = """
    .cfi_startproc; sub sp, #8            | 13+0
    .cfi_def_cfa_offset 8; add sp, #8     | 13+8
    bx lr; .cfi_endproc                   | 13+0"""


def test_an_epilogue_is_mended_unless_that_is_turned_off_or_the_image_is_stripped(tmp_path):
    assert assert_rows("cortex-m0", NO_EPILOGUE_CFI, tmp_path)["mended"] == ["subject"]
    image = tmp_path / "a.elf"
    last = [(symbols_of("cortex-m0", image)["subject"] & ~1) + 4]
    assert brief(*rows_at("cortex-m0", image, last, "--no-derive")) == "13+8"
    run(tool("cortex-m0", "strip"), "--keep-section=.debug_frame", image)
    assert brief(*rows_at("cortex-m0", image, last)) == "13+8"


def test_cfi_that_was_written_on_purpose_is_left_alone(tmp_path):
    listing = NO_EPILOGUE_CFI.replace(".cfi_startproc", ".cfi_startproc; .cfi_val_offset sp, 0")
    image = build("cortex-m0", re.sub(r"\|.*", "", listing), tmp_path)
    addresses = range(0x1000, 0x1008, 2)
    assert rows_at("cortex-m0", image, addresses) == rows_at(
        "cortex-m0", image, addresses, "--no-derive"
    )


@pytest.mark.parametrize("target", ["cortex-m4", "riscv32"])
def test_a_c_library_that_has_lost_its_cfi_gets_the_same_cfa_at_each_call(target, tmp_path):
    whole = link_c_library(target, tmp_path)
    listing = run(tool(target, "objdump"), "-d", "--no-show-raw-insn", whole).stdout
    calls = {int(at, 16) for at in re.findall(r"^ *(\w+):\t(?:bl|jal)\t\w+ <\w+>$", listing, re.M)}
    sp, _ = readelf.SP_AND_FP[target]
    expected = {
        address: row.cfa
        for row in readelf.rows(target, whole)
        for address in range(row.start, row.end, 2)
        if address in calls and row.cfa.startswith(f"{sp}+") and row.return_column in row.rules
    }
    # The generator wants some CFI, so the section's first CIE and FDE stay.
    frames, bare = tmp_path / "frames.bin", tmp_path / "bare.elf"
    run(tool(target, "objcopy"), f"--dump-section=.debug_frame={frames}", whole, bare)
    data, end = frames.read_bytes(), 0
    for _ in range(2):
        end += 4 + int.from_bytes(data[end : end + 4], "little")
    frames.write_bytes(data[:end])
    run(tool(target, "objcopy"), f"--update-section=.debug_frame={frames}", bare)

    found = dict(
        zip(expected, (brief(r).split()[0] for r in rows_at(target, bare, expected)), strict=True)
    )
    derived = {address: cfa for address, cfa in found.items() if cfa != "none"}
    assert len(derived) > 0.9 * len(expected) > 1000
    assert {hex(a): (cfa, expected[a]) for a, cfa in derived.items() if cfa != expected[a]} == {}


def test_a_symbol_in_a_debug_section_does_not_mark_code_as_data(tmp_path):
    debug = '.pushsection .debug_x, ""; .skip 0x1004; "$d.x": .word 0; .popsection'
    image = build("cortex-m4", f"push {{lr}}; nop; pop {{pc}}; {debug}", tmp_path)
    assert [*map(brief, rows_at("cortex-m4", image, [0x1006]))] == ["13+4 14=c-4"]


def test_code_for_another_arm_profile_is_refused(tmp_path):
    (tmp_path / "a.c").write_text("void _start(void) {}")
    run(
        "arm-none-eabi-gcc",
        "-mcpu=cortex-a9",
        "-g",
        "-nostdlib",
        "a.c",
        "-o",
        "a.elf",
        cwd=tmp_path,
    )
    refused = unspool("unwind", tmp_path / "a.elf", "-o", tmp_path / "a.bin", check=False)
    assert refused.returncode == 2
    assert "Cortex-M" in refused.stderr
