/* An assert in an interrupt handler captures its own registers. Its caller needs a frame pointer.
 */
#include "board.h"

#define NOINLINE __attribute__((noinline))

static volatile size_t size = 40;

NOINLINE _Noreturn void panic(void)
{
    unspool_regs regs;

    unspool_regs_capture(&regs);
    board_exit(unspool_print_backtrace(unspool_fault.config, &regs) != UNSPOOL_ERR_OK);
}

void uart_isr(void)
{
    volatile char *buffer = __builtin_alloca(size);

    buffer[0] = 0;
    panic();
}

NOINLINE _Noreturn void idle(void)
{
    board_unmask_irqs();
    for (;;)
        size = 40;
}

int main(void)
{
    board_raise_irq();
    idle();
}
