"""Runs Capstone over a stretch of code."""

import os
import sys
from collections.abc import Callable, Iterator
from functools import cache

# conda-forge's Capstone looks for its library there, even if no environment was activated.
os.environ.setdefault("CONDA_PREFIX", sys.prefix)
import capstone

__all__ = ["capstone", "sweep"]


@cache
def _disassembler(arch: int, mode: int) -> capstone.Cs:
    return capstone.Cs(arch, mode)


def sweep(
    arch: int, mode: int, code: bytes, address: int, size_of: Callable[[int], int]
) -> Iterator[tuple[int, int, str, str]]:
    """Each instruction's address, size, mnemonic and operands. One that Capstone does not know has
    no mnemonic, and the size that `size_of` gives for its first halfword."""
    view, done = memoryview(bytearray(code)), 0
    while done + 2 <= len(code):
        for instruction in _disassembler(arch, mode).disasm_lite(view[done:], address + done):
            yield instruction
            done += instruction[1]
        if done + 2 <= len(code):
            size = size_of(int.from_bytes(code[done : done + 2], "little"))
            yield address + done, size, "", ""
            done += size
