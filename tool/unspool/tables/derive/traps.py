"""Finds the functions that a trap enters. Their link register is the interrupted code's, so a row
that takes it for a return address would leave that code out of the trace."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from unspool.elf.cfi import Function
from unspool.tables.derive.instruction import PC, Flow
from unspool.tables.derive.program import Program
from unspool.tables.derive.state import CONSTANT, NOTHING_KNOWN
from unspool.tables.derive.study import Study

# RISC-V's t0 to t2, a4 to a7 and t3 to t6. __builtin_eh_return saves a0 to a3.
_TEMPORARIES = frozenset({5, 6, 7, 14, 15, 16, 17, 28, 29, 30, 31})
_WRITES_VECTOR = re.compile(rb"\x73[\x10\x90][\x50-\x5f][\x10\x30]")  # csrw stvec or mtvec
_ADDRESS_LENGTH = 64  # bytes of code before that write, in which the address is built
_SHORTEST_TABLE = 3


def _saves_temporaries(function: Function) -> bool:
    saved = {column for _, row in function.rows for column, _ in row.rules}
    return bool(saved & _TEMPORARIES - {function.return_column})


def _installed(program: Program) -> Iterator[int]:
    """The constants that are written to a trap vector's register."""
    for code in program.image.code:
        for write in _WRITES_VECTOR.finditer(code.data):
            address, state = code.start + write.start(), NOTHING_KNOWN
            for at in program.addresses_in(address - _ADDRESS_LENGTH, address):
                instruction = program.instructions[at]
                state = state if instruction.flow == Flow.NEXT else NOTHING_KNOWN
                for effect in instruction.effects:
                    state = program.interpreter.run(state, effect, at)
            value = state.registers.get(int.from_bytes(write[0], "little") >> 15 & 31)
            if value and value[0] == CONSTANT and address in program.instructions:
                yield value[1] & program.machine.word_mask & ~3


def _in_vector_tables(program: Program, studies: Mapping[int, Study]) -> Iterator[int]:
    """The targets in hand-written runs of 4-byte jumps, as a vectored mtvec needs."""
    for study in studies.values():
        if not study.has_bare_cfi or study.is_called:
            continue
        run: list[int] = []
        for address in program.addresses_in(study.extent.start, study.extent.stop):
            jump = program.instructions[address]
            if (jump.flow, jump.size, jump.target[0]) == (Flow.JUMP, 4, PC):
                run.append(address + jump.target[1])
        if len(run) >= _SHORTEST_TABLE and 8 * len(run) >= len(study.extent):
            yield from run


def _never_return(program: Program, studies: Mapping[int, Study]) -> Iterator[int]:
    """RISC-V's `interrupt` attribute leaves no mret in a handler that halts."""
    vectors = {*_installed(program), *_in_vector_tables(program, studies)}
    for start, study in studies.items():
        is_handler = start in vectors or (study.function and _saves_temporaries(study.function))
        if is_handler and not (study.is_called or study.does_return):
            yield start


def _reached_by_calls(studies: Mapping[int, Study]) -> set[int]:
    """Those that are called, or that only such functions jump to, as a tail call does."""
    jumps_left = Counter(to for study in studies.values() for to in study.tail_calls)
    pending = [start for start, study in studies.items() if study.is_called]
    found = set(pending)
    while pending:
        for target in studies[pending.pop()].tail_calls:
            jumps_left[target] -= 1
            if not jumps_left[target] and target in studies and target not in found:
                found.add(target)
                pending.append(target)
    return found


def handlers(program: Program, studies: Mapping[int, Study]) -> set[int]:
    """By start address. Those whose CFI describes the trap are not among them."""
    called = _reached_by_calls(studies)
    pending = [start for start, s in studies.items() if s.returns_from_trap and start not in called]
    pending += (start for start, s in studies.items() if s.function and s.function.is_signal_frame)
    if program.machine.name.startswith("riscv"):
        pending += _never_return(program, studies)
    stubs = defaultdict(list)
    for start, study in studies.items():
        if study.has_bare_cfi and not study.is_called:
            for target in study.tail_calls:
                stubs[target].append(start)
    found: set[int] = set()
    while pending:
        found.add(start := pending.pop())
        pending += stubs.pop(start, ())
    return {start for start in found if studies[start].is_plain}
