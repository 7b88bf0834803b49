"""The rows that toolchains get wrong at an exact PC, and that are mended only in a walk. See
arch/x86_64/errata.c and arch/riscv/save_helper.c."""

from dataclasses import replace

from unspool.elf.cfi import Kind
from unspool.walk import stop
from unspool.walk.cpus import X86, RiscV
from unspool.walk.expression import evaluate
from unspool.walk.program import Code
from unspool.walk.rows import Row
from unspool.walk.state import Walk
from unspool.walk.stop import Stop

REX_B, POP_MEMORY, PUSHF, POPF = b"\x41", b"\x8f", b"\x9c", b"\x9d"
POPS = {bytes([0x58 + register]) for register in range(8)}

T0, T1 = 5, 6
# By word size: the frame of libgcc's save helpers, and the compressed instruction that makes it.
HELPER_FRAMES = {4: (64, 0x7139), 8: (112, 0x7159)}
ADDI_SP, JR_T0, C_JR_T0 = 0x10113, 0x00028067, 0x8282
SUB_SP_T1, ADD_SP_T1, C_ADD_SP_T1 = 0x40610133, 0x00610133, 0x911A


def _unseen_bytes(walk: Walk, code: Code, row: Row) -> int:
    """Those that are on the stack at a pop, beyond what the row says."""

    def growth_at(address: int) -> int | None:
        there = walk.program.site(address).row
        is_on_sp = there and there.cfa_register == row.cfa_register
        return there.cfa_offset - row.cfa_offset if there and is_on_sp else None

    pc = walk.frame.pc
    opcode_at = pc + (code.read(pc, 1) == REX_B)
    opcode, follows_pushf = code.read(opcode_at, 1), code.read(pc - 1, 1) == PUSHF
    if opcode == POP_MEMORY:
        return 8 if follows_pushf and growth_at(pc - 1) == 0 else 0
    if opcode != POPF and opcode not in POPS:
        return 0
    growth = growth_at(opcode_at + 1)
    return 8 if growth == 0 and (follows_pushf or opcode == POPF) else -8 if growth == -16 else 0


def _has_left_frame(walk: Walk, row: Row, cfa: int) -> bool:
    """GCC leaves a realigned frame's rules in force after `leave`."""
    rule = dict(row.rules).get(walk.cpu.fp)
    if not rule or rule.kind != Kind.EXPRESSION or not isinstance(rule.operand, bytes):
        return False
    try:
        return not walk.frame.sp <= evaluate(walk, walk.frame.registers, rule.operand, cfa) < cfa
    except Stop:
        return False


def _mend_x86_64(walk: Walk, code: Code, row: Row, cfa: int) -> tuple[Row, int]:
    if row.is_signal_frame or row.cfa_register is None:
        return row, cfa
    if row.cfa_register == walk.cpu.sp:
        cfa += _unseen_bytes(walk, code, row)
    if row.return_rule.kind == Kind.OFFSET and _has_left_frame(walk, row, cfa):
        row = replace(row, rules=tuple(p for p in row.rules if p[1].kind != Kind.EXPRESSION))
    return row, cfa


def _frame_made_for_caller(walk: Walk) -> int:
    """An outline drops the T1 of a trap frame. The caller's rows tell what its call leaves."""
    pc = walk.frame.registers.get(T0, 0)
    before, after = walk.program.site(pc - 1).row, walk.program.site(pc).row
    if not before or not after or not before.cfa_register == after.cfa_register == walk.cpu.sp:
        raise Stop(stop.UNKNOWN_REGISTER)
    if before.function != after.function or after.cfa_offset <= before.cfa_offset:
        raise Stop(stop.UNKNOWN_REGISTER)
    return after.cfa_offset - before.cfa_offset


def _save_helpers_surplus(walk: Walk, code: Code, row: Row) -> int:
    def has(instruction: int, distance: int = 0) -> bool:
        size = 4 if instruction & 3 == 3 else 2
        return code.read(walk.frame.pc + distance, size) == instruction.to_bytes(size, "little")

    frame, compressed = HELPER_FRAMES[walk.cpu.word_size]
    if row.return_register != T0 or row.cfa_offset != frame:
        return 0
    if has((-frame << 20 | ADDI_SP) & 0xFFFFFFFF) or has(compressed):
        return frame
    sign = -1 if has(SUB_SP_T1, -4) else int(has(ADD_SP_T1, -4) or has(C_ADD_SP_T1, -2))
    if not sign or not (has(JR_T0) or has(C_JR_T0)):
        return 0
    if T1 not in walk.frame.registers:
        return frame - _frame_made_for_caller(walk)
    return sign * walk.frame.registers[T1]


def mend(walk: Walk, code: Code, row: Row, cfa: int) -> tuple[Row, int]:
    if isinstance(walk.cpu, X86):
        row, cfa = _mend_x86_64(walk, code, row, cfa)
    elif isinstance(walk.cpu, RiscV):
        cfa -= _save_helpers_surplus(walk, code, row)
    return row, cfa & walk.cpu.mask
