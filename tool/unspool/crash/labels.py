"""The tallies of the records in a dump of an archive, as docs/record-format.md describes it."""

import re
import struct
import zlib
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

from unspool.crash.model import Tally
from unspool.crash.record import CRC_RESIDUE

_LABEL = struct.Struct("<4s5I")
_ERASES_TO_ZERO = 1 << 31
_RAM_COUNT = 8  # its offset in a store
_MAX_UNIT = 512


@dataclass(frozen=True, slots=True)
class _Label:
    at: int
    number: int
    store_size: int
    unit: int  # 0 in RAM
    unsaved_size: int
    erased: bytes

    def rounded(self, size: int) -> int:
        return -(-size // self.unit) * self.unit


def _labels(data: bytes) -> Iterator[_Label]:
    for found in re.finditer(b"USPL", data):
        raw = data[found.start() : found.start() + _LABEL.size]
        if len(raw) == _LABEL.size and zlib.crc32(raw) == CRC_RESIDUE:
            _, number, _, store_size, medium, _ = _LABEL.unpack(raw)
            unit, units = medium & 0xFFFF, medium >> 16 & 0xFF
            erased = b"\0" if medium & _ERASES_TO_ZERO else b"\xff"
            if 0 < store_size <= found.start() and unit <= _MAX_UNIT:
                yield _Label(found.start(), number, store_size, unit, units * unit, erased)


class Labels:
    def __init__(self, data: bytes) -> None:
        self._data, self._labels = data, list(_labels(data))

    def _programmed(self, label: _Label, start: int, end: int) -> tuple[int, bool]:
        """How many units are, from `start`, and whether that is all of them."""
        used = -(-len(self._data[start:end].rstrip(label.erased)) // label.unit)
        return used, start + used * label.unit >= end

    def _word(self, at: int) -> int:
        return int.from_bytes(self._data[at : at + 4], "little")

    def tally(self, start: int, size: int, is_cut: bool) -> Tally | None:
        """For the record of that size which starts there, if it is in a slot."""
        index = bisect_right(self._labels, start, key=lambda label: label.at)
        label = self._labels[index] if index < len(self._labels) else None
        if not label or start < label.at - label.store_size:
            return None
        if not label.unit:
            repeats = self._word(label.at - label.store_size + _RAM_COUNT)
            return Tally(label.number, repeats, self._word(label.at + _LABEL.size))
        spare = label.rounded(label.store_size >> 4)
        counts = label.at - spare if is_cut else start + label.rounded(size)
        repeats, is_full = self._programmed(label, counts, label.at)
        others = label.at + 2 * label.rounded(_LABEL.size) + label.unit
        unsaved, is_unsaved_full = self._programmed(label, others, others + label.unsaved_size)
        return Tally(label.number, repeats, unsaved, is_full, is_unsaved_full)
