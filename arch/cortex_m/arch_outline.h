/* Cortex-M's part of base/arch.h that outlines need. exception.c shows the hardware's frame. */
#ifndef UNSPOOL_ARCH_OUTLINE_H
#define UNSPOOL_ARCH_OUTLINE_H

#define UNSPOOL_ARCH_MODE_BITS (XPSR_EXCEPTION | XPSR_PADDED)
/* Without FP state. */
#define UNSPOOL_ARCH_LONGEST_FRAME (BASIC_FRAME_SIZE + (MAY_BE_ARMV8M ? ADDITIONAL_STATE_SIZE : 0))
/* Those that the trace may go on by, once it has left its first stack. */
#define UNSPOOL_ARCH_STACK_POINTERS                                                                \
    (UNSPOOL_BIT(UNSPOOL_REG_PSP) | UNSPOOL_BITS(UNSPOOL_REG_OTHER_MSP, UNSPOOL_REG_OTHER_PSP))

#ifdef __ARM_ARCH_6M__
#define XPSR_RESERVED 0x0efffc00u
#else
#define XPSR_RESERVED (MAY_BE_ARMV8M ? 0x00c00000u : 0x00f00000u)
#endif

/* All but LR, PC and XPSR, and the signature that starts the additional state. */
static inline bool unspool_arch_is_stacked_data(unspool_word from_end)
{
    return from_end > 3 * UNSPOOL_WORD_SIZE &&
           !(MAY_BE_ARMV8M && from_end == UNSPOOL_ARCH_LONGEST_FRAME);
}

static inline bool unspool_arch_could_be_status(unspool_word word)
{
    return (word & (XPSR_RESERVED | XPSR_THUMB)) == XPSR_THUMB;
}

/* Whether it is EXC_RETURN, or another constant that a return looks for. */
static inline bool unspool_arch_is_special_return(unspool_word word)
{
    if (!MAY_BE_ARMV8M)
        return (word | EXC_RETURN_SPSEL | EXC_RETURN_THREAD | EXC_RETURN_FTYPE) == 0xfffffffd;
    return unspool_arch_is_trap_return(word) || (word | 1) == FNC_RETURN ||
           (word | 1) == INTEGRITY_SIGNATURE;
}

UNSPOOL_INTERNAL unspool_word unspool_examine_armv8m_entry(const unspool_regs *regs,
                                                           unspool_word *sp,
                                                           unspool_word *fault_address);

/* An assert's registers have no frame. A fault's have the status, if the CPU has any. */
static UNSPOOL_ALWAYS_INLINE unspool_word unspool_arch_examine_entry(const unspool_regs *regs,
                                                                     unspool_word *sp,
                                                                     unspool_word *fault_address)
{
    unspool_word cfsr;

    *sp = regs->value[UNSPOOL_REG_SP];
    if (!regs->pc_is_return_address)
        return 0;
    if (!(~regs->value[UNSPOOL_REG_PC] & (EXC_RETURN_THREAD | EXC_RETURN_SPSEL)))
        *sp = regs->value[UNSPOOL_REG_PSP];
    if (MAY_BE_ARMV8M)
        return unspool_examine_armv8m_entry(regs, sp, fault_address);
    cfsr = UNSPOOL_ARCH_HAS_FAULT_STATUS ? regs->value[UNSPOOL_REG_CFSR] : 0;
    if (cfsr & CFSR_BFARVALID)
        *fault_address = regs->value[UNSPOOL_REG_BFAR];
    if (cfsr & CFSR_MMARVALID)
        *fault_address = regs->value[UNSPOOL_REG_MMFAR];
    return cfsr & (CFSR_MSTKERR | CFSR_STKERR) ? 0 : BASIC_FRAME_SIZE;
}

#endif
