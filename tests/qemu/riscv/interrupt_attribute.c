/* The compiler writes the stub. Its CFI says that it returns to RA, which is not so. */
#include "config.h"

__attribute__((interrupt)) void irq_entry(void)
{
    board_acknowledge_irq();
    uart_isr();
}
