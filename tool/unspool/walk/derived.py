"""A file's functions, with the rows that generated tables would have for them.

Deriving those takes seconds for each megabyte of code, and a crash passes through a few functions.
So in a large image each is first studied alone. That is enough unless its rows may depend on how
other code enters it."""

from bisect import bisect_left, bisect_right
from copy import copy
from functools import cached_property

from unspool.elf.cfi import Function
from unspool.elf.image import STT_FUNC, CodeRange, Image, Symbol
from unspool.tables.derive import derive
from unspool.tables.derive.survey import Survey, survey
from unspool.tables.generate import Generator, Options

LARGE = 512 << 10  # bytes of code
OUTLINED = "OUTLINED_FUNCTION"  # clang's helpers, which only their callers explain


def function_at(functions: list[Function], address: int) -> Function | None:
    index = bisect_right(functions, address, key=lambda function: function.start) - 1
    return functions[index] if index >= 0 and address < functions[index].end else None


class Derived:
    """All addresses are those of the link."""

    def __init__(self, image: Image) -> None:
        self.image, machine = image, image.machine
        # A table keeps few registers, to be small. Here any may give a CFA, or go into a core.
        self._kept = sorted(machine.callee_saved)
        self.whole = Generator(image, Options([machine.arch.registers[n] for n in self._kept]))
        self._alone: dict[range, Function | None] = {}

    @cached_property
    def _symbols(self) -> list[Symbol]:
        return sorted(self.image.symbols, key=lambda symbol: symbol.address)

    @cached_property
    def _sized(self) -> list[range]:
        functions = (s for s in self._symbols if s.kind == STT_FUNC and s.size)
        return [range(symbol.address, symbol.address + symbol.size) for symbol in functions]

    @cached_property
    def is_studied_in_parts(self) -> bool:
        is_large = sum(len(run.data) for run in self.image.code) > LARGE
        return is_large and not any(s.name.startswith(OUTLINED) for s in self.image.symbols)

    def extent_at(self, address: int) -> range | None:
        """Of a function that has CFI, or a symbol with a size."""
        if function := function_at(self.whole.functions, address):
            return range(function.start, function.end)
        index = bisect_right(self._sized, address, key=lambda extent: extent.start) - 1
        return self._sized[index] if index >= 0 and address in self._sized[index] else None

    def survey_of(self, extent: range) -> Survey | None:
        """As if the image had no other code."""
        code = self.image.read_code(extent.start, extent.stop)
        first, last = (
            bisect_left(self._symbols, address, key=lambda symbol: symbol.address)
            for address in (extent.start, extent.stop)
        )
        excerpt = copy(self.image)
        excerpt.code, excerpt.symbols = [CodeRange(extent.start, code)], self._symbols[first:last]
        function = function_at(self.whole.functions, extent.start)
        return survey(excerpt, [function] if function else [], self._kept) if code else None

    def _derive_alone(self, extent: range) -> Function | None:
        alone = self.survey_of(extent)
        study = alone.studies.get(extent.start) if alone else None
        if not alone or not study or study.extent != extent or alone.trap_handlers:
            return None
        derivation = derive(alone)
        if derivation.unknown or len(derivation.functions) != 1:
            return None
        (function,) = derivation.functions
        if study.does_return and not study.is_refuted:  # which shows how it is entered
            return function
        # On RISC-V, a function that never returns may be one that mtvec points at.
        is_compiled = not study.has_bare_cfi and not self.image.machine.name.startswith("riscv")
        return function if is_compiled and function is study.function else None

    def alone(self, address: int) -> Function | None:
        """None if only the whole image can tell."""
        extent = self.extent_at(address)
        if extent and extent not in self._alone:
            self._alone[extent] = self._derive_alone(extent)
        return self._alone[extent] if extent else None

    def at(self, address: int, is_needed: bool) -> Function | None:
        """A large image is derived whole only for a row that the walk cannot do without."""
        if self.is_studied_in_parts:
            written = function_at(self.whole.functions, address)
            if written and written.is_signal_frame:
                return written
            if (function := self.alone(address)) or not is_needed:
                return function
        return function_at(self.whole.derivation.functions, address)
