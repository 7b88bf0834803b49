"""Runs tests/oracle/outline/leaks.c, and counts the words of its data that reach the records."""

from collections import defaultdict
from dataclasses import dataclass

from unspool.crash import record

from support import elf_of
from support.oracle_image import OracleImage
from support.oracle_outlines import run_image, word_size_of
from support.trace import symbols_of

KINDS = ["random", "small", "text"]
STACK_BYTES, FRAME_WORDS = 8192, 16


@dataclass
class Leaks:
    words: int = 0  # of data, which leaves out the return addresses
    whole: int = 0
    partial: int = 0
    bits: int = 0  # those that are set in any word that was kept in part
    outlines: int = 0


def scramble(n):
    n = (n ^ n >> 16) * 0x85EBCA6B & 0xFFFFFFFF
    n = (n ^ n >> 13) * 0xC2B2AE35 & 0xFFFFFFFF
    return n ^ n >> 16


def datum(kind, number, word_size):
    def half(number):
        bits = scramble(number)
        text = bytes(ord(" ") + bits // 95**i % 95 for i in range(4))
        return int.from_bytes(text, "big") if kind == "text" else bits

    both = half(2 * number + 2) << 32 | half(2 * number + 1)
    return both & (0xFFFF if kind == "small" else (1 << 8 * word_size) - 1)


def image_of(target):
    return OracleImage(target, elf_of(target, "outline-leaks"))


def measure(image, words):
    """By writer and kind of data, for stacks of so many words in all."""
    size, found = word_size_of(image.target), defaultdict(Leaks)
    start, count = symbols_of(image.arch, image.path)["data_stack"], STACK_BYTES // size
    returns = range(start + (FRAME_WORDS - 1) * size, start + STACK_BYTES, FRAME_WORDS * size)
    for entry in run_image(image, words)[1]:
        kind = KINDS[entry.label]
        leaks, outline = found[entry.writer, kind], record.parse(entry.record, "leaks")[0].outline
        # This shows that the scan went over all of the stack.
        assert {outline.words.pop(at, None) for at in returns} == set(entry.words)
        for at, value in (outline.words | outline.modes).items():
            assert start <= at < start + STACK_BYTES
            original = datum(kind, leaks.outlines * count + (at - start) // size, size)
            if value == original:
                leaks.whole += 1
            else:
                assert at in outline.modes and not value & ~original, (hex(value), hex(original))
                leaks.partial += 1
                leaks.bits |= value
        leaks.outlines += 1
        leaks.words += count - len(returns)
    return dict(found)
