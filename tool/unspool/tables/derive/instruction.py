"""What an instruction does, as far as a frame is concerned. Each decoder gives this form."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

# Sources besides the registers, which have their DWARF numbers. PC is the instruction's address.
ZERO, PC, ALIGNED_PC, UNKNOWN = -1, -2, -3, -4
# A destination for what is loaded straight into the PC.
TARGET = -5


class Operation(Enum):
    SET = auto()  # register = source + number
    ADD = auto()  # register = source + the register `number`
    SUBTRACT = auto()
    SHIFT = auto()  # register = source << number
    INSERT = auto()  # register = source, with `number` as its 16 bits from bit `size` up
    ALIGN = auto()  # register = source, with low bits cleared
    LOAD = auto()  # register = the word at source + number
    STORE = auto()  # the `size` bytes at source + number = register


class Effect(NamedTuple):
    operation: Operation
    register: int
    source: int
    number: int = 0
    size: int = 0


def assign(register: int, source: int = UNKNOWN, number: int = 0) -> Effect:
    return Effect(Operation.SET, register, source, number)


class Flow(Enum):
    NEXT = auto()
    PADDING = auto()  # like NEXT, but it is no loss if no path reaches it
    BRANCH = auto()  # to the target, or on
    JUMP = auto()
    RETURN = auto()  # a jump in a form that compilers use only to return
    CALL = auto()
    HELPER_CALL = auto()  # to code that works on the caller's frame, and returns through `link`
    BREAK = auto()  # may go on, as after a call
    TRAP = auto()  # never goes on
    TRAP_RETURN = auto()
    UNDECODED = auto()


@dataclass(frozen=True, slots=True)
class Instruction:
    size: int
    effects: tuple[Effect, ...] = ()
    flow: Flow = Flow.NEXT
    target: tuple[int, int] = (UNKNOWN, 0)  # a source and a number, read after the effects
    link: int = UNKNOWN  # of a call, unless it pushes the return address
    # In a Thumb IT block: whether it runs when the block's condition holds, or when it does not.
    guard: bool | None = None
    sets_flags: bool = False
