/* The step out of a context switch. Its code has saved the task on that task's own stack, and has
 * kept nothing in a register or in a frame that CFI could describe. The only way there is the one
 * that the code itself will take: through the running task's control block. */
#include "rtos/rtos.h"

static UNSPOOL_NOINLINE unspool_error_code step_into_running_task(unspool_walk *walk)
{
    unspool_task task;

    if (!unspool_describe_running(walk->config->port.context, &task) || task.damage)
        return UNSPOOL_ERR_NATIVE_READ_KERNELMODE_REGS;
    return unspool_accept(walk, &task.regs, UNSPOOL_FOUND_BY_HOOK, UNSPOOL_CROSSING_SWITCH);
}

/* Only at a call is the task sure to be saved. Elsewhere the switch has been interrupted. */
unspool_error_code unspool_step_by_switch_(unspool_walk *walk, const unspool_movers *movers)
{
    (void)movers;
    return walk->frame.pc_is_return_address ? step_into_running_task(walk)
                                            : unspool_step_by_table(walk);
}

unspool_error_code unspool_rtos_leave_handler(unspool_walk *walk)
{
    const unspool_rtos *rtos = walk->config->port.context;
    const unspool_word *handler_sp = rtos->scheduler->handler_sp;

    if (!walk->frame.pc_is_return_address || !handler_sp || walk->frame.sp != *handler_sp)
        return UNSPOOL_ERR_NATIVE_LOOKUP_RANGE;
    return step_into_running_task(walk);
}
