"""Runs Capstone over a stretch of code."""

from collections.abc import Callable, Iterator
from functools import cache

import capstone

__all__ = ["MODES", "capstone", "known_instructions", "sweep", "text_of"]

# Capstone's architecture and mode, by machine.
MODES = {
    "aarch64": (capstone.CS_ARCH_ARM64, capstone.CS_MODE_ARM),
    "x86_64": (capstone.CS_ARCH_X86, capstone.CS_MODE_64),
    "cortex-m": (
        capstone.CS_ARCH_ARM,
        capstone.CS_MODE_THUMB | capstone.CS_MODE_MCLASS | capstone.CS_MODE_V8,
    ),
    "riscv32": (capstone.CS_ARCH_RISCV, capstone.CS_MODE_RISCV32 | capstone.CS_MODE_RISCVC),
    "riscv64": (capstone.CS_ARCH_RISCV, capstone.CS_MODE_RISCV64 | capstone.CS_MODE_RISCVC),
}


@cache
def _disassembler(arch: int, mode: int) -> capstone.Cs:
    return capstone.Cs(arch, mode)


def known_instructions(
    arch: int, mode: int, code: memoryview, address: int
) -> Iterator[tuple[int, int, str, str]]:
    """Each one's address, size, mnemonic and operands, up to one that Capstone does not know."""
    yield from _disassembler(arch, mode).disasm_lite(code, address)


def sweep(
    arch: int, mode: int, code: bytes, address: int, size_of: Callable[[int], int]
) -> Iterator[tuple[int, int, str, str]]:
    """Each instruction's address, size, mnemonic and operands. One that Capstone does not know has
    no mnemonic, and the size that `size_of` gives for its first halfword."""
    view, done = memoryview(bytearray(code)), 0
    while done + 2 <= len(code):
        for instruction in known_instructions(arch, mode, view[done:], address + done):
            yield instruction
            done += instruction[1]
        if done + 2 <= len(code):
            size = size_of(int.from_bytes(code[done : done + 2], "little"))
            yield address + done, size, "", ""
            done += size


def text_of(machine: str, code: bytes, address: int) -> str | None:
    """The first instruction, if Capstone knows it."""
    for _, _, mnemonic, operands in _disassembler(*MODES[machine]).disasm_lite(code, address, 1):
        return f"{mnemonic} {operands}".strip()
    return None
