"""Records that came in chunks, as docs/record-format.md describes them."""

import re
import struct
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice, product

from unspool.crash import record
from unspool.crash.model import Crash, Problem
from unspool.errors import UserError

MARK = 0xF5
MAX_READINGS = 16  # of one record, where repeats of a chunk differ
MISSING_SHOWN = 10

_HEADER = struct.Struct("<BBIH")
_HEX_LINE = re.compile(rb"(?i)\s*(?:0x)?(f5(?:[ :-]?[0-9a-f]{2}){8,})\s*")


@dataclass(frozen=True, slots=True)
class Chunk:
    upload: int
    index: int
    is_last: bool
    payload: bytes


def parse(data: bytes, at: int = 0) -> Chunk | None:
    """None unless a whole one starts there."""
    if len(data) - at <= _HEADER.size:
        return None
    mark, length, upload, place = _HEADER.unpack_from(data, at)
    payload = data[at + _HEADER.size : at + _HEADER.size + length]
    is_whole = mark == MARK and 0 < length == len(payload)
    return Chunk(upload, place >> 1, bool(place & 1), payload) if is_whole else None


def from_hex(line: bytes) -> Chunk | None:
    found = _HEX_LINE.fullmatch(line)
    data = bytes.fromhex(found[1].translate(None, b":-").decode()) if found else b""
    chunk = parse(data)
    padding = data[_HEADER.size + len(chunk.payload) :] if chunk else b""
    return None if padding.strip(b"\0\xff") else chunk


def _end_to_end(data: bytes) -> list[Chunk]:
    """Those from the start. A link may pad a chunk with zeros."""
    chunks, at = [], 0
    while chunk := parse(data, at):
        chunks.append(chunk)
        at += _HEADER.size + len(chunk.payload)
        while data[at : at + 1] == b"\0":
            at += 1
    return chunks if at == len(data) or chunks[1:] else []


def _lines(data: bytes) -> list[bytes]:
    return data.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff").splitlines()


def starts_with_chunk(head: bytes) -> bool:
    if head.startswith(record.MAGIC):
        return False
    # A file of hex may have a heading, but a log that has such a line by chance is still a log.
    is_chunk = [bool(from_hex(line)) for line in _lines(head[:4096]) if line.strip()]
    return bool(_end_to_end(head)) or any(is_chunk[:1]) or 2 * sum(is_chunk) > len(is_chunk)


@dataclass(slots=True)
class _Upload:
    source: str
    payloads: dict[int, list[bytes]] = field(default_factory=lambda: defaultdict(list))
    count: int | None = None
    error: str | None = None

    def missing(self) -> list[int]:
        return [n for n in range(self.count or max(self.payloads)) if n not in self.payloads]


class Assembler:
    """Takes chunks in any order, and any number of times."""

    def __init__(self) -> None:
        self._uploads: dict[int, _Upload] = {}
        self._finished: set[int] = set()
        self.has_had_any = False

    def _read(self, upload: _Upload) -> Crash | None:
        pieces = (upload.payloads[n] for n in range(upload.count or 0))
        for data in map(b"".join, islice(product(*pieces), MAX_READINGS)):
            try:
                crash, _ = record.parse(data, upload.source)
                crash.binary = data
                return crash
            except UserError as error:
                upload.error = str(error)
        return None

    def add(self, chunk: Chunk, source: str) -> Iterator[Crash]:
        self.has_had_any = True
        if chunk.upload in self._finished:
            return
        upload = self._uploads.setdefault(chunk.upload, _Upload(source))
        versions = upload.payloads[chunk.index]
        is_new = chunk.payload not in versions and len(versions) < MAX_READINGS
        versions += [chunk.payload] * is_new
        upload.count = chunk.index + 1 if chunk.is_last else upload.count
        has_enough = upload.count and len(upload.payloads) >= upload.count
        if is_new and has_enough and not upload.missing() and (crash := self._read(upload)):
            self._finished.add(chunk.upload)
            del self._uploads[chunk.upload]
            yield crash

    def add_line(self, digits: bytes, source: str) -> Iterator[Crash | Problem]:
        if chunk := from_hex(digits):
            yield from self.add(chunk, source)
        else:
            yield Problem(source, "this line is no whole chunk")

    def add_file(self, data: bytes, name: str) -> Iterator[Crash | Problem]:
        """It has only chunks: end to end, or in hex with one to a line."""
        chunks: Iterable[Chunk] = _end_to_end(data)
        for chunk in chunks:
            yield from self.add(chunk, name)
        for number, line in enumerate(() if chunks else _lines(data), 1):
            yield from self.add_line(line, f"{name}:{number}") if line.strip() else ()

    def take_over(self, other: "Assembler") -> Iterator[Crash]:
        """What one file has left unfinished, another may complete."""
        self._finished |= other._finished
        for number, upload in other._uploads.items():
            for index, versions in upload.payloads.items():
                for payload in versions:
                    chunk = Chunk(number, index, index + 1 == upload.count, payload)
                    yield from self.add(chunk, upload.source)

    def unfinished(self) -> Iterator[Problem]:
        for number, upload in self._uploads.items():
            if number in self._finished:
                continue
            missing = [*map(str, upload.missing())]
            if missing[MISSING_SHOWN:]:
                missing[MISSING_SHOWN:] = [f"and {len(missing) - MISSING_SHOWN:,} more"]
            lacks = [f"chunk{'s' * (len(missing) > 1)} {', '.join(missing)}"] * bool(missing)
            lacks += [f"every chunk after {max(upload.payloads)}"] * (not upload.count)
            total = f", of 0 to {upload.count - 1}" if upload.count else ""
            text = f" lacks {', and '.join(lacks)}{total}" if lacks else f": {upload.error}"
            yield Problem(upload.source, f"upload {number:08x}{text}")
