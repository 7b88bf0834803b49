/* The hardware has saved the registers, so a handler is an ordinary function. */
#include "board.h"

void irq_entry(void)
{
    uart_isr();
    board_acknowledge_irq();
}
