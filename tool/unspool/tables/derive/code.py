"""An image's code as instructions."""

from collections.abc import Iterator, Sequence
from functools import partial
from importlib import import_module
from itertools import pairwise

from elftools.elf.constants import SH_FLAGS

from unspool.elf.image import STT_NOTYPE, Image, Symbol
from unspool.tables.derive.instruction import Instruction

# By machine, a module of this package. They load Capstone, which other commands need not wait for.
DECODERS = {
    "aarch64": "aarch64",
    "x86_64": "x86_64",
    "cortex-m": "thumb",
    "riscv32": "riscv",
    "riscv64": "riscv",
}


def labels(image: Image) -> list[Symbol]:
    """The symbols in code that have no type, as assembly often leaves its functions."""
    sections = {n for n, s in enumerate(image.sections) if s["sh_flags"] & SH_FLAGS.SHF_EXECINSTR}
    return [
        symbol._replace(address=symbol.address & ~image.machine.code_bit)
        for symbol in image.symbols
        if symbol.kind == STT_NOTYPE
        and symbol.section in sections
        and not symbol.name.startswith(("$", ".L"))
    ]


def _runs(image: Image, starts: Sequence[int]) -> Iterator[tuple[int, int]]:
    """The stretches that hold instructions. The ABIs' mapping symbols mark data among them."""
    marks = [s for s in image.symbols if s.name.startswith("$")]
    is_code: dict[int, bool] = {}
    if image.machine.arch.unit_bytes == 1:  # with no mapping symbols, and no alignment to go by
        is_code = dict.fromkeys((label.address for label in labels(image)), True)
    is_code |= dict.fromkeys([*starts, *(code.start for code in image.code)], True)
    is_code |= {s.address: False for s in marks if s.name.startswith(("$d", "$a"))}
    is_code |= {s.address: True for s in marks if s.name.startswith(("$t", "$x"))}
    for start, end in pairwise(sorted({*is_code, *(code.end for code in image.code)})):
        if is_code.get(start) and image.holds_code(start, end):
            yield start, end


def instructions(image: Image, starts: Sequence[int]) -> dict[int, Instruction]:
    """In order of address. Decoding starts afresh at each function."""
    decode = import_module(f"{__package__}.{DECODERS[image.machine.name]}").decode
    if image.machine.name.startswith("riscv"):  # some bits mean what the image's extensions say
        decode = partial(decode, image=image)
    found: dict[int, Instruction] = {}
    for start, end in _runs(image, starts):
        found |= decode(image.read_code(start, end), start, image.machine.word_size)
    return found


def disassembly(image: Image, address: int, size: int) -> str:
    """One instruction as text, for a message."""
    from unspool.tables.derive.sweep import text_of

    code = image.read_code(address, address + size)
    text = text_of(image.machine.name, code, address)
    # Capstone takes Zcmp's instructions for the one whose encoding they reuse.
    return text if text and not text.startswith("c.fsdsp") else f"bytes {code[:16].hex(' ')}"
