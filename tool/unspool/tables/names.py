"""Generates the table of function names. docs/formats.md describes it."""

import struct
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from os.path import commonprefix

from unspool import leb128
from unspool.elf.image import Image
from unspool.elf.symbols import Named
from unspool.tables.format import NAMES, CodeMap

BLOCK_FUNCTIONS = 32
MAX_REUSE = 0x1F
FIRST_PAIR, MAX_PAIRS, MAX_PAIR_DEPTH = 0x80, 128, 12
SAMPLE_BYTES = 24_000
PAIRS_PER_ROUND = 8
SEPARATOR = b"\x7f"  # in no name


def _front_coded(name: bytes, previous: bytes) -> bytes:
    shared = len(commonprefix([name, previous]))
    shared = shared if shared > 1 else 0
    reuses = bytes(min(left, MAX_REUSE) for left in range(shared, 0, -MAX_REUSE))
    return reuses + name[shared:] + b"\0"


def _choose_pairs(texts: list[bytes]) -> list[bytes]:
    """Byte-pair encoding. A sample is enough to choose by, and keeps the time linear."""
    sample = SEPARATOR.join(texts[:: sum(map(len, texts)) // SAMPLE_BYTES + 1])
    pairs: list[bytes] = []
    depth = [0] * FIRST_PAIR
    while len(pairs) < MAX_PAIRS:
        counts = Counter(
            {p: n for p, n in Counter(pairwise(sample)).items() if SEPARATOR[0] not in p}
        )
        taken: set[int] = set()
        for (left, right), count in counts.most_common(PAIRS_PER_ROUND):
            needed = max(depth[left] + 1, depth[right])
            # Pairs with no symbol in common do not change each other's counts.
            if count > 2 and needed <= MAX_PAIR_DEPTH and len(pairs) < MAX_PAIRS:
                if taken & {left, right}:
                    continue
                taken |= {left, right}
                pair, symbol = bytes([left, right]), bytes([FIRST_PAIR + len(pairs)])
                sample = sample.replace(pair, symbol)
                pairs.append(pair)
                depth.append(needed)
        if not taken:
            break
    return pairs


def _with_pairs(texts: list[bytes], pairs: list[bytes]) -> list[bytes]:
    joined = SEPARATOR.join(texts)
    for number, pair in enumerate(pairs):
        joined = joined.replace(pair, bytes([FIRST_PAIR + number]))
    return joined.split(SEPARATOR)


def _extent(start: int, end: int, next_start: int, alignment: int) -> bytes:
    if next_start - end == -end % alignment:
        return leb128.unsigned((end - start) * 2)
    return leb128.unsigned((end - start) * 2 + 1) + leb128.unsigned(next_start - end)


def generate(image: Image, functions: Sequence[Named]) -> bytes:
    code = CodeMap(image)
    placed = sorted(
        (*span, f.all_names.encode()) for f in functions if (span := code.span(f.start, f.end))
    )
    if not placed:
        raise image.error("no function symbols; use the image before it is stripped")
    starts, ends, names = zip(*placed, strict=True)
    next_starts = [*starts[1:], ends[-1]]
    alignment = max(
        (1 << shift for shift in range(7)),
        key=lambda a: sum(n - e == -e % a for e, n in zip(ends, next_starts, strict=True)),
    )
    texts = [
        _front_coded(name, names[i - 1] if i % BLOCK_FUNCTIONS else b"")
        for i, name in enumerate(names)
    ]
    pairs = _choose_pairs(texts)

    blocks, stream = [], bytearray()
    for i, text in enumerate(_with_pairs(texts, pairs)):
        if i % BLOCK_FUNCTIONS == 0:
            blocks.append(struct.pack("<II", starts[i], len(stream)))
        stream += _extent(starts[i], ends[i], next_starts[i], alignment) + text
    body = struct.pack("<III", len(blocks), len(pairs), alignment)
    return b"".join([code.header(NAMES), body, *blocks, *pairs, stream])
