/* The stand-in's calls. They are only as whole as a crash needs: most block and never wake. */
#ifndef STAND_IN_TASK_H
#define STAND_IN_TASK_H

#include "FreeRTOS.h"

typedef struct TCB {
    volatile StackType_t *pxTopOfStack;
    ListItem_t xStateListItem, xEventListItem;
    UBaseType_t uxPriority;
    StackType_t *pxStack;
    char pcTaskName[configMAX_TASK_NAME_LEN];
    StackType_t *pxEndOfStack;
    volatile uint8_t ucNotifyState[configTASK_NOTIFICATION_ARRAY_ENTRIES];
} TCB_t;

typedef struct {
    void *storage, *write_to;
    TCB_t *holder;
    UBaseType_t recursions;
    List_t senders, receivers;
    UBaseType_t waiting, length, item_size;
} Queue_t;

/* From one heap, with no guard between a stack and the control block of the task before. */
void *pvPortMalloc(size_t size);
TCB_t *xTaskCreate(void (*entry)(void), const char *name, size_t words, UBaseType_t priority);
void vTaskStartScheduler(void);

/* Time passes only while the idle task runs. */
void vTaskDelay(TickType_t ticks);
void vTaskSuspend(void);
void vTaskDelete(void);
void ulTaskNotifyTake(void);
void xEventGroupWaitBits(void);

/* Items of no size make a semaphore. A `name` goes in the registry. */
Queue_t *xQueueCreate(size_t item_size, const char *name);
Queue_t *xSemaphoreCreateMutex(const char *name);
/* It takes a mutex that is free, and otherwise blocks. */
void xQueueReceive(Queue_t *queue, TickType_t ticks);
void xQueueSend(Queue_t *queue, TickType_t ticks);

void vTaskSwitchContext(void);
void vApplicationStackOverflowHook(TCB_t *task, char *name);
void vApplicationMallocFailedHook(void);

/* From port.c and switch.S. */
volatile StackType_t *pxPortInitialiseStack(StackType_t *stack, StackType_t *top,
                                            void (*entry)(void));
void xPortStartScheduler(void);

__attribute__((always_inline)) static inline void taskYIELD(void)
{
#ifdef __arm__
    *(volatile uint32_t *)0xe000ed04 = 1u << 28; /* pends PendSV */
    __asm__ volatile("dsb; isb" ::: "memory");
#else
    __asm__ volatile("ecall" ::: "memory");
#endif
}

#endif
