"""The wrong CFAs that the device corrects, in each architecture's unspool_arch_mend_row."""

from unspool.elf.cfi import Function
from unspool.machines import Machine
from unspool.tables.derive.instruction import Flow, Operation
from unspool.tables.derive.program import Program
from unspool.tables.derive.rows import row_at

_T0 = 5
_REX_B, _POP_MEMORY, _PUSHF, _POPF = b"\x41", b"\x8f", b"\x9c", b"\x9d"
_POPS = {bytes([0x58 + register]) for register in range(8)}
_SAVE_HELPER_FRAME = {4: 64, 8: 112}  # by word size


def is_save_helper(machine: Machine, function: Function) -> bool:
    """libgcc's, for -msave-restore."""
    return machine.name.startswith("riscv") and function.return_column == _T0


def _is_at_save_helpers_edge(program: Program, function: Function, address: int) -> bool:
    """The row has the whole frame at each entry, and still has it at the return."""
    sp, frame = program.machine.sp, _SAVE_HELPER_FRAME[program.machine.word_size]
    instruction = program.instructions[address]
    is_entry = [e[:4] for e in instruction.effects] == [(Operation.SET, sp, sp, -frame)]
    is_return = instruction.flow in (Flow.RETURN, Flow.JUMP) and instruction.target == (_T0, 0)
    return row_at(function, address).cfa_offset == frame and (is_entry or is_return)


def _is_at_unseen_pop(program: Program, function: Function, address: int) -> bool:
    """clang -Oz tells of two pops after the second, and inline assembly of no push of the flags."""
    row, read = row_at(function, address), program.image.read_code

    def growth_at(other: int) -> int | None:
        there = row_at(function, other) if function.start <= other < function.end else None
        is_on_sp = there and there.cfa_column == row.cfa_column == program.machine.sp
        return there.cfa_offset - row.cfa_offset if there and is_on_sp else None

    opcode_at = address + (read(address, address + 1) == _REX_B)
    opcode, follows_pushf = read(opcode_at, opcode_at + 1), read(address - 1, address) == _PUSHF
    if opcode == _POP_MEMORY:
        return follows_pushf and growth_at(address - 1) == 0
    if opcode != _POPF and opcode not in _POPS:
        return False
    growth = growth_at(opcode_at + 1)
    return growth == -16 or (growth == 0 and (follows_pushf or opcode == _POPF))


def is_corrected(program: Program, function: Function, address: int) -> bool:
    if is_save_helper(program.machine, function):
        return _is_at_save_helpers_edge(program, function, address)
    return program.machine.name == "x86_64" and _is_at_unseen_pop(program, function, address)
