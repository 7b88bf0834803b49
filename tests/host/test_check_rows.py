"""What `unspool check` says becomes of a wrong row is what the tables and the walk do with it."""

import pytest
from support import run, tool
from support.small_image import SmallImage, checked


def function(name, code):
    return (
        f".global {name}\n.type {name}, %function\n"
        f"{name}: .cfi_startproc; {code}; .cfi_endproc; .size {name}, . - {name}\n"
    )


FRAME = ".cfi_def_cfa_offset 32; .cfi_offset x30, -32"
BODY = "bl main; ldr x30, [sp], 32; .cfi_def_cfa_offset 0; .cfi_restore x30; ret"
PUSHED = "push %rax; .cfi_def_cfa_offset 16; push %rax; .cfi_def_cfa_offset 24; call main"
TWO_POPS = f"{PUSHED}; pop %rcx; pop %rcx; .cfi_def_cfa_offset 8"
HELPER = function("helper", "mov x0, 1; ret")

# The code of `subject`, any other code, and the outcomes with .eh_frame and with compact tables.
CASES = {
    "signal_frame": ("aarch64", """.cfi_signal_frame; .cfi_offset x30, 0
        sub sp, sp, 16; bl main; b .""", "", "believed", "believed"),
    "epilogue_of_a_signal_frame": ("aarch64", """.cfi_signal_frame; .cfi_offset x30, 0
        add sp, sp, 16; bl main; b .""", "", "believed", "believed"),
    "rule_for_sp": ("cortex-m4", """.cfi_offset sp, 0; .cfi_offset lr, 4
        sub sp, 8; bl main; b .""", "", "believed", "believed"),
    "late_prologue": ("aarch64", f"str x30, [sp, -32]!; str x0, [sp, 8]; {FRAME}; {BODY}",
        "", "caught", "mended"),
    "late_past_an_outlined_call": ("aarch64", f"str x30, [sp, -32]!; bl helper; {FRAME}; {BODY}",
        HELPER, "caught", "mended"),
    "early_prologue": ("aarch64", f"sub sp, sp, 32; {FRAME}; mov x0, 1; str x30, [sp]; {BODY}",
        "", "caught", "mended"),
    "carried_past_a_helper": ("aarch64", "mov x9, x30; bl helper; mov x30, x9; ret",
        HELPER, "caught", "mended"),
    "late_past_a_real_call": ("aarch64", f"str x30, [sp, -32]!; bl main; {FRAME}; {BODY}",
        "", "believed", "mended"),
    "outlined_through_t0": ("riscv32", "li a0, 1; jr t0",
        function("user", "jal t0, subject; ret"), "caught", "mended"),
    "two_pops": ("x86_64", f"{TWO_POPS}; ret", "", "caught", "mended"),
    "two_pops_hide_no_other": ("x86_64", f"{TWO_POPS}; {PUSHED}; add $16, %rsp; ret",
        "", "believed", "mended"),
    "flags": ("x86_64", "pushfq; pop %r8; cli; push %r8; popfq; ret", "", "caught", "mended"),
    "register_that_is_not_kept": ("x86_64", """push %rbx; .cfi_def_cfa_offset 16; cpuid
        pop %rbx; .cfi_def_cfa_offset 8; ret""", "", "believed", "harmless"),
}  # fmt: skip


@pytest.mark.parametrize("compact", [False, True])
@pytest.mark.parametrize("name", CASES)
def test_the_outcome_of_a_wrong_row(name, compact, tmp_path):
    target, code, others, *outcomes = CASES[name]
    program = SmallImage(target, compact, assembly=function("subject", code) + others)
    report, findings = checked(program.build(tmp_path))
    (row,) = (row for row in report["wrong_cfi"] if row["function"] == "subject")
    assert row["outcome"] == outcomes[compact]
    cures = [findings[id]["cure"] for id in ("wrong-cfi", "no-epilogue-cfi") if id in findings]
    assert len(cures) == (row["outcome"] == "believed")
    for cure in cures:
        assert ("COMPACT" in cure or "--no-derive" in cure) == (outcomes[True] != "believed")


def test_sp_may_move_where_a_stub_says_that_it_has_no_frame(tmp_path):
    stub = """unspool_trap_frame sp, 0, x0, elr; bl main
        unspool_no_frame; add sp, sp, 16; eret"""
    assembly = "#include <unspool/vectors.h>\n" + function("subject", stub)
    report, _ = checked(SmallImage("aarch64", assembly=assembly).build(tmp_path))
    assert "subject" not in [row["function"] for row in report["wrong_cfi"]]


def test_a_far_jump_to_a_restore_helper_is_left_to_the_walk(tmp_path):
    source = "KEEP int twice(void) { volatile int n[8]; n[0] = main(); return n[0] + main(); }"
    flags = "-fasynchronous-unwind-tables", "-msave-restore", "-mno-relax"
    image = SmallImage("riscv32", source=source, calls="twice()", cflags=flags).build(tmp_path)
    (row,) = (row for row in checked(image)[0]["wrong_cfi"] if row["function"] == "twice")
    assert (row["instruction"].split()[0], row["outcome"]) == ("auipc", "caught")


@pytest.mark.parametrize("compact", [False, True])
def test_libgccs_save_helpers_are_left_to_the_walk(compact, tmp_path):
    source = "KEEP int twice(void) { return main() + main(); }"
    flags = "-fasynchronous-unwind-tables", "-msave-restore"
    image = SmallImage("riscv32", compact, source, calls="twice()", cflags=flags).build(tmp_path)
    report, findings = checked(image)
    rows = {row["function"]: row for row in report["wrong_cfi"]}
    large, small = rows["__riscv_save_12"], rows["__riscv_save_0"]
    assert (large["outcome"], small["outcome"]) == ("caught", "harmless")
    assert list(findings) == ["no-header"] * (not compact)
    # The row is an entry's, where nothing has been pushed yet.
    assert (large["said"], large["shown"]) == ("CFA = sp+64", "CFA = sp+0")
    assert f"{large['address'][2:]} T __riscv_save_" in run(tool("riscv32", "nm"), image).stdout
