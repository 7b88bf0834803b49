/* A Cortex-M task that starts as a kernel starts one: near the top of its own stack, with a return
 * address that no call has made. With IS_CALLED, some code also calls its function by name. */
#include "demo.h"

static volatile bool is_called;

void uart_isr(void)
{
}

NOINLINE int guilty(void)
{
    return (int)*(volatile uint32_t *)BOARD_BAD_ADDRESS;
}

NOINLINE void task(void)
{
    is_called = guilty();
}

int main(void)
{
#ifdef IS_CALLED
    if (is_called)
        task();
#endif
#if __ARM_ARCH >= 8
    __asm__ volatile("msr psplim, %0" ::"r"(irq_stack));
#endif
    __asm__ volatile("mov sp, %0; mov lr, %1; bx %2" ::"r"(UNSPOOL_ADDRESS(irq_stack_end) - 8),
                     "r"(uart_isr), "r"(task)
                     : "lr", "memory");
    return 1;
}
