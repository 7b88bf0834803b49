/* What the fault status registers say that the walk needs. */
#include "base/arch.h"

bool unspool_arch_fault_address(const unspool_regs *regs, unspool_word *address)
{
    unspool_word cfsr = unspool_value_or_zero(regs, UNSPOOL_REG_CFSR);

    if (MAY_BE_ARMV8M && cfsr & CFSR_STKOF && unspool_regs_get(regs, UNSPOOL_REG_SPLIM, address)) {
        *address -= UNSPOOL_WORD_SIZE; /* or lower */
        return true;
    }
    if (MAY_BE_ARMV8M && unspool_value_or_zero(regs, UNSPOOL_REG_SFSR) & SFSR_SFARVALID)
        return unspool_regs_get(regs, UNSPOOL_REG_SFAR, address);
    /* A failure to push the trap frame has no address of its own, but leaves SP there. */
    return unspool_regs_get(regs,
                            cfsr & CFSR_MMARVALID                 ? UNSPOOL_REG_MMFAR
                            : cfsr & CFSR_BFARVALID               ? UNSPOOL_REG_BFAR
                            : cfsr & (CFSR_MSTKERR | CFSR_STKERR) ? UNSPOOL_REG_SP
                                                                  : UNSPOOL_REG_COUNT,
                            address);
}
