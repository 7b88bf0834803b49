"""The step by a row. Nearly every row is that of an ordinary call, which needs few checks."""

from unspool.walk import stop
from unspool.walk.helper_return import step_over_helper_return
from unspool.walk.rows import Row
from unspool.walk.rules import step_by_rules
from unspool.walk.state import FoundBy, Frame, Walk
from unspool.walk.stop import Stop

_TABLE = FoundBy.TABLE


def _step_over_ordinary_call(walk: Walk, row: Row) -> bool:
    """If the call is not ordinary in every way, this changes nothing."""
    frame, cpu, words = walk.frame, walk.cpu, walk.memory.words
    stack, base = frame.stack, frame.registers.get(row.cfa_register or 0)
    if base is None or not frame.registers.keys() <= cpu.ordinary:
        return False
    cfa = base + row.cfa_offset
    top = min(stack.entry, stack.end) if stack.link else stack.end
    if not stack.start <= frame.sp < cfa <= top:
        return False
    saved = words.get(cfa + row.slots[0][1], 0)
    pc = (walk.program.unsigned(saved) if row.is_signed else saved) ^ cpu.code_bit
    site = walk.program.sites.get(pc - 1)  # the first time, the rules look it up
    if not site or not site.is_ordinary or len(walk.frames) == walk.max_frames:
        return False
    registers = frame.registers.copy()
    for register, offset in row.slots[1:]:
        if cfa + offset in words:
            registers[register] = words[cfa + offset]
        elif register in registers:
            del registers[register]
    registers[cpu.pc], registers[cpu.sp] = pc, cfa
    walk.frame = Frame(pc, cfa, registers, site, stack, True, _TABLE, frame.is_uncertain)
    walk.frames.append(walk.frame)
    return True


def _missing_row(walk: Walk) -> Stop:
    """In terms that tell the user what to mend."""
    frame, code = walk.frame, walk.frame.site.code
    if walk.cpu.pc not in frame.registers:
        return Stop(stop.NO_IMAGE, frame.sp, detail=stop.Detail.PC_DROPPED)
    if frame.found_by == FoundBy.LOST_FRAME:
        return Stop(stop.TRAP_FRAME_READ, frame.sp, unread=frame.sp)
    if not code:
        return Stop(stop.no_image_code(frame.pc))
    return Stop(stop.NO_ROW if code.rows and code.rows.whole.functions else stop.NO_TABLES)


def step_by_table(walk: Walk) -> None:
    frame = walk.frame
    site, row = frame.site, frame.site.row
    if site.root:
        raise Stop(stop.OUTERMOST)
    if not row and step_over_helper_return(walk):
        return
    if not row or not site.code:
        raise _missing_row(walk)
    if not (row.slots and frame.is_return_address and _step_over_ordinary_call(walk, row)):
        step_by_rules(walk, site.code, row)
