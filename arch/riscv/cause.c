/* What mcause and mtval, or scause and stval, say that the walk needs. */
#include "base/arch.h"

/* A CPU may write zero in place of any address. */
bool unspool_arch_fault_address(const unspool_regs *regs, unspool_word *address)
{
    *address = unspool_value_or_zero(regs, UNSPOOL_REG_TVAL);
    return *address != 0 && unspool_is_cause_among(unspool_value_or_zero(regs, UNSPOOL_REG_CAUSE),
                                                   CAUSE_READS | CAUSE_WRITES);
}
