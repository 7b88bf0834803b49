"""Returning as a Cortex-M does. arch/cortex_m/exception.c has a picture of the frame."""

from unspool.generated.cortex_m import (
    REG_CFSR,
    REG_FPCCR,
    REG_LR,
    REG_OTHER_CONTROL,
    REG_OTHER_MSP,
    REG_OTHER_PSP,
    REG_PC,
    REG_PSP,
    REG_SFSR,
    REG_SP,
    REG_SPLIM,
    REG_XPSR,
)
from unspool.walk import stop
from unspool.walk.cpus import (
    BASIC_FRAME_SIZE,
    CFSR_MSTKERR,
    CFSR_STKERR,
    CFSR_STKOF,
    XPSR_PADDED,
    Registers,
)
from unspool.walk.state import Caller, FoundBy, Walk
from unspool.walk.stop import Stop

ES, SPSEL, THREAD, FTYPE, DCRS, SECURE = 1, 4, 8, 0x10, 0x20, 0x40  # bits of EXC_RETURN
LR_AT_RESET, FNC_RETURN, INTEGRITY_SIGNATURE = 0xFFFFFFFF, 0xFEFFFFFF, 0xFEFA125B
XPSR_EXCEPTION, XPSR_THUMB = 0x1FF, 1 << 24
CONTROL_SPSEL, FPCCR_TS, SFSR_AUVIOL = 2, 1 << 26, 1 << 3
ADDITIONAL_STATE_SIZE, FP_STATE_SIZE, SECURE_FP_STATE_SIZE = 40, 72, 64
RESET_SP_SLACK = 256

STACKED_DATA = (0, 1, 2, 3, 12)
STACKED = (*STACKED_DATA, REG_LR, REG_PC, REG_XPSR)
STACKED_ADDITIONALLY = tuple(range(4, 12))
BANKED = {REG_SP, REG_PSP, REG_OTHER_MSP, REG_OTHER_PSP, REG_OTHER_CONTROL}


def _swap_banks(registers: Registers, exc_return: int) -> int:
    """Gives EXC_RETURN with the interrupted state's SPSEL, in place of the handler's."""
    if not registers.keys() >= BANKED:
        raise Stop(stop.SECURITY_BOUNDARY)
    control = registers[REG_OTHER_CONTROL]
    registers[REG_OTHER_CONTROL] = CONTROL_SPSEL if exc_return & SPSEL else 0
    for own, other in (REG_SP, REG_OTHER_MSP), (REG_PSP, REG_OTHER_PSP):
        registers[own], registers[other] = registers[other], registers[own]
    return exc_return & ~SPSEL | (SPSEL if control & CONTROL_SPSEL else 0)


def _unpushed_at(walk: Walk, registers: Registers, frame: int) -> int | None:
    """Where the frame would have been, if the hardware could not push it."""
    cfsr = registers.get(REG_CFSR, 0)
    if cfsr & CFSR_STKOF and frame <= registers.get(REG_SPLIM, frame):
        return frame - BASIC_FRAME_SIZE & walk.cpu.mask
    if registers.get(REG_SFSR, 0) & SFSR_AUVIOL:
        fault = walk.cpu.fault_address(registers)
        if fault is not None and 0 <= fault - frame < BASIC_FRAME_SIZE:
            return frame
    return frame if cfsr & (CFSR_MSTKERR | CFSR_STKERR) else None


def _has_additional_state(exc_return: int) -> bool:
    return bool(exc_return & SECURE and ~exc_return & (DCRS | ES))


def _unstack(walk: Walk, registers: Registers, exc_return: int, frame: int) -> bool:
    """An outline drops data, but has some of XPSR wherever there is a frame."""
    memory, slots, sp = walk.memory, {}, frame
    is_signed = True
    if _has_additional_state(exc_return):
        is_signed = memory.words.get(sp, 0) | 1 == INTEGRITY_SIGNATURE
        slots = {register: sp + 8 + 4 * n for n, register in enumerate(STACKED_ADDITIONALLY)}
        sp += ADDITIONAL_STATE_SIZE
    slots |= {register: sp + 4 * n for n, register in enumerate(STACKED)}
    xpsr = memory.words.get(status := slots.pop(REG_XPSR))
    if xpsr is None and status in memory.modes:
        xpsr = memory.modes[status] | XPSR_THUMB
    if xpsr is None and memory.is_missing(status):
        raise Stop(memory.end_code, frame)
    if xpsr is None or not is_signed:
        return False
    for register, slot in slots.items():
        if slot in memory.words:
            registers[register] = memory.words[slot]
        else:
            registers.pop(register, None)
    sp += BASIC_FRAME_SIZE
    if not exc_return & FTYPE:
        is_all_secure = exc_return & SECURE and registers.get(REG_FPCCR, 0) & FPCCR_TS
        sp += FP_STATE_SIZE + (SECURE_FP_STATE_SIZE if is_all_secure else 0)
    registers[REG_SP] = sp + (4 if xpsr & XPSR_PADDED else 0) & walk.cpu.mask
    registers[REG_XPSR] = xpsr
    return True


def _is_credible(caller: Caller, exc_return: int) -> bool:
    """A guess is held to the Thumb bit. An outline drops that, so there it is held to its PC."""
    xpsr = caller.registers[REG_XPSR]
    is_whole = xpsr & XPSR_THUMB and REG_PC in caller.registers
    return bool(xpsr & XPSR_EXCEPTION) != bool(exc_return & THREAD) and bool(
        is_whole or caller.found_by < FoundBy.WILD_CALL
    )


def _lose_frame(caller: Caller, exc_return: int, frame: int) -> None:
    additional = STACKED_ADDITIONALLY if _has_additional_state(exc_return) else ()
    for register in (*STACKED, *additional):
        caller.registers.pop(register, None)
    if exc_return & THREAD:
        caller.registers[REG_XPSR] = XPSR_THUMB
    caller.registers |= {REG_SP: frame, REG_PC: 0}
    caller.found_by = FoundBy.LOST_FRAME


def _return_from_exception(walk: Walk, caller: Caller, exc_return: int) -> None:
    registers = caller.registers
    is_foreign = bool(exc_return & SECURE) != bool(exc_return & ES)
    if is_foreign:
        exc_return = _swap_banks(registers, exc_return)
    is_on_psp = not ~exc_return & (THREAD | SPSEL)
    frame = registers.get(REG_PSP if is_on_psp else REG_SP)
    if frame is None:
        raise Stop(stop.UNKNOWN_REGISTER)
    if is_on_psp:
        walk.handler_sp = registers.get(REG_SP, 0)
    caller.is_return_address = False
    if caller.found_by == FoundBy.TABLE:
        caller.found_by = FoundBy.TRAP_FRAME

    unpushed = _unpushed_at(walk, registers, frame)
    if unpushed is None and _unstack(walk, registers, exc_return, frame):
        if _is_credible(caller, exc_return):
            return
    elif is_foreign and not registers.get(REG_CFSR, 0) & (CFSR_STKOF | CFSR_MSTKERR):
        raise Stop(stop.SECURITY_BOUNDARY)
    if caller.found_by >= FoundBy.WILD_CALL:
        raise Stop(stop.TRAP_FRAME_READ, frame)
    _lose_frame(caller, exc_return, frame if unpushed is None else unpushed)


def hardware_return(walk: Walk, caller: Caller) -> None:
    """Does to the caller what a return to its PC does. That is nothing, if the PC is an address."""
    registers = caller.registers
    pc, is_in_thread_mode = registers[REG_PC], not registers.get(REG_XPSR, 1) & XPSR_EXCEPTION
    if walk.cpu.is_trap_return(pc) and not is_in_thread_mode:
        _return_from_exception(walk, caller, pc)
    elif pc | 1 == FNC_RETURN:
        raise Stop(stop.SECURITY_BOUNDARY)
    elif caller.found_by == FoundBy.TABLE:  # other methods have taken the Thumb bit off
        if pc == LR_AT_RESET and 0 <= walk.frame.stack.end - registers[REG_SP] <= RESET_SP_SLACK:
            raise Stop(stop.OUTERMOST)
        # Only a Secure gateway clears that bit, to mark a Non-secure caller.
        if not pc & 1 and walk.program.code_at(pc - 1):
            is_secure = REG_OTHER_MSP in registers
            raise Stop(stop.SECURITY_BOUNDARY if is_secure else stop.NOT_AFTER_CALL, pc)
