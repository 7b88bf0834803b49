/* What the status register says about an interrupted context. */
#include "base/arch.h"

#define STATUS_UXL(status) ((uint64_t)(status) >> 32 & 3)
#define XLEN_32 1

/* A trap leaves SP alone, so a stub that does not save it has pushed its frame where it was. */
void unspool_arch_select_sp(unspool_regs *regs, unspool_word frame_end, const unspool_regs *handler)
{
    (void)handler;
    if (!unspool_has(regs->known, UNSPOOL_REG_SP))
        unspool_regs_set(regs, UNSPOOL_REG_SP, frame_end);
}

unspool_error_code unspool_arch_check_mode(unspool_walk *walk, const unspool_regs *context)
{
    unsigned status = unspool_has(context->known, UNSPOOL_REG_MSTATUS) ? UNSPOOL_REG_MSTATUS
                                                                       : UNSPOOL_REG_SSTATUS;

    if (!unspool_arch_is_unprivileged(context) || STATUS_UXL(context->value[status]) != XLEN_32)
        return UNSPOOL_ERR_OK;
    return unspool_fail_foreign(walk, UNSPOOL_ERR_COMPAT_MODE,
                                (uint32_t)context->value[UNSPOOL_REG_PC],
                                (uint32_t)unspool_value_or_zero(context, UNSPOOL_REG_SP));
}
