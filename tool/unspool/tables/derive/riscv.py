"""RISC-V instructions, from Capstone's text for them."""

import re
from functools import cache

from unspool.generated.riscv import ARCH
from unspool.tables.derive.instruction import (
    PC,
    UNKNOWN,
    ZERO,
    Effect,
    Flow,
    Instruction,
    Operation,
    assign,
)
from unspool.tables.derive.sweep import capstone, sweep

RA = 1
_REGISTERS = {name: n for n, name in enumerate(ARCH.registers[: ARCH.direct_columns])} | {
    "zero": ZERO
}
_ADDRESS = re.compile(r"(\w+), (-?\w+)\((\w+)\)")
_SIZES = {"b": 1, "h": 2, "w": 4, "d": 8, "q": 16}
# The major opcodes OP-IMM, OP-IMM-32, OP and OP-32. Whatever the extension, they write only rd.
_COMPUTATIONS = {0x13, 0x1B, 0x33, 0x3B}


def _upper(operand: str) -> int:
    return (int(operand, 0) & 0xFFFFF ^ 0x80000) - 0x80000 << 12


def _arithmetic(name: str, operands: list[str]) -> Effect:
    register, last = _REGISTERS[operands[0]], operands[-1]
    source = _REGISTERS.get(operands[-2], UNKNOWN) if len(operands) > 1 else UNKNOWN
    match name:
        case "addi" | "addiw" | "addi16sp" | "addi4spn":
            return assign(register, source, int(last, 0))
        case "mv":
            return assign(register, _REGISTERS[last])
        case "li":
            return assign(register, ZERO, int(last, 0))
        case "lui" | "auipc":
            return assign(register, ZERO if name == "lui" else PC, _upper(last))
        case "add" | "sub":
            operation = Operation.ADD if name == "add" else Operation.SUBTRACT
            return Effect(operation, register, source, _REGISTERS[last])
        case "slli":
            return Effect(Operation.SHIFT, register, source, int(last, 0))
        case "andi" if last.startswith("-"):
            return Effect(Operation.ALIGN, register, source)
    return assign(register)


def _effects(name: str, text: str, word_size: int) -> tuple[Effect, ...]:
    operands = text.split(", ")
    register = _REGISTERS.get(operands[0], UNKNOWN)
    access = re.fullmatch(r"f?([ls])([bhwdq])u?(?:sp)?", name)
    if access and (address := _ADDRESS.fullmatch(text)):
        place, size = (_REGISTERS[address[3]], int(address[2], 0)), _SIZES[access[2]]
        if access[1] == "s":
            stored = register if size == word_size else UNKNOWN
            return (Effect(Operation.STORE, stored, *place, size),)
        if size == word_size and register > 0:
            return (Effect(Operation.LOAD, register, *place),)
    if name == "ecall":
        return assign(_REGISTERS["a0"]), assign(_REGISTERS["a1"])
    writes = register > 0 and not name.startswith(("sfence", "hfence"))
    return (_arithmetic(name, operands),) if writes else ()


def _jump(size: int, name: str, operands: list[str]) -> Instruction:
    is_short = len(operands) == 1
    link = (RA if name.startswith("jal") else ZERO) if is_short else _REGISTERS[operands[0]]
    if not name.endswith("r"):
        target = PC, int(operands[-1], 0)
    else:
        target = (
            (_REGISTERS[operands[0]], 0)
            if is_short
            else (_REGISTERS[operands[1]], int(operands[2], 0))
        )
    if link != ZERO:
        return Instruction(size, (), Flow.CALL if link == RA else Flow.HELPER_CALL, target, link)
    return Instruction(size, (), Flow.RETURN if target == (RA, 0) else Flow.JUMP, target)


@cache
def _parse(size: int, mnemonic: str, text: str, word_size: int) -> Instruction:
    name, operands = mnemonic.removeprefix("c."), text.split(", ")
    if name == "ret":
        return _jump(size, "jr", ["ra"])
    if name in ("j", "jr", "jal", "jalr"):
        return _jump(size, name, operands)
    if re.fullmatch("b(eq|ne|lt|le|gt|ge)[uz]?", name):
        return Instruction(size, (), Flow.BRANCH, (PC, int(operands[-1], 0)))
    if name in ("mret", "sret", "uret"):
        return Instruction(size, (), Flow.TRAP_RETURN)
    if name == "unimp":
        return Instruction(size, (), Flow.TRAP)
    if name == "ebreak":  # GCC's __builtin_trap, but also semihosting's call
        return Instruction(size, (), Flow.BREAK)
    if name == "nop":
        return Instruction(size, (), Flow.PADDING)
    return Instruction(size, _effects(name, text, word_size))


def _undecoded(size: int, bits: int) -> Instruction:
    if bits & 0x7F in _COMPUTATIONS:
        return Instruction(size, (assign(bits >> 7 & 31),))
    return Instruction(size, (), Flow.UNDECODED)


def _size(first_half: int) -> int:
    return 4 if first_half & 3 == 3 else 2


def decode(code: bytes, address: int, word_size: int) -> dict[int, Instruction]:
    mode = capstone.CS_MODE_RISCV64 if word_size == 8 else capstone.CS_MODE_RISCV32
    listing = sweep(capstone.CS_ARCH_RISCV, mode | capstone.CS_MODE_RISCVC, code, address, _size)
    return {
        at: _parse(size, mnemonic, text, word_size)
        if mnemonic
        else _undecoded(size, int.from_bytes(code[at - address : at - address + 2], "little"))
        for at, size, mnemonic, text in listing
    }
