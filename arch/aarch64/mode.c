/* What SPSR says about an interrupted context: its stack pointer and its instruction set. */
#include "base/arch.h"

/* The frame's end is the interrupted SP only if the trap did not change stack pointers. */
static bool kept_its_sp(unspool_word spsr, const unspool_regs *handler)
{
    unspool_word handler_spsr;

    if (!(spsr & SPSR_OWN_SP))
        return false;
    return !handler || !unspool_regs_get(handler, UNSPOOL_REG_SPSR, &handler_spsr) ||
           SPSR_LEVEL(handler_spsr) == SPSR_LEVEL(spsr);
}

void unspool_arch_select_sp(unspool_regs *regs, unspool_word frame_end, const unspool_regs *handler)
{
    unspool_word spsr, sp;

    if (unspool_regs_get(regs, UNSPOOL_REG_SPSR, &spsr)) {
        unsigned level = spsr & SPSR_OWN_SP ? SPSR_LEVEL(spsr) : 0;

        if (level < 3 && unspool_regs_get(regs, UNSPOOL_REG_SP_EL0 + level, &sp))
            unspool_regs_set(regs, UNSPOOL_REG_SP, sp);
        if (!kept_its_sp(spsr, handler))
            return;
    }
    if (!unspool_has(regs->known, UNSPOOL_REG_SP))
        unspool_regs_set(regs, UNSPOOL_REG_SP, frame_end);
}

/* AArch32 banks SP by mode, and each bank has its place among the X registers. */
static unsigned aarch32_sp(unspool_word spsr)
{
    enum {
        FIQ = 1,
        IRQ,
        SUPERVISOR,
        ABORT = 7,
        HYP = 10,
        UNDEFINED,
        USER_SP = 13
    };
    static const uint8_t banked[16] = {
        [FIQ] = 29, [IRQ] = 17, [SUPERVISOR] = 19, [ABORT] = 21, [HYP] = 15, [UNDEFINED] = 23};

    return banked[spsr & 15] ? banked[spsr & 15] : USER_SP;
}

unspool_error_code unspool_arch_check_mode(unspool_walk *walk, const unspool_regs *context)
{
    unspool_word spsr = unspool_value_or_zero(context, UNSPOOL_REG_SPSR);

    if (!(spsr & SPSR_AARCH32))
        return UNSPOOL_ERR_OK;
    return unspool_fail_foreign(walk, UNSPOOL_ERR_NATIVE_AARCH64_32BIT_COMPAT_MODE,
                                (uint32_t)context->value[UNSPOOL_REG_PC],
                                (uint32_t)unspool_value_or_zero(context, aarch32_sp(spsr)));
}
