/* Generated from arch/aarch64/arch.toml by scripts/generate. */
/* clang-format off */
#ifndef UNSPOOL_MACHINE_H
#define UNSPOOL_MACHINE_H

#include "base/base.h"

#define UNSPOOL_ARCH_ELF_MACHINE 183u
#define UNSPOOL_ARCH_UNIT_SHIFT 2
#define UNSPOOL_ARCH_DIRECT_COLUMNS 35u
#define UNSPOOL_ARCH_LINK_REGISTER 30u

/* x19 x20 x21 x22 x23 x24 x25 x26 x27 x28 x29 x30 vg spsr */
#define UNSPOOL_ARCH_PRESERVED ((unspool_regmask)0x187ff80000)
/* spsr */
#define UNSPOOL_ARCH_MODE_REGISTERS ((unspool_regmask)0x1000000000)
/* esr far */
#define UNSPOOL_ARCH_CAUSE_REGISTERS ((unspool_regmask)0x30000000000)
/* x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 x14 x15 x16 x17 x18 x19 x20 x21 x22 x23 x24 x25
 * x26 x27 x28 x29 x30 sp pc spsr */
#define UNSPOOL_ARCH_DUMPED ((unspool_regmask)0x11ffffffff)
/* x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 x14 x15 x16 x17 x18 x19 x20 x21 x22 x23 x24 x25
 * x26 x27 x28 x29 */
#define UNSPOOL_ARCH_DATA_REGISTERS ((unspool_regmask)0x3fffffff)

/* Whether a walk on this architecture can end with `code`. */
#define UNSPOOL_ARCH_CAN_GIVE(code) ( \
    (code) != UNSPOOL_ERR_NATIVE_X64_32BIT_COMPAT_MODE && \
    (code) != UNSPOOL_ERR_SECURITY_BOUNDARY && \
    (code) != UNSPOOL_ERR_COMPAT_MODE)

/* The register that a DWARF column stands for, or UNSPOOL_NO_REGISTER. */
static inline unsigned unspool_arch_register(unspool_word column)
{
    if (column < UNSPOOL_ARCH_DIRECT_COLUMNS)
        return (unsigned)column;
    if (column == 46)
        return 35; /* vg */
    if (column == 254)
        return 37; /* sp_el0 */
    if (column == 255)
        return 36; /* spsr */
    return UNSPOOL_NO_REGISTER;
}

/* The smallest piece of an instruction, and how many of them the longest call has. */
typedef uint32_t __attribute__((may_alias)) unspool_code_unit;
#define UNSPOOL_ARCH_CALL_UNITS 1u

/* Whether the units before `end` could be a call instruction. */
static inline bool unspool_arch_ends_in_call(const unspool_code_unit *end)
{
    if ((end[-1] & 0xfc000000) == 0x94000000) /* BL */
        return true;
    if ((end[-1] & 0xfffffc1f) == 0xd63f0000) /* BLR */
        return true;
    if ((end[-1] & 0xfefff800) == 0xd63f0800) /* BLRAA, BLRAB, BLRAAZ, BLRABZ */
        return true;
    return false;
}

#endif
