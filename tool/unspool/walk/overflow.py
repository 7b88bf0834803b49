"""The evidence for a stack overflow. core/walk/overflow.c explains it."""

from unspool.stacks import NO_STACK, Stack
from unspool.walk.cpus import Cpu, Registers
from unspool.walk.state import FoundBy, Frame, Walk

MAX_ROOM = 4096  # that unspool_check_stack can ask for
MAX_OVERFLOW = 0x10000
LONGEST_RUNAWAY = 0x100000
MAX_SPARE_WORDS = 128


def _has_struck_guard(cpu: Cpu, registers: Registers, sp: int, start: int) -> bool:
    fault, guard = cpu.fault_address(registers), 4096 if cpu.word_size == 8 else 1024
    return 0 <= start - sp <= guard and fault is not None and sp - cpu.longest_push <= fault < start


def _is_full(walk: Walk, stack: Stack) -> bool:
    word = walk.cpu.word_size
    lowest = stack.start + -stack.start % word
    spare = min((stack.end - stack.start) // 4, MAX_SPARE_WORDS * word)
    return any(walk.return_address_at(at) is not None for at in range(lowest, lowest + spare, word))


def _nearby_stack(walk: Walk, sp: int) -> Stack:
    above = (walk.stack_at(sp + (1 << bit)) for bit in range(3, MAX_OVERFLOW.bit_length()))
    stack = next((stack for stack in above if stack is not NO_STACK), NO_STACK)
    return stack if stack.reaches(sp) and not stack.holds_sp(walk.handler_sp) else NO_STACK


def _runaway_stack(walk: Walk, frame: Frame) -> Stack:
    if frame.found_by != FoundBy.LOST_FRAME or walk.frames or walk.has_overflowed is False:
        return NO_STACK
    if not walk.cpu.may_have_run_away(frame.registers, frame.sp):
        return NO_STACK
    above = (stack for stack in walk.memory.stacks if 0 < stack.start - frame.sp < LONGEST_RUNAWAY)
    return min(above, key=lambda stack: stack.start, default=NO_STACK)


def overflowed_stack(walk: Walk, frame: Frame) -> Stack:
    """For a context whose SP is on no stack."""
    stack = _nearby_stack(walk, frame.sp)
    if stack is NO_STACK:
        stack = _runaway_stack(walk, frame)
    elif _has_struck_guard(walk.cpu, frame.registers, frame.sp, stack.start):
        return stack
    is_shown = (walk.has_overflowed and not walk.frames) or (
        not stack.is_partial and _is_full(walk, stack)  # a copy starts where the use does
    )
    return stack if is_shown else NO_STACK


def short_by(cpu: Cpu, frame: Frame, sp: int) -> int:
    """How many bytes a frame at `sp` reaches below the stack. A push that faults leaves SP as it
    was, and then the fault's address tells."""
    fault = cpu.fault_address(frame.registers)
    reach = MAX_ROOM if cpu.lacks_room(frame.registers) else cpu.longest_push
    lowest = fault if fault is not None and 0 <= sp - fault <= reach else sp
    return max(frame.stack.start - lowest, 0)
