/* What ESR and FAR say that the walk needs. */
#include "base/arch.h"

/* FAR with no ESR is where unspool_check_stack found no room for an interrupt's frame. */
bool unspool_arch_fault_address(const unspool_regs *regs, unspool_word *address)
{
    unspool_word esr = unspool_value_or_zero(regs, UNSPOOL_REG_ESR);

    return (ESR_IS_CLASS(esr, EC_DATA_ABORT) || ESR_IS_CLASS(esr, EC_WATCHPOINT) ||
            unspool_arch_lacks_room(regs)) &&
           !(esr & ESR_FAR_NOT_VALID) && unspool_regs_get(regs, UNSPOOL_REG_FAR, address);
}
