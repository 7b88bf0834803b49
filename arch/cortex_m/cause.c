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
    return (cfsr & CFSR_MMARVALID && unspool_regs_get(regs, UNSPOOL_REG_MMFAR, address)) ||
           (cfsr & CFSR_BFARVALID && unspool_regs_get(regs, UNSPOOL_REG_BFAR, address));
}
