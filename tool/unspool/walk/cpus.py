"""What a walk needs of each architecture, as in arch/*/arch_inline.h, mode.c and cause.c."""

from collections.abc import Collection

from unspool.generated import aarch64, cortex_m, riscv, x86_64
from unspool.machines import Machine
from unspool.walk import stop
from unspool.walk.stop import Stop

Registers = dict[int, int]  # those that are known


def _foreign(code: str, pc: int | None, sp: int | None) -> Stop:
    """For 32-bit code on a 64-bit CPU."""
    if pc is None:
        return Stop(code, detail=stop.Detail.PC_DROPPED)
    return Stop(code, pc & 0xFFFFFFFF, sp=None if sp is None else sp & 0xFFFFFFFF)


class Cpu:
    """`settings` are the bytes of the configuration's `arch` member."""

    longest_push = 128  # how far below SP a store that makes a frame can reach
    status: tuple[int, ...]  # the registers of which an outline keeps only the mode
    has_hardware_return = False

    def __init__(self, machine: Machine, settings: bytes) -> None:
        self.machine, self.settings = machine, settings.ljust(8, b"\0")
        self.word_size, self.mask = machine.word_size, machine.word_mask
        self.pc, self.sp, self.fp = machine.pc, machine.sp, machine.fp
        self.link, self.code_bit = machine.arch.link_register, machine.code_bit
        self.mode = frozenset(machine.arch.mode)
        self.preserved = machine.callee_saved | self.mode  # by a call
        self.ordinary = self.preserved | {self.pc, self.sp}  # all that a plain caller has
        self.stack_align = machine.word_size  # at a call
        # From the frame pointer to the saved one, and to the return address.
        self.record_fp, self.record_ra = 0, machine.word_size

    def begin(self, registers: Registers) -> bool:
        """Completes a fault's registers, and says whether its PC is a return address."""
        return False

    def code_address(self, saved: int) -> int:
        """Of a saved return address, with no row to go by."""
        return saved

    def is_trap_return(self, saved: int) -> bool:
        return False

    def is_unprivileged(self, registers: Registers) -> bool:
        return False

    def check_mode(self, registers: Registers) -> None:
        """Stops at a context that cannot be walked."""

    def fault_address(self, registers: Registers) -> int | None:
        raise NotImplementedError

    def lacks_room(self, registers: Registers) -> bool:
        """Whether any fault address is where unspool_check_stack found an interrupt no room."""
        return False

    def may_have_run_away(self, registers: Registers, sp: int) -> bool:
        """Whether a frame lost at `sp` could not be pushed, on the stack that handlers use too."""
        return False

    def select_sp(
        self, registers: Registers, dropped: Collection[int], frame_end: int, handler: Registers
    ) -> None:
        """Once a trap frame is read. `dropped` are the registers whose slots gave no value."""
        if self.sp not in dropped:
            registers.setdefault(self.sp, frame_end)

    def select_banked_sp(self, registers: Registers, ruled: Collection[int]) -> None:
        """Once a row's rules are applied, to the registers in `ruled`."""


class AArch64(Cpu):
    longest_push = 512
    status = (aarch64.REG_SPSR,)
    _OWN_SP, _AARCH32 = 0x01, 0x10  # bits of SPSR
    # By mode, the X register that holds an AArch32 context's SP.
    _BANKED_SP = ((1, 29), (2, 17), (3, 19), (7, 21), (10, 15), (11, 23))

    def __init__(self, machine: Machine, settings: bytes) -> None:
        super().__init__(machine, settings)
        self.stack_align = 16
        self.preserved |= {aarch64.REG_VG}
        self.ordinary |= self.preserved
        self.address_bits, self._vector_granule = self.settings[:2]

    def begin(self, registers: Registers) -> bool:
        if self._vector_granule:
            registers.setdefault(aarch64.REG_VG, self._vector_granule)
        return registers.get(aarch64.REG_ESR, 0) >> 26 & 0x3F in (0x15, 0x16)  # SVC and HVC

    def stripped(self, saved: int, bits: int) -> int:
        signature = self.mask >> bits << bits
        return saved | signature if saved >> 55 & 1 else saved & ~signature

    def code_address(self, saved: int) -> int:
        return self.stripped(saved, self.address_bits if 0 < self.address_bits <= 55 else 48)

    def is_unprivileged(self, registers: Registers) -> bool:
        return aarch64.REG_SPSR in registers and registers[aarch64.REG_SPSR] >> 2 & 3 == 0

    def check_mode(self, registers: Registers) -> None:
        spsr = registers.get(aarch64.REG_SPSR, 0)
        if spsr & self._AARCH32:
            sp = registers.get(dict(self._BANKED_SP).get(spsr & 15, 13))
            raise _foreign(stop.AARCH32, registers.get(self.pc), sp)

    def fault_address(self, registers: Registers) -> int | None:
        esr = registers.get(aarch64.REG_ESR, 0)
        is_access = esr >> 26 & 0x3E in (0x24, 0x34)  # a data abort or a watchpoint
        is_access |= self.lacks_room(registers)
        return registers.get(aarch64.REG_FAR) if is_access and not esr & 1 << 10 else None

    def select_sp(
        self, registers: Registers, dropped: Collection[int], frame_end: int, handler: Registers
    ) -> None:
        spsr = registers.get(aarch64.REG_SPSR)
        if spsr is not None:
            level = spsr >> 2 & 3 if spsr & self._OWN_SP else 0
            banked = aarch64.REG_SP_EL0 + level
            if level < 3 and banked in dropped:
                registers.pop(self.sp, None)
                return
            if level < 3 and banked in registers:
                registers[self.sp] = registers[banked]
            # The frame's end is the interrupted SP only if the trap did not change stack pointers.
            if not spsr & self._OWN_SP or handler.get(aarch64.REG_SPSR, spsr) >> 2 & 3 != level:
                return
        super().select_sp(registers, dropped, frame_end, handler)

    def lacks_room(self, registers: Registers) -> bool:
        return aarch64.REG_ESR not in registers

    def select_banked_sp(self, registers: Registers, ruled: Collection[int]) -> None:
        spsr = registers.get(aarch64.REG_SPSR, self._OWN_SP)
        if aarch64.REG_SP_EL0 in ruled and not spsr & self._OWN_SP:
            registers.pop(self.sp, None)
            if aarch64.REG_SP_EL0 in registers:
                registers[self.sp] = registers[aarch64.REG_SP_EL0]


class X86(Cpu):
    status = (x86_64.REG_CS,)

    def begin(self, registers: Registers) -> bool:
        return registers.get(x86_64.REG_VECTOR) in (3, 4)  # INT3 and INTO

    def is_unprivileged(self, registers: Registers) -> bool:
        return registers.get(x86_64.REG_CS, 0) & 3 == 3

    def check_mode(self, registers: Registers) -> None:
        cs = registers.get(x86_64.REG_CS)
        for at in range(0, 8, 2) if cs is not None else ():
            selector = int.from_bytes(self.settings[at : at + 2], "little")
            if selector and cs is not None and (selector ^ cs) & 0xFFFF <= 3:
                raise _foreign(stop.X86_32, registers.get(self.pc), registers.get(self.sp))

    def fault_address(self, registers: Registers) -> int | None:
        has_address = registers.get(x86_64.REG_VECTOR) in (8, 14)  # a double or a page fault
        return registers.get(x86_64.REG_CR2) if has_address else None


class RiscV(Cpu):
    longest_push = 112
    status = (riscv.REG_MSTATUS, riscv.REG_SSTATUS)
    _MPP, _SPP = 3 << 11, 1 << 8

    def __init__(self, machine: Machine, settings: bytes, is_embedded: bool) -> None:
        super().__init__(machine, settings)
        self.stack_align = 4 if is_embedded else 16
        self.record_fp, self.record_ra = -2 * self.word_size, -self.word_size

    def is_unprivileged(self, registers: Registers) -> bool:
        if riscv.REG_MSTATUS in registers:
            return not registers[riscv.REG_MSTATUS] & self._MPP
        return not registers.get(riscv.REG_SSTATUS, self._SPP) & self._SPP

    def check_mode(self, registers: Registers) -> None:
        status = registers.get(riscv.REG_MSTATUS, registers.get(riscv.REG_SSTATUS, 0))
        if status >> 32 & 3 == 1 and self.is_unprivileged(registers):  # UXL says 32 bits
            raise _foreign(stop.COMPAT_MODE, registers.get(self.pc), registers.get(self.sp))

    def fault_address(self, registers: Registers) -> int | None:
        cause = registers.get(riscv.REG_CAUSE, 0)
        is_access = self.lacks_room(registers) or cause & 0xFFF in (4, 5, 6, 7, 13, 15)
        return (is_access and registers.get(riscv.REG_TVAL)) or None  # zero may stand for any

    def lacks_room(self, registers: Registers) -> bool:
        return registers.get(riscv.REG_CAUSE, 0) > self.mask >> 1


BASIC_FRAME_SIZE = 32
XPSR_PADDED = 1 << 9
CFSR_MSTKERR, CFSR_STKERR, CFSR_STKOF = 1 << 4, 1 << 12, 1 << 20
CFSR_MMARVALID, CFSR_BFARVALID, SFSR_SFARVALID = 1 << 7, 1 << 15, 1 << 6
FIRST_SPECIAL_RETURN = 0xFE000000


class CortexM(Cpu):
    status = (cortex_m.REG_XPSR,)
    has_hardware_return = True

    def __init__(self, machine: Machine, settings: bytes, may_be_armv8m: bool) -> None:
        super().__init__(machine, settings)
        self.may_be_armv8m = may_be_armv8m

    def begin(self, registers: Registers) -> bool:
        return registers.get(self.pc, 0) >= 0xFFFFFF80  # EXC_RETURN

    def code_address(self, saved: int) -> int:
        return saved & ~1 if saved < FIRST_SPECIAL_RETURN else saved

    def is_trap_return(self, saved: int) -> bool:
        if self.may_be_armv8m:
            return saved & 0xFFFFFF82 == 0xFFFFFF80
        return saved & 0xFFFFFFE3 == 0xFFFFFFE1 and saved & 0xC != 4

    def fault_address(self, registers: Registers) -> int | None:
        cfsr = registers.get(cortex_m.REG_CFSR, 0)
        if cfsr & CFSR_STKOF and cortex_m.REG_SPLIM in registers:
            return registers[cortex_m.REG_SPLIM] - 4 & self.mask
        if registers.get(cortex_m.REG_SFSR, 0) & SFSR_SFARVALID:
            return registers.get(cortex_m.REG_SFAR)
        if cfsr & (CFSR_MMARVALID | CFSR_BFARVALID):
            return registers.get(cortex_m.REG_MMFAR if cfsr & CFSR_MMARVALID else cortex_m.REG_BFAR)
        return registers.get(self.sp) if cfsr & (CFSR_MSTKERR | CFSR_STKERR) else None

    def may_have_run_away(self, registers: Registers, sp: int) -> bool:
        """With no CFSR, an outline lacks only a frame that could not be read."""
        failures = CFSR_MSTKERR | CFSR_STKERR | CFSR_STKOF
        is_main = registers.get(cortex_m.REG_PSP, 0) - sp & self.mask > BASIC_FRAME_SIZE
        return is_main and bool(registers.get(cortex_m.REG_CFSR, failures) & failures)

    def select_sp(
        self, registers: Registers, dropped: Collection[int], frame_end: int, handler: Registers
    ) -> None:
        pad = 4 if registers.get(cortex_m.REG_XPSR, 0) & XPSR_PADDED else 0
        super().select_sp(registers, dropped, frame_end + pad, handler)
