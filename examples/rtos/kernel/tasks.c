#include "task.h"

#define NOINLINE __attribute__((noinline))
#define tskSET_NEW_STACKS_TO_KNOWN_VALUE 1
#define tskSTACK_FILL_BYTE 0xa5u
#define taskWAITING_NOTIFICATION 1
#define taskEVENT_LIST_ITEM_VALUE_IN_USE 0x80000000u
#define IDLE_WORDS (CONTEXT_WORDS + 40)

TCB_t *volatile pxCurrentTCB;
struct {
    const char *name;
    Queue_t *queue;
} xQueueRegistry[configQUEUE_REGISTRY_SIZE];

static List_t pxReadyTasksLists[configMAX_PRIORITIES];
static List_t xDelayedTaskList1, xDelayedTaskList2, xPendingReadyList;
static List_t xSuspendedTaskList, xTasksWaitingTermination;
static volatile int xSchedulerRunning;
static TickType_t now;
static _Alignas(16) char ucHeap[configTOTAL_HEAP_SIZE];

#if configINCLUDE_FREERTOS_TASK_C_ADDITIONS_H
#include "freertos_tasks_c_additions.h"
#endif

static ListItem_t *end_of(List_t *list)
{
    return (ListItem_t *)&list->xListEnd;
}

static void clear_list(List_t *list)
{
    list->xListEnd.xItemValue = portMAX_DELAY;
    list->xListEnd.pxNext = list->xListEnd.pxPrevious = end_of(list);
}

static NOINLINE void vListInsert(List_t *list, ListItem_t *item)
{
    ListItem_t *before = end_of(list);

    while (before->pxNext != end_of(list) && before->pxNext->xItemValue <= item->xItemValue)
        before = before->pxNext;
    item->pxNext = before->pxNext;
    item->pxPrevious = before;
    item->pxContainer = list;
    before->pxNext = item->pxNext->pxPrevious = item;
}

static void take_off_list(ListItem_t *item)
{
    if (!item->pxContainer)
        return;
    item->pxPrevious->pxNext = item->pxNext;
    item->pxNext->pxPrevious = item->pxPrevious;
    item->pxContainer = NULL;
}

static void move_to(List_t *list, TCB_t *task, TickType_t order)
{
    take_off_list(&task->xStateListItem);
    task->xStateListItem.xItemValue = order;
    vListInsert(list, &task->xStateListItem);
    __asm__ volatile(""); /* so that no caller ends in a jump */
}

NOINLINE void *pvPortMalloc(size_t size)
{
    static size_t used;
    char *start = ucHeap + used;

    if (size > sizeof ucHeap - used) {
        vApplicationMallocFailedHook();
        return NULL;
    }
    used += (size + portBYTE_ALIGNMENT_MASK) & ~(size_t)portBYTE_ALIGNMENT_MASK;
    return start;
}

static void clear_lists(void)
{
    for (size_t i = 0; i < configMAX_PRIORITIES; i++)
        clear_list(&pxReadyTasksLists[i]);
    clear_list(&xDelayedTaskList1);
    clear_list(&xDelayedTaskList2);
    clear_list(&xPendingReadyList);
    clear_list(&xSuspendedTaskList);
    clear_list(&xTasksWaitingTermination);
}

TCB_t *xTaskCreate(void (*entry)(void), const char *name, size_t words, UBaseType_t priority)
{
    volatile uint8_t *stack = pvPortMalloc(words * sizeof(StackType_t));
    TCB_t *task = pvPortMalloc(sizeof *task);

    if (!pxCurrentTCB)
        clear_lists();
    for (size_t i = 0; i < words * sizeof(StackType_t); i++)
        stack[i] = tskSTACK_FILL_BYTE;
    for (size_t i = 0; i < configMAX_TASK_NAME_LEN - 1 && name[i] != '\0'; i++)
        task->pcTaskName[i] = name[i];
    task->uxPriority = priority;
    task->pxStack = (StackType_t *)(uintptr_t)stack;
    task->pxEndOfStack = task->pxStack + ((words - 1) & ~(size_t)3);
    task->pxTopOfStack = pxPortInitialiseStack(task->pxStack, task->pxEndOfStack, entry);
    task->xStateListItem.pvOwner = task->xEventListItem.pvOwner = task;
    traceTASK_CREATE(task);
    traceMOVED_TASK_TO_READY_STATE(task);
    move_to(&pxReadyTasksLists[priority], task, 0);
    if (!xSchedulerRunning && (!pxCurrentTCB || pxCurrentTCB->uxPriority <= priority))
        pxCurrentTCB = task;
#ifdef portSETUP_TCB
    portSETUP_TCB(task);
#endif
    return task;
}

static void idle(void)
{
    for (;; now++) {
        ListItem_t *first = xDelayedTaskList1.xListEnd.pxNext;

        traceTASK_INCREMENT_TICK(now);
        if (first != end_of(&xDelayedTaskList1) && first->xItemValue <= now) {
            TCB_t *task = first->pvOwner;

            take_off_list(&task->xEventListItem);
            traceMOVED_TASK_TO_READY_STATE(task);
            move_to(&pxReadyTasksLists[task->uxPriority], task, 0);
        }
        taskYIELD();
    }
}

NOINLINE void vTaskStartScheduler(void)
{
    xTaskCreate(idle, "IDLE", IDLE_WORDS, 0);
#ifdef FREERTOS_TASKS_C_ADDITIONS_INIT
    FREERTOS_TASKS_C_ADDITIONS_INIT();
#endif
    xSchedulerRunning = 1;
    traceTASK_SWITCHED_IN();
    xPortStartScheduler();
}

__attribute__((used)) NOINLINE void vTaskSwitchContext(void)
{
    TCB_t *task = pxCurrentTCB;
    List_t *list = &pxReadyTasksLists[configMAX_PRIORITIES - 1];

    if (task->pxTopOfStack <= task->pxStack || *(uint8_t *)task->pxStack != tskSTACK_FILL_BYTE)
        vApplicationStackOverflowHook(task, task->pcTaskName);
    while (list->xListEnd.pxNext == end_of(list))
        list--;
    pxCurrentTCB = list->xListEnd.pxNext->pvOwner;
    traceTASK_SWITCHED_IN();
}

__attribute__((always_inline)) static inline void block(List_t *waiters, TickType_t ticks)
{
    if (waiters)
        vListInsert(waiters, &pxCurrentTCB->xEventListItem);
    if (ticks == portMAX_DELAY)
        move_to(&xSuspendedTaskList, pxCurrentTCB, 0);
    else
        move_to(&xDelayedTaskList1, pxCurrentTCB, now + ticks);
    taskYIELD();
}

NOINLINE void vTaskDelay(TickType_t ticks)
{
    block(NULL, ticks);
}

NOINLINE void vTaskSuspend(void)
{
    block(NULL, portMAX_DELAY);
}

NOINLINE void vTaskDelete(void)
{
    move_to(&xTasksWaitingTermination, pxCurrentTCB, 0);
    traceTASK_DELETE(pxCurrentTCB);
    taskYIELD();
}

NOINLINE void ulTaskNotifyTake(void)
{
    pxCurrentTCB->ucNotifyState[1] = taskWAITING_NOTIFICATION;
    block(NULL, portMAX_DELAY);
}

NOINLINE void xEventGroupWaitBits(void)
{
    static StaticEventGroup_t event_group;

    clear_list(&event_group.xDummy2);
    pxCurrentTCB->xEventListItem.xItemValue = taskEVENT_LIST_ITEM_VALUE_IN_USE;
    block(&event_group.xDummy2, portMAX_DELAY);
}

Queue_t *xQueueCreate(size_t item_size, const char *name)
{
    static size_t named;
    Queue_t *queue = pvPortMalloc(sizeof *queue);

    queue->storage = queue;
    queue->item_size = item_size;
    clear_list(&queue->senders);
    clear_list(&queue->receivers);
    if (name) {
        xQueueRegistry[named].name = name;
        xQueueRegistry[named++].queue = queue;
    }
    return queue;
}

Queue_t *xSemaphoreCreateMutex(const char *name)
{
    Queue_t *mutex = xQueueCreate(0, name);

    mutex->storage = NULL;
    return mutex;
}

NOINLINE void xQueueReceive(Queue_t *queue, TickType_t ticks)
{
    configASSERT(queue);
    if (!queue->storage && !queue->holder)
        queue->holder = pxCurrentTCB;
    else
        block(&queue->receivers, ticks);
}

NOINLINE void xQueueSend(Queue_t *queue, TickType_t ticks)
{
    block(&queue->senders, ticks);
}
