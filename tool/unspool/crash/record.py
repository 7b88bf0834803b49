"""Binary records, as docs/record-format.md describes them."""

import re
import struct
import zlib
from collections.abc import Iterator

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
MAX_FAILURES = 100
MAX_STORE_HEAD = 16 << 10  # its two commits, each of a program unit
NO_ROOM = 1  # an ending
EARLY_CLOSING = b"\x00\x03"
CRC_RESIDUE = 0x2144DF1C  # of any bytes that end in their own CRC

_HEADER = re.compile(MAGIC + rb"\x01[\x04\x08]")
_NOT_PADDING = re.compile(rb"[^\x00\xff]")
_MACHINES = {(m.word_size, m.elf_machine): m for m in MACHINES.values()}


def _split(data: bytes, at: int) -> tuple[list[tuple[int, bytes]], int]:
    """The parts from `at` on, and the offset of the closing tag."""
    parts = []
    while tag := data[at]:
        length, at = leb128.read(data, at + 1, is_signed=False, max_size=4)
        parts.append((tag, data[at : at + length]))
        at += length
        if len(parts) > MAX_ITEMS:
            raise UserError(f"the record has more than the limit of {MAX_ITEMS:,} parts")
    return parts, at


def parse(data: bytes, source: str, start: int = 0) -> tuple[Crash, int]:
    """The record at `start`, and where it ends."""
    if not data.startswith(MAGIC, start):
        raise UserError("the record is damaged: it does not start as one")
    try:
        version, word_size, elf_machine = struct.unpack_from("<BBH", data, start + 4)
        if version != VERSION:
            raise UserError(f"the record is damaged, or needs a later unspool (version {version})")
        parts, closing = _split(data, start + 8)
        ending, _ = struct.unpack_from("<BI", data, closing + 1)
    except (IndexError, struct.error):
        raise UserError("the record is damaged or cut short") from None
    if zlib.crc32(data[start : closing + 6]) != CRC_RESIDUE:
        raise UserError("the record is damaged: its checksum is wrong")
    machine = _MACHINES.get((word_size, elf_machine))
    if not machine:
        raise UserError(f"the record is from an unknown machine ({elf_machine})")

    crash = Crash(source, True, machine)
    reader = PartReader(crash, machine)
    outline = OutlineReader(crash, machine) if any(tag in TAGS for tag, _ in parts) else None
    for tag, fields in parts:
        if outline and tag in TAGS:
            outline.read(tag, fields)
        if tag not in PARTS:
            continue
        if len(fields) > MAX_PART_SIZE:
            raise UserError(f"the record is malformed: a part of kind {tag} is too long")
        reader.read(PARTS[tag], fields)
    if outline:
        outline.close(is_cut=ending == NO_ROOM)
    reader.close(ending)
    return crash, closing + 6


def holds_records(head: bytes) -> bool:
    """Whether a file that starts so is binary. No text has the magic and then these bytes."""
    return head.startswith(MAGIC) or bool(_HEADER.search(head))


def _is_store(data: bytes) -> bool:
    return len(data) > 8 and data[:4] == bytes(byte ^ 0xFF for byte in data[4:8])


def _cut_record(data: bytes) -> bytes | None:
    """The record of a store that has only its early commit. That lies whole program units before
    the record, with erased bytes after it, and the CRC that it holds tells it from any other."""
    start = data.find(MAGIC, 0, MAX_STORE_HEAD)
    for at in range(8, start - 7):
        inverse, crc = struct.unpack_from("<II", data, at)
        stored = int(inverse ^ 0xFFFFFFFF) - 6
        if 8 <= stored <= len(data) - start and not _NOT_PADDING.search(data, at + 8, start):
            record = data[start : start + stored] + EARLY_CLOSING
            if zlib.crc32(record) == crc:
                return record + struct.pack("<I", crc)
    return None


def parse_all(data: bytes, source: str) -> Iterator[Crash | UserError]:
    """Records laid end to end, with any padding after each; or the one in a dump of a store."""
    data = data if _is_store(data) else _cut_record(data) or data
    start = max(data.find(MAGIC), 0) if _is_store(data) else 0
    for _ in range(MAX_FAILURES):  # each may have read to the end of the data
        try:
            while content := _NOT_PADDING.search(data, start):
                start = content.start()
                crash, end = parse(data, f"{source}@{start}" if start else source, start)
                yield crash
                start = len(data) if _is_store(data) else end
            return
        except UserError as error:
            yield UserError(f"at byte {start}: {error}") if start else error
        start = data.find(MAGIC, start + 1)
        if start < 0:
            return
    yield UserError(f"gave up after {MAX_FAILURES} damaged records")
