/* Each tick goes on to the next task that can run. */
#include "scheduler.h"

void *schedule(void *context)
{
    tasks[current].context = context;
    ticks++;
    do {
        current = current + 1 < task_count ? current + 1 : 0;
        if (tasks[current].state == UNSPOOL_TASK_SLEEPING && ticks >= tasks[current].wake_at)
            tasks[current].state = UNSPOOL_TASK_RUNNABLE;
    } while (tasks[current].state != UNSPOOL_TASK_RUNNABLE);
    return tasks[current].context;
}
