"""An image's code as instructions, and where its functions are."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from importlib import import_module
from itertools import pairwise

from unspool.elf.cfi import Function
from unspool.elf.image import STT_FUNC, Image
from unspool.tables.derive.instruction import Instruction

# By machine, a module of this package. They load Capstone, which other machines need not wait for.
DECODERS = {"cortex-m": "thumb", "riscv32": "riscv", "riscv64": "riscv"}


def extents(image: Image, functions: Sequence[Function]) -> dict[range, Function | None]:
    """Each FDE's, and each function symbol's outside those. They are in order and disjoint."""
    fde_starts = [function.start for function in functions]
    sizes: dict[int, int] = {}
    for symbol in image.symbols:
        index = bisect_right(fde_starts, symbol.address) - 1
        if symbol.kind == STT_FUNC and (index < 0 or functions[index].end <= symbol.address):
            sizes[symbol.address] = max(symbol.size, sizes.get(symbol.address, 0))
    limits = sorted({*fde_starts, *sizes, *(code.end for code in image.code)})
    found: dict[range, Function | None] = {range(f.start, f.end): f for f in functions}
    for start, limit in pairwise(limits):
        if start in sizes and image.holds_code(start, limit):
            found[range(start, min(start + sizes[start], limit) if sizes[start] else limit)] = None
    return dict(sorted(found.items(), key=lambda item: item[0].start))


def _runs(image: Image, starts: Sequence[int]) -> Iterator[tuple[int, int]]:
    """The stretches that hold instructions. The ABIs' mapping symbols mark data among them."""
    is_code = dict.fromkeys([*starts, *(code.start for code in image.code)], True)
    marks = [s for s in image.symbols if s.name.startswith("$")]
    is_code |= {s.address: False for s in marks if s.name.startswith(("$d", "$a"))}
    is_code |= {s.address: True for s in marks if s.name.startswith(("$t", "$x"))}
    for start, end in pairwise(sorted({*is_code, *(code.end for code in image.code)})):
        if is_code.get(start) and image.holds_code(start, end):
            yield start, end


def instructions(image: Image, starts: Sequence[int]) -> dict[int, Instruction]:
    """In order of address. Decoding starts afresh at each function."""
    decode = import_module(f"{__package__}.{DECODERS[image.machine.name]}").decode
    found: dict[int, Instruction] = {}
    for start, end in _runs(image, starts):
        found |= decode(image.read_code(start, end), start, image.machine.word_size)
    return found


def disassembly(image: Image, address: int) -> str:
    """One instruction as text, for a message."""
    from unspool.tables.derive.sweep import text_of

    code = next(code for code in image.code if code.start <= address < code.end)
    return text_of(image.machine.name, code.data[address - code.start :][:16], address)
