"""The link word of an IRQ stack. core/walk/link.c has a picture."""

from unspool.stacks import NO_STACK
from unspool.walk import stop
from unspool.walk.state import Walk
from unspool.walk.stop import Stop


def linked_sp(walk: Walk) -> int:
    """The frame's SP, or its stack's link if the stack was entered at that SP."""
    stack = walk.frame.stack
    if not stack.link or walk.frame.sp < stack.entry:
        return walk.frame.sp
    sp = walk.memory.read(stack.link, walk.cpu.word_size)
    if sp is None:
        raise Stop(stop.BAD_LINK, stack.link, unread=stack.link)
    if walk.stack_at(sp - 1) is NO_STACK and walk.stack_at(sp) is NO_STACK:
        raise Stop(stop.BAD_LINK, sp, unread=sp)
    return sp
