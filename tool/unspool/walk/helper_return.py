"""The last instruction of a RISC-V helper that is called through T0: one of -msave-restore, or one
that clang has outlined. It may have made or freed its caller's frame, which no derived row can say.

Nothing is left to do but the jump, so the caller has these very registers, and its row is the one
at the return address and not the one before it."""

from dataclasses import replace

from unspool.elf.cfi import Kind, Rule
from unspool.walk.accept import accept
from unspool.walk.cpus import RiscV
from unspool.walk.errata import C_JR_T0, JR_T0, T0
from unspool.walk.rows import Row
from unspool.walk.state import Caller, Crossing, FoundBy, Walk

JAL_T0, JALR_T0 = 0x2EF, 0x2E7  # the opcode and the link register, in the low 12 bits


def _without_popped_slots(row: Row, sp: int) -> Row:
    """Compilers leave a register's rule in force after the epilogue has popped it."""

    def live(register: int, rule: Rule) -> Rule:
        is_slot = row.cfa_register == sp and rule.kind == Kind.OFFSET
        is_popped = is_slot and isinstance(rule.operand, int) and row.cfa_offset + rule.operand < 0
        return Rule(Kind.REGISTER, register) if is_popped else rule

    rules = {register: live(register, rule) for register, rule in row.rules}
    return replace(row, rules=(*rules.items(),), return_rule=rules[row.return_register], slots=())


def step_over_helper_return(walk: Walk) -> bool:
    """False if the frame is not at one."""
    frame, cpu, code = walk.frame, walk.cpu, walk.frame.site.code
    pc = frame.registers.get(T0)
    if not isinstance(cpu, RiscV) or frame.is_return_address or not code or pc is None:
        return False

    def instruction(address: int, size: int) -> int:
        return int.from_bytes(code.read(address, size), "little")

    is_return = instruction(frame.pc, 2) == C_JR_T0 or instruction(frame.pc, 4) == JR_T0
    if not is_return or instruction(pc - 4, 4) & 0xFFF not in (JAL_T0, JALR_T0):
        return False
    row = walk.program.site(pc).row
    if not row or cpu.sp not in frame.registers:
        return False
    registers = walk.kept(cpu.ordinary | {cpu.machine.return_column}) | {cpu.pc: pc}
    accept(walk, Caller(registers, True, FoundBy.TABLE), Crossing.OVERFLOW)
    walk.frame.site = replace(walk.frame.site, row=_without_popped_slots(row, cpu.sp))
    return True
