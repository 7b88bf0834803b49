/* FreeRTOS's scheduler, as <unspool/rtos.h> takes it. This is compiled as the end of tasks.c. */
#ifndef UNSPOOL_PRIVATE_FREERTOS_TASKS_H
#define UNSPOOL_PRIVATE_FREERTOS_TASKS_H

#include <unspool/freertos.h>

#include <unspool/private_freertos_context.h>

/* The start of queue.c's private Queue_t. A mutex is a queue with no storage. */
struct unspool_queue {
    const void *storage, *write_to, *holder;
    UBaseType_t recursions;
    List_t senders, receivers;
    UBaseType_t waiting, length, item_size;
};

#if configQUEUE_REGISTRY_SIZE > 0
extern struct unspool_registered_queue {
    const char *name;
    const void *queue;
} unspool_queue_registry[configQUEUE_REGISTRY_SIZE] __asm__("xQueueRegistry") __attribute__((weak));

/* The registry keeps only a pointer. One into RAM may lead to anything by now. */
static const char *unspool_name_of_queue(const void *queue)
{
    unspool_word start = UNSPOOL_ADDRESS(unspool_flash_start), found = 0;

    for (size_t i = 0; unspool_queue_registry && i < configQUEUE_REGISTRY_SIZE; i++)
        if (unspool_queue_registry[i].queue == queue)
            found = UNSPOOL_ADDRESS(unspool_queue_registry[i].name);
    return found - start < UNSPOOL_ADDRESS(unspool_build_id_start) - start ? (const char *)found
                                                                           : NULL;
}
#else
#define unspool_name_of_queue(queue) NULL
#endif

/* A task knows only which list it waits on. The senders' has another list after it. */
static void unspool_find_queue(const unspool_config *config, const List_t *list, unspool_wait *wait)
{
    bool is_sender = list[1].xListEnd.xItemValue == portMAX_DELAY;
    const struct unspool_queue *queue =
        (const struct unspool_queue *)(UNSPOOL_ADDRESS(is_sender ? list : list - 1) -
                                       offsetof(struct unspool_queue, senders));

    if (!unspool_rtos_may_read(config, UNSPOOL_ADDRESS(queue), sizeof *queue))
        return;
    wait->object = UNSPOOL_ADDRESS(queue);
    wait->name = unspool_name_of_queue(queue);
    if (is_sender) {
        wait->kind = UNSPOOL_WAIT_SEND;
    } else if (queue->storage) {
        wait->kind = queue->item_size ? UNSPOOL_WAIT_RECEIVE : UNSPOOL_WAIT_SEMAPHORE;
    } else {
        wait->kind = UNSPOOL_WAIT_MUTEX;
        wait->holder = UNSPOOL_ADDRESS(queue->holder);
    }
}

static bool unspool_awaits_notification(const TCB_t *block)
{
#if configUSE_TASK_NOTIFICATIONS
    for (size_t i = 0; i < configTASK_NOTIFICATION_ARRAY_ENTRIES; i++)
        if (block->ucNotifyState[i] == taskWAITING_NOTIFICATION)
            return true;
#endif
    (void)block;
    return false;
}

/* For a task that is delayed or suspended. Either may be waiting, with a timeout or without. */
static void unspool_find_wait(const unspool_config *config, const TCB_t *block, unspool_task *task)
{
    const List_t *list = block->xEventListItem.pxContainer;
    unspool_wait *wait = &task->wait;

    if (list == &xPendingReadyList) {
        task->state = UNSPOOL_TASK_RUNNABLE;
        return;
    }
    if (!list) {
        if (!unspool_awaits_notification(block))
            return;
        wait->kind = UNSPOOL_WAIT_NOTIFICATION;
    } else if (block->xEventListItem.xItemValue & taskEVENT_LIST_ITEM_VALUE_IN_USE) {
        wait->kind = UNSPOOL_WAIT_EVENTS;
        wait->object = UNSPOOL_ADDRESS(list) - offsetof(StaticEventGroup_t, xDummy2);
    } else if (unspool_rtos_may_read(config, UNSPOOL_ADDRESS(list),
                                     sizeof *list + offsetof(List_t, xListEnd.pxNext))) {
        unspool_find_queue(config, list, wait);
    }
    wait->has_timeout = task->state == UNSPOOL_TASK_SLEEPING;
    task->state = UNSPOOL_TASK_BLOCKED;
}

static void unspool_describe_task(const unspool_config *config, unspool_task *task)
{
    const TCB_t *block = (const TCB_t *)task->id;

    task->stack.start = UNSPOOL_ADDRESS(block->pxStack);
    task->stack.end = UNSPOOL_ADDRESS(block->pxEndOfStack) + sizeof(StackType_t);
    task->stack_paint = tskSET_NEW_STACKS_TO_KNOWN_VALUE ? tskSTACK_FILL_BYTE : 0;
    if (!unspool_load_context(config, UNSPOOL_ADDRESS(block->pxTopOfStack), &task->regs))
        task->damage = UNSPOOL_ADDRESS(&block->pxTopOfStack);
    if (task->state == UNSPOOL_TASK_SLEEPING || task->state == UNSPOOL_TASK_STOPPED)
        unspool_find_wait(config, block, task);
}

static unspool_word unspool_running_task(void)
{
    return xSchedulerRunning && unspool_has_first_task_begun() ? UNSPOOL_ADDRESS(pxCurrentTCB) : 0;
}

static const unspool_task_list unspool_task_lists[] = {
    {&pxReadyTasksLists[0].xListEnd, configMAX_PRIORITIES, UNSPOOL_TASK_RUNNABLE},
    {&xDelayedTaskList1.xListEnd, 1, UNSPOOL_TASK_SLEEPING},
    {&xDelayedTaskList2.xListEnd, 1, UNSPOOL_TASK_SLEEPING},
#if INCLUDE_vTaskSuspend
    {&xSuspendedTaskList.xListEnd, 1, UNSPOOL_TASK_STOPPED},
#endif
#if INCLUDE_vTaskDelete
    {&xTasksWaitingTermination.xListEnd, 1, UNSPOOL_TASK_DEAD},
#endif
};

const unspool_scheduler unspool_freertos_scheduler_ = {
    .lists = unspool_task_lists,
    .list_count = UNSPOOL_COUNT(unspool_task_lists),
    .list_size = sizeof(List_t),
    .links = {offsetof(ListItem_t, pxNext), offsetof(ListItem_t, pxPrevious)},
    .task_size = sizeof(TCB_t),
    .node = offsetof(TCB_t, xStateListItem),
    .name = offsetof(TCB_t, pcTaskName),
    .name_size = configMAX_TASK_NAME_LEN,
    .running_task = unspool_running_task,
    .describe = unspool_describe_task,
    UNSPOOL_FREERTOS_SWITCH_,
};

#endif
