/* Generated from arch/riscv/arch.toml by scripts/generate. */
/* clang-format off */
#ifndef UNSPOOL_MACHINE_H
#define UNSPOOL_MACHINE_H

#include "base/base.h"

#define UNSPOOL_ARCH_ELF_MACHINE 243u
#define UNSPOOL_ARCH_UNIT_SHIFT 1
#define UNSPOOL_ARCH_DIRECT_COLUMNS 32u
#define UNSPOOL_ARCH_LINK_REGISTER 1u

/* ra s0 s1 s2 s3 s4 s5 s6 s7 s8 s9 s10 s11 mstatus sstatus */
#define UNSPOOL_ARCH_PRESERVED ((unspool_regmask)0x60ffc0302)
/* mstatus sstatus */
#define UNSPOOL_ARCH_MODE_REGISTERS ((unspool_regmask)0x600000000)
/* cause tval */
#define UNSPOOL_ARCH_CAUSE_REGISTERS ((unspool_regmask)0x1800000000)
/* ra sp gp tp t0 t1 t2 s0 s1 a0 a1 a2 a3 a4 a5 a6 a7 s2 s3 s4 s5 s6 s7 s8 s9 s10 s11 t3 t4 t5 t6
 * pc mstatus sstatus */
#define UNSPOOL_ARCH_DUMPED ((unspool_regmask)0x7fffffffe)
/* gp tp t0 t1 t2 s0 s1 a0 a1 a2 a3 a4 a5 a6 a7 s2 s3 s4 s5 s6 s7 s8 s9 s10 s11 t3 t4 t5 t6 */
#define UNSPOOL_ARCH_DATA_REGISTERS ((unspool_regmask)0xfffffff8)

/* Whether a walk on this architecture can end with `code`. */
#define UNSPOOL_ARCH_CAN_GIVE(code) ( \
    (code) != UNSPOOL_ERR_NATIVE_AARCH64_32BIT_COMPAT_MODE && \
    (code) != UNSPOOL_ERR_NATIVE_X64_32BIT_COMPAT_MODE && \
    (code) != UNSPOOL_ERR_SECURITY_BOUNDARY)

/* The register that a DWARF column stands for, or UNSPOOL_NO_REGISTER. */
static inline unsigned unspool_arch_register(unspool_word column)
{
    if (column < UNSPOOL_ARCH_DIRECT_COLUMNS)
        return (unsigned)column;
    if (column == 64)
        return 32; /* pc */
    if (column == 4929)
        return 32; /* pc */
    if (column == 4417)
        return 32; /* pc */
    if (column == 4864)
        return 33; /* mstatus */
    if (column == 4352)
        return 34; /* sstatus */
    return UNSPOOL_NO_REGISTER;
}

/* The smallest piece of an instruction, and how many of them the longest call has. */
typedef uint16_t __attribute__((may_alias)) unspool_code_unit;
#define UNSPOOL_ARCH_CALL_UNITS 2u

/* Whether the units before `end` could be a call instruction. */
static inline bool unspool_arch_ends_in_call(const unspool_code_unit *end)
{
    if ((end[-2] & 0xdff) == 0xef) /* JAL */
        return true;
    if ((end[-2] & 0x7dff) == 0xe7) /* JALR */
        return true;
    if ((end[-1] & 0xf07f) == 0x9002 && (end[-1] & 0xf80) != 0x0) /* C.JALR */
        return true;
    if (sizeof(unspool_word) == 4 && (end[-1] & 0xe003) == 0x2001) /* C.JAL */
        return true;
#if defined(__riscv_zcmt) || !defined(__riscv_d)
    if ((end[-1] & 0xfc03) == 0xa002 && (end[-1] & 0x380) != 0x0) /* CM.JALT */
        return true;
#endif
    return false;
}

#endif
