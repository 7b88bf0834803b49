"""Follows a Cortex-M handler's calls and jumps, to see whether it reports."""

from dataclasses import dataclass, field

from unspool.elf.symbols import addresses_of
from unspool.tables.derive.instruction import PC, ZERO, Flow, Instruction, Operation
from unspool.tables.faults.program import Program

REPORTING = (
    r"unspool_(fault_entry|trigger|print_backtrace|print_event|record_save|backtrace|cursor_begin"
    r"|(outline_)?assert_failed_|dump_fatal_|dump_)"
)
# LTO may inline a reporting call and leave no name to find, but none is as short as this.
LONGEST_SILENT = 300
SP, LR = 13, 14
BKPT, SVC = b"\xbe", b"\xdf"  # the second byte of each


@dataclass
class Reach:
    """What can run from one address."""

    addresses: set[int] = field(default_factory=set)
    reports: bool = False
    has_doubt: bool = False  # some path could not be followed
    traps: bool = False  # in any handler but HardFault's, this goes on to HardFault

    @property
    def is_silent(self) -> bool:
        return not (self.reports or self.has_doubt or len(self.addresses) > LONGEST_SILENT)


class Handlers:
    def __init__(self, program: Program) -> None:
        self._program = program
        self.reporting = addresses_of(program.image, REPORTING)

    def reach(self, start: int) -> Reach:
        found, pending = Reach(), [start]
        while pending:
            address = pending.pop()
            if address in found.addresses:
                continue
            found.addresses.add(address)
            if address in self.reporting:
                found.reports = True
            elif instruction := self._program.instructions.get(address):
                found.has_doubt |= self._may_go_elsewhere(address, instruction)
                found.traps |= instruction.flow == Flow.TRAP or self._is(BKPT, address)
                pending += self._successors(address, instruction)
            else:
                found.has_doubt = True
        # A handler that returns may have left the report to an interrupt that it made pending.
        found.has_doubt |= any(map(self._stores, found.addresses)) and self._returns(start)
        return found

    def _stores(self, address: int) -> bool:
        instruction = self._program.instructions.get(address)
        effects = instruction.effects if instruction else ()
        return any(e.operation == Operation.STORE and e.source != SP for e in effects)

    def _returns(self, start: int) -> bool:
        """Whether the function itself does, rather than one that it calls."""
        seen, pending = {start}, [start]
        while pending:
            address = pending.pop()
            if not (instruction := self._program.instructions.get(address)):
                continue
            if instruction.flow == Flow.RETURN:
                return True
            new = set(self._successors(address, instruction)) - seen
            if instruction.flow == Flow.CALL:
                new &= {address + instruction.size}
            seen |= new
            pending += new
        return False

    def _is(self, opcode: bytes, address: int) -> bool:
        is_narrow = self._program.instructions[address].size == 2
        return is_narrow and self._program.image.read_code(address + 1, address + 2) == opcode

    def _may_go_elsewhere(self, address: int, instruction: Instruction) -> bool:
        if instruction.flow in (Flow.CALL, Flow.JUMP, Flow.BRANCH):
            return instruction.target[0] not in (ZERO, PC)
        # A veneer returns to a function's address, and a handler may put one in its trap frame.
        takes_address = self._program.constants.get(address, 0) - 1 in self._program.functions
        # libgcc's helpers for a switch work out where to return to.
        computes_return = any(
            e.register == LR and e.operation not in (Operation.LOAD, Operation.STORE)
            for e in instruction.effects
        )
        is_opaque = instruction.flow == Flow.UNDECODED or self._is(SVC, address)
        return takes_address or computes_return or is_opaque

    def _successors(self, address: int, instruction: Instruction) -> list[int]:
        flow, (source, target) = instruction.flow, instruction.target
        is_direct = flow in (Flow.CALL, Flow.JUMP, Flow.BRANCH) and source in (ZERO, PC)
        found = [target + address * (source == PC)] if is_direct else []
        after = address + instruction.size
        if flow in (Flow.JUMP, Flow.RETURN, Flow.TRAP, Flow.UNDECODED):
            goes_on = instruction.guard is not None
        elif flow == Flow.CALL or self._is(BKPT, address):
            goes_on = not self._ends_function(after)
        else:
            goes_on = True
        return found + [after] * goes_on

    def _ends_function(self, address: int) -> bool:
        """A call that nothing of its function follows is one that does not return."""
        code, functions = self._program.instructions, self._program.functions
        while address in code and address not in functions and code[address].flow == Flow.PADDING:
            address += code[address].size
        return address not in code or address in functions
