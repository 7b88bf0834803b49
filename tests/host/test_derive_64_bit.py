"""Derived rows on aarch64 and x86_64."""

import random
import re

import pytest
from support import ARCHS, readelf, run, system_library, tool
from support.listings import check_rows, library_assembly, link_assembly
from unspool.elf.cfi import NO_ROW
from unspool.elf.image import Image
from unspool.tables.derive import aarch64, derive, x86_64
from unspool.tables.derive.survey import Survey

AARCH64 = {
    "writeback": """
        stp x19, x30, [sp, #-32]!  | 31+0
        bl callee                  | 31+32 30=c-24
        ldp x19, x30, [sp], #32    | 31+32 30=c-24
        ret                        | 31+0""",
    "alloca": """
        stp x29, x30, [sp, #-16]!  | 31+0
        mov x29, sp                | 31+16 30=c-8
        sub sp, sp, x0             | 31+16 29=c-16 30=c-8
        mov sp, x29                | 29+16 29=c-16 30=c-8
        ldp x29, x30, [sp], #16    | 31+16 29=c-16 30=c-8
        ret                        | 31+0""",
    "size_built_in_a_register": """
        mov x12, #0x1230           | 31+0
        movk x12, #1, lsl #16      | 31+0
        sub sp, sp, x12            | 31+0
        add sp, sp, #0x11, lsl #12 | 31+70192
        add sp, sp, #0x230         | 31+560
        ret                        | 31+0""",
    "signed": """
        hint #25                   | 31+0
        str x30, [sp, #-16]!       | 31+0 signed
        ldr x30, [sp], #16         | 31+16 30=c-16 signed
        hint #29                   | 31+0 signed
        ret                        | 31+0""",
    "shadow_call_stack": """
        str x30, [x18], #8         | 31+0
        str x30, [sp, #-16]!       | 31+0
        bl callee                  | 31+16 30=c-16
        add sp, sp, #16            | 31+16 30=c-16
        ldr x30, [x18, #-8]!       | none
        b callee                   | 31+0""",
    "cfa_updated_late": """
        .cfi_startproc; str x30, [sp, #-16]!                          | 31+0
        .cfi_def_cfa_offset 16; .cfi_offset x30, -16; bl callee       | 31+16 30=c-16
        ldr x30, [sp], #16                                            | 31+16 30=c-16
        add w0, w0, #1                                                | 31+0
        .cfi_def_cfa_offset 0; .cfi_restore x30; ret; .cfi_endproc    | 31+0""",
}

X86_64 = {
    "pushes": """
        push %rbx                  | 7+8 16=c-8
        pushfq                     | 7+16 16=c-8
        lea -40(%rsp), %rsp        | 7+24 16=c-8
        call callee                | 7+64 16=c-8
        add $48, %rsp              | 7+64 16=c-8
        pop %rbx                   | 7+16 16=c-8
        ret                        | 7+8 16=c-8""",
    "realigned": """
        push %rbp                  | 7+8 16=c-8
        mov %rsp, %rbp             | 7+16 16=c-8
        and $-64, %rsp             | 7+16 6=c-16 16=c-8
        leave                      | 6+16 6=c-16 16=c-8
        ret                        | 7+8 16=c-8""",
    "return_address_popped_as_in_vfork": """
        pop %rdi                   | 7+8 16=c-8
        syscall                    | 7+0 16=r5
        push %rdi                  | 7+0 16=r5
        ret                        | 7+8 16=c-8""",
    "frame_pointer_partly_overwritten": """
        push %rbp                  | 7+8 16=c-8
        mov %al, %bpl              | 7+16 16=c-8
        lock orq $0, (%rsp)        | 7+16 6=c-16 16=c-8
        pop %rbp                   | 7+16 6=c-16 16=c-8
        ret                        | 7+8 16=c-8""",
    "call_that_only_pushes": """
        call 1f                    | 7+8 16=c-8
        1: pop %rax                | 7+16 16=c-8
        ret                        | 7+8 16=c-8""",
    "switch_whose_case_ends_in_a_tail_call": """
        test %edi, %edi; jz 1f
        jmp *%rax                  | 7+8 16=c-8
        inc %edi                   | 7+8 16=c-8
        1: jmp callee              | 7+8 16=c-8""",
    "code_that_a_computed_tail_call_does_not_lead_to": """
        test %edi, %edi; jz callee
        jmp *%rax                  | 7+8 16=c-8
        1: jmp 1b                  | none""",
    "switch": """
        push %rbx                  | 7+8 16=c-8
        notrack jmp *%rax          | 7+16 16=c-8
        pop %rbx                   | 7+16 16=c-8
        rep ret                    | 7+8 16=c-8""",
}


@pytest.mark.parametrize(
    ("arch", "listing"),
    [pytest.param("aarch64", listing, id=f"aarch64_{name}") for name, listing in AARCH64.items()]
    + [pytest.param("x86_64", listing, id=f"x86_64_{name}") for name, listing in X86_64.items()],
)
def test_rows(arch, listing, tmp_path):
    check_rows(arch, listing, tmp_path)


def instructions_of(arch, path):
    listing = run(tool(arch, "objdump"), "-d", "--insn-width=16", path).stdout
    found = re.findall(r"^ *(\w+):\t([0-9a-f ]+)\t(.*)", listing, re.M)
    return {int(address, 16): (bytes.fromhex(code), text) for address, code, text in found}


@pytest.mark.parametrize("arch", ARCHS)
def test_code_that_has_lost_its_cfi_gets_the_same_cfa_at_each_instruction(arch, tmp_path):
    path = link_assembly(arch, library_assembly(arch, tmp_path), tmp_path)
    listing = instructions_of(arch, path)
    expected = {
        address: row.cfa
        for row in readelf.rows(arch, path)
        for address in range(row.start, row.end)
        if address in listing and not re.search(r"nop|xchg +%ax", listing[address][1])
    }
    found = {
        address: f"{row.cfa_column}+{row.cfa_offset}"
        for function in derive(Survey(Image(path), [], ())).functions
        for start, end, row in function.spans()
        for address in range(start, end)
        if address in expected and row != NO_ROW
    }
    assert len(found) > 0.98 * len(expected) > 5000
    # Where there is a frame pointer, either register gives the CFA.
    by_sp = {a: cfa for a, cfa in found.items() if cfa.split("+")[0] == expected[a].split("+")[0]}
    assert len(by_sp) > 0.9 * len(found)
    assert {hex(a): (cfa, expected[a]) for a, cfa in by_sp.items() if cfa != expected[a]} == {}


def test_an_unknown_x86_instruction_would_get_the_length_that_objdump_gives():
    known = set(instructions_of("x86_64", system_library("x86_64", "libc.so.6")).values())
    newest_forms = re.compile(
        rb"[\x66\xf2\xf3]?[\x40-\x4f]?(\x0f[\x38\x3a\x01\xae])|[\x62\xc4\xc5]"
    )
    codes = {code for code, text in known if newest_forms.match(code) and "vzero" not in text}
    assert len(codes) > 1000
    assert [c.hex() for c in codes if x86_64.length_of(c + bytes(8), 0) != len(c)] == []


@pytest.mark.parametrize("decoder", [aarch64, x86_64], ids=["aarch64", "x86_64"])
def test_any_bytes_decode_to_instructions_that_cover_them(decoder):
    generator = random.Random(1)
    for _ in range(3000):
        found = decoder.decode(generator.randbytes(32), 0x1000, 8)
        assert [0x1000, *(at + each.size for at, each in found.items())] == [*found, 0x1020]
