"""Holds what a stub says of its trap frame against the stores that build it. A slot that is wrong
may hold a stale return address, which a walk would show as the interrupted PC."""

from collections.abc import Iterator

from unspool.elf import symbols
from unspool.elf.cfi import Function, Kind, Row
from unspool.tables.check.device import Device
from unspool.tables.derive.instruction import Flow, Operation
from unspool.tables.derive.program import Program
from unspool.tables.derive.rows import row_at
from unspool.tables.derive.state import CFA, State
from unspool.tables.finding import Finding

_GO_ON = Flow.NEXT, Flow.PADDING, Flow.BRANCH
LONGEST_VECTOR = 128  # in bytes


def _set_on_the_way(program: Program, start: int) -> set[int]:
    """The registers that a vector sets before it jumps to a shared stub, or runs into it. They may
    hold what the interrupted code had in others."""
    found = set()
    for end in start, program.first_jumps.get(start, start):
        for address in reversed(program.addresses_in(end - LONGEST_VECTOR, end)):
            instruction = program.instructions[address]
            if instruction.flow not in _GO_ON:
                break
            found |= {e.register for e in instruction.effects if e.operation != Operation.STORE}
    return found


def _run_to_call(program: Program, stub: Function) -> tuple[Row, State, set[int]] | None:
    """The row and the state at its first call, and the bytes that it has stored to. Those are
    counted from the SP with which it was entered."""
    machine = program.machine
    registers = {column: (column, 0) for column in range(machine.arch.direct_columns)}
    for column in _set_on_the_way(program, stub.start):
        registers.pop(column, None)
    state, stored = State(registers | {machine.sp: (CFA, 0)}, {}), set[int]()
    for address in program.addresses_in(stub.start, stub.end):
        instruction = program.instructions[address]
        if instruction.flow not in _GO_ON:
            return (row_at(stub, address), state, stored) if instruction.flow == Flow.CALL else None
        for effect in instruction.effects:
            place = state.read(effect.source, effect.number, address)
            if effect.operation == Operation.STORE and place and place[0] == CFA:
                stored.update(range(place[1], place[1] + effect.size))
            state = program.interpreter.run(state, effect, address)
    return None


def _mistakes(program: Program, row: Row, state: State, stored: set[int]) -> Iterator[str]:
    machine, names = program.machine, program.machine.arch.registers
    cfa = None if row.cfa_column is None else state.read(row.cfa_column, row.cfa_offset, 0)
    if not cfa or cfa[0] != CFA:
        return
    for column, rule in row.rules:
        register = machine.register(column)
        if register is None or rule.kind != Kind.OFFSET or not isinstance(rule.operand, int):
            continue
        slot = cfa[1] + rule.operand
        name = "the interrupted PC" if register == machine.pc else names[register]
        where = (
            f"{names[machine.register(row.cfa_column or 0) or 0]}+{row.cfa_offset + rule.operand}"
        )
        held, _ = state.slots.get((CFA, slot), (column, 0))
        # The CPU, or the code that jumps here, has filled whatever lies above the first SP.
        if (
            (register == machine.pc or column in machine.trap_columns)
            and slot < 0
            and slot not in stored
        ):
            yield f"nothing stores {name} at {where}"
        elif held not in (column, CFA):
            yield f"{name} is said to be at {where}, but {names[held]} is stored there"


def check_trap_frames(device: Device) -> Iterator[Finding]:
    generator, found = device.generator, []
    if not generator.survey or device.image.machine.name == "cortex-m":  # which has no stubs
        return
    program = generator.survey.program
    for stub in (function for function in generator.functions if function.is_signal_frame):
        at_call = _run_to_call(program, stub)
        if at_call and (mistake := next(_mistakes(program, *at_call), None)):
            found.append((symbols.describe(generator.named, stub.start), mistake))
    if found:
        yield Finding(
            "error",
            "wrong-trap-frame",
            "a stub does not save its registers where it says, so a trace through it may be wrong",
            "list the frame's words in unspool_trap_frame as the stub stores them, from the lowest "
            "address up; if it leaves the PC to its C handler, make it store that too",
            tuple(name for name, _ in found),
            tuple(f"{name}: {mistake}" for name, mistake in found),
        )
