/* What the hardware frame says about an interrupted context. */
#include "base/arch.h"

/* Long mode always pushes RSP, so only a task's saved context can lack it. */
void unspool_arch_select_sp(unspool_regs *regs, unspool_word frame_end, const unspool_regs *handler)
{
    (void)handler;
    if (!unspool_has(regs->known, UNSPOOL_REG_SP))
        unspool_regs_set(regs, UNSPOOL_REG_SP, frame_end);
}

/* The CPU pushes CS as a word whose upper bits may hold anything. */
static bool is_compat_selector(const unspool_arch_config *arch, unspool_word cs)
{
    for (size_t i = 0; i < UNSPOOL_COUNT(arch->compat_selectors); i++)
        if (arch->compat_selectors[i] != 0 &&
            (uint16_t)(arch->compat_selectors[i] ^ cs) <= SELECTOR_PRIVILEGE)
            return true;
    return false;
}

unspool_error_code unspool_arch_check_mode(unspool_walk *walk, const unspool_regs *context)
{
    if (!unspool_has(context->known, UNSPOOL_REG_CS) ||
        !is_compat_selector(&walk->config->arch, context->value[UNSPOOL_REG_CS]))
        return UNSPOOL_ERR_OK;
    return unspool_fail_foreign(walk, UNSPOOL_ERR_NATIVE_X64_32BIT_COMPAT_MODE,
                                (uint32_t)context->value[UNSPOOL_REG_PC],
                                (uint32_t)unspool_value_or_zero(context, UNSPOOL_REG_SP));
}
