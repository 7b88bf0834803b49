"""A fault's cause, from the registers in a record or from its line in a report.

A record holds no words, since they would take a quarter of a small one. So the choice of phrases
here mirrors arch/*/cause_text.c, and a test holds the two together."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from unspool.crash.model import Cause
from unspool.crash.wording import any_of, pattern, say
from unspool.generated import aarch64, cortex_m, riscv, x86_64
from unspool.machines import Machine
from unspool.spec import Choice

Registers = Mapping[int, int]
Said = tuple[str, int | None]  # a phrase, and the value for its placeholder


def _aarch64(registers: Registers, _: Machine) -> Iterator[Said]:
    esr, far = registers.get(aarch64.REG_ESR), registers.get(aarch64.REG_FAR)
    if esr is None:
        return
    kind = esr >> 26 & 0x3F
    is_fetch_abort, is_data_abort = kind in (0x20, 0x21), kind in (0x24, 0x25)
    yield aarch64.EXCEPTION_CLASS.of(kind), None
    if far is not None and not esr & 1 << 10:
        if is_data_abort or kind in (0x34, 0x35):  # or a watchpoint
            access = aarch64.WRITE_TO if esr & 1 << 6 else aarch64.READ_OF
            yield aarch64.MAINTENANCE_OF if esr & 1 << 8 else access, far
        elif is_fetch_abort or kind == 0x22:  # or a misaligned PC
            yield aarch64.FETCH_FROM, far
    yield aarch64.DETAILS, None
    if is_fetch_abort or is_data_abort:
        yield aarch64.ABORT_STATUS.of(esr & 0x3F), None
    yield aarch64.SYNDROME, esr


def _x86_64(registers: Registers, _: Machine) -> Iterator[Said]:
    vector, cr2 = registers.get(x86_64.REG_VECTOR), registers.get(x86_64.REG_CR2)
    if vector is None:
        return
    has_code = vector in (8, 10, 11, 12, 13, 14, 17, 21, 29, 30)
    error = registers.get(x86_64.REG_ERROR_CODE) if has_code else None
    access, state = x86_64.CR2_IS, ""
    if vector == 14 and error is not None:
        is_fetch = error & 16 or (not error & 2 and registers.get(x86_64.REG_PC) == cr2)
        access = x86_64.FETCH_FROM if is_fetch else x86_64.WRITE_TO if error & 2 else x86_64.READ_OF
        permission = x86_64.NOT_PERMITTED if error & 1 else x86_64.NOT_PRESENT
        state = x86_64.RESERVED_BIT if error & 8 else permission
    yield x86_64.EXCEPTION.of(vector) if vector < 32 else x86_64.INTERRUPT, None
    if vector in (8, 14) and cr2 is not None:
        yield access, cr2
    yield from ((x86_64.DETAILS, None), (state, None), (x86_64.VECTOR, vector & 0xFFFFFFFF))
    if error is not None:
        yield x86_64.ERROR_CODE, error
    yield x86_64.DETAILS_END, None


# The reasons that are not bits of CFSR, each with its bit of HFSR.
_HFSR_BITS = {26: 1, 27: 31, 28: 30}
# By the bit of CFSR that each belongs to. The bit six above says that it is valid.
_FAULT_ADDRESSES = {1: cortex_m.REG_MMFAR, 9: cortex_m.REG_BFAR}
_SFARVALID = 1 << 6
_SFSR_BITS_WITH_ADDRESS = (3, 5)  # AUVIOL and LSPERR


def _cortex_m(registers: Registers, _: Machine) -> Iterator[Said]:
    cfsr, hfsr = registers.get(cortex_m.REG_CFSR, 0), registers.get(cortex_m.REG_HFSR, 0)
    has_status = cortex_m.REG_CFSR in registers
    is_at_entry = registers.get(cortex_m.REG_PC, 0) & 0xFFFFFF82 == 0xFFFFFF80
    if not is_at_entry and not has_status:
        return
    number = registers.get(cortex_m.REG_XPSR, 0) & 0x1FF if is_at_entry else 0
    yield (
        (cortex_m.EXCEPTION.of(number), number)
        if number < 16
        else (cortex_m.INTERRUPT, number - 16)
    )

    sfsr = registers.get(cortex_m.REG_SFSR, 0)
    sfar = registers.get(cortex_m.REG_SFAR) if sfsr & _SFARVALID else None
    reasons: list[tuple[str, int | None]] = [
        (phrase, sfar if bit in _SFSR_BITS_WITH_ADDRESS else None)
        for bit, phrase in cortex_m.SECURITY_REASON.phrases.items()
        if sfsr >> bit & 1
    ]
    for bit, phrase in cortex_m.REASON.phrases.items():
        if (hfsr >> _HFSR_BITS[bit] if bit in _HFSR_BITS else cfsr >> bit) & 1:
            is_valid = bit in _FAULT_ADDRESSES and cfsr >> bit + 6 & 1
            reasons.append((phrase, registers.get(_FAULT_ADDRESSES[bit]) if is_valid else None))
    for index, (phrase, address) in enumerate(reasons):
        yield cortex_m.NEXT_REASON if index else cortex_m.FIRST_REASON, None
        yield phrase, None
        if address is not None:
            yield cortex_m.AT_ADDRESS, address
    if has_status:
        yield cortex_m.STATUS, cfsr
    if sfsr:
        yield cortex_m.SECURITY_STATUS, sfsr


def _riscv(registers: Registers, machine: Machine) -> Iterator[Said]:
    cause, value = registers.get(riscv.REG_CAUSE), registers.get(riscv.REG_TVAL)
    if cause is None:
        return
    code, is_interrupt = cause & 0xFFF, cause >> 8 * machine.word_size - 1
    yield riscv.INTERRUPT if is_interrupt else riscv.EXCEPTION.of(code), code
    if not is_interrupt and value is not None and riscv.ACCESS.of(code):
        yield riscv.ACCESS.of(code), value
        yield "" if value else riscv.UNREPORTED, None
    elif not is_interrupt and value and code == 2:
        yield riscv.INSTRUCTION, value
    yield riscv.CAUSE_REGISTER, cause


_DESCRIBERS = {
    aarch64.ARCH.elf_machine: _aarch64,
    x86_64.ARCH.elf_machine: _x86_64,
    cortex_m.ARCH.elf_machine: _cortex_m,
    riscv.ARCH.elf_machine: _riscv,
}
_PHRASES = {p for arch in (aarch64, x86_64, cortex_m, riscv) for p in arch.EVERY_PHRASE}
# Status bits follow one of these.
_STATUS = {aarch64.DETAILS, x86_64.DETAILS, riscv.CAUSE_REGISTER}
_STATUS |= {cortex_m.STATUS, cortex_m.SECURITY_STATUS}
# For each phrase that gives an address or an instruction, what is left without that.
_GENERAL = {
    phrase: re.sub(r"(?: \w+|:) 0x\{\w+\}$", "", phrase)
    for phrase in _PHRASES - _STATUS
    if " 0x{" in phrase
} | {riscv.UNREPORTED: ""}
# How a function that reports a failure may end: an undefined instruction, a breakpoint or a call.
_DELIBERATE = {
    *map(aarch64.EXCEPTION_CLASS.of, (0x00, 0x11, 0x12, 0x13, 0x30)),
    *map(x86_64.EXCEPTION.of, (3, 6)),
    *map(riscv.EXCEPTION.of, (2, 3, 8)),
    *(cortex_m.REASON.of(16), cortex_m.REASON.of(27)),
}
_BARE_HARD_FAULT = [cortex_m.EXCEPTION.of(3)]  # which is all that ARMv6-M ever says


def _cause(pieces: Iterable[tuple[str, str]]) -> Cause:
    """From each phrase with its text."""
    said = [(phrase, text) for phrase, text in pieces if text]
    if not said:
        return Cause()
    phrases = [phrase for phrase, _ in said]
    status = next((i for i, phrase in enumerate(phrases) if phrase in _STATUS), len(said))
    return Cause(
        text="".join(text for _, text in said),
        summary="".join(_GENERAL.get(phrase, text) for phrase, text in said[:status]),
        may_be_deliberate=phrases == _BARE_HARD_FAULT or not _DELIBERATE.isdisjoint(phrases),
    )


def from_registers(machine: Machine, registers: Registers) -> Cause:
    said = _DESCRIBERS[machine.elf_machine](registers, machine)
    return _cause((phrase, say(phrase, value, machine.word_size)) for phrase, value in said)


@cache
def _tokens() -> tuple[list[str], re.Pattern[str]]:
    phrases = sorted(_PHRASES, key=lambda phrase: (-len(phrase), phrase))
    return [*phrases, ""], re.compile("|".join(f"({pattern(p)})" for p in phrases) + "|(.)")


def from_report(text: str) -> Cause:
    """Words that this release does not know are kept."""
    phrases, token = _tokens()
    return _cause((phrases[(m.lastindex or 0) - 1], m[0]) for m in token.finditer(text))


def _all_of(*choices: Choice) -> list[str]:
    return [phrase for choice in choices for phrase in (*choice.phrases.values(), choice.other)]


# A regular expression for what a cause starts with.
NAME_PATTERN = any_of(
    *_all_of(aarch64.EXCEPTION_CLASS, x86_64.EXCEPTION, cortex_m.EXCEPTION, riscv.EXCEPTION),
    *(x86_64.INTERRUPT, cortex_m.INTERRUPT, riscv.INTERRUPT),
)
# And for what follows that on a Cortex-M whose status register is not known.
_BEFORE_REASON = any_of(cortex_m.FIRST_REASON, cortex_m.NEXT_REASON)
_REASON = any_of(*cortex_m.REASON.phrases.values(), *cortex_m.SECURITY_REASON.phrases.values())
REASONS_PATTERN = f"(?:{_BEFORE_REASON}{_REASON}(?:{pattern(cortex_m.AT_ADDRESS)})?)*"
