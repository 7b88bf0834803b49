/* A new task's frame, as if switch.S had saved it. */
#include "task.h"

#ifdef __arm__

enum {
    STACKED_LR = 5,
    STACKED_PC,
    STACKED_XPSR,
    STACKED_WORDS
};

volatile StackType_t *pxPortInitialiseStack(StackType_t *stack, StackType_t *top,
                                            void (*entry)(void))
{
    StackType_t *stacked = top - STACKED_WORDS, *context = stacked - CONTEXT_WORDS;

    stacked[STACKED_LR] = (StackType_t)configTASK_RETURN_ADDRESS;
    stacked[STACKED_PC] = (StackType_t)entry; /* with its Thumb bit, as two of the ports leave it */
    stacked[STACKED_XPSR] = 1u << 24;
#ifdef CONTEXT_EXC_RETURN
    context[CONTEXT_EXC_RETURN] = 0xfffffffd;
#endif
#ifdef STAND_IN_SETS_PSPLIM
    context[0] = (StackType_t)stack;
#elif __ARM_ARCH >= 8
    context[0] = 0; /* no limit, so that an overflow is found at the switch as on other CPUs */
#endif
    (void)stack;
    return context;
}

void xPortStartScheduler(void)
{
    __asm__ volatile("cpsie i; svc #0");
}

void vPortSVCHandler_C(void);

__attribute__((used)) void vPortSVCHandler_C(void)
{
    configASSERT(0); /* there is no other call */
}

#else

static _Alignas(16) StackType_t isr_stack[configISR_STACK_SIZE_WORDS];
const StackType_t xISRStackTop = (StackType_t)(isr_stack + configISR_STACK_SIZE_WORDS);

void freertos_risc_v_trap_handler(void);
void xPortStartFirstTask(void);

volatile StackType_t *pxPortInitialiseStack(StackType_t *stack, StackType_t *top,
                                            void (*entry)(void))
{
    StackType_t *context = top - CONTEXT_WORDS;

    (void)stack;
    context[0] = (StackType_t)entry;
    context[CONTEXT_RA] = STAND_IN_VERSION < 1005 ? 0 : (StackType_t)configTASK_RETURN_ADDRESS;
    return context;
}

void xPortStartScheduler(void)
{
    __asm__ volatile(".option push\n.option arch, +zicsr\ncsrw mtvec, %0\n.option pop" ::"r"(
        freertos_risc_v_trap_handler));
    xPortStartFirstTask();
}

#endif
