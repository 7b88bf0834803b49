/* Three interrupts deep, after one that has returned. */
#include "board.h"

#define NOINLINE __attribute__((noinline))

static volatile unsigned taken;
static const volatile char *volatile bad = (const char *)BOARD_BAD_ADDRESS;

NOINLINE void wait_for_next(void)
{
    unsigned before = taken;

    board_unmask_irqs();
    while (taken == before)
        ;
}

NOINLINE unsigned crash(void)
{
    return (unsigned)*bad;
}

void uart_isr(void)
{
    if (++taken == 1)
        return;
    if (taken == 4)
        taken += crash();
    board_raise_irq();
    wait_for_next();
    taken = 0;
}

int main(void)
{
    board_raise_irq();
    wait_for_next();
    board_mask_irqs();
    board_raise_irq();
    wait_for_next();
    return 1;
}
