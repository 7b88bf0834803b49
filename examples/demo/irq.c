/* The same bad read in an interrupt handler, on the IRQ stack. */
#include "demo.h"

int main(void)
{
    board_raise_irq();
    checksum();
}
