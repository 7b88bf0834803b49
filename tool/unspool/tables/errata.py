"""The wrong CFAs that the device corrects, in each architecture's unspool_arch_mend_row."""

from unspool.elf.cfi import Function
from unspool.machines import Machine
from unspool.tables.derive.instruction import Flow, Operation
from unspool.tables.derive.program import Program
from unspool.tables.derive.rows import row_at

_T0, _POP_RAX = 5, 0x58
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


def _is_between_pops(program: Program, function: Function, address: int) -> bool:
    """clang -Oz tells of two pops after the second."""
    row, after = row_at(function, address), row_at(function, address + 1)
    return (
        program.image.read_code(address, address + 1)[0] & ~7 == _POP_RAX
        and row.cfa_column == after.cfa_column == program.machine.sp
        and after.cfa_offset == row.cfa_offset - 16
    )


def is_corrected(program: Program, function: Function, address: int) -> bool:
    if is_save_helper(program.machine, function):
        return _is_at_save_helpers_edge(program, function, address)
    return program.machine.name == "x86_64" and _is_between_pops(program, function, address)
