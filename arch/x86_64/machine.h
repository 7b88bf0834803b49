/* Generated from arch/x86_64/arch.toml by scripts/generate. */
/* clang-format off */
#ifndef UNSPOOL_MACHINE_H
#define UNSPOOL_MACHINE_H

#include "base/base.h"

#define UNSPOOL_ARCH_ELF_MACHINE 62u
#define UNSPOOL_ARCH_UNIT_SHIFT 0
#define UNSPOOL_ARCH_DIRECT_COLUMNS 17u
#define UNSPOOL_ARCH_LINK_REGISTER UNSPOOL_NO_REGISTER

/* rbx rbp r12 r13 r14 r15 cs */
#define UNSPOOL_ARCH_PRESERVED ((unspool_regmask)0x2f048)
/* cs */
#define UNSPOOL_ARCH_MODE_REGISTERS ((unspool_regmask)0x20000)
/* rip vector error_code cr2 */
#define UNSPOOL_ARCH_CAUSE_REGISTERS ((unspool_regmask)0x390000)
/* rax rdx rcx rbx rsi rdi rbp rsp r8 r9 r10 r11 r12 r13 r14 r15 rip cs rflags */
#define UNSPOOL_ARCH_DUMPED ((unspool_regmask)0x7ffff)
/* rax rdx rcx rbx rsi rdi rbp r8 r9 r10 r11 r12 r13 r14 r15 */
#define UNSPOOL_ARCH_DATA_REGISTERS ((unspool_regmask)0xff7f)

/* Whether a walk on this architecture can end with `code`. */
#define UNSPOOL_ARCH_CAN_GIVE(code) ( \
    (code) != UNSPOOL_ERR_NATIVE_LR_UNWINDING_MID_TRACE && \
    (code) != UNSPOOL_ERR_NATIVE_AARCH64_32BIT_COMPAT_MODE && \
    (code) != UNSPOOL_ERR_SECURITY_BOUNDARY && \
    (code) != UNSPOOL_ERR_COMPAT_MODE && \
    (code) != UNSPOOL_ERR_DOUBTFUL_ROW)

/* The register that a DWARF column stands for, or UNSPOOL_NO_REGISTER. */
static inline unsigned unspool_arch_register(unspool_word column)
{
    if (column < UNSPOOL_ARCH_DIRECT_COLUMNS)
        return (unsigned)column;
    if (column == 51)
        return 17; /* cs */
    return UNSPOOL_NO_REGISTER;
}

/* The smallest piece of an instruction, and how many of them the longest call has. */
typedef uint8_t __attribute__((may_alias)) unspool_code_unit;
#define UNSPOOL_ARCH_CALL_UNITS 7u

static inline bool unspool_ends_in_rarer_call(const unspool_code_unit *end)
{
    if (end[-2] == 0xff && (end[-1] & 0xf8) == 0xd0) /* call reg */
        return true;
    if (end[-2] == 0xff && (end[-1] & 0xf8) == 0x10 && (end[-1] & 0x6) != 0x4) /* call [reg] */
        return true;
    if (end[-3] == 0xff && end[-2] == 0x14 && (end[-1] & 0x7) != 0x5) /* call [sib] */
        return true;
    if (end[-3] == 0xff && (end[-2] & 0xf8) == 0x50 && (end[-2] & 0x7) != 0x4) /* call [reg + disp8] */
        return true;
    if (end[-4] == 0xff && end[-3] == 0x54) /* call [sib + disp8] */
        return true;
    if (end[-6] == 0xff && end[-5] == 0x15) /* call [rip + disp32] */
        return true;
    if (end[-6] == 0xff && (end[-5] & 0xf8) == 0x90 && (end[-5] & 0x7) != 0x4) /* call [reg + disp32] */
        return true;
    if (end[-7] == 0xff && end[-6] == 0x94) /* call [sib + disp32] */
        return true;
    if (end[-7] == 0xff && end[-6] == 0x14 && (end[-5] & 0x7) == 0x5) /* call [index + disp32] */
        return true;
    return false;
}

/* Whether the units before `end` could be a call instruction. */
static UNSPOOL_ALWAYS_INLINE bool unspool_arch_ends_in_call(const unspool_code_unit *end)
{
    if (end[-5] == 0xe8) /* call rel32 */
        return true;
    return unspool_ends_in_rarer_call(end);
}

#endif
