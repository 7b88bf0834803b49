"""An image's instructions, where its functions are, and how they are called."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from unspool.elf.cfi import Function
from unspool.elf.image import STB_LOCAL, STT_FUNC, STT_GNU_IFUNC, Image
from unspool.elf.routines import constants
from unspool.spans import Spans
from unspool.tables.derive import code
from unspool.tables.derive.instruction import PC, ZERO, Flow, Operation
from unspool.tables.derive.rows import Rows
from unspool.tables.derive.state import Interpreter

_GO_ON = Flow.NEXT, Flow.BRANCH, Flow.CALL, Flow.HELPER_CALL, Flow.BREAK, Flow.UNDECODED


class Program:
    def __init__(self, image: Image, functions: Sequence[Function], kept: Iterable[int]) -> None:
        self.image, self.machine = image, image.machine
        self.interpreter = Interpreter(self.machine, self._read_literal)
        self._functions, self._fde_starts = functions, [f.start for f in functions]
        self._kept = tuple(kept)
        self._rows: dict[int, Rows] = {}
        # Of the symbols that say that a function starts there.
        self.sizes: dict[int, int] = {}
        for symbol in image.symbols:
            if symbol.kind in (STT_FUNC, STT_GNU_IFUNC):
                address = symbol.address & ~self.machine.code_bit
                self.sizes[address] = max(symbol.size, self.sizes.get(address, 0))
        outside = [start for start in self.sizes if not self.function_at(start)]
        self.instructions = code.instructions(image, [*self._fde_starts, *outside])
        self._drop_constants()
        self._addresses = list(self.instructions)
        # By each direct call's target, the column that then holds the return address.
        self.links: dict[int, int] = {}
        self.first_jumps: dict[int, int] = {}  # by each direct jump's target
        self._find_targets()
        # Each FDE's, and those of the functions that have none. They are in order and disjoint.
        self.extents = self._extents(outside if image.section(".symtab") else None)
        self.entries = {extent.start for extent in self.extents}

    def _drop_constants(self) -> None:
        """No mapping symbol marks the .rodata that a linker script puts in .text, and much of it
        decodes. Only the symbol table tells it from code that has no CFI."""
        if not self.image.section(".symtab"):
            return
        for span in constants(self.image, [range(f.start, f.end) for f in self._functions]):
            for address in span:
                if (found := self.instructions.get(address)) and found.flow != Flow.PADDING:
                    del self.instructions[address]

    def rows(self, link: int) -> Rows:
        if link not in self._rows:
            self._rows[link] = Rows(self.machine, self._kept, link)
        return self._rows[link]

    def function_at(self, address: int) -> Function | None:
        index = bisect_right(self._fde_starts, address) - 1
        function = self._functions[index] if index >= 0 else None
        return function if function and address < function.end else None

    def addresses_in(self, start: int, end: int) -> list[int]:
        addresses = self._addresses
        return addresses[bisect_left(addresses, start) : bisect_left(addresses, end)]

    def after_padding(self, address: int, end: int) -> int:
        while address < end and (at := self.instructions.get(address)) and at.flow == Flow.PADDING:
            address += at.size
        return address

    def _read_literal(self, address: int) -> int | None:
        data = self.image.read_code(address, address + self.machine.word_size)
        return int.from_bytes(data, "little") if data else None

    def direct_target(self, address: int) -> int | None:
        source, number = self.instructions[address].target
        if source in (ZERO, PC):
            return number + address * (source == PC) & self.machine.word_mask
        if source < 0:
            return None
        before = self.instructions.get(address - 4)  # RISC-V's far call begins with an auipc
        if before and [effect[:3] for effect in before.effects] == [(Operation.SET, source, PC)]:
            return address - 4 + before.effects[0].number + number & self.machine.word_mask
        return None

    def _find_targets(self) -> None:
        calls, jumps = (Flow.CALL, Flow.HELPER_CALL), (Flow.JUMP, Flow.BRANCH)
        transfers = calls + jumps
        for address, instruction in self.instructions.items():
            flow = instruction.flow
            if flow not in transfers or (to := self.direct_target(address)) is None:
                continue
            if flow in jumps:
                self.first_jumps.setdefault(to, address)
            elif flow == Flow.HELPER_CALL:
                self.links[to] = instruction.link
            else:
                self.links.setdefault(to, self.machine.return_column)

    def _flow_before(self, address: int) -> Flow | None:
        """That of the instruction that leads to an address, through any padding."""
        for index in reversed(range(bisect_left(self._addresses, address))):
            instruction = self.instructions[self._addresses[index]]
            if self._addresses[index] + instruction.size != address:
                break
            if instruction.flow != Flow.PADDING:
                return instruction.flow
            address = self._addresses[index]
        return None

    def _untyped_entries(self, taken: Spans) -> Iterator[int]:
        """A label may as well be a loop's. It starts a function if it is called or global, or
        if the code around it does not lead there."""
        yield from (to for to in self.links if to in self.instructions and to not in taken)
        for label in code.labels(self.image):
            address, is_local = label.address, label.binding == STB_LOCAL
            if address not in self.instructions or address in taken:
                continue
            before = None if address - 1 in taken else self._flow_before(address)
            jump = self.first_jumps.get(address)
            is_jumped_to = jump is not None and (jump < address or before)
            if not is_local or not (is_jumped_to or before in _GO_ON):
                yield address

    def _extents(self, typed: list[int] | None) -> dict[range, Function | None]:
        """Only the symbol table tells where a function without an FDE is."""
        found: dict[range, Function | None] = {range(f.start, f.end): f for f in self._functions}
        if typed is None:
            return found
        sized = [range(start, start + self.sizes[start]) for start in typed]
        starts = {*typed, *self._untyped_entries(Spans([*found, *sized]))}
        limits = sorted({*self._fde_starts, *starts, *(run.end for run in self.image.code)})
        for start, limit in pairwise(limits):
            size = self.sizes.get(start)
            is_empty = start not in self.sizes and self.after_padding(start, limit) >= limit
            if start in starts and self.image.holds_code(start, limit) and not is_empty:
                found[range(start, min(start + size, limit) if size else limit)] = None
        return dict(sorted(found.items(), key=lambda item: item[0].start))
