#ifndef UNTOUCHED_H
#define UNTOUCHED_H

#include "board.h"

extern const volatile char unspool_reserve_stack[];

/* Prints how many bytes at the bottom of the reserve stack are still the zeros of .bss. A later
 * fault's registers are put there, and count as free. */
static inline void print_untouched(void)
{
    unsigned untouched = sizeof(unspool_regs);

    while (unspool_reserve_stack[untouched] == 0)
        untouched++;
    board_print("untouched: ");
    for (int shift = 12; shift >= 0; shift -= 4)
        board_putc("0123456789abcdef"[untouched >> shift & 15]);
    board_putc('\n');
}

#endif
