#include "priorities.h"

static volatile size_t holder;

static void wake(size_t id)
{
    tasks[id].state = UNSPOOL_TASK_RUNNABLE;
    unspool_timeline_wake(&timeline, (uint32_t)id);
}

void *schedule(void *context)
{
    size_t next = 0;

    unspool_timeline_enter_irq(&timeline, TICK_IRQ);
    tasks[current].context = context;
    ticks++;
    on_tick(context);
    for (size_t id = 1; id < task_count; id++) {
        if (tasks[id].state == UNSPOOL_TASK_SLEEPING && ticks >= tasks[id].wake_at)
            wake(id);
        if (tasks[id].state == UNSPOOL_TASK_BLOCKED && !holder) {
            holder = id;
            wake(id);
        }
        next = tasks[id].state == UNSPOOL_TASK_RUNNABLE ? id : next;
    }
    if (next != current)
        unspool_timeline_switch(&timeline, (uint32_t)next, tasks[current].state);
    current = next;
    unspool_timeline_leave_irq(&timeline, TICK_IRQ);
    return tasks[current].context;
}

NOINLINE void lock_mutex(void)
{
    struct task *self = &tasks[current];

    board_mask_irqs();
    if (holder)
        self->state = UNSPOOL_TASK_BLOCKED;
    else
        holder = current;
    board_unmask_irqs();
    while (self->state == UNSPOOL_TASK_BLOCKED)
        ;
}

void unlock_mutex(void)
{
    holder = 0;
}
