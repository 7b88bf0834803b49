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

unspool_error_code unspool_arch_check_mode(const unspool_config *config, const unspool_word *value,
                                           unspool_regmask known, unspool_word *pc,
                                           unspool_word *sp)
{
    unsigned status =
        unspool_has(known, UNSPOOL_REG_MSTATUS) ? UNSPOOL_REG_MSTATUS : UNSPOOL_REG_SSTATUS;

    (void)config;
    if (!unspool_arch_is_unprivileged(value, known) || STATUS_UXL(value[status]) != XLEN_32)
        return UNSPOOL_ERR_OK;
    *pc = (uint32_t)*pc;
    *sp = (uint32_t)*sp;
    return UNSPOOL_ERR_COMPAT_MODE;
}
