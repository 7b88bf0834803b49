/* How a program on a board hands its figures to tests/support/on_board.py. */
#ifndef SHOW_H
#define SHOW_H

#include "board.h"

#define PAINT 0xa5a5a5a5u

/* Prints a line such as "name=000000ff". */
static inline void show(const char *name, uintptr_t value)
{
    board_print(name);
    board_putc('=');
    for (int shift = 8 * sizeof value - 4; shift >= 0; shift -= 4)
        board_putc("0123456789abcdef"[value >> shift & 15]);
    board_putc('\n');
}

/* The first word from `start` up that is no longer PAINT. */
static inline uintptr_t lowest_used(const void *start)
{
    const volatile uint32_t *word = start;

    while (*word == PAINT)
        word++;
    return (uintptr_t)word;
}

#endif
