"""Whether a crash that has no build ID can be from an ELF file."""

import re
from collections import defaultdict
from functools import cached_property

from elftools.elf.constants import SH_FLAGS

from unspool.crash.model import Crash, Frame, LoadedImage
from unspool.elf.aliases import SEPARATOR
from unspool.elf.image import Image
from unspool.elf.symbols import device_name

MIN_MOVE = 0x100  # no loader aligns an image to less


class Likeness:
    def __init__(self, image: Image, code: tuple[int, int], boundaries: set[int]) -> None:
        self._image, (self._start, self._size), self._boundaries = image, code, boundaries
        self._declared: dict[bytes, bool] = {}

    @cached_property
    def _symbols(self) -> dict[int, list[str]]:
        symbols = defaultdict(list)
        for symbol in self._image.symbols:
            symbols[symbol.address].append(symbol.name)
        return symbols

    def _has_constants(self, *words: int) -> bool:
        """As it has if its configuration declares those addresses."""
        machine = self._image.machine
        wanted = b"".join(
            (w & machine.word_mask).to_bytes(machine.word_size, "little") for w in words
        )
        if wanted not in self._declared:
            sections = (s for s in self._image.sections if s["sh_flags"] & SH_FLAGS.SHF_ALLOC)
            loaded = (self._image.read(s["sh_addr"], s["sh_addr"] + s["sh_size"]) for s in sections)
            self._declared[wanted] = any(wanted in data for data in loaded)
        return self._declared[wanted]

    def _has_range(self, loaded: LoadedImage) -> bool:
        """A report has only its start."""
        start = loaded.start - loaded.bias
        if loaded.size is None:
            is_moved = (start - self._start) % MIN_MOVE == 0
            return is_moved or start in self._boundaries or self._has_constants(start)
        end = start + loaded.size
        is_moved = loaded.size == self._size and (start - self._start) % MIN_MOVE == 0
        return is_moved or self._has_constants(start, end) or {start, end} <= self._boundaries

    def _has_function(self, frame: Frame, bias: int) -> bool:
        assert frame.device_name and frame.device_offset is not None
        symbols = self._symbols.get(
            frame.pc - frame.device_offset - bias & self._image.machine.word_mask, []
        )
        # A hook of the program's may give a name as it is, or spell C++ in its own way.
        last_word = re.split(r"\W+", frame.device_name.partition("(")[0].strip())[-1]
        return any(
            f"{SEPARATOR}{name}{SEPARATOR}" in f"{SEPARATOR}{frame.device_name}{SEPARATOR}"
            or (symbol.startswith("_Z") and last_word in symbol)
            for symbol in symbols
            for name in (symbol, device_name(symbol))
        )

    def misfit(self, crash: Crash, bias: int) -> str | None:
        """What of its first image is not as the file has it."""
        first, others = next(iter(crash.images), None), crash.images[1:]
        if first and not self._has_range(first):
            size = f"{first.size:,} bytes " if first.size else ""
            own = f"{self._size:,} bytes at {self._start:#x}"
            return f"the device's code is {size}at {first.start:#x}, and the file's is {own}"
        frames = (frame for trace in crash.traces for frame in trace.frames if not frame.image)
        for frame in frames if self._image.section(".symtab") else ():
            is_elsewhere = first and any(
                other.start <= frame.pc and not other.start < first.start <= frame.pc
                for other in others
            )
            if frame.device_name and not is_elsewhere and not self._has_function(frame, bias):
                start = frame.pc - (frame.device_offset or 0)
                return f"the device has {frame.device_name} at {start:#x}, and the file has not"
        return None
