"""x86_64 instructions, from Capstone's text for them, which has the destination first."""

import re
from collections.abc import Iterator
from functools import cache

from unspool.generated.x86_64 import ARCH
from unspool.tables.derive.instruction import (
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
from unspool.tables.derive.sweep import MODES, known_instructions

_WHOLE = {name: n for n, name in enumerate(ARCH.registers[: ARCH.pc])}
RAX, RDX, RCX, RBX, RSI, RDI, RBP, RSP = range(8)
R11 = 11


def _parts(name: str) -> list[str]:
    if name[1].isdigit():
        return [name + suffix for suffix in ("", "d", "w", "b")]
    low = [f"{name[1]}l", f"{name[1]}h"] if name.endswith("x") else [f"{name[1:]}l"]
    return [name, f"e{name[1:]}", name[1:], *low]


_ANY_WIDTH = {part: n for name, n in _WHOLE.items() for part in _parts(name)}
_SIZES = {"byte": 1, "word": 2, "dword": 4, "qword": 8, "xword": 10, "tbyte": 10}
_SIZES |= {"xmmword": 16, "ymmword": 32, "zmmword": 64}
_NUMBER = re.compile(r"-?(0x[0-9a-f]+|\d+)")
_ADDRESS = re.compile(r"(?:\w+ ptr )?\[(\w+)(?: ([-+]) (0x[0-9a-f]+|\d+))?\]")
# These leave their first operand as it is.
_READS_FIRST = re.compile(
    r"cmp|cmps[bwdq]|test|bt|i?div|mul|v?ldmxcsr|prefetch.*|cl(flush.*|wb|demote)|out.*|invlpg"
    r"|f(i?ld|i?add|i?sub|i?mul|i?div|i?com|bld|x?rstor).*|xrstor.*|l[gil]dt|ltr|lmsw|ver[rw]"
    r"|wr[fg]sbase|incssp[dq]"
)
# These write no general register but their first operand. Nor do vector instructions.
_WRITES_NO_OTHER = re.compile(
    r"mov|movabs|mov[sz]xd?|movbe|lea|add|adc|sub|sbb|andn?|x?or|not|neg|inc|dec|cmp|test|bt[crs]?"
    r"|(sh|sa|ro|rc)[lr][dx]?|(cmov|set).*|bs[fr]|bswap|(tz|lz|pop)cnt|endbr64|.fence|pause|cl[cdi]"
    r"|st[cdi]|f.*|k.*|prefetch.*|vzero.*|v?(ld|st)mxcsr|rdssp[dq]|incssp[dq]|swapgs"
)
_ALSO_WRITTEN = {"cpuid": (RAX, RBX, RCX, RDX), "syscall": (RAX, RCX, R11), "cdqe": (RAX,)}
_MAY_BE_WRITTEN = (RAX, RCX, RDX, RSI, RDI)  # by all the others: mul, rep movs, rdmsr and so on
_PREFIXES = re.compile(rb"[\x26\x2e\x36\x3e\x40-\x4f\x64-\x67\xf0\xf2\xf3]*")


def _place(operand: str, size: int) -> tuple[int, int]:
    """Of a memory operand that has one register and no segment."""
    found = _ADDRESS.fullmatch(operand)
    if not found:
        return UNKNOWN, 0
    offset = int(found[2] + found[3], 0) if found[2] else 0
    return (PC, size + offset) if found[1] == "rip" else (_WHOLE.get(found[1], UNKNOWN), offset)


def _source(operand: str) -> tuple[int, int]:
    if _NUMBER.fullmatch(operand):
        return ZERO, int(operand, 0)
    return _WHOLE.get(operand, UNKNOWN), 0


def _write(operand: str, size: int, register: int = UNKNOWN) -> Iterator[Effect]:
    """Of some value that is not known, unless it is a whole register's and goes to memory."""
    if operand in _ANY_WIDTH:
        yield assign(_ANY_WIDTH[operand])
    elif (place := _place(operand, size))[0] >= 0:
        yield Effect(Operation.STORE, register, *place, _SIZES.get(operand.partition(" ")[0], 1))


def _arithmetic(name: str, register: int, operand: str, size: int) -> Effect:
    source, number = _source(operand)
    match name:
        case "lea" if _place(operand, size)[0] != UNKNOWN:
            return assign(register, *_place(operand, size))
        case "lea" if register == RSP and "[rsp" in operand:
            return Effect(Operation.ADD, RSP, RSP, UNKNOWN)
        case "lea" | "mov" if "[" in operand:
            return Effect(Operation.LOAD, register, *_place(operand, size))
        case "mov" | "movabs":
            return assign(register, source, number)
        case "add" | "sub" if source == ZERO:
            return assign(register, register, number if name == "add" else -number)
        case "add" | "sub":
            operation = Operation.ADD if name == "add" else Operation.SUBTRACT
            return Effect(operation, register, register, source)
        case "and":
            return Effect(Operation.ALIGN, register, register)
    return assign(register)


def _push(register: int, width: int = 8) -> list[Effect]:
    return [assign(RSP, RSP, -width), Effect(Operation.STORE, register, RSP, 0, width)]


def _stack_effects(name: str, operands: list[str], size: int) -> list[Effect] | None:
    first = operands[0]
    is_word = first.startswith("word") or (first in _ANY_WIDTH and first not in _WHOLE)
    width = 2 if is_word or name in ("pushf", "popf") else 8
    match name:
        case "push" | "pushf" | "pushfq":
            return _push(UNKNOWN if first == "rsp" else _WHOLE.get(first, UNKNOWN), width)
        case "pop" if first in _WHOLE:
            load = Effect(Operation.LOAD, _WHOLE[first], RSP)
            return [load] if first == "rsp" else [load, assign(RSP, RSP, 8)]
        case "pop" | "popf" | "popfq":
            return [assign(RSP, RSP, width), *_write(first, size)]
        case "leave":
            return [assign(RSP, RBP), Effect(Operation.LOAD, RBP, RSP), assign(RSP, RSP, 8)]
        case "enter" if operands[1] == "0":
            return [*_push(RBP), assign(RBP, RSP), assign(RSP, RSP, -(int(first, 0) & 0xFFFF))]
        case "enter":
            return [assign(RBP), assign(RSP)]
    return None


def _effects(name: str, operands: list[str], size: int) -> Iterator[Effect]:
    first, last = operands[0], operands[-1]
    if name in ("or", "add", "shl") and last == "0":  # a fence or a stack probe
        return
    if name == "xchg" and first in _WHOLE and last in _WHOLE:
        yield from (assign(TARGET, _WHOLE[first]), assign(_WHOLE[first], _WHOLE[last]))
        yield from (assign(_WHOLE[last], TARGET), assign(TARGET))
        return
    if name == "xchg" and last == "rsp":
        yield Effect(Operation.LOAD, RSP, UNKNOWN)
        return
    is_one_operand_multiply = name == "imul" and len(operands) == 1
    if first in _WHOLE and len(operands) == 2 and not _READS_FIRST.fullmatch(name):
        yield _arithmetic(name, _WHOLE[first], last, size)
    elif name == "mov" and first in _ANY_WIDTH and first[0] == "e" and _NUMBER.fullmatch(last):
        yield assign(_ANY_WIDTH[first], ZERO, int(last, 0) & 0xFFFFFFFF)
    elif not (_READS_FIRST.fullmatch(name) or is_one_operand_multiply):
        yield from _write(first, size, _WHOLE.get(last, UNKNOWN) if name == "mov" else UNKNOWN)
    if name in ("xchg", "xadd", "mulx"):
        yield from _write(operands[1], size)
    elif name in _ALSO_WRITTEN:
        yield from map(assign, _ALSO_WRITTEN[name])
    elif any("mm" in operand for operand in operands):
        yield from [assign(RCX)] if name.endswith("stri") else []
    elif not (_WRITES_NO_OTHER.fullmatch(name) or (name == "imul" and len(operands) > 1)):
        yield from map(assign, _MAY_BE_WRITTEN)


@cache
def _parse(size: int, mnemonic: str, text: str) -> Instruction:
    name, operands = mnemonic.rpartition(" ")[2], text.split(", ")  # without lock, rep or notrack
    if name == "ret":
        effects = Effect(Operation.LOAD, TARGET, RSP), assign(RSP, RSP, 8 + _source(text)[1])
        return Instruction(size, effects, Flow.RETURN, (TARGET, 0))
    if name in ("call", "lcall"):
        return Instruction(size, (), Flow.CALL, _source(text))
    if name in ("jmp", "ljmp"):
        return Instruction(size, (), Flow.JUMP, _source(text))
    if name == "retfq":  # how a kernel reloads CS
        return Instruction(size, (assign(RSP, RSP, 16),), Flow.JUMP)
    if name.startswith(("iret", "sysret", "sysexit")):
        return Instruction(size, (), Flow.TRAP_RETURN)
    if name.startswith("ud") or name == "retf":
        return Instruction(size, (), Flow.TRAP)
    if name in ("nop", "int3") or (name, text) == ("add", "byte ptr [rax], al"):  # that is zeros
        return Instruction(size, (), Flow.PADDING)
    on_stack = _stack_effects(name, operands, size)
    flow = Flow.BREAK if name in ("hlt", "syscall", "int") else Flow.NEXT
    return Instruction(size, tuple(on_stack or _effects(name, operands, size)), flow)


@cache
def _direct(size: int, name: str, offset: int) -> Instruction:
    if name == "call" and offset == size:  # it only pushes the PC
        return Instruction(size, tuple(_push(UNKNOWN)))
    flow = {"call": Flow.CALL, "jmp": Flow.JUMP}.get(name, Flow.BRANCH)
    effects = {"l": (assign(RCX),), "x": (assign(RAX),)}.get(name[0], ())  # loop and xbegin
    return Instruction(size, effects, flow, (PC, offset))


@cache
def _may_be_direct(mnemonic: str) -> str | None:
    name = mnemonic.rpartition(" ")[2]
    return name if name.startswith(("j", "call", "loop", "xbegin")) else None


def length_of(code: bytes, start: int) -> int | None:
    """Of an instruction that Capstone does not know. Extensions add theirs behind the 0F escape, or
    a VEX or EVEX prefix, with a ModRM byte. See the Intel SDM, volume 2, chapter 2."""
    prefixes = _PREFIXES.match(code, start)
    at = prefixes.end() if prefixes else start
    match code[at : at + 16].ljust(16, b"\0"):
        case data if data[0] == 0x62:
            lead, opcode_map = 4, data[1] & 7
        case data if data[0] == 0xC4:
            lead, opcode_map = 3, data[1] & 31
        case data if data[0] == 0xC5:
            lead, opcode_map = 2, 1
        case data if data[0] == 0x0F:
            lead, opcode_map = {0x38: (2, 2), 0x3A: (2, 3)}.get(data[1], (1, 1))
        case _:
            return None
    opcode, modrm, sib = data[lead : lead + 3]
    mod, has_sib = modrm >> 6, modrm < 0xC0 and modrm & 7 == 4
    has_no_base = mod == 0 and (sib if has_sib else modrm) & 7 == 5
    displacement = 4 if mod == 2 or has_no_base else int(mod == 1)
    has_immediate = opcode_map == 3 or (opcode_map == 1 and opcode in b"pqrs\xc2\xc4\xc5\xc6")
    return at - start + lead + 2 + has_sib + displacement + has_immediate


def decode(code: bytes, address: int, word_size: int) -> dict[int, Instruction]:
    """If an instruction's length is unknown, so is all that follows it."""
    found: dict[int, Instruction] = {}
    view, done = memoryview(bytearray(code)), 0
    while done < len(code):
        for at, size, mnemonic, text in known_instructions(
            *MODES["x86_64"], view[done:], address + done
        ):
            if text[:1].isdigit() and (name := _may_be_direct(mnemonic)):
                found[at] = _direct(size, name, int(text, 0) - at)
            else:
                found[at] = _parse(size, mnemonic, text)
            done += size
        if left := len(code) - done:
            size = min(length_of(code, done) or left, left)
            found[address + done] = Instruction(size, (), Flow.UNDECODED)
            done += size
    return found
