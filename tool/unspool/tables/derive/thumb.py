"""Thumb instructions, from Capstone's text for them. What Armv8.1-M added is read from its bits,
because Capstone does not know it, or takes it for the instruction whose encoding it reuses."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from unspool.tables.derive import thumb_coprocessor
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

IP, SP, LR = 12, 13, 14
_ORIGIN = 1 << 30  # where Capstone is told that each instruction is, so that no target wraps
_REGISTERS = {f"r{n}": n for n in range(13)} | {"sb": 9, "sl": 10, "fp": 11, "ip": 12}
_REGISTERS |= {"sp": SP, "lr": LR, "pc": TARGET}
_CONDITION = "(?:eq|ne|hs|lo|mi|pl|vs|vc|hi|ls|ge|lt|gt|le|al)"
_ADDRESS = re.compile(r"(?:(.*), )?\[(\w+)(?:, ([^\]]*))?\](!?)(?:, (.*))?")
_LIST = re.compile(r"(?:(\w+)(!?), )?\{(.*)\}")
_COMPARISONS = {"cmp", "cmn", "tst", "teq"}
_TWO_RESULTS = re.compile(r"[su]m(ull|lal|lsld|aal)")
_STACK_POINTERS = re.compile(r"(msp|psp|control),")
_UNDECODED = Instruction(4, (), Flow.UNDECODED)


def _source(operand: str) -> tuple[int, int]:
    if operand.startswith("#"):
        return ZERO, int(operand[1:], 0)
    return (PC, 4) if operand == "pc" else (_REGISTERS.get(operand, UNKNOWN), 0)


def _target(operand: str) -> tuple[int, int]:
    source, number = _source(operand)
    return (PC, number - _ORIGIN) if source == ZERO else (source, number)


def _transfer(is_load: bool, names: list[str], base: int, offset: int) -> Iterator[Effect]:
    """Of registers to or from consecutive addresses."""
    effects = []
    for name in names:
        register = _REGISTERS.get(name, UNKNOWN)
        if not is_load:
            effects.append(Effect(Operation.STORE, register, base, offset, 4))
        elif register != UNKNOWN:
            effects.append(Effect(Operation.LOAD, register, base, offset))
        offset += 4
    yield from sorted(effects, key=lambda e: is_load and e.register == base)  # the base goes last


def _multiple(name: str, operands: re.Match[str]) -> Iterator[Effect]:
    base, names = _REGISTERS[operands[1] or "sp"], operands[3].split(", ")
    is_load, writes_back = "ldm" in name or "pop" in name, operands[2] != ""
    size = 4 * len(names)
    if not name.endswith(("db", "push")):
        yield from _transfer(is_load, names, base, 0)
        yield from [assign(base, base, size)] * writes_back
    elif writes_back:
        yield assign(base, base, -size)
        yield from _transfer(is_load, names, base, 0)
    else:
        yield from _transfer(is_load, names, base, -size)


def _access(name: str, names: list[str], base: int, offset: int) -> Iterator[Effect]:
    if name in ("ldr", "ldrd", "str", "strd"):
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
    elif name == "svc":
        yield from map(assign, range(4))
    elif operands[0] in _REGISTERS and name not in _COMPARISONS:
        yield _arithmetic(name, _REGISTERS[operands[0]], operands)
        if _TWO_RESULTS.match(name) and operands[1] in _REGISTERS:
            yield assign(_REGISTERS[operands[1]])


def _instruction(size: int, name: str, text: str) -> Instruction:
    if re.fullmatch(f"b{_CONDITION}|cbn?z", name):
        return Instruction(size, (), Flow.BRANCH, _target(text.split(", ")[-1]))
    if name in ("b", "bx", "bxns"):
        return Instruction(size, (), Flow.RETURN if text == "lr" else Flow.JUMP, _target(text))
    if name in ("bl", "blx", "blxns"):
        return Instruction(size, (), Flow.CALL, _target(text), LR)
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


def _loop(first: int, second: int) -> Instruction:
    """The low-overhead loops, which count in LR, and the hints of a branch to come."""
    if first & 0x0780:  # BF and its kin. The branch that they foretell is there too
        return Instruction(4)
    if second & 0x2800 == 0x2800:  # VCTP
        return Instruction(4)
    is_end = first & 15 == 15
    effects = () if is_end and (first & 0x20 or second & 0x2000) else (assign(LR),)
    if second & 0x2000:  # DLS, DLSTP and LCTP
        return Instruction(4, effects)
    distance = (second & 0x7FE) << 1 | second >> 10 & 2
    return Instruction(4, effects, Flow.BRANCH, (PC, 4 - distance if is_end else 4 + distance))


def _shift_or_select(first: int, second: int) -> Instruction | None:
    """In the unused corners of ORRS: the long shifts, and CSEL and its kin."""
    result = second >> 8 & 15
    if second & 15 == SP or (second & 15 == 15 and not second & 0x8000):
        written = [first & 15] if result == 15 else [first & 14, result]
    elif second & 0x8000:
        written = [result]
    else:
        return None
    return _UNDECODED if 15 in written else Instruction(4, tuple(map(assign, written)))


def _from_bits(first: int, second: int) -> Instruction | None:
    """None leaves a 32-bit instruction to Capstone."""
    if first & 0xEC00 == 0xEC00:
        effects = thumb_coprocessor.effects(first << 16 | second)
        return _UNDECODED if effects is None else Instruction(4, tuple(effects))
    if first & 0xF800 == 0xF000 and second & 0xD000 == 0xC000:  # BLX, on other profiles
        return _loop(first, second) if second & 1 else _UNDECODED
    if first & 0xFFF0 == 0xEA50:
        return _shift_or_select(first, second)
    if first == 0xE89F:  # CLRM
        return Instruction(4, tuple(assign(r, ZERO) for r in range(15) if second >> r & 1))
    if first == 0xF3AF and second in (0x800D, 0x801D):  # PACBTI and PAC
        return Instruction(4, (assign(IP),))
    if first & 0xFFF0 == 0xFB60 and second & 0xF0F0 == 0xF000 and second >> 8 != 0xFF:  # PACG
        return Instruction(4, (assign(second >> 8 & 15),))
    if first & 0xFFF0 == 0xFB50 and second & 0x0FE0 == 0x0F00:  # AUTG and BXAUT
        flow = Flow.RETURN if first & 15 == LR else Flow.JUMP
        return Instruction(4, (), flow, (first & 15, 0)) if second & 0x10 else Instruction(4)
    return None


def _size(first_half: int) -> int:
    return 4 if first_half >= 0xE800 else 2


@cache
def instruction(encoding: bytes, guard: bool | None = None) -> Instruction:
    """Capstone sees one instruction at a time, and never an IT, so its names have no condition."""
    first, second = (int.from_bytes(half, "little") for half in (encoding[:2], encoding[2:]))
    size = _size(first)
    if len(encoding) < size:
        return _UNDECODED
    if size == 4 and (found := _from_bits(first, second)):
        return replace(
            found, guard=guard, sets_flags=guard is not None and _may_set_flags(first, second)
        )
    mode = capstone.CS_MODE_THUMB | capstone.CS_MODE_MCLASS | capstone.CS_MODE_V8
    _, _, mnemonic, text = next(sweep(capstone.CS_ARCH_ARM, mode, encoding, _ORIGIN, _size))
    name = mnemonic.partition(".")[0]
    found = _instruction(size, name, text) if name else Instruction(size, (), Flow.UNDECODED)
    if guard is None:
        return found
    # In an IT block, the 16-bit forms that would set the flags leave them alone.
    sets_flags = name in (*_COMPARISONS, "msr", "svc", "") or (size == 4 and name.endswith("s"))
    return replace(found, guard=guard, sets_flags=sets_flags)


def _may_set_flags(first: int, second: int) -> bool:
    """Of those read from their bits: CLRM, and whatever has APSR_nzcv for its destination."""
    is_custom = first & 0xEF80 == 0xEE80 and second & 0x080F == 15
    return first == 0xE89F or is_custom or second >> 12 == 15


def _guards(it: int) -> list[bool]:
    """An IT's mask ends with a 1. Each bit above that equals the condition's lowest, or not."""
    length = 5 - (it & -it).bit_length()
    return [(it >> 4 - n ^ it >> 4) & 1 == 0 for n in range(length)]


def decode(code: bytes, address: int, word_size: int) -> dict[int, Instruction]:
    found: dict[int, Instruction] = {}
    guards: list[bool] = []
    at = 0
    while at + 2 <= len(code):
        first = code[at] | code[at + 1] << 8
        if first & 0xFF00 == 0xBF00 and first & 15:
            found[address + at], guards = Instruction(2), _guards(first)
        else:
            guard = guards.pop(0) if guards else None
            found[address + at] = instruction(code[at : at + _size(first)], guard)
        at += _size(first)
    return found
