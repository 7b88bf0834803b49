/* The settings that unspool needs of FreeRTOS. Include this at the end of FreeRTOSConfig.h. */
#ifndef UNSPOOL_FREERTOS_CONFIG_H
#define UNSPOOL_FREERTOS_CONFIG_H

#if !defined(configUSE_PREEMPTION) || !defined(configMAX_PRIORITIES)
#error "unspool: include <unspool/freertos_config.h> at the end of FreeRTOSConfig.h, not the top."
#endif

/* The lists and the control block are private to tasks.c, so that file describes them itself. */
#undef configINCLUDE_FREERTOS_TASK_C_ADDITIONS_H
#define configINCLUDE_FREERTOS_TASK_C_ADDITIONS_H 1
#undef configRECORD_STACK_HIGH_ADDRESS
#define configRECORD_STACK_HIGH_ADDRESS 1
#undef configTASK_RETURN_ADDRESS
#define configTASK_RETURN_ADDRESS unspool_task_exit

/* The usual definition spins for ever, and would lose the crash. What follows the call is never
 * reached. It keeps two asserts from sharing a call, and the call from being a jump. */
#undef configASSERT
#define configASSERT(condition)                                                                    \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            unspool_freertos_assert_(UNSPOOL_FREERTOS_FILE_, __LINE__);                            \
            __asm__ volatile("" ::"i"(__LINE__));                                                  \
            __builtin_trap();                                                                      \
        }                                                                                          \
    } while (0)

#ifndef configCHECK_FOR_STACK_OVERFLOW
#define configCHECK_FOR_STACK_OVERFLOW 2
#endif
#ifndef configUSE_MALLOC_FAILED_HOOK
#define configUSE_MALLOC_FAILED_HOOK 1
#endif

#ifdef FREERTOS_TASKS_C_ADDITIONS_INIT
#error "unspool needs FREERTOS_TASKS_C_ADDITIONS_INIT. Do that work before vTaskStartScheduler."
#endif
#define FREERTOS_TASKS_C_ADDITIONS_INIT() unspool_before_first_task_()

#ifdef __riscv
/* These are checked here, before FreeRTOS.h gives the first a default that is meant for Arm. */
#if defined(configENABLE_FPU) && configENABLE_FPU && defined(__riscv_flen)
#error "unspool does not support configENABLE_FPU on RISC-V."
#elif defined(configENABLE_VPU) && configENABLE_VPU
#error "unspool does not support configENABLE_VPU."
#endif
#define portSETUP_TCB(task) unspool_freertos_add_task_(task)
#endif

/* Define this as the name of a const unspool_timeline, and the kernel feeds that. */
#ifdef UNSPOOL_FREERTOS_TIMELINE
#if defined(traceTASK_CREATE) || defined(traceTASK_SWITCHED_IN) || defined(traceISR_ENTER) ||      \
    defined(traceMOVED_TASK_TO_READY_STATE) || defined(traceTASK_INCREMENT_TICK) ||                \
    defined(traceTASK_DELETE)
#error "unspool: UNSPOOL_FREERTOS_TIMELINE needs the kernel's trace macros, but they are taken."
#endif
#define traceTASK_CREATE(task) unspool_freertos_note_name_(task)
#define traceTASK_DELETE(task) unspool_freertos_note_exit_(task)
#define traceTASK_SWITCHED_IN() unspool_freertos_note_switch_()
#define traceMOVED_TASK_TO_READY_STATE(task) unspool_freertos_note_ready_(task)
#define traceTASK_INCREMENT_TICK(count) unspool_freertos_note_tick_()
#define traceISR_ENTER() unspool_freertos_note_irq_(1)
#define traceISR_EXIT() unspool_freertos_note_irq_(0)
#define traceISR_EXIT_TO_SCHEDULER() unspool_freertos_note_irq_(0)
#endif

/* Private. */
#ifdef __FILE_NAME__
#define UNSPOOL_FREERTOS_FILE_ __FILE_NAME__
#else
#define UNSPOOL_FREERTOS_FILE_ __FILE__
#endif

#ifndef __ASSEMBLER__
#ifdef __cplusplus
extern "C" {
#endif

void unspool_task_exit(void);
void unspool_freertos_assert_(const char *file, unsigned line);
void unspool_freertos_add_task_(void *task);
void unspool_freertos_note_name_(const void *task);
void unspool_freertos_note_exit_(const void *task);
void unspool_freertos_note_switch_(void);
void unspool_freertos_note_ready_(const void *task);
void unspool_freertos_note_tick_(void);
void unspool_freertos_note_irq_(int is_entry);

#ifdef __cplusplus
}
#endif
#endif

#endif
