"""The check that the device makes of each return address, for frames that GDB finds."""

from unspool.elf.image import Image
from unspool.tables.derive.sweep import capstone

_RISCV_CALLS = ("jal", "jalr", "c.jal", "c.jalr")
# Capstone's architecture and mode, the lengths of a call, and its mnemonics.
_CALLS = {
    "aarch64": (
        capstone.CS_ARCH_ARM64,
        0,
        [4],
        ("bl", "blr", "blraa", "blrab", "blraaz", "blrabz"),
    ),
    "x86_64": (capstone.CS_ARCH_X86, capstone.CS_MODE_64, range(2, 8), ("call",)),
    "cortex-m": (capstone.CS_ARCH_ARM, capstone.CS_MODE_THUMB, [2, 4], ("bl", "blx")),
    "riscv32": (
        capstone.CS_ARCH_RISCV,
        capstone.CS_MODE_RISCV32 | capstone.CS_MODE_RISCVC,
        [2, 4],
        _RISCV_CALLS,
    ),
    "riscv64": (
        capstone.CS_ARCH_RISCV,
        capstone.CS_MODE_RISCV64 | capstone.CS_MODE_RISCVC,
        [2, 4],
        _RISCV_CALLS,
    ),
}


def follows_call(image: Image, address: int) -> bool:
    arch, mode, lengths, mnemonics = _CALLS[image.machine.name]
    disassembler = capstone.Cs(arch, mode)
    return any(
        size == length and mnemonic in mnemonics
        for length in lengths
        for _, size, mnemonic, _ in disassembler.disasm_lite(
            image.read_code(address - length, address), 0, 1
        )
    )
