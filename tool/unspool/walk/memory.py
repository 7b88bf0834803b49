"""What a record holds of the device's memory. A word is kept, dropped or not saved."""

import struct
from collections.abc import Iterable
from dataclasses import dataclass, field

from unspool.spans import Spans
from unspool.stacks import NO_STACK, Stack, stack_at
from unspool.walk import stop


@dataclass(slots=True)
class Memory:
    word_size: int
    words: dict[int, int]  # by aligned address
    stacks: list[Stack]
    modes: dict[int, int] = field(default_factory=dict)  # what is left of saved status registers
    scanned: Spans = field(default_factory=Spans)  # a word here that is not kept was dropped
    may_lack_stacks: bool = False  # the device may have known more than `stacks`
    end_code: str = stop.COPY_ENDED  # for a walk that needs what was not saved

    def read(self, address: int, size: int, is_status: bool = False) -> int | None:
        """At most a word, at any alignment."""
        skip = address % self.word_size
        first = address - skip
        value = self.words.get(first)
        if value is None:
            value = self.modes.get(address) if is_status and not skip else None
        elif skip + size > self.word_size:
            above = self.words.get(first + self.word_size)
            value = None if above is None else value | above << 8 * self.word_size
        return None if value is None else value >> 8 * skip & (1 << 8 * size) - 1

    def was_dropped(self, address: int) -> bool:
        """Of a word that cannot be read. The device looks only at aligned ones."""
        return address % self.word_size == 0 and address in self.scanned

    def is_missing(self, address: int) -> bool:
        """Whether the device could have read it, but the record says nothing of it."""
        if address in self.scanned or self.read(address, self.word_size) is not None:
            return False
        return self.may_lack_stacks or stack_at(self.stacks, address) is not NO_STACK


def words_in(pieces: Iterable[tuple[int, bytes]], word_size: int) -> dict[int, int]:
    """The whole, aligned words of copies that do not touch each other."""
    words: dict[int, int] = {}
    for address, data in pieces:
        skip = -address % word_size
        count = (len(data) - skip) // word_size
        if count > 0:
            values = struct.unpack_from(f"<{count}{'I' if word_size == 4 else 'Q'}", data, skip)
            addresses = range(address + skip, address + len(data), word_size)
            words.update(zip(addresses, values, strict=False))
    return words
