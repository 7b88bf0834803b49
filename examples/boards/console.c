#include "board.h"

void board_write(void *context, const char *text, size_t length)
{
    (void)context;
    for (size_t i = 0; i < length; i++)
        board_putc(text[i]);
}

void board_print(const char *text)
{
    while (*text != '\0')
        board_putc(*text++);
}

void board_finish(void)
{
    board_exit(0);
}
