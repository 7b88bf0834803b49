/* Cortex-M's part of base/arch.h that every step needs. */
#ifndef UNSPOOL_ARCH_INLINE_H
#define UNSPOOL_ARCH_INLINE_H

#include "base/row.h"

/* The tests run this logic in Linux programs too. */
#if defined(__arm__) && !defined(__linux__) && __ARM_ARCH_PROFILE != 'M'
#error "Of 32-bit Arm, unspool supports Cortex-M alone. Is it compiled with your -mcpu?"
#endif

/* As clang has them. GCC's R7 points at no record. */
#define UNSPOOL_ARCH_RECORD_FP ((unspool_word)0)
#define UNSPOOL_ARCH_RECORD_RA ((unspool_word)4)
#define UNSPOOL_ARCH_LONGEST_PUSH 128u /* VPUSH */
/* The ABI says 8, but GCC keeps only 4 when it knows the callee. */
#define UNSPOOL_ARCH_STACK_ALIGN ((unspool_word)4)
#ifdef __ARM_FEATURE_IDIV
#define UNSPOOL_ARCH_CAN_DIVIDE 1
#else
#define UNSPOOL_ARCH_CAN_DIVIDE 0
#endif
#if defined(__ARM_ARCH_6M__) || defined(__ARM_ARCH_8M_BASE__)
#define UNSPOOL_ARCH_HAS_FAULT_STATUS 0
#else
#define UNSPOOL_ARCH_HAS_FAULT_STATUS 1
#endif
#define UNSPOOL_ARCH_HAS_HARDWARE_RETURN
#define UNSPOOL_ARCH_KNOWS_INTERRUPTS
#define UNSPOOL_ARCH_TASK_SP UNSPOOL_REG_PSP
#define UNSPOOL_ARCH_HAS_DECODER 1
#define UNSPOOL_ARCH_HAS_CONDITIONAL_BLOCKS

#define MAY_BE_ARMV8M (UNSPOOL_REG_TRACKED_ > UNSPOOL_REG_OTHER_MSP)
#define UNSPOOL_ARCH_HAS_FOREIGN_MODES MAY_BE_ARMV8M

/* From here up, a return address is FNC_RETURN, EXC_RETURN or the value of LR at reset. */
#define FIRST_SPECIAL_RETURN 0xfe000000u
#define XPSR_EXCEPTION 0x1ffu
#define XPSR_PADDED (1u << 9) /* in a stacked one */
#define XPSR_THUMB (1u << 24)
#define XPSR_IT_MASK (3u << 25 | 3u << 10) /* not zero within an IT block */

#define CFSR_MSTKERR (1u << 4)
#define CFSR_MMARVALID (1u << 7)
#define CFSR_STKERR (1u << 12)
#define CFSR_BFARVALID (1u << 15)
#define CFSR_STKOF (1u << 20)
#define SFSR_AUVIOL (1u << 3)
#define SFSR_LSPERR (1u << 5)
#define SFSR_SFARVALID (1u << 6)

#define FIRST_INTERRUPT 16

enum {
    EXC_RETURN_ES = 1 << 0, /* the handler is Secure */
    EXC_RETURN_SPSEL = 1 << 2,
    EXC_RETURN_THREAD = 1 << 3,
    EXC_RETURN_FTYPE = 1 << 4,
    EXC_RETURN_DCRS = 1 << 5,
    EXC_RETURN_S = 1 << 6, /* the interrupted code is Secure */
};

#define FNC_RETURN 0xfeffffffu
#define INTEGRITY_SIGNATURE 0xfefa125bu
#define BASIC_FRAME_SIZE 32u
#define ADDITIONAL_STATE_SIZE 40u

static UNSPOOL_ALWAYS_INLINE unsigned unspool_arch_lowest(unspool_regmask set)
{
#if defined(__ARM_FEATURE_CLZ) && __ARM_ARCH_ISA_THUMB >= 2
    return (unsigned)__builtin_ctz(set);
#else
    return unspool_count_trailing_zeros(set);
#endif
}

static inline unspool_word unspool_arch_code_address(const unspool_config *config,
                                                     unspool_word saved)
{
    (void)config;
    return saved < FIRST_SPECIAL_RETURN ? saved & ~UNSPOOL_CODE_BIT_ : saved;
}

/* Bits 7 and up of EXC_RETURN are ones, and bit 1 is zero. Before ARMv8-M bits 6, 5 and 0 are ones
 * too, and no handler runs on PSP. */
static inline bool unspool_arch_is_trap_return(unspool_word saved)
{
    if (MAY_BE_ARMV8M)
        return (saved & 0xffffff82) == 0xffffff80;
    return (saved & 0xffffffe3) == 0xffffffe1 && (saved & 0xc) != 4;
}

/* At a stack limit, PSP stays a frame above the place that it could not push to. */
static inline bool unspool_arch_is_main_sp(const unspool_regs *regs, unspool_word sp)
{
    return regs->value[UNSPOOL_REG_PSP] - sp > BASIC_FRAME_SIZE;
}

/* With no CFSR, only the ready entry knows: it has tried to read the frame. */
static inline bool unspool_arch_has_failed_to_push(const unspool_regs *regs)
{
    if (!UNSPOOL_ARCH_HAS_FAULT_STATUS)
        return regs->value[12] == ~UNSPOOL_FRAME_IS_PUSHED_ && !unspool_has(regs->known, 12);
    return unspool_value_or_zero(regs, UNSPOOL_REG_CFSR) &
           (CFSR_MSTKERR | CFSR_STKERR | CFSR_STKOF);
}

UNSPOOL_INTERNAL unspool_error_code unspool_arch_return(unspool_walk *walk, unspool_regs *caller,
                                                        uint8_t *found_by);

UNSPOOL_INTERNAL void unspool_arch_find_interrupt(const unspool_regs *regs, unspool_origin *origin);

static inline bool unspool_arch_is_conditional(const unspool_regs *regs)
{
    return (unspool_value_or_zero(regs, UNSPOOL_REG_XPSR) & XPSR_IT_MASK) != 0;
}

#define UNSPOOL_ARCH_HAS_STACK_LIMIT
static inline bool unspool_arch_has_hit_limit(const unspool_regs *regs)
{
    return MAY_BE_ARMV8M && unspool_value_or_zero(regs, UNSPOOL_REG_CFSR) & CFSR_STKOF;
}

/* An unprivileged task is part of the firmware, and is walked like the rest. */
static inline bool unspool_arch_is_unprivileged(const unspool_regs *regs)
{
    (void)regs;
    return false;
}

#include "arch_atomic.h"
#include "arch_outline.h"

#endif
