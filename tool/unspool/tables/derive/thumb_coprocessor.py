"""Thumb's coprocessor space, from its bits: floating point, MVE, and the custom instructions.

Capstone takes most of MVE, and all of CDE, for the generic coprocessor instructions whose
encodings they reuse. Those write other registers, and scale their offsets otherwise."""

from collections.abc import Iterator

from unspool.tables.derive.instruction import UNKNOWN, Effect, Operation, assign

SP, PC = 13, 15
_LAST_CUSTOM = 7  # the coprocessors up to this are the vendor's, and may be CDE's
_FLOATING = 9, 10, 11
_VECTOR = 14, 15


def _field(bits: int, high: int, low: int) -> int:
    return bits >> low & (1 << high + 1 - low) - 1


def _written(*registers: int) -> list[Effect]:
    """In a destination's field, 15 stands for the flags."""
    return [assign(register) for register in registers if register < PC]


def _access(bits: int, base: int, offset: int, size: int) -> Iterator[Effect]:
    """A load or a store of no core register, with the usual P, U, W and L bits."""
    is_indexed, adds, writes_back, is_load = (bool(bits >> n & 1) for n in (24, 23, 21, 20))
    offset = offset if adds else -offset
    if base == PC:
        return
    if writes_back and is_indexed:
        yield assign(base, base, offset)
    if not is_load:
        yield Effect(Operation.STORE, UNKNOWN, base, offset * (is_indexed > writes_back), size)
    if writes_back and not is_indexed:
        yield assign(base, base, offset)


def _vector_access(bits: int, base: int) -> list[Effect]:
    is_contiguous = bool(bits & (1 << 24 | 1 << 21))
    size, count = _field(bits, 8, 7), _field(bits, 6, 0)
    if not bits & 1 << 12:
        if size == 3 and not bits & 1 << 28 and is_contiguous:  # a system register, such as FPCXTNS
            return [*_access(bits, base, 4 * count, 4)]
        if not is_contiguous:  # a gather or a scatter
            return []
        narrow = _field(bits, 19, 19)  # it widens or narrows bytes or halfwords
        return [*_access(bits, base & 7, count << narrow, 16 >> size << narrow)]
    if not bits & 1 << 28:
        return [*_access(bits, base, count << size, 16)]
    if bits & 1 << 24:  # its addresses are in a vector
        return []
    stride = 64 if bits & 1 else 32  # VLD4 and VST4, or VLD2 and VST2
    return [*_access(bits, base, stride, stride)]


def _transfer(bits: int, coprocessor: int) -> list[Effect] | None:
    """The space of LDC, STC, MCRR and MRRC."""
    base, is_load = _field(bits, 19, 16), bool(bits & 1 << 20)
    is_move = _field(bits, 24, 23) == 0 and not bits & 1 << 21
    pair = _written(_field(bits, 15, 12), base)
    if coprocessor <= _LAST_CUSTOM:
        if is_move:
            return pair * is_load
        return _written(base) if bits & 1 << 21 else []  # as a VCX it would not move the base
    if coprocessor in _VECTOR:
        if is_move:  # two lanes to or from two registers
            return _written(bits & 15, base) * (not is_load)
        return _vector_access(bits, base)
    if coprocessor == 8 or bits & 1 << 28:  # the complex arithmetic
        return [] if bits & 1 << 28 and coprocessor in (8, 9) else None
    if coprocessor not in _FLOATING:
        return None
    if is_move:
        return pair * is_load
    if _field(bits, 24, 23) == 0:  # VLSTM and VLLDM
        return [Effect(Operation.STORE, UNKNOWN, base, 0, 0x88)] * (not is_load)
    offset = _field(bits, 7, 0) * (2 if coprocessor == 9 else 4)
    is_single = bits & 1 << 24 and not bits & 1 << 21
    return [*_access(bits, base, offset, 1 << coprocessor - 8 if is_single else offset)]


def _custom_results(bits: int) -> list[Effect]:
    """No attribute says whether a coprocessor is CDE's, so what either reading writes is lost."""
    is_mrc = bits & 1 << 20 and bits & 1 << 4
    result = bits & 15 if bits & 1 << 23 else _field(bits, 15, 12)
    if bits & 1 << 6:  # the dual forms
        results = [result, result + 1] * (result in range(0, 12, 2))
    else:
        results = [result] * (result != SP)
    return _written(*results, *[_field(bits, 15, 12)] * bool(is_mrc))


def _vector_results(bits: int) -> list[Effect]:
    """The few MVE computations that write a core register."""
    first, second = bits >> 16 & 0xEFFF, bits & 0xFFFF
    result, even = second >> 12, second >> 12 & 14
    if first & 0xFFA0 == 0xEEA0 and second & 0x1FF0 == 0x0FC0:  # VSHLC
        return _written(second & 15)
    if bits >> 16 & 0xFF81 == 0xEE01 and first & 0x30 != 0x30 and second & 0x0F70 == 0x0F60:
        return _written(first & 14)  # VIDUP, VDDUP, VIWDUP and VDWDUP
    if first & 0xFF80 != 0xEE80 or second & 0x0E50 != 0x0E00:
        return []
    high = first >> 4 & 7
    if first & 1 == 0 and second & 0x100 and (high == 6 or second & 1):
        return _written(result)  # VMAXV and its kin, and VABAV
    # The other reductions. A long one has its high half in an odd register.
    return _written(even, 2 * high + 1)


def effects(bits: int) -> list[Effect] | None:
    """None for an encoding that no extension defines. `bits` has the first halfword on top."""
    coprocessor = _field(bits, 11, 8)
    if not bits & 1 << 25:
        return _transfer(bits, coprocessor)
    if bits & 1 << 24:  # vectors alone
        return []
    if coprocessor <= _LAST_CUSTOM:
        return _custom_results(bits)
    if coprocessor in _VECTOR:
        return _vector_results(bits)
    is_to_core = bits & 1 << 20 and bits & 1 << 4
    return _written(_field(bits, 15, 12)) if is_to_core else []
