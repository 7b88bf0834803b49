"""How much of a stack's data may reach an outline. The bounds come from the rules in
docs/outlines.md, the sizes of the code and the stack, and each architecture's status register."""

import struct
from dataclasses import dataclass
from itertools import pairwise
from math import prod, sqrt

import pytest
from elftools.elf.elffile import ELFFile
from support import CORTEX_M, TARGETS, leaks, section_range
from support.leaks import FRAME_WORDS, STACK_BYTES
from support.oracle_outlines import WRITERS, word_size_of
from support.trace import symbols_of

WORDS = 1 << 19
PRINTABLE = range(0x20, 0x7F)
# A trap frame may end within 8 words of its stack's end, and has its status among its last 4.
TOP_WORDS = 12


@dataclass
class Status:
    """A saved status register has `value` in the bits `fixed`. An outline keeps those of `mode`."""

    fixed: int
    value: int
    mode: int


STATUS = {
    "aarch64": Status(-1 << 40, 0, 0x1F),  # SPSR.M
    "x86_64": Status(-1 << 8, 0, 0xFF),  # CS
    # XPSR has the Thumb bit and some reserved ones. The mode is the exception, and the padding.
    "cortex-m0": Status(0x0FFFFC00, 1 << 24, 0x3FF),
    "cortex-m4": Status(0x01F00000, 1 << 24, 0x3FF),
    "cortex-m33": Status(0x01C00000, 1 << 24, 0x3FF),
    "riscv32": Status(0x15, 0, 0x1900),  # MPP and SPP
    "riscv64": Status(0x15, 0, 0x3_0000_1900),  # and UXL
}
INSTRUCTION_ALIGNMENT = {"aarch64": 4, "x86_64": 1}
# EXC_RETURN has three free bits, and six on ARMv8-M. That adds FNC_RETURN and the signature.
SPECIAL_RETURNS = {"cortex-m0": 8, "cortex-m4": 8, "cortex-m33": 64 + 4}


class Data:
    """A kind of word, in which each byte is drawn evenly from its own values."""

    def __init__(self, kind, size):
        small = [range(256)] * 2 + [range(1)] * (size - 2)
        self.bytes = {"random": [range(256)] * size, "small": small, "text": [PRINTABLE] * size}[
            kind
        ]

    def share_with(self, fixed, value):
        share = 1
        for n, values in enumerate(self.bytes):
            mask, wanted = fixed >> 8 * n & 0xFF, value >> 8 * n & 0xFF
            share *= sum(byte & mask == wanted for byte in values) / len(values)
        return share

    def share_among(self, words):
        """Of a collection that is small enough to go through."""
        size = len(self.bytes)
        count = sum(
            all(map(range.__contains__, self.bytes, w.to_bytes(size, "little"))) for w in words
        )
        return count / prod(map(len, self.bytes))


def thumb_return_addresses(path):
    """After anything in the code that reads as BL or BLX, even if it is data."""
    with path.open("rb") as file:
        text = ELFFile(file).get_section_by_name(".text")
        start, halves = text["sh_addr"], [half for (half,) in struct.iter_unpack("<H", text.data())]
    return [
        start + 2 * n + 1
        for n, (first, second) in enumerate(pairwise(halves), 2)
        if (first >> 11 == 0x1E and second & 0xD000 == 0xD000) or second & 0xFF83 == 0x4780
    ]


def allowed_shares(image, kind):
    """Of the data's words: those that may be kept whole, and those of which any bit may be."""
    target, size = image.target, word_size_of(image.target)
    data, status, code = Data(kind, size), STATUS[target], section_range(image.path, ".text")
    stack = symbols_of(target, image.path)["data_stack"]
    addresses = data.share_among(range(stack, stack + STACK_BYTES + 1))
    instructions = data.share_among(
        range(code.start, code.stop + 1, INSTRUCTION_ALIGNMENT.get(target, 2))
    )
    like_status = data.share_with(status.fixed, status.value)
    if target in CORTEX_M:
        addresses += data.share_among(thumb_return_addresses(image.path))
        addresses += SPECIAL_RETURNS[target] / 2**32 * (kind == "random")
        addresses += instructions * like_status  # a PC, which a status follows
        return addresses, addresses + instructions * like_status
    addresses += instructions
    # A status may lie on either side of an address in the code, or near the stack's end.
    exposed = 2 / (FRAME_WORDS - 1) + 2 * instructions + TOP_WORDS * size / STACK_BYTES
    only_mode = data.share_with(~status.mode, 0)
    return addresses + exposed * only_mode, addresses + exposed * like_status


def most(share, words):
    """By chance a count goes above this less than once in a million runs."""
    mean = share * words
    return mean + 5 * sqrt(mean) + 5 if mean > 1e-6 else 0


@pytest.mark.parametrize("target", TARGETS)
def test_no_more_data_is_kept_than_arithmetic_allows(target):
    image = leaks.image_of(target)
    found = leaks.measure(image, WORDS)
    writers = WRITERS if target in CORTEX_M else WRITERS[:1]
    assert set(found) == {(writer, kind) for writer in writers for kind in leaks.KINDS}
    for (writer, kind), kept in found.items():
        whole, any_bit = allowed_shares(image, kind)
        assert kept.words == WORDS - WORDS // FRAME_WORDS
        assert kept.whole <= most(whole, kept.words), (writer, kind)
        assert kept.whole + kept.partial <= most(any_bit, kept.words), (writer, kind)
        assert not kept.bits & ~STATUS[target].mode, (writer, kind)
