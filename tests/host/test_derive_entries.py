"""Derived rows for code that is not a plain function: labels, helpers, veneers, handlers, stack
switches, and instructions that no decoder knows."""

import pytest
from support import run
from support.listings import brief, build_listing, check_rows, rows_at
from support.trace import symbols_of
from unspool.elf.image import Image
from unspool.tables.generate import Generator


def cases(listings):
    return pytest.mark.parametrize(
        ("target", "listing"), [pytest.param(*case, id=name) for name, case in listings.items()]
    )


LABELS = {
    "with_a_loop_inside": ("x86_64", """
        ret; end subject
        .global copy; copy: push %rbx   | 7+8 16=c-8
        again: dec %rdi                 | 7+16 16=c-8
        jnz again                       | 7+16 16=c-8
        pop %rbx                        | 7+16 16=c-8
        ret                             | 7+8 16=c-8
        local: push %rax                | 7+8 16=c-8
        pop %rax                        | 7+16 16=c-8
        ret                             | 7+8 16=c-8"""),
    "global_in_the_middle": ("aarch64", """
        ret; end subject
        .global first; first: str x30, [sp, #-16]!  | 31+0
        .global middle; middle: bl callee           | 31+16 30=c-16
        ldr x30, [sp], #16                          | 31+16 30=c-16
        ret                                         | 31+0"""),
    "called_and_never_returning": ("riscv32", """
        call halt; end subject
        halt: addi sp, sp, -16          | 2+0
        sw ra, 12(sp)                   | 2+16
        1: j 1b                         | 2+16 1=c-4
        .global boot; boot: addi sp, sp, -16  | none
        2: j 2b                         | none"""),
    "in_thumb": ("cortex-m4", """
        bx lr; end subject
        .global copy; copy: push {r4, lr}  | 13+0
        pop {r4, pc}                       | 13+8 14=c-4"""),
}  # fmt: skip

OUTLINED = {
    "through_t0": ("riscv32", """
        .cfi_startproc; jal t0, helper                      | 2+0
        call callee                                         | 2+16 1=c-4
        jal t0, undo                                        | 2+16 1=c-4
        ret; .cfi_endproc; end subject                      | 2+0
        function helper; .cfi_startproc; addi sp, sp, -16   | 2+0
        sw ra, 12(sp)                                       | 2+16
        jr t0; .cfi_endproc; end helper                     | 2+16 1=c-4
        function undo; .cfi_startproc; lw ra, 12(sp)        | 2+0
        addi sp, sp, 16
        jr t0; .cfi_endproc; end undo                       | none"""),
    "with_lr_in_a_register": ("aarch64", """
        .cfi_startproc; mov x9, x30                         | 31+0
        bl helper                                           | 31+0 30=r9
        mov x30, x9                                         | 31+0 30=r9
        ret; .cfi_endproc; end subject                      | 31+0
        function helper; .cfi_startproc; mov x0, #1         | 31+0
        ret; .cfi_endproc; end helper                       | 31+0"""),
    "an_epilogue_that_is_jumped_to": ("cortex-m4", """
        .cfi_startproc; push {r4, lr}                       | 13+0
        .cfi_def_cfa_offset 8; .cfi_offset lr, -4; sub sp, #8
        .cfi_def_cfa_offset 16; bl callee                   | 13+16 14=c-4
        b helper; .cfi_endproc; end subject                 | 13+16 14=c-4
        function helper; .cfi_startproc; add sp, #8         | 13+16 14=c-4
        pop {r4, pc}; .cfi_endproc; end helper              | 13+8 14=c-4"""),
    "an_epilogue_that_nothing_leads_to": ("cortex-m4", """
        .cfi_startproc; add sp, #8                          | none
        pop {r4, pc}; .cfi_endproc                          | none"""),
}  # fmt: skip

HANDLERS = {
    "with_mret": ("riscv32", """
        .cfi_startproc; addi sp, sp, -16                    | none
        .cfi_def_cfa_offset 16; addi sp, sp, 16             | none
        .cfi_def_cfa_offset 0; mret; .cfi_endproc           | none"""),
    "that_saves_a_temporary_and_halts": ("riscv32", """
        .cfi_startproc; addi sp, sp, -16                    | none
        .cfi_def_cfa_offset 16; sw a5, 12(sp)               | none
        .cfi_offset a5, -4; j .; .cfi_endproc               | none"""),
    "that_is_installed_and_halts": ("riscv32", """
        .option arch, +zicsr; la a5, halt; csrw mtvec, a5
        ret; end subject; .balign 4                         | 2+0
        function halt; .cfi_startproc; j .; .cfi_endproc    | none"""),
    "in_a_vector_table": ("riscv32", """
        .option norvc; j halt; j halt; j halt; end subject  | none
        function halt; .cfi_startproc; j .; .cfi_endproc    | none"""),
    "behind_a_stub": ("aarch64", """
        .cfi_startproc; b common; .cfi_endproc; end subject | none
        function common; stp x29, x30, [sp, #-16]!          | none
        bl callee                                           | none
        ldp x29, x30, [sp], #16; eret; end common"""),
    "that_halts_behind_a_stub": ("aarch64", """
        b common; end subject                               | none
        function common; stp x29, x30, [sp, #-16]!          | none
        bl callee                                           | none
        b .; end common"""),
    "but_not_on_cortex_m": ("cortex-m4", """
        .cfi_startproc; push {r4, lr}                       | 13+0
        bl callee                                           | 13+8 14=c-4
        b .; .cfi_endproc"""),
    "but_not_code_that_uses_iretq_as_a_jump": ("x86_64", """
        .cfi_startproc; sub $40, %rsp                       | 7+8 16=c-8
        .cfi_def_cfa_offset 48; iretq                       | 7+48 16=c-8
        .cfi_def_cfa_offset 8; ret; .cfi_endproc            | 7+8 16=c-8"""),
    "nor_a_function_that_enters_user_mode": ("aarch64", """
        .cfi_startproc; str x30, [sp, #-16]!                | 31+0
        .cfi_def_cfa_offset 16; .cfi_offset x30, -16
        bl callee                                           | 31+16 30=c-16
        mov sp, x0; msr elr_el1, x19
        eret; .cfi_endproc                                  | none"""),
    "nor_one_that_clears_the_registers_first": ("riscv32", """
        .cfi_startproc; nop                                 | 2+0
        mv sp, a1; li a1, 0
        sret; .cfi_endproc                                  | none"""),
    "that_resumes_another_task": ("aarch64", """
        .cfi_startproc; stp x0, x30, [sp, #-16]!            | none
        .cfi_def_cfa_offset 16; .cfi_offset x30, -8
        bl callee                                           | none
        mov sp, x0; ldp x0, x30, [sp], #16
        eret; .cfi_endproc                                  | none"""),
    "of_a_system_call": ("x86_64", """
        .cfi_startproc; mov %rsp, %rbx                      | none
        mov %gs:8, %rsp; push %rbx; call callee             | none
        pop %r10; mov %r10, %rsp
        sysretq; .cfi_endproc                               | none"""),
    "that_swaps_the_register_back": ("riscv32", """
        .option arch, +zicsr; .cfi_startproc; nop           | none
        mv sp, a0; csrrw a0, mscratch, a0
        mret; .cfi_endproc                                  | none"""),
}  # fmt: skip

# 0x0b is RISC-V's custom-0, and 0x5b its custom-2.
FRAME = (
    ".cfi_startproc; addi sp, sp, -16; .cfi_def_cfa_offset 16; sw ra, 12(sp); .cfi_offset ra, -4"
)
UNKNOWN = {
    "in_the_body": ("riscv32", f"""
        {FRAME}
        .insn 4, 0x0001215b             | 2+16 1=c-4
        lw ra, 12(sp)                   | 2+16 1=c-4
        addi sp, sp, 16                 | 2+16 1=c-4
        ret; .cfi_endproc               | 2+0"""),
    "that_pushes_as_the_cfi_says": ("riscv32", """
        .cfi_startproc; .insn 4, 0x0001215b                      | 2+0
        .cfi_def_cfa_offset 16; .cfi_offset ra, -4; call callee  | 2+16 1=c-4
        .insn 4, 0x0001215b                                      | 2+16 1=c-4
        .cfi_def_cfa_offset 0; .cfi_restore ra; ret; .cfi_endproc | 2+0"""),
    "that_pops_behind_the_cfis_back": ("riscv32", f"""
        {FRAME}
        .insn 4, 0x0001215b             | 2+16 1=c-4
        li a0, 1                        | none
        ret; .cfi_endproc               | none"""),
    "after_the_cfi_has_gone_wrong": ("riscv32", f"""
        {FRAME}; lw ra, 12(sp); addi sp, sp, 16
        .insn 4, 0x0001215b             | 2+0
        tail callee; .cfi_endproc       | none"""),
    "that_hides_a_frame_from_bare_cfi": ("riscv32", """
        .cfi_startproc; .insn 4, 0x0001215b  | 2+0
        li a0, 1                        | none
        call callee
        .insn 4, 0x0001215b             | none
        ret; .cfi_endproc"""),
    "with_no_cfi": ("riscv32", """
        beqz a0, 1f                     | 2+0
        .insn 4, 0x0001215b             | 2+0
        ret                             | none
        1: ret                          | 2+0"""),
}  # fmt: skip


def test_a_conditional_epilogue_loses_the_row_of_the_body(tmp_path):
    listing = """
        .cfi_startproc; push {r4-r7, lr}; .cfi_def_cfa_offset 20; .cfi_offset lr, -4
        sub sp, #4; .cfi_def_cfa_offset 24; itt ge
        addge sp, #4                    | 13+24 14=c-4
        popge {r4-r7, pc}               | none
        add sp, #4                      | 13+24 14=c-4
        pop {r4-r7, pc}; .cfi_endproc"""
    check_rows("cortex-m4", listing, tmp_path)


@cases(LABELS)
def test_a_label_with_no_type(target, listing, tmp_path):
    check_rows(target, listing, tmp_path)


@cases(OUTLINED)
def test_an_outlined_helper(target, listing, tmp_path):
    check_rows(target, listing, tmp_path)


@cases(HANDLERS)
def test_a_trap_handler_has_no_row(target, listing, tmp_path):
    check_rows(target, listing, tmp_path)


@cases(UNKNOWN)
def test_an_unknown_instruction(target, listing, tmp_path):
    check_rows(target, listing, tmp_path)


@pytest.mark.parametrize(
    ("name", "row"),
    [("through_t0", "ra=5 cfa=2+0 5=s"), ("with_lr_in_a_register", "ra=30 cfa=31+0 9=s 30=s")],
)
def test_a_helpers_row_keeps_the_register_that_leads_back(name, row, tmp_path):
    target, listing = OUTLINED[name]
    image, _ = build_listing(target, listing, tmp_path)
    assert rows_at(target, image, [symbols_of(target, image)["helper"]]) == [row]


SWITCHES = {
    "with_no_cfi": ("riscv32", """
        call swap; ret; end subject
        swap: sw sp, 4(a0)              | 2+0
        lw ra, 0(a1)                    | 2+0
        lw sp, 4(a1)                    | none
        ret                             | none"""),
    "with_bare_cfi": ("x86_64", """
        ret; end subject
        swap: .cfi_startproc; push %rbx | 7+8 16=c-8
        mov %rsi, %rsp
        pop %rbx                        | none
        ret; .cfi_endproc               | none"""),
    "around_a_call_as_for_a_link_word": ("x86_64", """
        ret; end subject
        swap: .cfi_startproc; mov %rsp, (%rdi)  | 7+8 16=c-8
        mov %rdi, %rsp
        call callee                     | 7+8 16=c-8
        pop %rsp; ret; .cfi_endproc"""),
}  # fmt: skip


@cases(SWITCHES)
def test_a_switch_of_stacks(target, listing, tmp_path):
    image = check_rows(target, listing, tmp_path)
    found = Generator(Image(image)).derivation.switches_stack
    assert found == [symbols_of(target, image)["swap"]]


def test_a_naked_switch_has_no_row_while_its_link_register_is_the_next_tasks(tmp_path):
    listing = """
        bx lr; end subject
        function swap; .cfi_startproc; mrs r0, psp  | 13+0
        stmdb r0!, {r4-r11, lr}                     | 13+0
        bl callee
        ldmia r0!, {r4-r11, lr}                     | none
        msr psp, r0                                 | none
        bx lr; .cfi_endproc; end swap               | none"""
    check_rows("cortex-m4", listing, tmp_path)


@pytest.mark.parametrize("linker", ["bfd", "lld"])
@pytest.mark.parametrize(
    ("target", "triple", "row"),
    [("cortex-m4", "thumbv7em-none-eabi", "13+0"), ("aarch64", "aarch64-none-elf", "31+0")],
)
def test_a_veneer_has_the_row_of_an_entry(target, triple, row, linker, tmp_path):
    (tmp_path / "a.c").write_text(
        '__attribute__((section(".far"), noinline)) void far(void) { __asm__ volatile("nop"); }\n'
        "int near(void) { far(); return 1; }\n"
    )
    run("clang-19", f"--target={triple}", "-Os", "-g", "-c", "a.c", cwd=tmp_path)
    gnu = "aarch64-linux-gnu-ld" if target == "aarch64" else "arm-none-eabi-ld"
    places = "-Ttext=0x1000", "--section-start=.far=0x20000000", "-e", "near"
    run("ld.lld-19" if linker == "lld" else gnu, *places, "a.o", "-o", "a.elf", cwd=tmp_path)
    symbols = symbols_of(target, tmp_path / "a.elf")
    (start,) = (at & ~1 for name, at in symbols.items() if "veneer" in name or "Thunk" in name)
    assert [*map(brief, rows_at(target, tmp_path / "a.elf", [start]))] == [row]


def test_thumb_1s_switch_helper_has_rows_until_it_changes_lr(tmp_path):
    listing = """
        push {r4, lr}                   | 13+0
        bl table_jump                   | 13+8 14=c-4
        .byte 1, 2
        pop {r4, pc}                    | 13+8 14=c-4
        pop {r4, pc}; end subject       | 13+8 14=c-4
        function table_jump; push {r1}  | 13+0
        mov r1, lr                      | 13+4
        subs r1, #1; ldrb r1, [r1, r0]; lsls r1, #1
        add lr, r1                      | 13+4
        pop {r1}                        | none
        bx lr; end table_jump           | none"""
    check_rows("cortex-m0", listing, tmp_path)


def test_constants_among_the_code_get_no_rows(tmp_path):
    """Both read as `c.li a0, 1; c.jr ra`. The second goes on, and does not end as code does."""
    listing = """
        ret; end subject                                            | 2+0
        .type table, %object; table: .insn 0x4505; .insn 0x8082     | none
        .size table, 4
        .global rodata_start; rodata_start: .insn 0x4505            | none
        .insn 0x8082; jal table; .insn 0x4505; .insn 0x4505"""
    check_rows("riscv32", listing, tmp_path)


ENTER = "function enter; .cfi_startproc; mov x0, 1 | {}\neret; .cfi_endproc; end enter"
CALLS = ".cfi_startproc; str x30, [sp, -16]!; bl {}; b .; .cfi_endproc; end subject\n"
JUMPS = "function {0}; .cfi_startproc; b enter; .cfi_endproc; end {0}\n"
LEAVES_BY_ERET = {
    "called": ("aarch64", CALLS.format("enter") + ENTER.format("31+0")),
    "tail_called": (
        "aarch64",
        CALLS.format("start") + JUMPS.format("start") + ENTER.format("31+0"),
    ),
    "but_also_behind_a_stub": (
        "aarch64",
        CALLS.format("start") + JUMPS.format("start") + JUMPS.format("stub") + ENTER.format("none"),
    ),
}


@cases(LEAVES_BY_ERET)
def test_a_function_that_enters_user_mode_is_no_trap_handler(target, listing, tmp_path):
    check_rows(target, listing, tmp_path)
