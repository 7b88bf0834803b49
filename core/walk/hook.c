/* The regions that have a hook: custom code, trap handlers, and trampolines that replace return
 * addresses. */
#include "walk/walk.h"

unspool_error_code unspool_step_by_hook_(unspool_walk *walk, const unspool_movers *movers)
{
    unspool_regs caller;

    unspool_propose(walk, &caller, UNSPOOL_ALL_REGISTERS);
    if (unspool_is_trap_handler(walk->region))
        caller.pc_is_return_address = false;
    if (!walk->region->step_hook(walk->config->port.context, &caller) ||
        !unspool_has(caller.known, UNSPOOL_REG_PC))
        return UNSPOOL_ERR_HOOK_FAILED;

    caller.known &= UNSPOOL_ALL_REGISTERS;
    if (caller.pc_is_return_address) {
        caller.value[UNSPOOL_REG_PC] =
            unspool_arch_code_address(walk->config, caller.value[UNSPOOL_REG_PC]);
        caller.known &= ~UNSPOOL_BIT(UNSPOOL_ARCH_LINK_REGISTER);
    }
    return movers->accept(walk, &caller, UNSPOOL_FOUND_BY_HOOK, UNSPOOL_CROSSING_SWITCH);
}

/* `frame` is a proposed caller, whose PC lies in the trampoline. */
unspool_error_code unspool_undo_patch_(unspool_walk *walk, const unspool_region *region,
                                       unspool_frame *frame, unspool_word *saved_pc)
{
    if (!region->return_hook)
        return UNSPOOL_ERR_OK;
    *saved_pc = frame->pc;
    if (!region->return_hook(walk->config->port.context, frame->sp, saved_pc))
        return unspool_fail_at(walk, UNSPOOL_ERR_RETURN_ADDRESS_PATCHED, frame->pc);
    frame->pc = unspool_arch_code_address(walk->config, *saved_pc);
    return UNSPOOL_ERR_OK;
}
