"""A record as lines of text, as docs/record-format.md describes them."""

import zlib
from collections.abc import Iterator

from unspool.crash import record
from unspool.crash.lines import Line
from unspool.crash.model import Crash, Problem
from unspool.errors import UserError

BYTES_TO_A_LINE = 24


def as_lines(data: bytes) -> Iterator[str]:
    for number, at in enumerate(range(0, len(data), BYTES_TO_A_LINE)):
        piece, is_last = data[at : at + BYTES_TO_A_LINE], at + BYTES_TO_A_LINE >= len(data)
        crc = zlib.crc32(piece, number)
        yield f"unspool-record {number} {piece.hex()} {crc:08x}" + " last" * is_last


class RecordReader:
    """Puts one CPU's records together."""

    def __init__(self) -> None:
        self._source: str | None = None  # of the first line
        self._data = bytearray()
        self._next = 0
        self._is_skipping = False  # the rest of a damaged record

    def expects(self, line: Line) -> bool:
        return 0 < self._next == int(line.match["index"])

    def finish(self) -> Iterator[Crash | Problem]:
        if self._source:
            try:
                yield record.parse(bytes(self._data), self._source)[0]
            except UserError as error:
                yield Problem(self._source, str(error))
        self._source, self._next, self._is_skipping = None, 0, False
        self._data.clear()

    def _give_up(self, source: str, reason: str) -> Iterator[Problem]:
        if not self._is_skipping:
            yield Problem(source, f"the record is damaged: {reason}")
        self._source, self._is_skipping = None, True

    def read(self, line: Line, source: str) -> Iterator[Crash | Problem]:
        number, data = int(line.match["index"]), bytes.fromhex(line.match["data"] or "")
        if number == 0:
            yield from self.finish()
            self._source = source
        if not data or zlib.crc32(data, number) != int(line.match["crc"], 16):
            yield from self._give_up(
                source, "this line fails its checksum" + " (is it wrapped?)" * (not data)
            )
        elif line.match["is_last"] and number > self._next == 0 and not self._is_skipping:
            yield from self._give_up(source, "its last line comes first (is the log newest first?)")
            return
        elif number != self._next:
            yield from self._give_up(source, f"its line {self._next} is missing")
        elif len(self._data) + len(data) > record.MAX_SIZE:
            yield from self._give_up(source, "it is larger than the limit of 16 MiB")
        elif not self._is_skipping:
            self._data += data
            self._next += 1
        if line.match["is_last"]:
            yield from self.finish()
