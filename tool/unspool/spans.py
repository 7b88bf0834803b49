"""Sets of addresses."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator


class Spans:
    """Held as ranges that are in order and do not touch."""

    def __init__(self, ranges: Iterable[range] = ()) -> None:
        self._ranges: list[range] = []
        for new in sorted(filter(None, ranges), key=lambda r: r.start):
            if self._ranges and new.start <= self._ranges[-1].stop:
                last = self._ranges.pop()
                new = range(last.start, max(last.stop, new.stop))
            self._ranges.append(new)

    def __iter__(self) -> Iterator[range]:
        return iter(self._ranges)

    def __bool__(self) -> bool:
        return bool(self._ranges)

    def __contains__(self, address: int) -> bool:
        return any(self.within(range(address, address + 1)))

    def __or__(self, other: "Spans") -> "Spans":
        return Spans([*self, *other])

    def __and__(self, other: "Spans") -> "Spans":
        return Spans(part for own in self for part in other.within(own))

    def __sub__(self, other: "Spans") -> "Spans":
        left = []
        for own in self:
            start = own.start
            for part in other.within(own):
                left.append(range(start, part.start))
                start = part.stop
            left.append(range(start, own.stop))
        return Spans(left)

    @property
    def size(self) -> int:
        return sum(r.stop - r.start for r in self)

    def within(self, bounds: range) -> Iterator[range]:
        index = bisect_right(self._ranges, bounds.start, key=lambda r: r.stop)
        while index < len(self._ranges) and (own := self._ranges[index]).start < bounds.stop:
            yield range(max(own.start, bounds.start), min(own.stop, bounds.stop))
            index += 1
