/* x86_64's part of base/arch.h that every step needs. */
#ifndef UNSPOOL_ARCH_INLINE_H
#define UNSPOOL_ARCH_INLINE_H

#include "base/row.h"

#define UNSPOOL_ARCH_RECORD_FP ((unspool_word)0)
#define UNSPOOL_ARCH_RECORD_RA ((unspool_word)8)
#define UNSPOOL_ARCH_LONGEST_PUSH 128u /* the red zone */
#define UNSPOOL_ARCH_STACK_ALIGN ((unspool_word)8)
#define UNSPOOL_ARCH_CAN_DIVIDE 1
#define UNSPOOL_ARCH_HAS_BEGIN
#define UNSPOOL_ARCH_HAS_ROW_ERRATA

#define SELECTOR_PRIVILEGE 3u
#define VECTOR_DOUBLE_FAULT 8
#define VECTOR_PAGE_FAULT 14

static UNSPOOL_ALWAYS_INLINE unsigned unspool_arch_lowest(unspool_regmask set)
{
    return (unsigned)__builtin_ctz(set);
}

static inline unspool_word unspool_arch_code_address(const unspool_config *config,
                                                     unspool_word saved)
{
    (void)config;
    return saved;
}

static inline void unspool_arch_begin(const unspool_config *config, unspool_regs *regs)
{
    (void)config;
    /* INT3 and INTO leave RIP past themselves, as a call does, and may end a function. */
    if (unspool_has(regs->known, UNSPOOL_REG_VECTOR) && regs->value[UNSPOOL_REG_VECTOR] - 3 < 2)
        regs->pc_is_return_address = true;
}

#define UNSPOOL_ARCH_MODE_BITS 0xffu

/* A code selector, among a table's first 32. To allow any would let out all data of 16 bits. */
static inline bool unspool_arch_could_be_status(unspool_word word)
{
    return word > SELECTOR_PRIVILEGE && word <= UNSPOOL_ARCH_MODE_BITS;
}

static inline bool unspool_arch_is_unprivileged(const unspool_regs *regs)
{
    return (unspool_value_or_zero(regs, UNSPOOL_REG_CS) & SELECTOR_PRIVILEGE) == SELECTOR_PRIVILEGE;
}

UNSPOOL_INTERNAL unspool_word unspool_arch_mend_row(unspool_walk *walk, unspool_row *row,
                                                    unspool_word cfa);

#include "arch_call_on_stack.h"

#endif
