"""LEB128: a number in groups of seven bits, the lowest first. Bit 7 says that another follows."""


def unsigned(value: int) -> bytes:
    groups = [value >> shift & 0x7F for shift in range(0, value.bit_length() or 1, 7)]
    return bytes([group | 0x80 for group in groups[:-1]] + groups[-1:])


def read(data: bytes, at: int, is_signed: bool, max_size: int = 128) -> tuple[int, int]:
    """The number at an offset, and the offset after it. One that is cut short has no sign."""
    value = bits = 0
    for byte in data[at : at + max_size]:
        value |= (byte & 0x7F) << bits
        bits += 7
        if byte < 0x80:
            value -= 1 << bits if is_signed and byte & 0x40 else 0
            break
    return value, at + bits // 7
