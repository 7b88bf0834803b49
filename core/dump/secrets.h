/* A fault in the middle of copying a key finds that key in the registers. So by default a data
 * register is kept only if it helps to find the fault: if it is small, or near the address that
 * faulted, or near a declared range. */
#ifndef UNSPOOL_DUMP_SECRETS_H
#define UNSPOOL_DUMP_SECRETS_H

#include "base/base.h"

/* That takes in the constants and variables that lie beside a small firmware's code and stacks. */
#define UNSPOOL_NEAR 0x10000u

/* The range's end counts, since that is the SP of an empty stack. */
static UNSPOOL_ALWAYS_INLINE bool unspool_is_near(const unspool_range *range, unspool_word value,
                                                  unspool_word margin)
{
    return value + margin >= range->start && value <= range->end + margin;
}

/* Whether it is small, or near the address that faulted. */
static UNSPOOL_ALWAYS_INLINE bool unspool_is_telling(unspool_word value, unspool_word fault_address)
{
    return (value + UNSPOOL_NEAR) / (2 * UNSPOOL_NEAR) == 0 ||
           (value - fault_address + UNSPOOL_NEAR) / (2 * UNSPOOL_NEAR) == 0;
}

/* Whether it is near `stack`, which only a hook may know, or any range of the configuration. */
UNSPOOL_INTERNAL bool unspool_is_near_declared(const unspool_config *config,
                                               const unspool_range *stack, unspool_word value);

#endif
