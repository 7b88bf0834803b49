/* What the frozen programs need from a board. */
#include "harness.h"

#include "board.h"

_Static_assert(HARNESS_BAD_ADDRESS == BOARD_BAD_ADDRESS, "the board faults elsewhere");
_Static_assert(HARNESS_RETAINED_SIZE <= BOARD_RETAINED_SIZE, "the board retains too little");

void harness_write(const char *text, size_t length)
{
    board_write(NULL, text, length);
}

void harness_exit(int status)
{
    board_exit(status);
}

void harness_reset(void)
{
    board_reset();
}

void uart_isr(void)
{
}
