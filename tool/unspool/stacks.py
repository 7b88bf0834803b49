"""Stacks, as a configuration declares them or a record lists them."""

from collections.abc import Iterable
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Stack:
    """As unspool_stack has it, in run-time addresses."""

    name: str | None
    start: int
    end: int
    link: int = 0
    entry_sp: int = 0
    is_partial: bool = False
    floor: int = 0  # how far down it has overflowed, if the device was sure of that

    @property
    def entry(self) -> int:
        return self.entry_sp or self.link

    def holds_sp(self, sp: int) -> bool:
        """The SP of an empty stack is its end, so the end counts."""
        return self.start <= sp <= self.end and self.end != 0

    def reaches(self, address: int) -> bool:
        """An overflow is believed to go no further below a stack than the stack's own size."""
        return address <= self.end and (self.end - address) // 2 <= self.end - self.start


@dataclass(slots=True)
class Switch:
    """An RTOS's context switch, known by its code or by the SP with which it calls C."""

    code: range
    sp: int
    registers: dict[int, int] = field(default_factory=dict)  # of the task that it returns to


NO_STACK = Stack(None, 0, 0)


def stack_at(stacks: Iterable[Stack], address: int) -> Stack:
    for stack in stacks:
        if (stack.floor or stack.start) <= address < stack.end:
            return stack
    return NO_STACK
