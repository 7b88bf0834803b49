"""The host's walk, held to the device's own on real crashes."""

import re
from dataclasses import replace

import pytest
from support import ARCHS, COMPILERS, CORTEX_M, RISCV, TARGETS, unspool
from support import records as r
from support.crashes import decoded, elf_of, functions, log_of, save
from support.snapshots import outline_of, saved_stacks, snapshot, text_of, trace_lines
from support.trace import NESTED, records_in
from unspool.generated import aarch64, riscv

WITH_STUBS = ARCHS + RISCV
NOT_M0 = [target for target in TARGETS if target != "cortex-m0"]
IMAGES = {
    "demo-fault": TARGETS,
    "demo-irq": TARGETS,
    "demo-null-call": TARGETS,
    "demo-overflow": NOT_M0,  # whose frames go on below its stack
    "nested": TARGETS,
    "panic": TARGETS,
    "wild-sp": WITH_STUBS,
    "cfi-nested": WITH_STUBS,
    "sp-el0-el1": ["aarch64"],
    "signed-a": ["aarch64"],
    "pad": CORTEX_M,
    "reset": CORTEX_M,
    "memcpy": CORTEX_M,
    "strcmp": CORTEX_M,
    "fpu-lazy-1": ["cortex-m4", "cortex-m33"],
    "supervisor-nested": RISCV,
    "save-restore-both": RISCV,
}
# These need words that an outline drops.
ONLY_SAVED = {
    "demo-smash": TARGETS,
    "ram-code-0": TARGETS,
    "task-guarded_overflow": NOT_M0,
    "demo-compat": ARCHS,
    "cfi-compat": ARCHS,
    "ist": ["x86_64"],
    "runaway-on_msp": CORTEX_M,
    "runaway-wild_msp": CORTEX_M,
}


def cases(images):
    pairs = [(target, image) for image, targets in images.items() for target in targets]
    return pytest.mark.parametrize(("target", "image"), pairs)


def stopped(preset, image):
    return snapshot(preset, image, *["-cpu", "max"] * image.startswith("signed"))


@cases(IMAGES | ONLY_SAVED)
@pytest.mark.parametrize("compiler", COMPILERS)
def test_saved_stacks_give_the_lines_that_the_device_prints(target, compiler, image, tmp_path):
    shot = stopped(target + compiler, image)
    text = unspool("decode", save(tmp_path, saved_stacks(shot)), "--elf", shot.elf).stdout
    assert "    unwound on the host\n#0 " in text
    assert trace_lines(text) == trace_lines(shot.report)


@cases(IMAGES)
@pytest.mark.parametrize("compiler", COMPILERS)
def test_an_outline_gives_the_lines_that_the_device_prints(target, compiler, image):
    shot = stopped(target + compiler, image)
    crash = outline_of(shot)
    assert trace_lines(text_of(crash, shot.elf)) == trace_lines(shot.report)
    is_overflow = "*** stack overflow" in shot.report
    assert crash.event.kind == ("fault+stack-overflow" if is_overflow else "fault")


@pytest.mark.parametrize(
    ("target", "sp", "status"),
    [("aarch64", 31, aarch64.REG_SPSR), ("riscv32", 2, riscv.REG_MSTATUS)],
)
def test_no_kernel_caller_is_guessed_for_an_unknown_user_program(target, sp, status, tmp_path):
    """Its link register points into the kernel, as that of a wild call by a known task does."""
    shot = stopped(target, "demo-null-call")

    def walked(changes):
        record = saved_stacks(replace(shot, first=shot.first | {status: 0} | changes))
        return trace_lines(unspool("decode", save(tmp_path, record), "--elf", shot.elf).stdout)

    assert any(re.match("#1 .*guess", line) for line in walked({}))
    lines = walked({sp: 0x2000})
    assert [line for line in lines if line.startswith("#")] == trace_lines(shot.report)[:1]
    assert lines[-1].endswith("(ERR_NATIVE_NO_PID_PAGE_MAPPING)")


def without_tables(data):
    """As the device would have saved it: each trace has its first frame, and then ends."""
    parts, at, pc, kept_pc, is_first = [], 8, 0, 0, True
    while data[at]:
        tag, body = data[at], data[at + 2 : at + 2 + data[at + 1]]
        at += 2 + len(body)
        if tag == r.FRAMES:
            for number in re.findall(rb"[\x80-\xff]*[\x00-\x7f]", body[1:]):
                step = sum((byte & 0x7F) << 7 * n for n, byte in enumerate(number))
                pc += step - (1 << 7 * len(number) if number[-1] & 0x40 else 0)
                if is_first:
                    parts.append(r.part(r.FRAMES, bytearray(body[:1]), pc - kept_pc))
                    kept_pc, is_first = pc, False
        elif tag == r.END:
            parts.append(r.part(r.END, 4, 4000))
            is_first = True
        else:
            parts.append(bytes([tag, len(body)]) + body)
    return r.sealed(data[:8] + b"".join(parts) + b"\0\0")


@pytest.mark.parametrize("preset", [target + c for target in TARGETS for c in COMPILERS])
def test_parked_tasks_on_stacks_that_only_a_hook_knows(preset, tmp_path):
    log, elf = log_of(preset, "demo-reboot"), elf_of(preset, "demo-reboot")
    path = save(tmp_path, without_tables(*records_in(log)))
    text = unspool("decode", path, "--elf", elf).stdout
    assert text.count("unwound on the host") == 4
    assert trace_lines(text) == trace_lines(log)
    (crash,) = decoded(path, elf)["crashes"]
    outermost = [functions(trace)[-1] for trace in crash["traces"] if trace["frames"]]
    assert outermost == ["network_task", "main", "sensor_task", "logger_task"]


@pytest.mark.parametrize("target", TARGETS)
def test_triage_and_core_unwind_too(target, tmp_path):
    shot = stopped(target, "nested")
    path = save(tmp_path, saved_stacks(shot))
    folded = unspool("triage", path, "--elf", shot.elf, "--folded").stdout
    # The record gives no cause, so the innermost handler is taken to be the fault's own.
    below = [name for name in NESTED[NESTED.index("---") :] if name != "---"]
    assert [name for name in folded.split(";") if name in NESTED] == below[::-1]
    listed = unspool("core", path, "--elf", shot.elf, "-o", tmp_path / "core").stdout
    contexts = re.findall(r"^---.*\n#(\d+)", shot.report, re.M)
    assert re.findall(r"from frame #(\d+)$", listed, re.M) == contexts != []
