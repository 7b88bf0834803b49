"""AArch64 instructions, from Capstone's text for them."""

import re
from collections.abc import Iterator
from functools import cache

from unspool.generated.aarch64 import REG_RA_SIGN_STATE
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
from unspool.tables.derive.sweep import MODES, sweep

LR, SP = 30, 31
_WHOLE = {f"x{n}": n for n in range(31)} | {"fp": 29, "lr": LR, "sp": SP}
_ANY_WIDTH = _WHOLE | {f"w{n}": n for n in range(31)} | {"wsp": SP}
_WIDTHS = {"b": 1, "h": 2, "w": 4, "s": 4, "x": 8, "d": 8, "f": 8, "l": 8}
_ADDRESS = re.compile(r"(?:(.*), )?\[(x\d+|sp|fp|lr)(?:, ([^\]]*))?\](!?)(?:, (.*))?")
_PLAIN_LOADS = {"ldr", "ldur", "ldp", "ldnp"}
_PLAIN_STORES = {"str", "stur", "stp", "stnp"}
_ATOMICS = re.compile(r"swp|ld(add|clr|eor|set|[su]max|[su]min)")
_READ_ONLY = re.compile(r"c?cm[pn]$|tst$|cterm|setf|rmif|wf[ei]t")
_SIGNING = re.compile(r"(pac|aut)i[ab](sp|z)")
_RELATIVE = re.compile(r"b|bl|bc?\..*|[ct]bn?z|adr|ldr|ldrsw")


def _source(operand: str) -> tuple[int, int]:
    if re.fullmatch(r"#-?(0x[0-9a-f]+|\d+)", operand):
        return ZERO, int(operand[1:], 0)
    return ZERO if operand in ("xzr", "wzr") else _WHOLE.get(operand, UNKNOWN), 0


def _overwritten(names: list[str]) -> Iterator[Effect]:
    return (assign(_ANY_WIDTH[name]) for name in names if name in _ANY_WIDTH)


def _transfer(name: str, names: list[str], base: int, offset: int) -> Iterator[Effect]:
    places = [(n, offset + index * _WIDTHS.get(n[:1], 16)) for index, n in enumerate(names)]
    if name in _PLAIN_STORES:
        for stored, at in places:
            size = _WIDTHS.get(stored[0], 16)
            yield Effect(Operation.STORE, _WHOLE.get(stored, UNKNOWN), base, at, size)
    elif name in _PLAIN_LOADS and names[0] in _WHOLE:
        loads = [Effect(Operation.LOAD, _WHOLE[n], base, at) for n, at in places if n in _WHOLE]
        yield from sorted(loads, key=lambda load: load.register == base)  # the base goes last
    elif re.match("stl?x|st64bv", name):  # the first register takes the status
        yield from _overwritten(names[:1])
    elif _ATOMICS.match(name):
        yield from _overwritten(names[1:])
    elif not name.startswith(("st", "prf")):
        yield from _overwritten(names)


def _access(name: str, operands: re.Match[str]) -> Iterator[Effect]:
    names, base = (operands[1] or "").split(", "), _WHOLE[operands[2]]
    index, offset = _source(operands[3] or "#0")
    if operands[4]:
        yield assign(base, base if index == ZERO else UNKNOWN, offset)
        yield from _transfer(name, names, base, 0)
        return
    yield from _transfer(name, names, base if index == ZERO else UNKNOWN, offset)
    if operands[5]:
        index, offset = _source(operands[5])
        is_constant = index == ZERO
        yield (
            assign(base, base, offset) if is_constant else Effect(Operation.ADD, base, base, index)
        )


def _arithmetic(name: str, operands: list[str]) -> Effect:
    register, shift = _ANY_WIDTH[operands[0]], 0
    if len(operands) > 2 and (shifted := re.fullmatch(r"lsl #(\d+)|[su]xtx", operands[-1])):
        operands, shift = operands[:-1], int(shifted[1] or 0)
    source, number = _source(operands[-1])
    is_whole = operands[0] in _WHOLE
    if name == "mov" and len(operands) == 2:
        return assign(register, source, number if is_whole else number & 0xFFFFFFFF)
    if not is_whole or len(operands) < 2:
        return assign(register)
    first = _source(operands[1])[0]
    match name:
        case "movk":
            return Effect(Operation.INSERT, register, register, number, shift)
        case "add" | "sub" | "adds" | "subs" if source == ZERO:
            return assign(register, first, (number if "add" in name else -number) << shift)
        case "add" | "sub" | "addvl" | "addpl":
            operation = Operation.SUBTRACT if name == "sub" else Operation.ADD
            is_plain = len(operands) == 3 and not shift and source != ZERO
            return Effect(operation, register, first, source if is_plain else UNKNOWN)
        case "and" if source == ZERO and number >> 32 & 0xFFFFFFFF == 0xFFFFFFFF:
            return Effect(Operation.ALIGN, register, first)
    return assign(register)


def _effects(name: str, text: str) -> Iterator[Effect]:
    operands = text.split(", ")
    if signing := _SIGNING.fullmatch(name):  # LR still stands for the same address
        yield assign(REG_RA_SIGN_STATE, ZERO, int(signing[1] == "pac"))
    elif name in ("pacia", "pacib", "autia", "autib") and _WHOLE.get(operands[0]) == LR:
        yield assign(REG_RA_SIGN_STATE, ZERO, int(name.startswith("pac")))
    elif name.endswith("1716"):
        yield assign(17)
    elif name == "msr":
        yield from [assign(SP)] if operands[0].lower() == "spsel" else []
    elif addressed := _ADDRESS.fullmatch(text):
        yield from _access(name, addressed)
    elif operands[0] in _ANY_WIDTH and not _READ_ONLY.match(name) and name != "xpaci":
        yield _arithmetic(name, operands)


@cache
def _parse(name: str, text: str) -> Instruction:
    register = _source(text.partition(",")[0])
    if name in ("ret", "retaa", "retab") or (name == "br" and register == (LR, 0)):
        return Instruction(4, (), Flow.RETURN, register if text else (LR, 0))
    if re.fullmatch("br(a[ab]z?)?", name):
        return Instruction(4, (), Flow.JUMP, register)
    if re.fullmatch("blr(a[ab]z?)?", name):
        return Instruction(4, (), Flow.CALL, register, LR)
    if name.startswith("eret"):
        return Instruction(4, (), Flow.TRAP_RETURN)
    if name == "nop" or (name, text) == ("udf", "#0"):
        return Instruction(4, (), Flow.PADDING)
    if name == "udf":
        return Instruction(4, (), Flow.TRAP)
    if name in ("brk", "hlt", "svc", "hvc", "smc"):
        results = 18 if name in ("hvc", "smc") else 2  # as the SMC calling convention allows
        return Instruction(4, tuple(map(assign, range(results))), Flow.BREAK)
    return Instruction(4, tuple(_effects(name, text)))


@cache
def _relative(name: str, first: str, offset: int) -> Instruction:
    if name == "adr":
        return Instruction(4, (assign(_WHOLE[first], PC, offset),) if first in _WHOLE else ())
    if name == "ldr" and first in _WHOLE:
        return Instruction(4, (Effect(Operation.LOAD, _WHOLE[first], PC, offset),))
    if name.startswith("ld"):
        return Instruction(4, tuple(_overwritten([first])))
    if name == "bl":
        return Instruction(4, (), Flow.CALL, (PC, offset), LR)
    return Instruction(4, (), Flow.JUMP if name == "b" else Flow.BRANCH, (PC, offset))


def _instruction(address: int, name: str, text: str) -> Instruction:
    if not name:
        return Instruction(4, (), Flow.UNDECODED)
    if "[" in text or not (name == "adrp" or _RELATIVE.fullmatch(name)):
        return _parse(name, text)
    first, target = text.partition(",")[0], int(text.rpartition("#")[2], 0)
    if name == "adrp":
        return Instruction(4, (assign(_WHOLE[first], ZERO, target),) if first in _WHOLE else ())
    return _relative(name, first if name.startswith(("adr", "ld")) else "", target - address)


def decode(code: bytes, address: int, word_size: int) -> dict[int, Instruction]:
    listing = sweep(*MODES["aarch64"], code, address, lambda _: 4)
    return {at: _instruction(at, name, text) for at, _, name, text in listing}
