/* The oracle on a bare-metal board. */
#include "board.h"
#include "oracle.h"

void oracle_write(const char *text)
{
    board_print(text);
}

void uart_isr(void)
{
}

int main(void)
{
    oracle_run(UNSPOOL_ADDRESS(main_stack), UNSPOOL_ADDRESS(main_stack_end));
    return 0;
}
