"""The step out of a vector stub, by its declared layout."""

from unspool.tables.configuration import Layout
from unspool.walk import stop
from unspool.walk.accept import accept
from unspool.walk.cpus import Registers
from unspool.walk.link import linked_sp
from unspool.walk.rules import step_by_rules
from unspool.walk.state import Caller, Crossing, FoundBy, Walk
from unspool.walk.stop import Detail, Stop


def _locate_frame(walk: Walk, layout: Layout, base: int) -> int:
    if base not in walk.frame.registers:
        raise Stop(stop.UNKNOWN_REGISTER)
    may_follow_link = base == walk.cpu.sp and not layout.frame_is_linked
    start = linked_sp(walk) if may_follow_link else walk.frame.registers[base]
    address = start + layout.frame_offset & walk.cpu.mask
    frame = walk.memory.read(address, walk.cpu.word_size) if layout.frame_is_linked else address
    if frame is None:
        raise Stop(stop.BAD_LINK, address, unread=address)
    return frame


def _read_frame(walk: Walk, layout: Layout, frame: int) -> tuple[Registers, set[int]]:
    """The registers, and those that an outline dropped."""
    memory, cpu = walk.memory, walk.cpu
    registers: Registers = {}
    dropped: dict[int, int] = {}
    for register, offset, size in layout.slots:
        value = memory.read(frame + offset, size, register in cpu.status)
        if value is None:
            dropped[register] = frame + offset
        else:
            registers[register] = value
    # The ends of a frame tell whether all of it was saved.
    for slot in (min(dropped.values()), max(dropped.values())) if dropped else ():
        if memory.is_missing(slot):
            raise Stop(stop.TRAP_FRAME_READ, frame, unread=slot)
    if cpu.pc not in registers:
        if cpu.pc not in dropped or not memory.was_dropped(dropped[cpu.pc]):
            raise Stop(stop.TRAP_FRAME_READ, frame, unread=frame)
        if layout.pc_is_return_address:
            raise Stop(stop.NOT_AFTER_CALL, dropped[cpu.pc], detail=Detail.SMASHED)
    cpu.select_sp(registers, dropped, frame + layout.size & cpu.mask, walk.frame.registers)
    return registers, set(dropped)


def _step_over_trap_frame(walk: Walk, layout: Layout) -> None:
    cpu = walk.cpu
    base = layout.frame_register or cpu.sp
    registers, dropped = _read_frame(walk, layout, _locate_frame(walk, layout, base))
    # A stub need not save what its handler preserves. What it used for itself is lost, though.
    unsaved = walk.kept(cpu.preserved - cpu.mode - dropped - {base})
    caller = Caller(unsaved | registers, layout.pc_is_return_address, FoundBy.TRAP_FRAME)
    accept(walk, caller, Crossing.SWITCH)


def step_by_layout(walk: Walk, layout: Layout) -> None:
    """If the stub was interrupted halfway, only a signal frame's row tells where things are."""
    frame, site = walk.frame, walk.frame.site
    if frame.is_return_address or frame.pc in layout.settled:
        _step_over_trap_frame(walk, layout)
    elif site.code and site.row and site.row.is_signal_frame:
        step_by_rules(walk, site.code, site.row)
    else:
        raise Stop(stop.TRAP_FRAME_INCOMPLETE)
