"""Holds each function's CFI against its machine code."""

from dataclasses import dataclass

from unspool.elf.cfi import NO_ROW, Row
from unspool.machines import Machine
from unspool.tables import derive
from unspool.tables.derive import code
from unspool.tables.generate import Generator


@dataclass(frozen=True)
class WrongCfi:
    function: int  # its start
    address: int
    instruction: str
    said: str  # by the CFI, before the instruction runs
    shown: str  # by the code
    is_epilogue: bool  # the row was right, and has not kept up as the frame is taken down


def _cfa(machine: Machine, row: Row) -> str:
    return f"CFA = {machine.arch.registers[row.cfa_column or 0]}{row.cfa_offset:+}"


def wrong_cfi(generator: Generator) -> list[WrongCfi]:
    """For each function, the first wrong row that is not an epilogue's, or else the first."""
    image, machine = generator.image, generator.image.machine
    written = {function.start: function for function in generator.functions}
    derivation = derive.derive(image, generator.functions, ())
    mended, found = set(derivation.mended), []
    for function in derivation.functions:
        wrong = []
        for address, shown in function.rows if function.start in mended else ():
            said = next(row for at, row in written[function.start].rows[::-1] if at <= address)
            if shown != NO_ROW and said[0] == shown[0] and said[1] != shown[1]:
                texts = code.disassembly(image, address), _cfa(machine, said), _cfa(machine, shown)
                wrong.append(WrongCfi(function.start, address, *texts, said[1] > shown[1]))
        found += sorted(wrong, key=lambda finding: finding.is_epilogue)[:1]
    return found
