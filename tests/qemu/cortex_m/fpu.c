/* Three contexts are interrupted in turn: the first and the last have FP state, the second none. */
#include "board.h"

#define NOINLINE __attribute__((noinline))
#define FPCCR BOARD_REGISTER(0xe000ef34)
#define FPCCR_LSPEN (1u << 30)

static volatile unsigned taken;

NOINLINE void wait_for_next(void)
{
    board_raise_irq();
    board_unmask_irqs();
    while (taken < 10)
        ;
}

/* In assembly, because the tests are compiled for the general registers. */
static void use_fpu(void)
{
    __asm__ volatile("vmov s0, r0");
}

void uart_isr(void)
{
    if (++taken == 2)
        use_fpu();
    if (taken == 3)
        taken = *(const volatile uint8_t *)BOARD_BAD_ADDRESS;
    wait_for_next();
    taken = 0;
}

int main(void)
{
    if (!LAZY)
        FPCCR &= ~FPCCR_LSPEN;
    use_fpu();
    wait_for_next();
    return 1;
}
