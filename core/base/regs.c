#include "base/base.h"

void unspool_regs_set(unspool_regs *regs, unsigned reg, unspool_word value)
{
    if (reg < UNSPOOL_REG_COUNT) {
        regs->value[reg] = value;
        regs->known |= UNSPOOL_BIT(reg);
    }
}

bool unspool_regs_get(const unspool_regs *regs, unsigned reg, unspool_word *value)
{
    if (reg >= UNSPOOL_REG_COUNT || !unspool_has(regs->known, reg))
        return false;
    *value = regs->value[reg];
    return true;
}

unspool_word unspool_value_or_zero(const unspool_regs *regs, unsigned reg)
{
    return unspool_has(regs->known, reg) ? regs->value[reg] : 0;
}
