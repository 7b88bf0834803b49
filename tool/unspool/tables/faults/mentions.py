"""Where code may name an address, in an image with no relocations. A false match is harmless to
the caller and a miss is not, so these match loosely."""

import re
import struct
from collections.abc import Iterator

from unspool.elf.image import CodeRange, Image
from unspool.tables.faults.program import Program

# What comes just before a 32-bit displacement: call, jmp, jcc, or a ModRM byte that means RIP.
_BEFORE_DISPLACEMENT = re.compile(
    rb"(?:[\xe8\xe9\x05\x0d\x15\x1d\x25\x2d\x35\x3d]|(?<=\x0f)[\x80-\x8f])(?=(....))", re.S
)


def _signed(value: int, bits: int) -> int:
    return (value & (1 << bits) - 1 ^ 1 << bits - 1) - (1 << bits - 1)


def _aarch64(code: CodeRange, targets: set[int]) -> Iterator[int]:
    pages: dict[int, int] = {}
    halves = {(n, target >> 16 * n & 0xFFFF) for target in targets for n in (0, 1)}
    moved: dict[int, set[int]] = {}
    for index, (word,) in enumerate(struct.iter_unpack("<I", code.data[: len(code.data) & ~3])):
        at, register, named = code.start + 4 * index, word & 31, None
        relative = _signed(word >> 5 << 2 | word >> 29 & 3, 21)
        if word & 0x7C000000 == 0x14000000:  # b and bl
            named = at + 4 * _signed(word, 26)
        elif word >> 24 == 0x54 or word & 0x7E000000 == 0x34000000:  # b.cond, cbz and cbnz
            named = at + 4 * _signed(word >> 5, 19)
        elif word & 0x7E000000 == 0x36000000:  # tbz and tbnz
            named = at + 4 * _signed(word >> 5, 14)
        elif word & 0x9F000000 == 0x10000000:  # adr
            named = at + relative
        elif word & 0x9F000000 == 0x90000000:  # adrp
            named = pages[register] = (at & ~0xFFF) + (relative << 12)
        elif word >> 22 == 0x244 and (word >> 5 & 31) in pages:  # add
            named = pages[word >> 5 & 31] + (word >> 10 & 0xFFF)
        elif word & 0x5F800000 == 0x52800000 and (word >> 21 & 3, word >> 5 & 0xFFFF) in halves:
            moved.setdefault(register, set()).add(word >> 21 & 3)  # movz and movk
            if len(moved[register]) == 2:
                del moved[register]
                yield at
        if named in targets:
            yield at


def _x86_64(code: CodeRange, targets: set[int]) -> Iterator[int]:
    for match in _BEFORE_DISPLACEMENT.finditer(code.data):
        at = code.start + match.end()
        if at + 4 + int.from_bytes(match[1], "little", signed=True) in targets:
            yield at
    absolute = b"|".join(re.escape(struct.pack("<I", target & 0xFFFFFFFF)) for target in targets)
    yield from (code.start + match.start() for match in re.finditer(absolute, code.data))


def _riscv(image: Image, targets: set[int]) -> Iterator[int]:
    program = Program(image)
    yield from (at for at, value in program.constants.items() if value in targets)
    for at, instruction, known in program.states():
        source, offset = instruction.target
        if source in known and known[source] + offset & image.machine.word_mask in targets:
            yield at


def mentions(image: Image, targets: set[int]) -> Iterator[int]:
    """The address of each instruction that may call, jump to or compute one of the targets."""
    scan = {"aarch64": _aarch64, "x86_64": _x86_64}.get(image.machine.name)
    if not scan:
        return _riscv(image, targets)
    return (at for code in image.code for at in scan(code, targets))
