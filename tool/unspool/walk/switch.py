"""The step out of an RTOS's context switch, as core/rtos/switch.c takes it."""

from unspool.walk.accept import accept
from unspool.walk.state import Caller, Crossing, FoundBy, Walk


def step_out_of_switch(walk: Walk) -> bool:
    """False if the frame is not the switch's, at a call."""
    switch, frame = walk.switch, walk.frame
    if not switch or not frame.is_return_address or walk.cpu.pc not in switch.registers:
        return False
    # Start-up code may have had the same SP, when it called `main`.
    is_handler = frame.sp == switch.sp != 0 and not frame.site.root
    if not (is_handler or frame.pc - 1 in switch.code):
        return False
    registers = dict(switch.registers)
    accept(walk, Caller(registers, walk.cpu.begin(registers), FoundBy.HOOK), Crossing.SWITCH)
    return True
