"""Seeded damage to what the host tool reads, made so that most of it gets past the checksums."""

import re

from unspool import leb128

from support import records

EDGES = b"\x00", b"\x01", b"\x3f", b"\x40", b"\x7f", b"\x80", b"\xff", b"\xff" * 4, b"\xff" * 11
NUMBERS = b"0", b"1", b"-1", b"64", b"4294967295", b"f" * 16, b"9" * 40, b""


def mutated(data, generator, most=4):
    data = bytearray(data or b"\0")
    for _ in range(generator.randint(1, most)):
        at, other = (generator.randrange(len(data)) for _ in range(2))
        flipped = bytes([data[at] ^ 1 << generator.randrange(8)])
        choices = [flipped, generator.randbytes(1), generator.choice(EDGES), data[other:][:8]]
        data[at : at + generator.choice([1, 1, 1, 0, 9])] = generator.choice(choices)
    return bytes(data)


def overwritten(data, generator, places):
    """Nothing moves, as in memory or an ELF file. `places` are ranges, and each is as likely."""
    data = bytearray(data)
    for _ in range(generator.choice([1, 2, 4, 16])):
        at = generator.choice(generator.choice(places))
        flipped = bytes([data[at] ^ 1 << generator.randrange(8)])
        new = generator.choice([flipped, generator.randbytes(2), generator.choice(EDGES[:-1])])
        data[at : at + len(new)] = new[: len(data) - at]
    return bytes(data)


def mutated_log(text, generator):
    lines = text.splitlines(keepends=True)
    for _ in range(generator.randint(1, 4)):
        at, other = generator.randrange(len(lines)), generator.choice(lines)
        line = lines[at]
        number = generator.choice([*re.finditer(rb"[0-9][0-9a-f]*|$", line)])
        renumbered = line[: number.start()] + generator.choice(NUMBERS) + line[number.end() :]
        cut = line[: generator.randrange(len(line) + 1)]
        lines[at] = generator.choice([mutated(line, generator), renumbered, cut, line + other, b""])
    return b"".join(lines)


def parts_of(record):
    at = 8
    while record[at]:
        size, start = leb128.read(record, at + 1, is_signed=False)
        yield record[at], record[start : start + size]
        at = start + size


def resealed(record, generator):
    """A few parts are changed, retagged, moved, doubled or dropped, and the CRC is made right."""
    parts = [*parts_of(record)]
    for _ in range(generator.randint(1, 4)):
        at = generator.randrange(len(parts))
        tag, fields = parts[at]
        changed = [(tag, mutated(fields, generator))]
        same_size = [(tag, overwritten(fields, generator, [range(len(fields))]))] if fields else []
        parts[at : at + 1] = generator.choice(
            [
                *[changed, same_size or changed] * 3,
                [(generator.randint(1, 32), fields)],
                [(tag, fields[: generator.randrange(len(fields) + 1)])],
                [generator.choice(parts), parts[at]],
                parts[at : at + 1] * (len(parts) == 1),
            ]
        )
    body = b"".join(bytes([tag]) + leb128.unsigned(len(fields)) + fields for tag, fields in parts)
    return records.sealed(record[:8] + body + bytes([0, generator.choice([0, 0, 0, 1, 2, 3])]))
