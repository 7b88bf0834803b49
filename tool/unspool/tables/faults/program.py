"""Decoded code, and the constants that it builds in registers. For Cortex-M and RISC-V."""

from collections.abc import Iterator
from functools import cached_property

from unspool.elf.image import STT_FUNC, Image
from unspool.tables.derive.code import instructions
from unspool.tables.derive.instruction import ALIGNED_PC, PC, ZERO, Effect, Instruction, Operation


class Program:
    def __init__(self, image: Image) -> None:
        self.image = image
        self.functions = {symbol.address for symbol in image.symbols if symbol.kind == STT_FUNC}

    @cached_property
    def instructions(self) -> dict[int, Instruction]:
        return instructions(self.image, sorted(self.functions))

    def _result(self, effect: Effect, known: dict[int, int]) -> int | None:
        source = known.get(effect.source)
        if source is None:
            return None
        if effect.operation == Operation.SET:
            return source + effect.number & self.image.machine.word_mask
        if effect.operation == Operation.SHIFT:
            return source << effect.number & self.image.machine.word_mask
        if effect.operation == Operation.LOAD and effect.source == ALIGNED_PC:
            literal = self.image.read(source + effect.number, source + effect.number + 4)
            return int.from_bytes(literal, "little")
        return None

    def states(self) -> Iterator[tuple[int, Instruction, dict[int, int]]]:
        """Each instruction, with the registers that may be known after it. This reads a function
        from top to bottom and follows no branch, so a value is likely but not certain."""
        known: dict[int, int] = {}
        for address, instruction in self.instructions.items():
            if address in self.functions:
                known = {}
            known |= {ZERO: 0, PC: address, ALIGNED_PC: address & ~3}
            for effect in instruction.effects:
                if effect.operation == Operation.STORE or effect.register == ZERO:
                    continue
                if (result := self._result(effect, known)) is None:
                    known.pop(effect.register, None)
                else:
                    known[effect.register] = result
            yield address, instruction, known

    @cached_property
    def constants(self) -> dict[int, int]:
        """By an instruction's address, the value that it leaves in a register."""
        return {
            address: known[effect.register]
            for address, instruction, known in self.states()
            for effect in instruction.effects
            if effect.operation != Operation.STORE and effect.register in known
        }
