"""Thumb instructions, from Capstone's text for them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from unspool.tables.derive.instruction import (
    ALIGNED_PC,
    PC,
    TARGET,
    UNKNOWN,
    ZERO,
    Effect,
    Flow,
    Instruction,
    Operation,
    assign,
)
from unspool.tables.derive.sweep import capstone, sweep

SP, LR = 13, 14
_REGISTERS = {f"r{n}": n for n in range(13)} | {"sb": 9, "sl": 10, "fp": 11, "ip": 12}
_REGISTERS |= {"sp": SP, "lr": LR, "pc": TARGET}
_CONDITION = "(?:eq|ne|hs|lo|mi|pl|vs|vc|hi|ls|ge|lt|gt|le|al)"
_ADDRESS = re.compile(r"(?:(.*), )?\[(\w+)(?:, ([^\]]*))?\](!?)(?:, (.*))?")
_LIST = re.compile(r"(?:(\w+)(!?), )?\{(.*)\}")
_COMPARISONS = {"cmp", "cmn", "tst", "teq"}
_TWO_RESULTS = re.compile(r"[su]m(ull|lal|lsld|aal)|vmov")
_STACK_POINTERS = re.compile(r"(msp|psp|control),")


def _source(operand: str) -> tuple[int, int]:
    if operand.startswith("#"):
        return ZERO, int(operand[1:], 0)
    return (PC, 4) if operand == "pc" else (_REGISTERS.get(operand, UNKNOWN), 0)


def _width(register: str) -> int:
    return 8 if register.startswith("d") else 4


def _transfer(is_load: bool, names: list[str], base: int, offset: int) -> Iterator[Effect]:
    """Of registers to or from consecutive addresses."""
    effects = []
    for name in names:
        register = _REGISTERS.get(name, UNKNOWN)
        if not is_load:
            effects.append(Effect(Operation.STORE, register, base, offset, _width(name)))
        elif register != UNKNOWN:
            effects.append(Effect(Operation.LOAD, register, base, offset))
        offset += _width(name)
    yield from sorted(effects, key=lambda e: is_load and e.register == base)  # the base goes last


def _multiple(name: str, operands: re.Match[str]) -> Iterator[Effect]:
    base, names = _REGISTERS[operands[1] or "sp"], operands[3].split(", ")
    is_load, writes_back = "ldm" in name or "pop" in name, operands[2] != ""
    size = sum(map(_width, names))
    if not name.endswith(("db", "push")):
        yield from _transfer(is_load, names, base, 0)
        yield from [assign(base, base, size)] * writes_back
    elif writes_back:
        yield assign(base, base, -size)
        yield from _transfer(is_load, names, base, 0)
    else:
        yield from _transfer(is_load, names, base, -size)


def _access(name: str, names: list[str], base: int, offset: int) -> Iterator[Effect]:
    if name in ("ldr", "ldrd", "str", "strd", "vstr"):
        yield from _transfer(name.startswith("ld"), names, base, offset)
    elif name.startswith("st"):
        yield Effect(Operation.STORE, UNKNOWN, base, offset, {"b": 1, "h": 2}.get(name[-1], 4))
        yield from [assign(_REGISTERS[names[0]])] if "ex" in name else []
    else:
        yield from (assign(_REGISTERS[n]) for n in names if n in _REGISTERS)


def _single(name: str, operands: re.Match[str]) -> Iterator[Effect]:
    names, base = (operands[1] or "").split(", "), _REGISTERS[operands[2]]
    index, offset = _source(operands[3] or "#0")
    if operands[4]:
        yield assign(base, base if index == ZERO else UNKNOWN, offset)
        yield from _access(name, names, base, 0)
        return
    address = UNKNOWN if index != ZERO else ALIGNED_PC if base == TARGET else base
    yield from _access(name, names, address, offset + 4 * (base == TARGET))
    if operands[5]:
        index, offset = _source(operands[5])
        yield assign(base, base if index == ZERO else UNKNOWN, offset)


def _arithmetic(name: str, register: int, operands: list[str]) -> Effect:
    """Compilers build the size of a large frame in a register, with any of these."""
    if len(operands) not in (2, 3) or any(" " in operand for operand in operands):
        return assign(register)
    (first, lead), (second, number) = map(_source, operands[-2:])
    match name.removesuffix("s").removesuffix("w"), second == ZERO:
        case "mov", _:
            return assign(register, second, number)
        case "movt", True:
            return assign(register, register, number << 16)  # after a movw
        case ("add" | "sub") as kind, True if first != PC:
            return assign(register, first, lead + (number if kind == "add" else -number))
        case ("add" | "sub") as kind, False if PC not in (first, second):
            operation = Operation.ADD if kind == "add" else Operation.SUBTRACT
            return Effect(operation, register, first, second)
        case "rsb", True if number == 0:
            return Effect(Operation.SUBTRACT, register, ZERO, first)
        case "lsl", True:
            return Effect(Operation.SHIFT, register, first, number)
        case "bic", True:
            return Effect(Operation.ALIGN, register, first)
    return assign(register)


def _effects(name: str, text: str) -> Iterator[Effect]:
    operands = text.split(", ")
    if listed := _LIST.fullmatch(text):
        yield from _multiple(name, listed)
    elif addressed := _ADDRESS.fullmatch(text):
        yield from _single(name, addressed)
    elif name == "msr":
        yield from [assign(SP)] if _STACK_POINTERS.match(text) else []
    elif name.startswith(("mrc", "mrrc")):
        yield from (assign(_REGISTERS[o]) for o in operands if o in _REGISTERS)
    elif name == "svc":
        yield from map(assign, range(4))
    elif operands[0] in _REGISTERS and name not in (*_COMPARISONS, "vlstm", "vlldm"):
        yield _arithmetic(name, _REGISTERS[operands[0]], operands)
        if _TWO_RESULTS.match(name) and operands[1] in _REGISTERS:
            yield assign(_REGISTERS[operands[1]])


def _instruction(size: int, name: str, text: str) -> Instruction:
    if re.fullmatch(f"b{_CONDITION}|cbn?z", name):
        return Instruction(size, (), Flow.BRANCH, _source(text.split(", ")[-1]))
    if name in ("b", "bx", "bxns"):
        return Instruction(size, (), Flow.RETURN if text == "lr" else Flow.JUMP, _source(text))
    if name in ("bl", "blx", "blxns"):
        return Instruction(size, (), Flow.CALL, _source(text), LR)
    if name in ("tbb", "tbh"):
        return Instruction(size, (), Flow.JUMP)
    if name in ("udf", "trap"):
        return Instruction(size, (), Flow.TRAP)
    if name == "nop" or (name, text) in (("mov", "r8, r8"), ("movs", "r0, r0")):
        return Instruction(size, (), Flow.PADDING)
    effects = tuple(_effects(name, text))
    written = [e for e in effects if e.register == TARGET and e.operation != Operation.STORE]
    if not written:
        return Instruction(size, effects)
    flow = Flow.RETURN if written[0].source in (SP, LR) else Flow.JUMP
    return Instruction(size, effects, flow, (TARGET, 0))


@cache
def _parse(size: int, mnemonic: str, text: str, guard: bool | None) -> Instruction:
    name = mnemonic.partition(".")[0]
    if guard is None:
        return _instruction(size, name, text)
    name = re.sub(f"{_CONDITION}$", "", name)
    sets_flags = name in (*_COMPARISONS, "msr", "svc") or name.endswith("s")
    return replace(_instruction(size, name, text), guard=guard, sets_flags=sets_flags)


def _size(first_half: int) -> int:
    return 4 if first_half >= 0xE800 else 2


def decode(code: bytes, address: int, word_size: int) -> dict[int, Instruction]:
    mode = capstone.CS_MODE_THUMB | capstone.CS_MODE_MCLASS | capstone.CS_MODE_V8
    found: dict[int, Instruction] = {}
    guards: list[bool] = []
    for at, size, mnemonic, text in sweep(capstone.CS_ARCH_ARM, mode, code, address, _size):
        guard = guards.pop(0) if guards else None
        if not mnemonic:
            found[at] = Instruction(size, (), Flow.UNDECODED)
        elif mnemonic.startswith("it"):
            found[at], guards = Instruction(size), [letter == "t" for letter in mnemonic[1:]]
        else:
            found[at] = _parse(size, mnemonic, text, guard)
    return found
