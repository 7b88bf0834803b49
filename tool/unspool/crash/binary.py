"""Finds the records in binary data: laid end to end, or in a store anywhere in a dump of memory.

The firmware that writes records holds their first bytes as a constant. So in a dump, those bytes
are a damaged record only if something else shows that one was there."""

import re
import struct
import zlib
from collections.abc import Iterator

from unspool.crash import record
from unspool.crash.labels import Labels
from unspool.crash.model import Crash, Problem
from unspool.errors import UserError
from unspool.generated.items import PARTS

MAX_SIZE = 256 << 20
MAX_FAILURES = 100
MAX_STORE_HEAD = 16 << 10  # its two commits, each of a program unit
COMMIT_SIZE = 8
CLOSING_SIZE = 6
EARLY_CLOSING = b"\x00\x03"

HEADER = re.compile(record.MAGIC + rb"[\x01-\x08][\x04\x08]")
_NEARLY_A_HEADER = re.compile(rb"USPR|(?:.SPR|U.PR|US.R|USP.)\x01[\x04\x08]", re.DOTALL)
_NOT_PADDING = re.compile(rb"[^\x00\xff]")
_FIRST_PARTS = 3


def starts_with_record(data: bytes) -> bool:
    return bool(_NEARLY_A_HEADER.match(data))


def _commits(data: bytes, start: int) -> Iterator[tuple[int, int]]:
    """What may be one. It has only erased bytes after it, or in RAM the count of later events."""
    first = max(start - MAX_STORE_HEAD, 0)
    end = first + len(data[first:start].rstrip(b"\0\xff"))
    for at in (start - 2 * COMMIT_SIZE, *range(end - COMMIT_SIZE, end + 1)):
        if 0 <= at <= start - COMMIT_SIZE:
            yield struct.unpack_from("<II", data, at)


def _is_committed(data: bytes, start: int) -> bool:
    sizes = (size for size, inverse in _commits(data, start) if size ^ inverse == 0xFFFFFFFF)
    return any(COMMIT_SIZE < size <= record.MAX_SIZE for size in sizes)


def _has_parts(data: bytes, start: int) -> bool:
    """Whether it begins as a record does that was damaged further on."""
    at = start + 8
    for _ in range(_FIRST_PARTS):
        tag, length = data[at : at + 2].ljust(2, b"\0")
        if tag not in PARTS or not 0 < length <= record.MAX_PART_SIZE:
            return False
        at += 2 + length
    return True


def _cut_record(data: bytes, start: int) -> bytes | None:
    """The record of a store that has only its early commit. The CRC in that tells it from any
    other bytes."""
    for inverse, crc in _commits(data, start):
        stored = (inverse ^ 0xFFFFFFFF) - CLOSING_SIZE
        if 8 <= stored <= min(len(data) - start, record.MAX_SIZE):
            cut = data[start : start + stored] + EARLY_CLOSING
            if zlib.crc32(cut) == crc:
                return cut + struct.pack("<I", crc)
    return None


def _parse(data: bytes, start: int, source: str) -> tuple[Crash, int]:
    try:
        crash, end = record.parse(data, source, start)
        crash.binary = data[start:end]
    except UserError:
        if not (cut := _cut_record(data, start)):
            raise
        crash, end = record.parse(cut, source)[0], start + len(cut) - CLOSING_SIZE
        crash.binary = cut
    return crash, end


def find(data: bytes, name: str, address: int = 0) -> Iterator[Crash | Problem]:
    """`address` is where the data was in memory, if the file says."""
    is_sequence, failures = starts_with_record(data), 0
    found = (_NOT_PADDING if is_sequence else HEADER).search(data)
    labels = None if is_sequence else Labels(data)
    while found:
        start = found.start()
        place = address + start
        try:
            crash, end = _parse(data, start, f"{name}@{place}" if place else name)
            if labels and not crash.tally:
                size = len(crash.binary)
                crash.tally = labels.tally(start, size, is_cut=end - start < size)
            yield crash
            found = (_NOT_PADDING if is_sequence else HEADER).search(data, end)
            continue
        except UserError as error:
            if is_sequence or _is_committed(data, start) or _has_parts(data, start):
                yield Problem(name, f"at byte {place}: {error}" if place else str(error))
        if (failures := failures + 1) == MAX_FAILURES:  # each may have read far
            yield Problem(name, f"gave up after {MAX_FAILURES} damaged records")
            return
        found = HEADER.search(data, start + 1)
