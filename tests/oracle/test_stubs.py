"""Every instruction of a trap's stub and of a context switch that <unspool/vectors.h> describes."""

import re
from itertools import groupby

import pytest
from support import COMPILERS, ROOT, arch_folder, elf_of, run, tool
from support.trace import functions_at, symbols_of
from unspool.generated import aarch64, riscv, x86_64

QEMU = {
    "aarch64": "qemu-system-aarch64 -M virt -cpu cortex-a53",
    "x86_64": "qemu-system-x86_64",
    "riscv64": "qemu-system-riscv64 -M virt -bios none",
}
# As GDB names them, in the library's order.
REGISTERS = {
    "aarch64": aarch64.ARCH.registers[:33],
    "x86_64": x86_64.ARCH.registers[:17],
    "riscv64": riscv.ARCH.registers[:33],
}
STUB = {"aarch64": "trap_entry", "x86_64": "syscall_entry", "riscv64": "trap_entry"}
# Until the stub has stored this register, a second trap would destroy the interrupted PC.
# In clang's image, whose attributes name no Zicsr, objdump shows `csrr t0, mstatus` as a number.
READS_STATUS = {"aarch64": r"mrs\s.*spsr_el1", "riscv64": r"csrr\s+t0,mstatus|.4byte\s0x300022f3"}


def script(target, image, symbols):
    options = "-smp 4 -accel tcg,thread=single -nic none -display none -monitor none -serial null"
    names, qemu = REGISTERS[target], f"{QEMU[target]} {options} -kernel {image}"
    return "\n".join(
        [
            "set osabi none",  # or GDB steps RISC-V by breakpoints, and so over a trap
            f"target remote | exec timeout 200 {qemu} -S -gdb stdio",
            f"tbreak *{symbols['steps_begin']:#x}",
            "continue",
            "set scheduler-locking on",
            "set suppress-cli-notifications on",
            f"set var stopped.known = {2 ** len(names) - 1}",
            f"while $pc != {symbols['steps_end']:#x}",
            *(
                f"set var stopped.value[{n}] = (unspool_word)${name}"
                for n, name in enumerate(names)
            ),
            "set $verdicts = judge()",
            'printf "step %lx %c%c\\n", $pc, $verdicts >> 8, $verdicts & 255',
            "stepi",
            "end",
            "kill",
        ]
    )


def instructions(target, image, function):
    listing = run(tool(target, "objdump"), f"--disassemble={function}", image).stdout
    return {int(at, 16): text for at, text in re.findall(r"^ *(\w+):\t.*?\t(.*)", listing, re.M)}


@pytest.mark.parametrize("compiler", COMPILERS)
@pytest.mark.parametrize("target", QEMU)
def test_the_walk_is_true_at_each_instruction(target, compiler, tmp_path):
    image = elf_of(target + compiler, "oracle-stubs")
    (tmp_path / "steps.gdb").write_text(script(target, image, symbols_of(target, image)))
    # GDB makes no call from a frame whose CFI it cannot follow, so it gets none.
    bare = tmp_path / "bare.elf"
    run(tool(target, "objcopy"), "-R.eh_frame*", "-R.debug_frame", image, bare)
    done = run("gdb-multiarch", "-nx", "-batch", "-x", tmp_path / "steps.gdb", bare, check=False)
    steps = {int(pc, 16): set() for pc in re.findall(r"^step (\w+)", done.stdout, re.M)}
    for pc, verdicts in re.findall(r"^step (\w+) (..)", done.stdout, re.M):
        steps[int(pc, 16)].update(verdicts)
    assert "Kill the program" in done.stdout, done.stdout[-2000:] + done.stderr

    switch = instructions(target, image, "board_switch")
    assert {pc: steps.get(pc) for pc in switch} == {pc: {"W"} for pc in switch}
    handled = [pc for pc in steps if functions_at(target, image, pc) & {"on_syscall", "board_trap"}]
    assert handled and all(steps[pc] == {"W"} for pc in handled)

    code = instructions(target, image, STUB[target])
    run_through = [pc for pc in code if pc in steps]
    assert len(run_through) > 30 and run_through[-1] == max(code)
    outcomes = "".join("".join(steps[pc]) for pc in run_through)
    if target == "x86_64":
        assert set(outcomes) == {"W"}
        return
    # The trace is whole from just after the frame is, and up to the return itself.
    assert [outcome for outcome, _ in groupby(outcomes)] == ["I", "W", "I"], outcomes
    (reads,) = (n for n, pc in enumerate(run_through) if re.match(READS_STATUS[target], code[pc]))
    assert outcomes.index("W") - reads <= 4 and outcomes.endswith("WI")


MISTAKES = [
    ("aarch64", "unspool_trap_frame sp, 0, x0, w1, elr", "w1 is not the name of a register"),
    ("aarch64", "unspool_trap_frame sp, 0, x0, ..., x30", "needs a slot for the interrupted PC"),
    ("aarch64", "unspool_trap_frame sp, 0, elr, x9, ..., x2", "must stand between two registers"),
    ("aarch64", "unspool_trap_frame sp, 0, x30, lr, elr", "a register has two slots"),
    ("aarch64", "unspool_check_stack 4096", "ROOM must be above 0 and below 4096"),
    ("riscv64", "unspool_switch_frame a1, 0, ra, s0, ..., s11", "lie on the way to s11"),
    ("riscv64", "unspool_check_stack 256", "takes m or s"),
    ("riscv64", "unspool_check_stack s", "ROOM must be"),
    ("x86_64", "unspool_push %rbx", "without its percent sign"),
]


@pytest.mark.parametrize("is_clang", [False, True])
@pytest.mark.parametrize(("target", "line", "complaint"), MISTAKES)
def test_a_mistake_in_a_macros_arguments_is_named(is_clang, target, line, complaint, tmp_path):
    command = ["clang-19", f"--target={target}-elf"] if is_clang else [tool(target, "gcc")]
    command += [f"-I{ROOT}/{part}/include" for part in ("core", arch_folder(target))]
    command += ["-c", "-xassembler-with-cpp", "-", "-o", tmp_path / "stub.o"]
    source = f"#include <unspool/vectors.h>\n.cfi_startproc\n{line}\n.cfi_endproc\n"
    done = run(*command, input=source, check=False)
    assert done.returncode != 0 and complaint in done.stderr
