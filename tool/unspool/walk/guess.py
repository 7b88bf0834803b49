"""The four ways to guess the caller when a step has failed. Each moves the walk or raises Stop."""

from unspool.elf.cfi import Kind, Rule
from unspool.stacks import NO_STACK
from unspool.walk import stop
from unspool.walk.accept import accept
from unspool.walk.rows import Row
from unspool.walk.state import Caller, Crossing, FoundBy, Walk
from unspool.walk.stop import Stop

SCAN_MAX_WORDS = 1024
SP_SEARCH_MAX_STEPS = 256
NO_GUESS = stop.NOT_AFTER_CALL


def _distance(walk: Walk, row: Row, rule: Rule | None) -> int | None:
    """How far above SP the row keeps a register, if it says so in those terms."""
    if row.cfa_register != walk.cpu.sp or not rule or rule.kind != Kind.OFFSET:
        return None
    return row.cfa_offset + rule.operand if isinstance(rule.operand, int) else None


def _refine_sp(walk: Walk, pc: int, lowest: int, fp: int | None) -> int:
    """The SP at which the caller's row finds its own frame record, or else a return address."""
    align, row = walk.cpu.stack_align, walk.program.site(pc - 1).row
    lowest += -lowest % align
    if not row or (distance := _distance(walk, row, row.rules[0][1])) is None:
        return lowest
    choices = [*range(lowest, lowest + SP_SEARCH_MAX_STEPS * align, align)]
    fp_distance = _distance(walk, row, dict(row.rules).get(walk.cpu.fp))
    if fp is not None and fp_distance is not None:
        choices.insert(0, fp + walk.cpu.record_fp - fp_distance)
    found = (sp for sp in choices if walk.return_address_at(sp + distance) is not None)
    return next((sp for sp in found if sp >= lowest), lowest)


def _accept_guess(walk: Walk, pc: int, sp: int, fp: int | None, found_by: FoundBy) -> None:
    """A wild call and a leaf have changed no register yet. After any other guess none is known."""
    cpu = walk.cpu
    registers = walk.kept(cpu.preserved if found_by <= FoundBy.LEAF else cpu.mode)
    registers |= {cpu.pc: pc, cpu.sp: sp & cpu.mask} | ({} if fp is None else {cpu.fp: fp})
    accept(walk, Caller(registers, True, found_by), Crossing.SWITCH)


def _accept_saved(walk: Walk, pc: int, slot: int, fp: int | None, found_by: FoundBy) -> None:
    sp = slot + walk.cpu.word_size
    if walk.cpu.link and not walk.cpu.is_trap_return(pc):
        sp = _refine_sp(walk, pc, sp, fp)
    _accept_guess(walk, pc, sp, fp, found_by)


def guess_at_entry(walk: Walk) -> None:
    """A wild call, or in an image a leaf: the return address is where the call put it."""
    frame, cpu = walk.frame, walk.cpu
    if not frame.site.code and frame.stack is NO_STACK and cpu.is_unprivileged(frame.registers):
        raise Stop(NO_GUESS)
    if cpu.link:
        pc, sp = walk.plausible(frame.registers.get(cpu.link)), frame.sp
    else:
        pc, sp = walk.return_address_at(frame.sp), frame.sp + cpu.word_size
    if pc is None or frame.is_return_address or cpu.sp not in frame.registers:
        raise Stop(NO_GUESS)
    _accept_guess(walk, pc, sp, None, FoundBy.LEAF if frame.site.code else FoundBy.WILD_CALL)


def _is_above(walk: Walk, address: int | None, floor: int) -> bool:
    return address is not None and address >= floor and walk.frame.stack.holds_sp(address)


def guess_frame_pointer(walk: Walk) -> None:
    frame, cpu = walk.frame, walk.cpu
    fp = frame.registers.get(cpu.fp)
    if not frame.site.code or fp is None or not _is_above(walk, fp + cpu.record_fp, frame.sp):
        raise Stop(NO_GUESS)
    if (pc := walk.return_address_at(fp + cpu.record_ra)) is None:
        raise Stop(NO_GUESS)
    callers_fp = walk.memory.words.get(fp + cpu.record_fp)
    _accept_saved(walk, pc, fp + cpu.record_ra, callers_fp, FoundBy.FRAME_POINTER)


def _callers_fp(walk: Walk, slot: int) -> int | None:
    """Either the callee left it alone, or the return address is half of a frame record."""
    cpu = walk.cpu
    recorded = walk.memory.words.get(slot - cpu.record_ra + cpu.record_fp)
    choices = walk.frame.registers.get(cpu.fp), recorded
    return next((fp for fp in choices if _is_above(walk, fp, slot + cpu.word_size + 1)), None)


def guess_scan(walk: Walk) -> None:
    frame, word = walk.frame, walk.cpu.word_size
    if not frame.site.code and walk.cpu.is_unprivileged(frame.registers):
        raise Stop(NO_GUESS)
    first = max(frame.sp, frame.stack.start)
    first += -first % word
    for slot in range(first, min(first + SCAN_MAX_WORDS * word, frame.stack.end), word):
        if (pc := walk.return_address_at(slot)) is None:
            continue
        try:
            return _accept_saved(walk, pc, slot, _callers_fp(walk, slot), FoundBy.SCAN)
        except Stop as refusal:
            # A trap's return value is also a small negative number, and may be just that.
            if refusal.code == stop.TOO_MANY_FRAMES or not walk.cpu.is_trap_return(pc):
                raise
    raise Stop(NO_GUESS)


GUESSES = guess_at_entry, guess_frame_pointer, guess_scan
