"""Which configurable faults a Cortex-M program enables. The others go to HardFault."""

from collections.abc import Iterator

from unspool.tables.derive.instruction import Operation
from unspool.tables.faults.program import Program

SHCSR = 0xE000ED24
# How many bytes before a store the bits that it adds may be set.
WINDOW = 16


def _ored_before(program: Program, store: int, register: int) -> Iterator[int]:
    """The shared decoder has no use for ORR's operand, so this asks Capstone."""
    from unspool.tables.derive.sweep import capstone, sweep

    mode = capstone.CS_MODE_THUMB | capstone.CS_MODE_MCLASS
    for address in range(store - 2, store - WINDOW - 2, -2):
        instruction = program.instructions.get(address)
        if not instruction or all(effect.register != register for effect in instruction.effects):
            continue
        code = program.image.read_code(address, address + instruction.size)
        for _, _, name, text in sweep(capstone.CS_ARCH_ARM, mode, code, address, lambda _: 2):
            if not name.startswith("orr") or ", #" not in text:
                return
            yield int(text.partition(", #")[2], 0)


def bits_set_in_shcsr(program: Program) -> int:
    """As far as plain code shows, such as CMSIS's `SCB->SHCSR |= mask`."""
    bits = 0
    for address, instruction, known in program.states():
        for operation, register, base, offset, _ in instruction.effects:
            if operation == Operation.STORE and known.get(base) == SHCSR - offset:
                for value in (known.get(register, 0), *_ored_before(program, address, register)):
                    bits |= value
    return bits
