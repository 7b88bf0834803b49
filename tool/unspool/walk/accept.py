"""The checks that a proposed caller must pass, however it was found, and the move to it."""

from unspool.stacks import NO_STACK
from unspool.tables.configuration import Role
from unspool.walk import stop
from unspool.walk.exception import hardware_return
from unspool.walk.overflow import overflowed_stack
from unspool.walk.program import NOWHERE
from unspool.walk.state import Caller, Crossing, FoundBy, Frame, Walk
from unspool.walk.stop import Detail, Stop

MAX_LEVEL_STEPS = 3
STACKS_REMEMBERED = 4
_PLANTED = Role.ROOT, Role.TRAMPOLINE


def _check_progress(callee: Frame, frame: Frame) -> None:
    if frame.sp < callee.sp:
        raise Stop(stop.BAD_ROW if frame.found_by == FoundBy.TABLE else stop.NO_PROGRESS, frame.sp)
    if frame.sp == callee.sp and (frame.pc == callee.pc or callee.level_steps == MAX_LEVEL_STEPS):
        raise Stop(stop.NO_PROGRESS, frame.sp)


def _place_on_stack(walk: Walk, frame: Frame, is_call: bool, crossing: Crossing) -> bool:
    """Says whether it changes stacks."""
    callee, sp = walk.frame, frame.sp
    own = other = callee.stack
    changes_stack = not 0 < sp <= own.end or (sp < own.start and sp < callee.sp)
    if changes_stack:
        # Where two stacks touch, an SP on the border belongs to the lower.
        other = walk.stack_at(sp - 1)
        if other is NO_STACK and sp:
            other = overflowed_stack(walk, frame)
    # An unknown stack cannot be read, but a register may still hold a return address.
    if not changes_stack or (is_call and own is NO_STACK and not other.holds_sp(sp)):
        _check_progress(callee, frame)
        return False

    frame.stack = other
    if is_call and (callee.sp != other.start if crossing == Crossing.OVERFLOW else own.end):
        frame.crossing = crossing
    if is_call and not other.holds_sp(sp):
        raise Stop(stop.SP_OUTSIDE_STACKS, sp, unread=sp)
    if any(sp <= left and other.holds_sp(left) for left in walk.left_at):
        raise Stop(stop.NO_PROGRESS, sp)
    return True


def _is_planted(walk: Walk, frame: Frame, is_call: bool) -> bool:
    """Whether a return address was put there by hand, as a new task's is."""
    program, pc = walk.program, frame.pc
    region = program.region_at(pc)
    if is_call and region and region.role == Role.TRAMPOLINE and region.has_hook:
        raise Stop(stop.PATCHED, pc, detail=Detail.HOOK)
    is_declared = bool(region and region.role in _PLANTED and pc == region.code.start)
    if is_call and not is_declared:
        return False
    code = program.code_at(pc - is_declared)
    if not program.follows_call(pc) if code and code.rows else is_declared:
        return True
    if not code or not 0 <= frame.stack.end - frame.sp < 2 * walk.cpu.word_size + is_declared:
        return False
    frame.is_uncertain |= is_call  # a caller's smallest frame would take no more of the stack
    return True


def _place_in_code(walk: Walk, frame: Frame, is_call: bool, saved_pc: int) -> None:
    """Only a return address must lie in an image or a region. A wild jump may be the very fault."""
    if frame.found_by == FoundBy.LOST_FRAME:
        return
    site = walk.program.site(frame.pc - frame.is_return_address)
    # Where flash starts at 0, a null call lands in the image, but on its vector table.
    frame.site = site = site if frame.pc or site.region else NOWHERE
    if is_call and (not site.region or (site.region.layout and site.code)):
        if not site.code:
            raise Stop(stop.no_image_code(saved_pc), saved_pc)
        if not site.follows_call:
            raise Stop(stop.NOT_AFTER_CALL, saved_pc)
    if site.code and site.code.settings.is_privileged and _is_unprivileged(walk, frame):
        raise Stop(stop.KERNEL_ADDRESS, frame.pc, sp=frame.registers.get(walk.cpu.sp))


def _is_unprivileged(walk: Walk, frame: Frame) -> bool:
    return walk.cpu.is_unprivileged(frame.registers)


def _enters_user_code(walk: Walk, frame: Frame) -> bool:
    """That chooses its own SP, and may aim it at the kernel's stack."""
    leaves_kernel = _is_unprivileged(walk, frame) and not _is_unprivileged(walk, walk.frame)
    return walk.cpu.word_size == 8 and leaves_kernel


def _move_to(walk: Walk, frame: Frame, changes_stack: bool) -> None:
    callee = walk.frame
    if len(walk.frames) == walk.max_frames:
        raise Stop(stop.TOO_MANY_FRAMES)
    if frame.crossing:
        if not walk.crossings_left:
            raise Stop(stop.TOO_MANY_CROSSINGS)
        walk.crossings_left -= 1
    if changes_stack:
        walk.left_at = [*walk.left_at[1 - STACKS_REMEMBERED :], callee.sp]
    frame.level_steps = callee.level_steps + 1 if frame.sp == callee.sp else 0
    if walk.cpu.pc in frame.registers:
        frame.registers[walk.cpu.pc] = frame.pc
    walk.frames.append(frame)
    walk.frame = frame


def accept(walk: Walk, caller: Caller, crossing: Crossing) -> None:
    """If the caller lies on another stack, `crossing` says how the callee came to leave that one.
    For a first frame it is TRAP, unless its PC may have been planted."""
    cpu, registers, is_first = walk.cpu, caller.registers, not walk.frames
    saved_pc = registers.get(cpu.pc, 0)
    if caller.is_return_address and cpu.has_hardware_return:
        hardware_return(walk, caller)
    is_call = caller.is_return_address and not is_first
    if not is_call:
        cpu.check_mode(registers)
    if cpu.pc not in registers:
        if cpu.is_unprivileged(registers):
            raise Stop(stop.NO_IMAGE, detail=Detail.PC_DROPPED)
        caller.found_by = FoundBy.LOST_FRAME

    frame = Frame(
        registers.get(cpu.pc, 0) & ~cpu.code_bit,
        registers.get(cpu.sp, 0),
        registers,
        NOWHERE,
        walk.frame.stack,
        caller.is_return_address,
        caller.found_by,
        walk.frame.is_uncertain or caller.found_by >= FoundBy.WILD_CALL,
        Crossing.NONE if is_call or is_first else Crossing.TRAP,
    )
    try:
        changes_stack = _place_on_stack(walk, frame, is_call, crossing)
    except Stop:
        if is_call or not _enters_user_code(walk, frame):
            raise
        frame.stack, changes_stack = NO_STACK, True
    if frame.is_return_address and crossing != Crossing.TRAP:
        frame.is_return_address = not _is_planted(walk, frame, is_call)
    _place_in_code(walk, frame, is_call, saved_pc)
    _move_to(walk, frame, changes_stack)
