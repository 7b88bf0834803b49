/* What mcause and mtval, or scause and stval, say that the walk needs. */
#include "base/arch.h"

/* A CPU may write zero in place of any address. An interrupt has one only if unspool_check_stack
 * has found no room there for its frame. */
bool unspool_arch_fault_address(const unspool_regs *regs, unspool_word *address)
{
    unspool_word cause = unspool_value_or_zero(regs, UNSPOOL_REG_CAUSE);

    *address = unspool_value_or_zero(regs, UNSPOOL_REG_TVAL);
    return *address != 0 && (unspool_arch_lacks_room(regs) ||
                             unspool_is_cause_among(cause, CAUSE_READS | CAUSE_WRITES));
}
