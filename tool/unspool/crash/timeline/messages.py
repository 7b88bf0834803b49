"""A message's text, from its format and its words."""

import re
from collections.abc import Callable, Sequence

from unspool.crash.model import printable

LEVELS = "error", "warning", "info", "debug"

# A width has two digits at most, so a format cannot ask for a text of any size.
_CONVERSION = re.compile(r"%(?:%|([-+ #0]*\d{0,2}(?:\.\d{1,2})?)(hh|h|ll|[lzjt])?([diuoxXcps]))")
_BITS = {"hh": 8, "h": 16, None: 32}


def signed(word: int, bits: int) -> int:
    return (word + (1 << bits - 1)) % (1 << bits) - (1 << bits - 1)


def formatted(
    format_: str, words: Sequence[int], word_bits: int, text_at: Callable[[int], str | None]
) -> str:
    """What it cannot fill in stays as it is, and any words that are left over follow."""
    left = [*words]

    def filled(conversion: re.Match[str]) -> str:
        flags, length, letter = conversion.groups()
        if not letter:
            return "%"
        # After one that is not understood, it is not known which word is whose.
        if not left or "%" in _CONVERSION.sub("", format_[: conversion.start()]):
            return conversion[0]
        word, bits = left.pop(0), _BITS.get(length, word_bits)
        if length in ("ll", "j") and word_bits < 64:
            return f"(a number whose low half is {word:#x})"
        if letter in "ps":
            text = text_at(word) if letter == "s" else None
            return f"{word:#x}" if text is None else f"%{flags}s" % text
        if letter == "c":
            return f"%{flags}c" % (word & 0xFF)
        number = signed(word, bits) if letter in "di" else word % (1 << bits)
        return (f"%{flags}{letter}" % number).replace("0o", "0")

    text = _CONVERSION.sub(filled, format_).rstrip("\r\n")
    return printable(" ".join([text, *(f"({word:#x})" for word in left)]))
