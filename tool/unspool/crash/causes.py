"""A fault's cause in words, from the registers in a record. It mirrors arch/*/cause.c, since the
words would take a quarter of a small record, and a test holds the two together."""

from collections.abc import Callable, Mapping

Registers = Mapping[int, int]
Show = Callable[[int], str]


def _names(text: str) -> dict[int, str]:
    """From lines of "NUMBER NUMBER...: name"."""
    pairs = (line.strip().split(": ") for line in text.strip().splitlines())
    return {int(number, 0): name for numbers, name in pairs for number in numbers.split()}


_CLASSES = _names("""
    0x00: undefined instruction
    0x01: trapped WFI or WFE
    0x07: FP or SIMD is disabled
    0x0d: branch target exception
    0x0e: illegal execution state
    0x11 0x15: supervisor call
    0x12 0x16: hypervisor call
    0x13 0x17: secure monitor call
    0x18: trapped system register access
    0x19: SVE is disabled
    0x1c: pointer authentication failure
    0x20 0x21: instruction abort
    0x22: PC alignment fault
    0x24 0x25: data abort
    0x26: SP alignment fault
    0x28 0x2c: floating-point exception
    0x2f: SError, so the PC may be past the cause
    0x30 0x31 0x38 0x3c: breakpoint
    0x32 0x33: single step
    0x34 0x35: watchpoint
""")
_STATUSES = _names("""
    0 1 2 3: address size fault
    4 5 6 7: translation fault
    8 9 10 11: access flag fault
    12 13 14 15: permission fault
    0x10: external abort
    0x11: tag check fault
    0x18: parity or ECC error
    0x21: alignment fault
""")


def _aarch64(registers: Registers, show: Show) -> str | None:
    esr, far = registers.get(40), registers.get(41)
    if esr is None:
        return None
    text = name = _CLASSES.get(esr >> 26 & 0x3F, "exception")
    if far is not None and not esr & 1 << 10:
        if name in ("data abort", "watchpoint"):
            access = "write to" if esr & 1 << 6 else "read of"
            text += f": {'cache maintenance of' if esr & 1 << 8 else access} {show(far)}"
        elif name in ("instruction abort", "PC alignment fault"):
            text += f": fetch from {show(far)}"
    status = _STATUSES.get(esr & 0x3F) if name.endswith("abort") else None
    return f"{text} ({status + ', ' if status else ''}ESR {esr:#x})"


_VECTORS = _names("""
    0: divide error
    1: debug exception
    2: non-maskable interrupt
    3: breakpoint
    4: arithmetic overflow
    5: bound range exceeded
    6: invalid opcode
    7: FP or SIMD is disabled
    8: double fault
    10: invalid TSS
    11: segment not present
    12: stack-segment fault
    13: general protection fault
    14: page fault
    16 19: floating-point exception
    17: alignment check
    18: machine check
    21: control protection fault
""")


def _x86_64(registers: Registers, show: Show) -> str | None:
    pc, vector, cr2 = registers.get(16), registers.get(19), registers.get(21)
    if vector is None:
        return None
    error = registers.get(20) if vector in (8, 10, 11, 12, 13, 14, 17, 21, 29, 30) else None
    text = _VECTORS.get(vector, "exception" if vector < 32 else "interrupt")
    access, state = "CR2 is", ""
    if vector == 14 and error is not None:
        is_fetch = error & 16 or (not error & 2 and pc == cr2)
        access = "fetch from" if is_fetch else "write to" if error & 2 else "read of"
        permission = "not permitted, " if error & 1 else "not present, "
        state = "reserved bit set, " if error & 8 else permission
    if vector in (8, 14) and cr2 is not None:
        text += f": {access} {show(cr2)}"
    code = "" if error is None else f", error code {error:#x}"
    return f"{text} ({state}vector {vector & 0xFFFFFFFF}{code})"


_EXCEPTIONS = _names("""
    0: fault
    2: NMI
    3: hard fault
    4: memory management fault
    5: bus fault
    6: usage fault
    7: secure fault
""")
_CFSR_BITS = _names("""
    0: fetch forbidden by the MPU
    1: access forbidden by the MPU
    3: MPU fault on unstacking
    4: MPU fault on stacking
    5: MPU fault on lazy FP stacking
    8: bus error on fetch
    9: bus error
    10: imprecise bus error, so the PC is only near the cause
    11: bus error on unstacking
    12: bus error on stacking
    13: bus error on lazy FP stacking
    16: undefined instruction
    17: jump to an address without the Thumb bit
    18: invalid EXC_RETURN
    19: the FPU or a coprocessor is disabled
    20: stack limit reached
    24: unaligned access
    25: division by zero
""")
_HFSR_BITS = _names("""
    1: bus error on reading the vector table
    31: breakpoint with no debugger
    30: escalated
""")


def _cortex_m(registers: Registers, show: Show) -> str | None:
    cfsr, hfsr = registers.get(22, 0), registers.get(23, 0)
    is_at_entry = registers.get(15, 0) & 0xFFFFFF82 == 0xFFFFFF80
    if not is_at_entry and 22 not in registers:
        return None
    number = registers.get(16, 0) & 0x1FF if is_at_entry else 0
    other = f"exception {number}" if number < 16 else f"interrupt {number - 16}"
    # MMFAR and BFAR, by the bit that each belongs to. The bit six above says that it is valid.
    places = {
        bit: f" at {show(registers[register])}"
        for bit, register in ((1, 24), (9, 25))
        if cfsr >> bit + 6 & 1 and register in registers
    }
    causes = [name + places.get(bit, "") for bit, name in _CFSR_BITS.items() if cfsr >> bit & 1]
    causes += [name for bit, name in _HFSR_BITS.items() if hfsr >> bit & 1]
    text = _EXCEPTIONS.get(number, other) + (": " if causes else "") + "; ".join(causes)
    return f"{text} (CFSR {cfsr:#x})" if 22 in registers else text


_TRAPS = _names("""
    0 4 6: misaligned address
    1 5 7: access fault
    2: illegal instruction
    3: breakpoint
    8 9 10 11: environment call
    12 13 15: page fault
    18: software check
    19: hardware error
""")
_ACCESSES = _names("""
    0 1 12: fetch from
    4 5 13: read of
    6 7 15: write to
""")


def _riscv(registers: Registers, show: Show, bits: int) -> str | None:
    cause, value = registers.get(35), registers.get(36)
    if cause is None:
        return None
    code = cause & 0xFFF
    text = _TRAPS.get(code, "exception")
    if cause >> bits - 1:
        text = f"interrupt {code}"
    elif value is not None and code in _ACCESSES:
        text += f": {_ACCESSES[code]} {show(value)}" + (
            "" if value else " or an unreported address"
        )
    elif value and code == 2:
        text += f": {value:#x}"
    return f"{text} (cause {cause:#x})"


def describe(machine: str, registers: Registers, show: Show) -> str | None:
    if machine.startswith("riscv"):
        return _riscv(registers, show, int(machine.removeprefix("riscv")))
    return {"aarch64": _aarch64, "x86_64": _x86_64, "cortex-m": _cortex_m}[machine](registers, show)


# What a cause can start with, besides "exception" and "interrupt".
NAMES = {name for names in (_CLASSES, _VECTORS, _EXCEPTIONS, _TRAPS) for name in names.values()}
