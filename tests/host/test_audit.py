"""CFI held against the code: every finding is true, and a mistake that is planted is found."""

import random
import re

import pytest
from support import ARCHS, readelf, run, system_library, tool
from support.listings import build_listing, library_assembly, link_assembly
from support.trace import symbols_of
from unspool.elf.image import Image
from unspool.tables.audit import wrong_cfi
from unspool.tables.generate import Generator


def audit(path):
    return wrong_cfi(Generator(Image(path)))


# All the mistakes in Debian 12's libraries, each as the instruction before the wrong row in
# objdump's words, and the CFA that readelf still gives after it.
TRUE_FINDINGS = {
    # __longjmp and setcontext base the CFA on their argument, and then overwrite that.
    ("aarch64", "libc.so.6"): [("mov x0, #0x1", "0+0"), ("ldp x0, x1, [x0, #184]", "0+0")],
    ("aarch64", "libstdc++.so.6"): [],
    # __mpn_addmul_1 and __mpn_submul_1 push two registers, and their FDEs are empty.
    ("x86_64", "libc.so.6"): [("push %rbx", "7+8"), ("push %rbx", "7+8")],
    ("x86_64", "libstdc++.so.6"): [],
}


@pytest.mark.parametrize("library", ["libc.so.6", "libstdc++.so.6"])
@pytest.mark.parametrize("arch", ARCHS)
def test_debians_libraries_raise_no_false_alarm(arch, library):
    path, found = system_library(arch, library), []
    findings = audit(path)
    rows = list(readelf.rows(arch, path)) if findings else []
    for wrong in findings:
        span = f"--start-address={wrong.function}", f"--stop-address={wrong.address}"
        listing = run(tool(arch, "objdump"), "-d", "--no-show-raw-insn", *span, path).stdout
        before = listing.splitlines()[-1].partition("\t")[2].partition("//")[0]
        (cfa,) = (row.cfa for row in rows if row.start <= wrong.address < row.end)
        found.append((" ".join(before.split()), cfa))
    assert found == TRUE_FINDINGS[arch, library]


def mutations(line, target):
    """Mistakes that people make, in one directive."""
    word = 8 if target in ARCHS else 4
    if target == "cortex-m4" and re.match(r"\t\.cfi_offset [0-3],", line):
        return []  # pushed only to align SP: no caller expects these back
    if found := re.fullmatch(r"(\t\.cfi_def_cfa_offset )(\d+)", line):
        return ["", f"{found[1]}{int(found[2]) + 2 * word}"]
    if found := re.fullmatch(r"(\t\.cfi_offset \d+, )(-\d+)", line):
        return [f"{found[1]}{int(found[2]) + word}"]
    return []


def rows_by_function(target, path):
    starts = set(symbols_of(target, path).values())
    found, start = {}, None
    for row in sorted(readelf.rows(target, path), key=lambda row: row.start):
        start = row.start if row.start in starts else start
        found.setdefault(start, {}).update(dict.fromkeys(range(row.start, row.end), str(row)))
    return found


@pytest.mark.parametrize("target", [*ARCHS, "cortex-m4", "riscv32"])
def test_a_mistake_planted_in_right_cfi_is_found(target, tmp_path):
    text, generator = library_assembly(target, tmp_path), random.Random(1)
    path = link_assembly(target, text, tmp_path)
    assert audit(path) == []
    right, functions = rows_by_function(target, path), text.split(".cfi_endproc")
    for n in range(0, len(functions), 2):
        lines = functions[n].split("\n")
        if choices := [(at, new) for at, old in enumerate(lines) for new in mutations(old, target)]:
            at, lines[at] = generator.choice(choices)
        functions[n] = "\n".join(lines)
    path = link_assembly(target, ".cfi_endproc".join(functions), tmp_path)
    wrong = rows_by_function(target, path)
    planted = {start for start in right if right[start] != wrong[start]}
    assert len(planted) > 40

    findings = audit(path)
    assert {finding.function for finding in findings} == planted
    # Only its row says where SP is in a jump table's case. If that is wrong, it shows where the
    # case joins another path.
    moved = [f for f in findings if right[f.function][f.address] == wrong[f.function][f.address]]
    assert len(moved) <= 2 and all("at no fixed offset" in finding.shown for finding in moved)


# After "|", on the line that is named: what the CFI says, what the code shows, and the kind.
LISTINGS = {
    "bare": ("aarch64", """
        .cfi_startproc; stp x19, x30, [sp, #-32]!
        bl callee                   | CFA = sp+0; CFA = sp+32
        ldp x19, x30, [sp], #32; ret; .cfi_endproc"""),
    "link_register_not_described": ("riscv32", """
        .cfi_startproc; addi sp, sp, -16; .cfi_def_cfa_offset 16; sw ra, 12(sp)
        jal callee      | the return address is in ra; the return address is at CFA-4
        lw ra, 12(sp); addi sp, sp, 16; ret; .cfi_endproc"""),
    "saved_register_not_described": ("x86_64", """
        .cfi_startproc; push %rbx; .cfi_def_cfa_offset 16; cpuid
        pop %rbx                    | rbx is unchanged; rbx is at CFA-16
        .cfi_def_cfa_offset 8; ret; .cfi_endproc"""),
    "alloca_without_a_frame_pointer": ("x86_64", """
        .cfi_startproc; mov %rsp, %rax; sub %rdi, %rsp
        mov %rax, %rsp              | CFA = rsp+8; rsp is at no fixed offset from the CFA
        ret; .cfi_endproc"""),
    "epilogue": ("cortex-m0", """
        .cfi_startproc; sub sp, #8; .cfi_def_cfa_offset 8; add sp, #8
        bx lr; .cfi_endproc         | CFA = sp+8; CFA = sp+0; is_epilogue"""),
    "prologue": ("aarch64", """
        .cfi_startproc; sub sp, sp, #16
        str x0, [sp]                | CFA = sp+0; CFA = sp+16; is_prologue
        .cfi_def_cfa_offset 16; add sp, sp, #16; ret; .cfi_endproc"""),
    "first_row": ("aarch64", """
        .cfi_startproc; .cfi_def_cfa_offset 16; mov x0, #0   | CFA = sp+16; CFA = sp+0
        ret; .cfi_endproc"""),
    "helper": ("riscv32", """
        jal t0, helper; ret; end subject; function helper; .cfi_startproc
        jr t0; .cfi_endproc         | the return address is in ra; the return address is in t0"""),
    "handler": ("riscv32", """
        .cfi_startproc; mret | the return address is in ra; it is entered by a trap; is_trap_handler
        .cfi_endproc"""),
    "signal_frame": ("x86_64", """
        .cfi_startproc; .cfi_signal_frame; .cfi_offset %rsp, 16; push %rax
        call callee                 | CFA = rsp+8, as before; SP has just moved by -8
        pop %rax; iretq; .cfi_endproc"""),
    "right_with_stack_probes": ("x86_64", """
        .cfi_startproc; lea -0x8000(%rsp), %r11; .cfi_def_cfa %r11, 0x8008
        1: sub $0x1000, %rsp; orq $0, (%rsp); cmp %r11, %rsp; jne 1b
        .cfi_def_cfa_register %rsp; add $0x8000, %rsp; .cfi_def_cfa_offset 8; ret; .cfi_endproc"""),
    "right_with_a_red_zone": ("x86_64", """
        .cfi_startproc; mov %rbx, -8(%rsp); .cfi_offset %rbx, -16; cpuid
        mov -8(%rsp), %rbx; .cfi_restore %rbx; ret; .cfi_endproc"""),
}  # fmt: skip


@pytest.mark.parametrize("name", LISTINGS)
def test_a_finding_says_where_and_what(name, tmp_path):
    image, expected = build_listing(*LISTINGS[name], tmp_path)
    kinds = "is_epilogue", "is_prologue", "is_trap_handler"
    assert expected == {
        wrong.address: "; ".join([wrong.said, wrong.shown, *(k for k in kinds if vars(wrong)[k])])
        for wrong in audit(image)
    }
