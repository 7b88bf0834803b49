"""A walk and its frames."""

from dataclasses import dataclass
from enum import IntEnum

from unspool.stacks import NO_STACK, Stack, Switch, stack_at
from unspool.walk.cpus import Registers
from unspool.walk.memory import Memory
from unspool.walk.program import NOWHERE, Program, Site
from unspool.walk.stop import Stop

MAX_FRAMES = 1_000_000  # whatever the configuration allows


class FoundBy(IntEnum):
    """As unspool_found_by. From WILD_CALL on they are guesses."""

    CONTEXT = 0
    TABLE = 1
    SIGNAL_FRAME = 2
    TRAP_FRAME = 3
    HOOK = 4
    LOST_FRAME = 5
    WILD_CALL = 16
    LEAF = 17
    FRAME_POINTER = 18
    SCAN = 19


class Crossing(IntEnum):
    """As unspool_crossing."""

    NONE = 0
    TRAP = 1
    SWITCH = 2
    OVERFLOW = 3


@dataclass(slots=True)
class Caller:
    """As a step proposes it. With no PC among its registers, an outline has dropped that."""

    registers: Registers
    is_return_address: bool
    found_by: FoundBy


@dataclass(slots=True)
class Frame:
    pc: int
    sp: int  # zero if it is not known
    registers: Registers
    site: Site
    stack: Stack
    is_return_address: bool
    found_by: FoundBy
    is_uncertain: bool
    crossing: Crossing = Crossing.NONE
    level_steps: int = 0  # how many in a row have left SP as it was
    reason: Stop | None = None  # of a guess: why the step failed


class Walk:
    """A failed step leaves it unchanged."""

    def __init__(self, program: Program, memory: Memory, switch: Switch | None = None) -> None:
        self.switch = switch
        self.program, self.cpu, self.memory = program, program.cpu, memory
        self.frames: list[Frame] = []
        self.frame = Frame(0, 0, {}, NOWHERE, NO_STACK, False, FoundBy.CONTEXT, False)  # the last
        self.max_frames = min(program.configuration.max_frames, MAX_FRAMES)
        self.crossings_left = program.configuration.max_crossings
        self.left_at: list[int] = []  # the SP at which it left each of the last few stacks
        self.handler_sp = 0  # on Cortex-M, MSP as it was when the walk moved to PSP
        self.is_at_marked_root = False
        self.has_overflowed: bool | None = None  # the first frame, if the device has walked it

    def stack_at(self, address: int) -> Stack:
        return stack_at(self.memory.stacks, address)

    def plausible(self, saved: int | None) -> int | None:
        """The PC, if the word could be a return address."""
        cpu = self.cpu
        if saved is None or cpu.is_trap_return(saved):
            return saved
        pc = cpu.code_address(saved)
        return pc if not ~saved & cpu.code_bit and self.program.follows_call(pc) else None

    def return_address_at(self, slot: int) -> int | None:
        return self.plausible(self.memory.words.get(slot))

    def kept(self, registers: frozenset[int]) -> Registers:
        return {n: value for n, value in self.frame.registers.items() if n in registers}
