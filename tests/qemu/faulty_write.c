/* The port's `write` faults on the report's third frame: once, or with ALWAYS from then on. */
#include "demo.h"

static void faulty_write(void *context, const char *text, size_t length)
{
    static unsigned frames;

    frames += text[0] == '#';
    if (frames == 3 && (ALWAYS || text[0] == '#'))
        frames += parse_packet(rx_buffer);
    board_write(context, text, length);
}

#define PORT .write = faulty_write
#include "config.h"
