/* The stacks that an event's own trace may be on: the running task's, and those of the system. */
#include "rtos/rtos.h"

static void find_system_stack(const unspool_rtos *rtos, unspool_word address, unspool_stack *stack)
{
    stack->name = "main";
    stack->range.start = rtos->main_stack.start;
    stack->range.end = rtos->main_stack.end;
    if (UNSPOOL_ARCH_KEEPS_TASK_SP)
        return;

    const unspool_scheduler *scheduler = rtos->scheduler;

    if (scheduler->handler_sp &&
        *scheduler->handler_sp - address - 1 < scheduler->handler_stack_size) {
        stack->name = "irq";
        stack->range.end = *scheduler->handler_sp;
        stack->range.start = stack->range.end - scheduler->handler_stack_size;
    }
}

/* Stacks lie side by side with no guard, so an overflow runs through its neighbours. An SP below
 * the task's stack is the task's if it has written to the lowest quarter of that, or if the
 * scheduler has saved it so low. Otherwise it may be that of the task which a switch is just
 * leaving. */
static bool has_reached(const unspool_task *task, unspool_word address)
{
    const uint8_t *lowest = unspool_pointer(task->stack.start);

    if (address >= task->stack.end)
        return false;
    for (size_t i = 0; i < (task->stack.end - task->stack.start) / 4 && task->stack_paint; i++)
        if (lowest[i] != task->stack_paint)
            return true;
    /* A task with no saved registers has an SP of zero, which wraps. */
    return address >= task->stack.start || address >= task->regs.value[UNSPOOL_ARCH_TASK_SP] - 1;
}

bool unspool_rtos_find_stack(void *context, unspool_word address, unspool_stack *stack)
{
    const unspool_rtos *rtos = context;
    unspool_task task;
    bool is_system;

    find_system_stack(rtos, address, stack);
    is_system = unspool_contains(&stack->range, address);
    /* A task's stack may be in a heap that the main stack's range takes in. */
    if (!unspool_describe_running(rtos, &task) || !has_reached(&task, address) ||
        (is_system && stack->range.end <= task.stack.start))
        return is_system;
    stack->name = task.name;
    stack->range.start = task.stack.start;
    stack->range.end = task.stack.end;
    return stack->is_certain_ = true;
}

bool unspool_is_on_task_stack(const unspool_rtos *rtos, const unspool_task *task, unspool_word sp)
{
    unspool_stack stack;

    return unspool_rtos_find_stack((void *)rtos, sp - 1, &stack) &&
           stack.range.end == task->stack.end;
}

static unspool_word event_sp(const unspool_rtos *rtos)
{
    return rtos->dumper->state->private_.regs.value[UNSPOOL_REG_SP];
}

/* A Cortex-M's registers tell the dumper of an interrupt. Elsewhere only the stack does. */
void unspool_rtos_find_origin(void *context, unspool_origin *origin)
{
    const unspool_rtos *rtos = context;
    unspool_task task;

    if (unspool_describe_running(rtos, &task) &&
        (UNSPOOL_ARCH_KEEPS_TASK_SP || unspool_is_on_task_stack(rtos, &task, event_sp(rtos)))) {
        origin->kind = UNSPOOL_ORIGIN_TASK;
        origin->id = task.id;
        origin->name = task.name;
    }
}
