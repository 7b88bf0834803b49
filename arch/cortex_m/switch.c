/* A task as PendSV leaves it, in nearly every RTOS:
 *
 *     +----------------------+ the task's SP
 *     | the hardware's frame |
 *     +----------------------+ PSP, when PendSV returns to it
 *     | S16-S31              | if FType is clear in its EXC_RETURN
 *     +----------------------+ end
 *     | R4-R11, EXC_RETURN   | in the RTOS's own order
 *     +----------------------+ */
#include "base/arch.h"

#define UPPER_FLOATS_SIZE 64u
#define SWITCHED (UNSPOOL_BITS(4, 11) | UNSPOOL_BIT(UNSPOOL_REG_PC) | UNSPOOL_BIT(UNSPOOL_REG_PSP))

bool unspool_regs_from_switch(unspool_regs *regs, const unspool_word *r4_to_r11,
                              unspool_word exc_return, unspool_word end)
{
    if (!unspool_arch_is_trap_return(exc_return))
        return false;
    unspool_copy(&regs->value[4], r4_to_r11, 8 * sizeof *r4_to_r11);
    regs->known = SWITCHED;
    regs->pc_is_return_address = true;
    if (!(exc_return & EXC_RETURN_FTYPE)) {
#ifdef UNSPOOL_REG_SAVED_FLOATS_
        regs->known |= UNSPOOL_BIT(UNSPOOL_REG_SAVED_FLOATS_);
        regs->value[UNSPOOL_REG_SAVED_FLOATS_] = end;
#endif
        end += UPPER_FLOATS_SIZE;
    }
    regs->value[UNSPOOL_REG_PC] = exc_return;
    regs->value[UNSPOOL_REG_SP] = 0;
    regs->value[UNSPOOL_REG_PSP] = end;
    return true;
}
