/* A caller as some method of stepping proposes it, before the walk has checked it. */
#ifndef UNSPOOL_BASE_CALLER_H
#define UNSPOOL_BASE_CALLER_H

#include "base/base.h"

typedef struct {
    unspool_word *value;       /* indexed by register */
    unspool_regmask recovered; /* the registers in `value`; PC is one, unless it is lost */
    unspool_regmask inherited; /* those that keep the callee's value, if that is known */
    uint8_t found_by;
    bool pc_is_return_address;
    bool adjoins_callee; /* its SP was reckoned from the callee's, so no stack was switched */
} unspool_caller;

static inline void unspool_caller_from_regs(unspool_caller *caller, unspool_regs *regs,
                                            unspool_found_by found_by)
{
    caller->value = regs->value;
    caller->recovered = regs->known;
    caller->inherited = 0;
    caller->found_by = (uint8_t)found_by;
    caller->pc_is_return_address = regs->pc_is_return_address;
    caller->adjoins_callee = false;
}

static inline bool unspool_is_guess(unsigned found_by)
{
    return found_by >= UNSPOOL_FOUND_BY_WILD_CALL;
}

#endif
