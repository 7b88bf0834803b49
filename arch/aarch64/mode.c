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
    switch (spsr & 15) {
    case 0x1: /* FIQ */
        return 29;
    case 0x2: /* IRQ */
        return 17;
    case 0x3: /* Supervisor */
        return 19;
    case 0x7: /* Abort */
        return 21;
    case 0xa: /* Hyp */
        return 15;
    case 0xb: /* Undefined */
        return 23;
    default: /* User, System */
        return 13;
    }
}

unspool_error_code unspool_arch_check_mode(const unspool_config *config, const unspool_word *value,
                                           unspool_regmask known, unspool_word *pc,
                                           unspool_word *sp)
{
    unsigned reg;

    (void)config;
    if (!unspool_has(known, UNSPOOL_REG_SPSR) || !(value[UNSPOOL_REG_SPSR] & SPSR_AARCH32))
        return UNSPOOL_ERR_OK;
    reg = aarch32_sp(value[UNSPOOL_REG_SPSR]);
    *pc = (uint32_t)*pc;
    *sp = unspool_has(known, reg) ? (uint32_t)value[reg] : 0;
    return UNSPOOL_ERR_NATIVE_AARCH64_32BIT_COMPAT_MODE;
}
