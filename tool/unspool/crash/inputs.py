"""Opens what a user has: a log, records or a dump of memory, perhaps in gzip or Intel HEX."""

import gzip
import re
import sys
import zlib
from collections.abc import Iterable, Iterator
from io import BufferedIOBase, StringIO
from itertools import chain
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import cast

from unspool.crash import binary, log
from unspool.crash.chunks import Assembler, starts_with_chunk
from unspool.crash.lines import BLOCK
from unspool.crash.model import Crash, Problem, printable

STDIN = "standard input"
NO_CRASH = "holds no crash report or record"
MAX_LOG_SIZE = 4 << 30
MAX_HEX_SIZE = 48 << 20
_KEPT_IN_MEMORY = 16 << 20
_SAME_SEGMENT = 4096  # a tool may leave erased flash out of a HEX file

_GZIP, _ELF = b"\x1f\x8b", b"\x7fELF"
_INTEL_HEX = re.compile(rb"(?:\xef\xbb\xbf)?\s*:[0-9A-Fa-f]{10,}\s")
_TEXT = bytes(range(32, 127)) + b"\t\r\n\x1b"
# What firmware engineers have that no library of file types knows.
_DUMP_FORMS = {
    rb"\AS[0-3][0-9A-F]{8}": "S-records; convert it with `objcopy -I srec -O binary`",
    rb"\AUF2\n": "a UF2 file; convert it to binary",
    rb"(?i)55 ?53 ?50 ?52 ?01|5355 5250|52505355": "a record in hex digits; convert it to binary",
    rb"\A[0-9a-fA-F]{7,16}:? +[0-9a-fA-F]{2,8} ": "a hex dump; convert it, as with `xxd -r`",
    rb"VVNQUgE": "a record in base64; convert it to binary",
    rb"\A(?:\xff+|\x00+)\Z": "erased memory",
}


def _blocks(file: BufferedIOBase) -> Iterator[bytes]:
    return iter(lambda: file.read1(BLOCK), b"")


def _is_mostly_text(data: bytes) -> bool:
    return len(data.translate(None, _TEXT)) <= len(data) // 4


def _may_be_console(head: bytes) -> bool:
    """A console must be shown as it comes, and a little noise does not make it anything else."""
    is_known = head.startswith((_GZIP, _ELF)) or _INTEL_HEX.match(head) or starts_with_chunk(head)
    has_record = binary.starts_with_record(head) or binary.HEADER.search(head)
    return not (is_known or has_record) and (len(head) < 1024 or _is_mostly_text(head))


def _has_header(file: BufferedIOBase) -> bool:
    previous = b""
    for block in _blocks(file):
        if binary.HEADER.search(previous[-8:] + block):
            return True
        previous = block
    return False


def _seems_to_be(head: bytes) -> str | None:
    import filetype

    for pattern, form in _DUMP_FORMS.items():
        if re.search(pattern, head):
            return form
    if _is_mostly_text(head.replace(b"\0", b"")) and b"\0\0\0" not in head:
        return None
    kind = filetype.guess(head)
    return f"a .{kind.extension} file" if kind else "a dump of memory, or other binary data"


def _scan_hex(text: bytes, name: str) -> Iterator[log.Found]:
    from intelhex import IntelHex, IntelHexError

    if len(text) > MAX_HEX_SIZE:
        yield Problem(name, "larger than the limit of 48 MiB for Intel HEX")
        return
    try:
        memory = IntelHex(StringIO("\n".join(text.decode("utf-8-sig", "replace").split())))
    except (IntelHexError, ValueError) as error:
        yield Problem(name, f"the Intel HEX is damaged: {printable(str(error))}")
        return
    segments = memory.segments(_SAME_SEGMENT)
    if sum(end - start for start, end in segments) > binary.MAX_SIZE:
        yield Problem(name, "larger than the limit of 256 MiB for a dump")
        return
    for start, end in segments:
        yield from binary.find(memory.tobinstr(start, end - 1), name, start)


def _scan_binary(data: bytes, name: str, uploads: Assembler) -> Iterator[log.Found]:
    """A console may have had a record's bytes between its lines."""
    if len(data) > binary.MAX_SIZE:
        yield Problem(name, "larger than the limit of 256 MiB for a dump")
        return
    pieces, start = [], 0
    for found in binary.find(data, name):
        yield found
        if isinstance(found, Crash) and (at := data.find(found.binary, start)) >= 0:
            pieces.append(data[start:at])
            start = at + len(found.binary)
    rest = b"\n".join([*pieces, data[start:]])
    if rest.strip() and b"\0\0\0" not in rest and b"\xff\xff\xff" not in rest:
        yield from log.scan([rest], name, uploads)


class Input:
    def __init__(self, path: Path | str, pool: Assembler | None = None) -> None:
        """`pool` takes the chunks that make no whole record, if other inputs may have the rest."""
        self.path, self._pool, self._uploads = path, pool, Assembler()
        self.is_log = False
        self.is_stdin = str(path) == "-"
        self.name = STDIN if self.is_stdin else printable(str(path))
        self._head = b""
        self.is_finite = False

    def _scan_whole(self, file: BufferedIOBase, may_unpack: bool) -> Iterator[log.Found]:
        start, name, self.is_finite = file.tell(), self.name, True
        head = self._head = file.read(BLOCK)
        if len(head) < BLOCK and binary.starts_with_record(head) and not starts_with_chunk(head):
            yield from _scan_binary(head, name, self._uploads)  # as each of a fleet's files is
            return
        size = file.seek(0, 2) - start
        file.seek(start)
        if size > MAX_LOG_SIZE:
            yield Problem(name, "larger than the limit of 4 GiB")
        elif head.startswith(_ELF):
            yield Problem(name, "is an ELF file, not a log or a record", is_elf=True)
        elif head.startswith(_GZIP) and may_unpack:
            yield from self._scan_copy(
                _blocks(gzip.GzipFile(fileobj=file, mode="rb")), may_unpack=False
            )
        elif _INTEL_HEX.match(head):
            yield from _scan_hex(file.read(MAX_HEX_SIZE + 1), name)
        elif starts_with_chunk(head) and size > binary.MAX_SIZE:
            yield Problem(name, "larger than the limit of 256 MiB for chunks")
        elif starts_with_chunk(head):
            yield from self._uploads.add_file(file.read(), name)
        else:
            is_binary = binary.starts_with_record(head) or _has_header(file)
            file.seek(start)
            if is_binary:
                yield from _scan_binary(
                    file.read(min(size, binary.MAX_SIZE + 1)), name, self._uploads
                )
            else:
                yield from self._scan_log(_blocks(file))

    def _scan_log(self, blocks: Iterable[bytes]) -> Iterator[log.Found]:
        self.is_log = True
        return log.scan(blocks, self.name, self._uploads)

    def _scan_copy(self, blocks: Iterable[bytes], may_unpack: bool) -> Iterator[log.Found]:
        with SpooledTemporaryFile(_KEPT_IN_MEMORY) as copy:
            try:
                for block in blocks:
                    copy.write(block)
                    if copy.tell() > MAX_LOG_SIZE:
                        break
            except (EOFError, zlib.error, gzip.BadGzipFile) as error:
                yield Problem(self.name, f"the gzip file is damaged or cut short ({error})")
            copy.seek(0)
            yield from self._scan_whole(cast(BufferedIOBase, copy), may_unpack)

    def scan_file(self, file: BufferedIOBase) -> Iterator[log.Found]:
        if file.seekable() and not file.isatty():
            return self._scan_whole(file, may_unpack=True)
        self._head = file.read1(BLOCK)
        blocks = chain([self._head], _blocks(file))
        if _may_be_console(self._head):
            return self._scan_log(blocks)
        return self._scan_copy(blocks, may_unpack=True)

    def scan(self) -> Iterator[log.Found]:
        try:
            if self.is_stdin:
                yield from self.scan_file(cast(BufferedIOBase, sys.stdin.buffer))
            else:
                with open(self.path, "rb") as file:
                    yield from self.scan_file(file)
        except OSError as error:
            yield Problem(self.name, error.strerror or "cannot be read")
        yield from self._pool.take_over(self._uploads) if self._pool else self._uploads.unfinished()

    def has_nothing(self) -> Problem | None:
        """What to say after a scan that has found nothing, unless the input was plain text."""
        form = _seems_to_be(self._head)
        return Problem(self.name, f"{NO_CRASH}: it seems to be {form}") if form else None

    def crashes(self, merges: bool = True) -> Iterator[Crash | Problem]:
        """Never empty, unless it has left chunks in the pool."""
        found = log.crashes(self.scan(), merges)
        first = next(found, None)
        if first or not self._uploads.has_had_any:
            yield first or self.has_nothing() or Problem(self.name, NO_CRASH)
        yield from found


def crashes_in(paths: Iterable[Path | str]) -> Iterator[tuple[Input | None, Crash | Problem]]:
    """Each with its input. Last comes what is wrong with the chunks that were left over."""
    pool = Assembler()
    for path in paths:
        source = Input(path, pool)
        yield from ((source, found) for found in source.crashes())
    yield from ((None, problem) for problem in pool.unfinished())
