/* RISC-V's part of base/arch.h that every step needs. */
#ifndef UNSPOOL_ARCH_INLINE_H
#define UNSPOOL_ARCH_INLINE_H

#include "base/row.h"

/* The frame pointer is the CFA, and the record is just below it. */
#define UNSPOOL_ARCH_RECORD_FP (-(2 * UNSPOOL_WORD_SIZE))
#define UNSPOOL_ARCH_RECORD_RA (-UNSPOOL_WORD_SIZE)
#define UNSPOOL_ARCH_LONGEST_PUSH 112u /* CM.PUSH */
#ifdef __riscv_32e
#define UNSPOOL_ARCH_STACK_ALIGN ((unspool_word)4)
#else
#define UNSPOOL_ARCH_STACK_ALIGN ((unspool_word)16)
#endif
#if defined(__riscv) && !defined(__riscv_div)
#define UNSPOOL_ARCH_CAN_DIVIDE 0
#else
#define UNSPOOL_ARCH_CAN_DIVIDE 1
#endif
#define UNSPOOL_ARCH_CHECKS_STACK
#define UNSPOOL_ARCH_HAS_ROW_ERRATA
#define UNSPOOL_ARCH_HAS_DECODER 1
#define UNSPOOL_ARCH_HELPER_LINK ((unsigned)RISCV_T0)
/* t0 to t6, and a4 to a7. A function that throws exceptions saves a0 to a3. */
#define UNSPOOL_ARCH_SAVED_ONLY_BY_HANDLERS ((unspool_regmask)0xf003c0e0)

enum {
    RISCV_T0 = 5, /* the link register of the save helpers, and of outlined ones */
    RISCV_T1 = 6,
};

#define MSTATUS_MPP (3u << 11)
#define SSTATUS_SPP (1u << 8)

#define CAUSE_INTERRUPT ((unspool_word)1 << (UNSPOOL_WORD_BITS - 1))
/* A CLIC keeps other things in the bits between. */
#define CAUSE_CODE(cause) ((uint32_t)((cause) & 0xfff))

/* Sets of exception codes. */
#define CAUSE_FETCHES (1u << 0 | 1u << 1 | 1u << 12)
#define CAUSE_READS (1u << 4 | 1u << 5 | 1u << 13)
#define CAUSE_WRITES (1u << 6 | 1u << 7 | 1u << 15)

static inline bool unspool_is_cause_among(unspool_word cause, uint32_t codes)
{
    return !(cause & CAUSE_INTERRUPT) && CAUSE_CODE(cause) < 32 && codes >> CAUSE_CODE(cause) & 1;
}

static inline bool unspool_arch_lacks_room(const unspool_regs *regs)
{
    return unspool_value_or_zero(regs, UNSPOOL_REG_CAUSE) & CAUSE_INTERRUPT;
}

static inline unsigned unspool_arch_lowest(unspool_regmask set)
{
    return unspool_count_trailing_zeros(set);
}

static inline unspool_word unspool_arch_code_address(const unspool_config *config,
                                                     unspool_word saved)
{
    (void)config;
    return saved;
}

#define STATUS_UXL_BITS ((unspool_word)(3ull << 32)) /* RV32 has none */
#define STATUS_RESERVED 0x15u
#define UNSPOOL_ARCH_MODE_BITS (MSTATUS_MPP | SSTATUS_SPP | STATUS_UXL_BITS)

static inline bool unspool_arch_could_be_status(unspool_word word)
{
    return !(word & STATUS_RESERVED);
}

static inline bool unspool_arch_is_unprivileged(const unspool_regs *regs)
{
    if (unspool_has(regs->known, UNSPOOL_REG_MSTATUS))
        return !(regs->value[UNSPOOL_REG_MSTATUS] & MSTATUS_MPP);
    return unspool_has(regs->known, UNSPOOL_REG_SSTATUS) &&
           !(regs->value[UNSPOOL_REG_SSTATUS] & SSTATUS_SPP);
}

UNSPOOL_INTERNAL unspool_word unspool_arch_mend_row(unspool_walk *walk, unspool_row *row,
                                                    unspool_word cfa);

#include "arch_atomic.h"
#include "arch_call_on_stack.h"

#endif
