/* What the vector and CR2 say that the walk needs. */
#include "base/arch.h"

/* CR2 is stale unless a page fault led to the double fault, but that is the usual way to one. */
bool unspool_arch_fault_address(const unspool_regs *regs, unspool_word *address)
{
    unspool_word vector = unspool_value_or_zero(regs, UNSPOOL_REG_VECTOR);

    return (vector == VECTOR_PAGE_FAULT || vector == VECTOR_DOUBLE_FAULT) &&
           unspool_regs_get(regs, UNSPOOL_REG_CR2, address);
}
