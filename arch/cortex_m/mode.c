/* A Cortex-M has one instruction set, and needs layouts only for parked tasks. */
#include "base/arch.h"

/* A task that an exception parked ends with the hardware's frame, and perhaps its pad. */
void unspool_arch_select_sp(unspool_regs *regs, unspool_word frame_end, const unspool_regs *handler)
{
    unspool_word xpsr = unspool_value_or_zero(regs, UNSPOOL_REG_XPSR);

    (void)handler;
    if (!unspool_has(regs->known, UNSPOOL_REG_SP))
        unspool_regs_set(regs, UNSPOOL_REG_SP, frame_end + (xpsr & XPSR_PADDED ? 4 : 0));
}

unspool_error_code unspool_arch_check_mode(unspool_walk *walk, const unspool_regs *context)
{
    (void)walk, (void)context;
    return UNSPOOL_ERR_OK;
}

/* Interrupts have the numbers that CMSIS gives them. The name keeps a system exception, such as
 * SysTick's 15, from being taken for the interrupt with that number. */
void unspool_arch_find_interrupt(const unspool_regs *regs, unspool_origin *origin)
{
    unspool_word number = unspool_value_or_zero(regs, UNSPOOL_REG_XPSR) & XPSR_EXCEPTION;

    if (number == 0)
        return;
    origin->kind = UNSPOOL_ORIGIN_IRQ;
    origin->id = number < FIRST_INTERRUPT ? number : number - FIRST_INTERRUPT;
    origin->name = number < FIRST_INTERRUPT ? "system exception" : NULL;
}
