/* The interrupted code runs on SP_EL0. */
#include "demo.h"

_Noreturn void call_on_sp_el0(void (*function)(void));

int main(void)
{
    board_raise_irq();
    call_on_sp_el0(checksum);
}
