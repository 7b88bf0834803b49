/* What the kernel's trace macros call. This is compiled as the end of tasks.c. */
#ifndef UNSPOOL_PRIVATE_FREERTOS_TIMELINE_H
#define UNSPOOL_PRIVATE_FREERTOS_TIMELINE_H

#include <unspool/private_freertos_tasks.h>

#ifdef UNSPOOL_FREERTOS_TIMELINE

static unspool_task_state unspool_state_of(const TCB_t *task)
{
    const List_t *list = task->xStateListItem.pxContainer;
    const List_t *waiters = task->xEventListItem.pxContainer;

    if (UNSPOOL_ADDRESS(list) - UNSPOOL_ADDRESS(pxReadyTasksLists) < sizeof pxReadyTasksLists)
        return UNSPOOL_TASK_RUNNABLE;
    if (waiters || unspool_awaits_notification(task))
        return UNSPOOL_TASK_BLOCKED;
    if (list == &xDelayedTaskList1 || list == &xDelayedTaskList2)
        return UNSPOOL_TASK_SLEEPING;
#if INCLUDE_vTaskSuspend
    if (list == &xSuspendedTaskList)
        return UNSPOOL_TASK_STOPPED;
#endif
    return UNSPOOL_TASK_DEAD;
}

void unspool_freertos_note_name_(const void *task)
{
    unspool_timeline_name(&UNSPOOL_FREERTOS_TIMELINE, (uint32_t)UNSPOOL_ADDRESS(task),
                          ((const TCB_t *)task)->pcTaskName);
}

void unspool_freertos_note_exit_(const void *task)
{
    unspool_timeline_exit(&UNSPOOL_FREERTOS_TIMELINE, (uint32_t)UNSPOOL_ADDRESS(task));
}

/* The kernel also says so when it has chosen the same task again. */
void unspool_freertos_note_switch_(void)
{
    static const TCB_t *last;
    const TCB_t *task = pxCurrentTCB;

    if (task != last)
        unspool_timeline_switch(&UNSPOOL_FREERTOS_TIMELINE, (uint32_t)UNSPOOL_ADDRESS(task),
                                last ? unspool_state_of(last) : UNSPOOL_TASK_UNKNOWN);
    last = task;
}

/* The running task is moved too, when its priority changes. */
void unspool_freertos_note_ready_(const void *task)
{
    if (task != pxCurrentTCB || !xSchedulerRunning)
        unspool_timeline_wake(&UNSPOOL_FREERTOS_TIMELINE, (uint32_t)UNSPOOL_ADDRESS(task));
}

void unspool_freertos_note_tick_(void)
{
    unspool_timeline_keep_time(&UNSPOOL_FREERTOS_TIMELINE);
}

/* The kernel's own tick is left out, or it would soon be all that the ring holds. */
void unspool_freertos_note_irq_(int is_entry)
{
    unspool_sword number;

#ifdef __arm__
    __asm__ volatile("mrs %0, ipsr" : "=r"(number));
    number -= 16;
#else
    __asm__ volatile(".option push\n.option arch, +zicsr\ncsrr %0, mcause\n.option pop"
                     : "=r"(number));
    number = number >= 0 || (number & 0xfff) == 7 ? -1 : number & 0xfff;
#endif
    if (number >= 0 && is_entry)
        unspool_timeline_enter_irq(&UNSPOOL_FREERTOS_TIMELINE, (uint32_t)number);
    else if (number >= 0)
        unspool_timeline_leave_irq(&UNSPOOL_FREERTOS_TIMELINE, (uint32_t)number);
}

#endif
#endif
