/* Generated from arch/cortex_m/arch.toml by scripts/generate. */
/* clang-format off */
#ifndef UNSPOOL_MACHINE_H
#define UNSPOOL_MACHINE_H

#include "base/base.h"

#define UNSPOOL_ARCH_ELF_MACHINE 40u
#define UNSPOOL_ARCH_UNIT_SHIFT 1
#define UNSPOOL_ARCH_DIRECT_COLUMNS 16u
#define UNSPOOL_ARCH_LINK_REGISTER 14u

/* r4 r5 r6 r7 r8 r9 r10 r11 lr xpsr psp fpccr other_msp other_psp other_control */
#define UNSPOOL_ARCH_PRESERVED ((unspool_regmask)0x3f4ff0)
/* xpsr psp fpccr other_msp other_psp other_control */
#define UNSPOOL_ARCH_MODE_REGISTERS ((unspool_regmask)0x3f0000)
/* pc xpsr cfsr hfsr mmfar bfar sfsr sfar */
#define UNSPOOL_ARCH_CAUSE_REGISTERS ((unspool_regmask)0x1bc18000)
/* r0 r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 r11 r12 sp lr pc xpsr psp */
#define UNSPOOL_ARCH_DUMPED ((unspool_regmask)0x3ffff)
/* r0 r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 r11 r12 */
#define UNSPOOL_ARCH_DATA_REGISTERS ((unspool_regmask)0x1fff)

/* Whether a walk on this architecture can end with `code`. */
#define UNSPOOL_ARCH_CAN_GIVE(code) ( \
    (code) != UNSPOOL_ERR_NATIVE_UNEXPECTED_KERNEL_ADDRESS && \
    (code) != UNSPOOL_ERR_NATIVE_AARCH64_32BIT_COMPAT_MODE && \
    (code) != UNSPOOL_ERR_NATIVE_X64_32BIT_COMPAT_MODE && \
    (code) != UNSPOOL_ERR_COMPAT_MODE)

/* The register that a DWARF column stands for, or UNSPOOL_NO_REGISTER. */
static inline unsigned unspool_arch_register(unspool_word column)
{
    if (column < UNSPOOL_ARCH_DIRECT_COLUMNS)
        return (unsigned)column;
    return UNSPOOL_NO_REGISTER;
}

/* The smallest piece of an instruction, and how many of them the longest call has. */
typedef uint16_t __attribute__((may_alias)) unspool_code_unit;
#define UNSPOOL_ARCH_CALL_UNITS 2u

/* Whether the units before `end` could be a call instruction. */
static inline bool unspool_arch_ends_in_call(const unspool_code_unit *end)
{
    if ((end[-2] & 0xf800) == 0xf000 && (end[-1] & 0xd000) == 0xd000) /* BL */
        return true;
    if ((end[-1] & 0xff83) == 0x4780) /* BLX, BLXNS */
        return true;
    return false;
}

#endif
