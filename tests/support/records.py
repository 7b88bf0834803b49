"""Writes records by docs/record-format.md, with no help from the host tool."""

import struct
import zlib

EVENT, ORIGIN, CAUSE, IMAGE, FRAMES, CROSSING, END, REGISTERS, MEMORY, TASK = (
    *(1, 3, 4, 5, 7, 10, 13, 14, 15, 16),
)
FACT, TALLY = 29, 30
AARCH64 = (8, 183)


def sleb(number):
    more = not -64 <= number < 64
    return bytes([number & 0x7F | 0x80 * more]) + (sleb(number >> 7) if more else b"")


def part(tag, *fields):
    """A str is a text, bytes are counted, and a bytearray goes in as it is."""

    def encoded(field):
        if isinstance(field, int):
            return sleb(field)
        if isinstance(field, str):
            return field.encode(errors="surrogateescape") + b"\0"
        return field if isinstance(field, bytearray) else bytes([len(field)]) + field

    data = b"".join(map(encoded, fields))
    return bytes([tag, len(data)]) + data


def sealed(body):
    return body + struct.pack("<I", zlib.crc32(body))


def record(*parts, machine=AARCH64, ending=0):
    return sealed(b"USPR" + struct.pack("<BBH", 1, *machine) + b"".join(parts) + bytes([0, ending]))


def trace(pcs, before=0):
    """An exact PC and then return addresses, all from tables."""
    steps = [pc - previous for previous, pc in zip([before, *pcs], pcs, strict=False)]
    callers = part(FRAMES, bytearray([0x21]), *steps[1:])
    return part(FRAMES, bytearray([0]), steps[0]) + callers + part(END, 0, 0)


def as_lines(data):
    chunks = [data[at : at + 24] for at in range(0, len(data), 24)]
    lines = [f"unspool-record {n} {c.hex()} {zlib.crc32(c, n):08x}" for n, c in enumerate(chunks)]
    return "\n".join(lines) + " last\n"


def as_chunks(data, link_size=20):
    size = link_size - 8
    pieces = [data[at : at + size] for at in range(0, len(data), size)]
    upload = int.from_bytes(data[-4:], "little") ^ size
    places = [2 * n + (n + 1 == len(pieces)) for n in range(len(pieces))]
    headers = (
        struct.pack("<BBIH", 0xF5, len(p), upload, n) for p, n in zip(pieces, places, strict=True)
    )
    return [header + piece for header, piece in zip(headers, pieces, strict=True)]


def first_trace(data):
    """The parts before the first task's."""
    parts, at = [], 8
    while data[at] != TASK:
        parts.append(data[at : at + 2 + data[at + 1]])
        at += len(parts[-1])
    return parts
