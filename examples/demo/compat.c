/* The handler that faults has interrupted a 32-bit program. */
#include "demo.h"

int main(void)
{
    board_raise_irq();
    board_run_32bit();
}
