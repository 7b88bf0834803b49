/* Stands for FreeRTOS, so that the port can run where there is no copy of that. It is a small
 * cooperative scheduler of our own, with the names and the shapes of data that the port reads.
 * The assembly files include this too. */
#ifndef STAND_IN_FREERTOS_H
#define STAND_IN_FREERTOS_H

/* It saves a task as this version's port for the CPU does. */
#ifndef STAND_IN_VERSION
#define STAND_IN_VERSION 1103
#endif
#define tskKERNEL_VERSION_MAJOR (STAND_IN_VERSION / 100)
#define tskKERNEL_VERSION_MINOR (STAND_IN_VERSION % 100)

#define configUSE_PREEMPTION 0
#define configMAX_PRIORITIES 4
#include "FreeRTOSConfig.h"

#if defined(__arm__) && (__ARM_ARCH >= 8 || (__ARM_ARCH == 6 && STAND_IN_VERSION >= 1101))
#define portSVC_START_SCHEDULER 0
#else
#define xPortPendSVHandler PendSV_Handler
#endif
#ifndef portUSING_MPU_WRAPPERS
#define portUSING_MPU_WRAPPERS 0
#endif
/* These two default to one whatever the CPU is. */
#ifndef configENABLE_TRUSTZONE
#define configENABLE_TRUSTZONE 1
#endif
#ifndef configENABLE_FPU
#define configENABLE_FPU 1
#endif

#ifndef traceTASK_CREATE
#define traceTASK_CREATE(task)
#define traceTASK_DELETE(task)
#define traceTASK_SWITCHED_IN()
#define traceMOVED_TASK_TO_READY_STATE(task)
#define traceTASK_INCREMENT_TICK(count)
#endif

#define configMAX_TASK_NAME_LEN 12
#define configUSE_TASK_NOTIFICATIONS 1
#define configTASK_NOTIFICATION_ARRAY_ENTRIES 2
#define configQUEUE_REGISTRY_SIZE 2
#define INCLUDE_vTaskSuspend 1
#define INCLUDE_vTaskDelete 1
#define portBYTE_ALIGNMENT_MASK 15
#define portMAX_DELAY 0xffffffffu

/* A saved task, in words: its size, and where the registers of note are. */
#if defined(__riscv)
#define configISR_STACK_SIZE_WORDS 256
#define CONTEXT_WORDS (STAND_IN_VERSION < 1005 ? 30 : 31)
#define CONTEXT_RA (STAND_IN_VERSION < 1103 ? 1 : 2)
#elif __ARM_ARCH >= 8
#define CONTEXT_WORDS 10
#define CONTEXT_EXC_RETURN 1
#elif defined(portSVC_START_SCHEDULER)
#define CONTEXT_WORDS 9
#define CONTEXT_EXC_RETURN 0
#elif defined(__ARM_FP)
#define CONTEXT_WORDS 9
#define CONTEXT_EXC_RETURN 8
#else
#define CONTEXT_WORDS 8
#endif

#ifndef __ASSEMBLER__

#include <stddef.h>
#include <stdint.h>

typedef uintptr_t StackType_t, UBaseType_t;
typedef uint32_t TickType_t;

typedef struct ListItem {
    TickType_t xItemValue;
    struct ListItem *pxNext, *pxPrevious;
    void *pvOwner;
    struct List *pxContainer;
} ListItem_t;

typedef struct List {
    UBaseType_t uxNumberOfItems;
    ListItem_t *pxIndex;
    struct {
        TickType_t xItemValue;
        ListItem_t *pxNext, *pxPrevious;
    } xListEnd;
} List_t;

typedef struct {
    TickType_t xDummy1;
    List_t xDummy2;
} StaticEventGroup_t;

#endif
#endif
