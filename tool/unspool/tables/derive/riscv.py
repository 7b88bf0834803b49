"""RISC-V instructions, from their bits.

Capstone is not asked. It knows few extensions, and takes those that reuse an encoding for the
instruction that they displaced. Here a field's place is fixed, so the major opcode says what is
written whatever the extension, and bits that have two meanings need the image's word for one."""

from collections.abc import Iterator
from functools import cache

from unspool.elf.image import Image
from unspool.elf.riscv_isa import Isa, isa_at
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

RA, SP, A0, A1 = 1, 2, 10, 11
_SAVED = 8, 9, *range(18, 28)  # s0 to s11

# The major opcodes.
_LOAD, _LOAD_FP, _CUSTOM_0, _MISC_MEM, _OP_IMM, _AUIPC, _OP_IMM_32 = range(0x03, 0x1F, 4)
_STORE, _STORE_FP, _CUSTOM_1, _AMO, _OP, _LUI, _OP_32 = range(0x23, 0x3F, 4)
_MADD, _MSUB, _NMSUB, _NMADD, _OP_FP, _OP_V = range(0x43, 0x5B, 4)
_BRANCH, _JALR, _JAL, _SYSTEM, _OP_VE = 0x63, 0x67, 0x6F, 0x73, 0x77

_ECALL, _EBREAK, _UNIMP = 0x73, 0x100073, 0xC0001073
_TRAP_RETURNS = 0x00200073, 0x10200073, 0x30200073, 0x70200073, 0x7B200073  # u, s, m, mn and dret
_FIRST_TABLE_CALL = 32  # lower indexes are cm.jt's


def _field(bits: int, high: int, low: int) -> int:
    return bits >> low & (1 << high + 1 - low) - 1


def _signed(value: int, width: int) -> int:
    return value - (value >> width - 1 << width)


def _gather(bits: int, *places: int | None) -> int:
    """A scattered immediate. From bit 12 down, `places` says which of its bits each one holds."""
    return sum((bits >> 12 - n & 1) << place for n, place in enumerate(places) if place is not None)


def _source(register: int) -> int:
    return register or ZERO


def _does(size: int, *effects: Effect) -> Instruction:
    """What is written to x0 is lost."""
    return Instruction(
        size, tuple(e for e in effects if e.register or e.operation == Operation.STORE)
    )


def _undecoded(size: int) -> Instruction:
    return Instruction(size, (), Flow.UNDECODED)


def _load(isa: Isa, register: int, base: int, offset: int, size: int) -> Iterator[Effect]:
    """Twice a word goes to a pair of registers, as in Zilsd."""
    if size == 2 * isa.word_size:
        yield from _load_pair(isa, (register, register and register + 1), base, offset, size // 2)
    elif size == isa.word_size:
        yield Effect(Operation.LOAD, register, _source(base), offset)
    else:
        yield assign(register)


def _load_pair(
    isa: Isa, registers: tuple[int, int], base: int, offset: int, size: int
) -> Iterator[Effect]:
    for n, register in sorted(enumerate(registers), key=lambda pair: pair[1] == base):
        yield from _load(isa, register, base, offset + n * size, size)


def _store(isa: Isa, register: int, base: int, offset: int, size: int) -> Iterator[Effect]:
    if size == 2 * isa.word_size and register != UNKNOWN:
        yield from _store(isa, register, base, offset, size // 2)
        yield from _store(isa, register and register + 1, base, offset + size // 2, size // 2)
    else:
        stored = _source(register) if size == isa.word_size else UNKNOWN
        yield Effect(Operation.STORE, stored, _source(base), offset, size)


def _jump(size: int, link: int, source: int, offset: int) -> Instruction:
    target = source, offset
    if link:
        return Instruction(size, (), Flow.CALL if link == RA else Flow.HELPER_CALL, target, link)
    return Instruction(size, (), Flow.RETURN if target == (RA, 0) else Flow.JUMP, target)


def _add_immediate(size: int, register: int, source: int, number: int) -> Instruction:
    if (register, source, number) == (0, 0, 0):
        return Instruction(size, (), Flow.PADDING)
    return _does(size, assign(register, _source(source), number))


def _add_to_word(register: int, source: int, number: int) -> Effect:
    """addiw finishes a constant. With no number it is sext.w, which does not copy its source."""
    return assign(register, _source(source), number) if number else assign(register)


def _and(register: int, source: int, mask: int) -> Effect:
    return Effect(Operation.ALIGN, register, _source(source)) if mask < 0 else assign(register)


# The 32-bit instructions.


def _with_immediate(bits: int, rd: int, rs1: int, funct3: int) -> Effect:
    number, kind, shift = _signed(bits >> 20, 12), bits >> 26, _field(bits, 25, 20)
    match funct3:
        case 1 if kind == 0:
            return Effect(Operation.SHIFT, rd, _source(rs1), shift)
        case 1 if kind == 0b001010 and rs1 == 0:  # bseti
            return assign(rd, ZERO, 1 << shift)
        case 7:
            return _and(rd, rs1, number)
    return assign(rd)


def _with_registers(bits: int, rd: int, rs1: int, rs2: int, funct3: int) -> Iterator[Effect]:
    match bits >> 25, funct3:
        case 0 | 0x20 as funct7, 0:
            operation = Operation.SUBTRACT if funct7 else Operation.ADD
            yield Effect(operation, rd, _source(rs1), _source(rs2))
        case 0x10, 2 | 4 | 6 if rd == SP:  # with Zba, clang sizes a large frame by sh3add
            yield Effect(Operation.SHIFT, TARGET, _source(rs1), funct3 // 2)
            yield Effect(Operation.ADD, rd, TARGET, _source(rs2))
            yield assign(TARGET)
        case _:
            yield assign(rd)


def _floating(bits: int, isa: Isa, rd: int) -> Iterator[Effect]:
    """Comparisons, conversions and moves give an integer. With Zfinx, every result is one."""
    if not isa.has("f", "zfinx"):
        yield assign(rd)
        if isa.word_size == 4 and _field(bits, 26, 25) == 1 and rd % 2 == 0 and rd:
            yield assign(rd + 1)
    elif bits & 0x7F == _OP_FP and bits >> 27 in (0x14, 0x18, 0x1C):
        yield assign(rd)


def _system(bits: int, rd: int) -> Instruction:
    if bits in _TRAP_RETURNS:
        return Instruction(4, (), Flow.TRAP_RETURN)
    if bits == _UNIMP:
        return Instruction(4, (), Flow.TRAP)
    if bits == _EBREAK:  # GCC's __builtin_trap, but also semihosting's call
        return Instruction(4, (), Flow.BREAK)
    return _does(4, assign(A0), assign(A1)) if bits == _ECALL else _does(4, assign(rd))


def _t_head(bits: int, isa: Isa, rd: int, rs1: int, rs2: int, funct3: int) -> Instruction:
    """T-Head's computations, and XTheadMemPair, with which clang saves and restores registers."""
    if funct3 in (1, 2, 3):
        return _does(4, assign(rd))
    size = {0x1C: 4, 0x1E: 4, 0x1F: 8}.get(bits >> 27, 16)
    if funct3 not in (4, 5) or size > isa.word_size or not isa.has("xtheadmempair"):
        return _undecoded(4)
    offset = _field(bits, 26, 25) * 2 * size
    if funct3 == 4:
        return _does(4, *_load_pair(isa, (rd, rs2), rs1, offset, size))
    return _does(
        4, *_store(isa, rd, rs1, offset, size), *_store(isa, rs2, rs1, offset + size, size)
    )


def _memory(bits: int, isa: Isa, rd: int, rs1: int, rs2: int, funct3: int) -> Instruction:
    opcode, size = bits & 0x7F, 1 << (funct3 & 3)
    offset = _signed(bits >> 20 if opcode == _LOAD else bits >> 25 << 5 | rd, 12)
    if opcode == _STORE_FP:  # how far a vector reaches is not in the instruction
        place = (offset, 1 << funct3) if 1 <= funct3 <= 4 else (0, 1)
        return _does(4, *_store(isa, UNKNOWN, rs1, *place))
    if opcode == _AMO:
        is_pair = 1 << funct3 > isa.word_size and rd % 2 == 0 and rd != 0
        store = _store(isa, UNKNOWN, rs1, 0, 1 << funct3)
        return _does(4, *store, assign(rd), *[assign(rd + 1)] * is_pair)
    register = rd if opcode == _LOAD else rs2
    is_known = size <= isa.word_size or (isa.has("zilsd") and register % 2 == 0)
    if not is_known or funct3 > (6 if opcode == _LOAD else 3):
        return _undecoded(4)
    return _does(4, *(_load if opcode == _LOAD else _store)(isa, register, rs1, offset, size))


def _full(bits: int, isa: Isa) -> Instruction:
    opcode, funct3, number = bits & 0x7F, _field(bits, 14, 12), _signed(bits >> 20, 12)
    rd, rs1, rs2 = _field(bits, 11, 7), _field(bits, 19, 15), _field(bits, 24, 20)
    if opcode in (_LOAD, _STORE, _STORE_FP, _AMO):
        return _memory(bits, isa, rd, rs1, rs2, funct3)
    if opcode == _OP_IMM and funct3 == 0:
        return _add_immediate(4, rd, rs1, number)
    if opcode == _OP_IMM:
        return _does(4, _with_immediate(bits, rd, rs1, funct3))
    if opcode == _OP:
        return _does(4, *_with_registers(bits, rd, rs1, rs2, funct3))
    if opcode in (_OP_IMM_32, _OP_32) and isa.word_size == 8:
        is_addiw = opcode == _OP_IMM_32 and funct3 == 0
        return _does(4, _add_to_word(rd, rs1, number) if is_addiw else assign(rd))
    if opcode in (_LUI, _AUIPC):
        return _does(4, assign(rd, ZERO if opcode == _LUI else PC, _signed(bits & ~0xFFF, 32)))
    if opcode == _BRANCH and funct3 not in (2, 3):
        offset = number & ~0x81F | rd & 0x1E | (rd & 1) << 11
        return Instruction(4, (), Flow.BRANCH, (PC, offset))
    if opcode == _JAL:
        return _jump(4, rd, PC, number & ~0xFF801 | bits & 0xFF000 | (number & 1) << 11)
    if opcode == _JALR and funct3 == 0:
        return _jump(4, rd, _source(rs1), number)
    if opcode == _SYSTEM:
        return _system(bits, rd)
    if opcode in (_MADD, _MSUB, _NMSUB, _NMADD, _OP_FP):
        return _does(4, *_floating(bits, isa, rd))
    if opcode == _OP_V:  # vsetvl, and the few that give a scalar
        return _does(4, *[assign(rd)] * (funct3 == 7 or (funct3, bits >> 26) == (2, 0x10)))
    if (
        opcode == _LOAD_FP
        or (opcode == _MISC_MEM and rd == 0)
        or (opcode == _OP_VE and isa.has_any("zvk"))
    ):
        return Instruction(4)
    if opcode == _CUSTOM_0 and isa.has_any("xthead"):
        return _t_head(bits, isa, rd, rs1, rs2, funct3)
    return _undecoded(4)


# The 16-bit instructions. Their short register fields count from x8.


def _short_access(bits: int, isa: Isa, register: int, base: int) -> Instruction:
    """The loads and stores of quadrants 0 and 2, which differ in how they scatter the offset."""
    is_store, kind, _ = bool(bits & 0x8000), _field(bits, 14, 13), None
    is_float = kind == 1 or (kind == 3 and isa.word_size == 4 and not isa.has("zclsd", "zcf"))
    if is_float and not (isa.has("zcd", "zcmp", "zcmt") if kind == 1 else isa.has("zcf", "zclsd")):
        return _undecoded(2)
    size = 4 if kind == 2 or (kind == 3 and is_float) else 8
    if bits & 3 == 0:
        offset = _gather(bits, 5, 4, 3, _, _, _, 2 if size == 4 else 7, 6)
    elif is_store:
        offset = _gather(bits, 5, 4, 3, 2 if size == 4 else 8, 7, 6)
    else:
        offset = _gather(bits, 5, _, _, _, _, _, 4, 3, 2 if size == 4 else 8, 7, 6)
    if is_store:
        return _does(2, *_store(isa, UNKNOWN if is_float else register, base, offset, size))
    return Instruction(2) if is_float else _does(2, *_load(isa, register, base, offset, size))


def _quadrant_0(bits: int, isa: Isa) -> Instruction:
    register, base = 8 + _field(bits, 4, 2), 8 + _field(bits, 9, 7)
    if bits == 0:
        return Instruction(2, (), Flow.TRAP)
    if bits >> 13 == 0:  # c.addi4spn
        offset = _gather(bits, 5, 4, 9, 8, 7, 6, 2, 3)
        return _does(2, assign(register, SP, offset)) if offset else _undecoded(2)
    if bits >> 13 != 4:
        return _short_access(bits, isa, register, base)
    kind = _field(bits, 12, 10)  # Zcb's c.lbu, c.lh or c.lhu, c.sb, and c.sh
    if kind > 3 or not isa.has("zcb", "xwchc"):
        return _undecoded(2)
    offset = _field(bits, 5, 5) << 1 | _field(bits, 6, 6)
    store = _store(isa, register, base, offset, kind - 1)
    return _does(2, *store) if kind >= 2 else _does(2, assign(register))


def _quadrant_1(bits: int, isa: Isa) -> Instruction:
    rd, short, _ = _field(bits, 11, 7), 8 + _field(bits, 9, 7), None
    number = _signed(_field(bits, 12, 12) << 5 | _field(bits, 6, 2), 6)
    match bits >> 13:
        case 0:
            return _add_immediate(2, rd, rd, number)
        case 1 if isa.word_size == 8:
            return _does(2, _add_to_word(rd, rd, number))
        case 1 | 5 as funct3:
            offset = _signed(_gather(bits, 11, 4, 9, 8, 10, 6, 7, 3, 2, 1, 5), 12)
            return _jump(2, RA if funct3 == 1 else 0, PC, offset)
        case 2:
            return _does(2, assign(rd, ZERO, number))
        case 3 if rd == SP:
            offset = _signed(_gather(bits, 9, _, _, _, _, _, 4, 6, 8, 7, 5), 10)
            return _does(2, assign(SP, SP, offset))
        case 3:  # c.lui. With no number it is one of Zcmop's, such as c.sspush, which write nothing
            return _does(2, *[assign(rd, ZERO, number << 12)] * (number != 0))
        case 4 if _field(bits, 11, 10) == 2:
            return _does(2, _and(short, short, number))
        case 4 if (_field(bits, 12, 10), _field(bits, 6, 5)) == (3, 0):
            return _does(2, Effect(Operation.SUBTRACT, short, short, 8 + _field(bits, 4, 2)))
        case 4:  # the other computations, with Zcb's
            return _does(2, assign(short))
    offset = _signed(_gather(bits, 8, 4, 3, _, _, _, 7, 6, 2, 1, 5), 9)
    return Instruction(2, (), Flow.BRANCH, (PC, offset))


def _push_or_pop(bits: int, word_size: int) -> Instruction:
    """The last register of the list is at the top of the frame, and RA is the lowest."""
    kind, last = _field(bits, 12, 8), _field(bits, 7, 4)
    if kind not in (0x18, 0x1A, 0x1C, 0x1E) or last < 4:
        return _undecoded(2)
    registers = RA, *_SAVED[: 12 if last == 15 else last - 4]
    size = len(registers) * word_size
    frame = -(-size // 16) * 16 + 16 * _field(bits, 3, 2)
    slots = list(zip(registers, range(frame - size, frame, word_size), strict=True))
    if kind == 0x18:
        stores = (Effect(Operation.STORE, r, SP, offset, word_size) for r, offset in slots)
        return _does(2, assign(SP, SP, -frame), *stores)
    effects = [Effect(Operation.LOAD, r, SP, offset) for r, offset in slots]
    effects += [assign(SP, SP, frame), *[assign(A0, ZERO)] * (kind == 0x1C)]
    if kind == 0x1A:
        return _does(2, *effects)
    return Instruction(2, tuple(effects), Flow.RETURN, (RA, 0))


def _table_jump(index: int, isa: Isa) -> Instruction:
    entry = assign(TARGET)
    if isa.jump_table is not None:
        entry = Effect(Operation.LOAD, TARGET, ZERO, isa.jump_table + index * isa.word_size)
    if index < _FIRST_TABLE_CALL:
        return Instruction(2, (entry,), Flow.JUMP, (TARGET, 0))
    return Instruction(2, (entry,), Flow.CALL, (TARGET, 0), RA)


def _zcmp_or_zcmt(bits: int, isa: Isa) -> Instruction:
    kind = _field(bits, 12, 10)
    if kind == 0 and isa.has("zcmt"):
        return _table_jump(_field(bits, 9, 2), isa)
    if not isa.has("zcmp"):
        return _undecoded(2)
    if kind != 3 or not bits & 0x20:
        return _push_or_pop(bits, isa.word_size)
    pairs = (A0, _SAVED[_field(bits, 9, 7)]), (A1, _SAVED[_field(bits, 4, 2)])
    return _does(2, *(assign(a, s) if bits & 0x40 else assign(s, a) for a, s in pairs))


def _quadrant_2(bits: int, isa: Isa) -> Instruction:
    rd, rs2, bit_12 = _field(bits, 11, 7), _field(bits, 6, 2), _field(bits, 12, 12)
    match bits >> 13:
        case 0:
            return _does(2, Effect(Operation.SHIFT, rd, rd, bit_12 << 5 | rs2))
        case 4 if rs2:
            return _does(2, Effect(Operation.ADD, rd, rd, rs2) if bit_12 else assign(rd, rs2))
        case 4 if rd:
            return _jump(2, RA * bit_12, rd, 0)
        case 4:
            return Instruction(2, (), Flow.BREAK) if bit_12 else _undecoded(2)
        case 5 if not isa.has("zcd"):
            return _zcmp_or_zcmt(bits, isa)
    return _short_access(bits, isa, rs2 if bits & 0x8000 else rd, SP)


def _size(first_half: int) -> int:
    if first_half & 0x1F != 0x1F:
        return 4 if first_half & 3 == 3 else 2
    return 8 if first_half & 0x20 else 6


@cache
def instruction(encoding: bytes, isa: Isa) -> Instruction:
    bits = int.from_bytes(encoding, "little")
    if len(encoding) != _size(bits) or len(encoding) > 4:
        return _undecoded(_size(bits))
    return (_quadrant_0, _quadrant_1, _quadrant_2, _full)[bits & 3](bits, isa)


def decode(
    code: bytes, address: int, word_size: int, image: Image | None = None
) -> dict[int, Instruction]:
    """Without the image, bits that have two meanings stay undecoded."""
    isa = isa_at(image, address) if image else Isa(word_size)
    found, at = {}, 0
    while at + 2 <= len(code):
        size = _size(code[at])
        found[address + at] = instruction(code[at : at + size], isa)
        at += size
    return found
