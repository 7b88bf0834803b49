"""Binary records, as docs/record-format.md describes them."""

import struct
import zlib
from operator import itemgetter

from unspool import leb128
from unspool.crash.model import MAX_ITEMS, Crash
from unspool.crash.outline_parts import TAGS, OutlineReader
from unspool.crash.parts import PartReader
from unspool.errors import UserError
from unspool.generated.items import PARTS
from unspool.machines import MACHINES

MAGIC = b"USPR"
VERSION = 1
MAX_SIZE = 16 << 20
MAX_PART_SIZE = 127
NO_ROOM = 1  # an ending
CRC_RESIDUE = 0x2144DF1C  # of any bytes that end in their own CRC

_OUTLINE_TAGS = frozenset(TAGS)
_MACHINES = {(m.word_size, m.elf_machine): m for m in MACHINES.values()}


def _split(data: bytes, at: int) -> tuple[list[tuple[int, bytes]], int, int | None]:
    """The parts from `at` on, the offset of the closing tag, and the tag of any item that is longer
    than an item may be."""
    parts: list[tuple[int, bytes]] = []
    limit, too_long = at + MAX_SIZE, None
    for _ in range(MAX_ITEMS + 1):
        if not (tag := data[at]):
            return parts, at, too_long
        length, at = data[at + 1], at + 2
        if length > MAX_PART_SIZE:
            length, at = leb128.read(data, at - 1, is_signed=False, max_size=4)
            too_long = too_long or (tag if tag in PARTS and length > MAX_PART_SIZE else None)
        parts.append((tag, data[at : (at := at + length)]))
        if limit < at <= len(data):
            raise UserError("the record is larger than the limit of 16 MiB")
    raise UserError(f"the record has more than the limit of {MAX_ITEMS:,} parts")


def parse(data: bytes, source: str, start: int = 0) -> tuple[Crash, int]:
    """The record at `start`, and where it ends."""
    if not data.startswith(MAGIC, start):
        raise UserError("the record is damaged: it does not start as one")
    try:
        version, word_size, elf_machine = struct.unpack_from("<BBH", data, start + 4)
        if version != VERSION:
            raise UserError(f"the record is damaged, or needs a later unspool (version {version})")
        parts, closing, too_long = _split(data, start + 8)
        ending, checksum = struct.unpack_from("<BI", data, closing + 1)
    except (IndexError, struct.error):
        raise UserError("the record is damaged or cut short") from None
    if zlib.crc32(data[start : closing + 6]) != CRC_RESIDUE:
        raise UserError("the record is damaged: its checksum is wrong")
    machine = _MACHINES.get((word_size, elf_machine))
    if not machine:
        raise UserError(f"the record is from an unknown machine ({elf_machine})")
    if too_long:
        raise UserError(f"the record is malformed: a part of kind {too_long} is too long")

    crash = Crash(source, True, machine, checksum=checksum)
    reader = PartReader(crash, machine)
    if _OUTLINE_TAGS.isdisjoint(map(itemgetter(0), parts)):
        reader.read(parts)
    else:
        outline = OutlineReader(crash, machine)
        for part in parts:
            if part[0] in _OUTLINE_TAGS:
                outline.read(*part)
            reader.read([part])
        outline.close(is_cut=ending == NO_ROOM)
    reader.close(ending)
    return crash, closing + 6
