/* Stepping over code that has a convention of its own. */
#include "walk/walk.h"

unspool_error_code unspool_step_by_hook_(unspool_walk *walk)
{
    const unspool_config *config = walk->scope.config;
    unspool_regs regs;
    unspool_caller caller;

    unspool_copy(&regs, &walk->scope.regs, sizeof regs);
    regs.pc_is_return_address = true;
    if (!walk->region->step_hook(config->port.context, &regs) ||
        !unspool_has(regs.known, UNSPOOL_REG_PC))
        return UNSPOOL_ERR_HOOK_FAILED;

    regs.known &= UNSPOOL_BITS(0, UNSPOOL_REG_COUNT - 1);
    if (regs.pc_is_return_address) {
        regs.value[UNSPOOL_REG_PC] = unspool_arch_code_address(config, regs.value[UNSPOOL_REG_PC]);
        regs.known &= ~UNSPOOL_BIT(UNSPOOL_ARCH_LINK_REGISTER);
    }
    unspool_caller_from_regs(&caller, &regs, UNSPOOL_FOUND_BY_HOOK);
    return unspool_enter(walk, &caller);
}
