/* The step out of a context switch. Its code has saved the task on that task's own stack, and has
 * kept nothing in a register or in a frame that CFI could describe. The only way there is the one
 * that the code itself will take: through the running task's control block. */
#include "rtos/rtos.h"

bool unspool_enter_running_task_(void *context, unspool_regs *regs)
{
    unspool_task task;

    if (!unspool_describe_running(context, &task))
        return false;
    unspool_copy(regs, &task.regs, sizeof *regs);
    return true;
}

/* Only at a call is the task sure to be saved. Elsewhere the switch has been interrupted. */
unspool_error_code unspool_step_out_of_switch_(unspool_walk *walk, const unspool_movers *movers)
{
    return walk->frame.pc_is_return_address ? unspool_step_by_hook_(walk, movers)
                                            : unspool_step_by_table(walk);
}

unspool_error_code unspool_rtos_leave_handler(unspool_walk *walk)
{
    void *context = walk->config->port.context;
    const unspool_word *handler_sp = ((const unspool_rtos *)context)->scheduler->handler_sp;
    unspool_regs task;

    if (!walk->frame.pc_is_return_address || !handler_sp || walk->frame.sp != *handler_sp ||
        !unspool_enter_running_task_(context, &task) || !unspool_has(task.known, UNSPOOL_REG_PC))
        return UNSPOOL_ERR_HOOK_FAILED;
    return unspool_accept(walk, &task, UNSPOOL_FOUND_BY_HOOK, UNSPOOL_CROSSING_SWITCH);
}
