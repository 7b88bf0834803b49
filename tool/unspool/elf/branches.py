"""The calls and jumps in a stretch of linked code, and where they lead."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from unspool.elf.image import Image


class Branch(NamedTuple):
    start: int
    end: int
    is_call: bool
    # Only x86_64 lists those that have none: a compiler describes the others' indirect tail calls.
    target: int | None


def _word(code: bytes, at: int, size: int) -> int:
    return int.from_bytes(code[at : at + size], "little")


def _offset(bits: int, *fields: tuple[int, int]) -> int:
    """A signed count of halfwords, from fields that are each given as its high and low bit."""
    value = -(bits >> fields[0][0] & 1)
    for high, low in fields:
        width = high - low + 1
        value = value << width | bits >> low & (1 << width) - 1
    return 2 * value


def _aarch64(code: bytes, address: int) -> Iterator[Branch]:
    for at in range(0, len(code) - 3, 4):
        bits, pc = _word(code, at, 4), address + at
        if bits >> 26 & 31 == 5:  # B and BL
            yield Branch(pc, pc + 4, bits >> 31 == 1, pc + 2 * _offset(bits, (25, 0)))


def _thumb_offset(first: int, second: int) -> int | None:
    bits = first << 16 | second
    if first >> 11 == 0b11100:  # B
        return _offset(first, (10, 0))
    if first >> 12 == 0b1101 and first >> 9 & 7 != 7:  # B<c>
        return _offset(first, (7, 0))
    if bits & 0xF8009000 == 0xF0009000:  # B.W and BL
        bits ^= 0 if bits >> 26 & 1 else 0x2800
        return _offset(bits, (26, 26), (13, 13), (11, 11), (25, 16), (10, 0))
    if bits & 0xF800D000 == 0xF0008000 and first >> 7 & 7 != 7:  # B<c>.W
        return _offset(bits, (26, 26), (11, 11), (13, 13), (21, 16), (10, 0))
    return None


def _thumb(code: bytes, address: int) -> Iterator[Branch]:
    at = 0
    while at < len(code):
        first, second, pc = _word(code, at, 2), _word(code, at + 2, 2), address + at
        size = 4 if first >= 0xE800 else 2
        if (offset := _thumb_offset(first, second)) is not None:
            yield Branch(pc, pc + size, size == 4 and second >> 14 == 3, pc + 4 + offset)
        at += size


def _riscv_jump(bits: int, following: int, word_size: int) -> tuple[int, int, int] | None:
    """Its size, its link register and its offset."""
    register = bits >> 7 & 31
    if bits & 0x7F == 0x6F:  # JAL
        return 4, register, _offset(bits, (31, 31), (19, 12), (20, 20), (30, 21))
    if bits & 0x7F == 0x17 and following & 0xFF07F == register << 15 | 0x67:  # AUIPC and JALR
        offset = (_offset(bits, (31, 12)) << 11) + _offset(following, (31, 20)) // 2
        return 8, following >> 7 & 31, offset
    if bits & 0xE003 == 0xA001 or (bits & 0xE003 == 0x2001 and word_size == 4):  # C.J and C.JAL
        fields = (12, 12), (8, 8), (10, 9), (6, 6), (7, 7), (2, 2), (11, 11), (5, 3)
        return 2, int(not bits & 0x8000), _offset(bits, *fields)
    return None


def _riscv(code: bytes, address: int, word_size: int) -> Iterator[Branch]:
    at = 0
    while at < len(code):
        bits, pc = _word(code, at, 4), address + at
        if jump := _riscv_jump(bits, _word(code, at + 4, 4), word_size):
            size, link, offset = jump
            if link <= 1:  # any other is for a helper that works on its caller's frame
                yield Branch(pc, pc + size, link == 1, pc + offset)
        at += 4 if bits & 3 == 3 else 2


def _x86_64(code: bytes, address: int) -> Iterator[Branch]:
    import capstone

    end, disassembler = address, capstone.Cs(capstone.CS_ARCH_X86, capstone.CS_MODE_64)
    for pc, size, mnemonic, operand in disassembler.disasm_lite(code, address):
        name, end = mnemonic.rpartition(" ")[2], pc + size  # without a prefix such as notrack
        if name.startswith(("j", "call")):
            yield Branch(pc, end, name == "call", int(operand, 0) if operand[0].isdigit() else None)
    if end < address + len(code):  # what Capstone cannot read may jump anywhere
        yield Branch(end, end, False, None)


class Branches:
    def __init__(self, image: Image) -> None:
        self._image = image
        self._found: dict[range, list[Branch]] = {}

    @cached_property
    def _marks(self) -> list[tuple[int, bool]]:
        """The mapping symbols, each with whether instructions follow it."""
        marks = (s for s in self._image.symbols if s.name.startswith(("$d", "$t", "$x")))
        return sorted((s.address, s.name[1] != "d") for s in marks)

    def _instructions(self, span: range) -> Iterator[tuple[int, int]]:
        """Leaves out literal pools and switch tables."""
        first = bisect_right(self._marks, (span.start, True))
        inside = self._marks[first : bisect_left(self._marks, (span.stop, False))]
        cuts = pairwise([(span.start, True), *inside, (span.stop, False)])
        return ((start, end) for (start, is_code), (end, _) in cuts if is_code)

    def _decode(self, start: int, end: int) -> Iterator[Branch]:
        machine, code = self._image.machine, self._image.read_code(start, end)
        if machine.name.startswith("riscv"):
            return _riscv(code, start, machine.word_size)
        decoders = {"aarch64": _aarch64, "cortex-m": _thumb, "x86_64": _x86_64}
        return decoders[machine.name](code, start)

    def within(self, span: range) -> list[Branch]:
        """The span starts with an instruction."""
        if span not in self._found:
            mask = self._image.machine.word_mask
            self._found[span] = [
                branch._replace(target=branch.target and branch.target & mask)
                for start, end in self._instructions(span)
                for branch in self._decode(start, end)
            ]
        return self._found[span]
