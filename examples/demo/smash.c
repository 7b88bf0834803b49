/* A copy runs past a buffer and over a return address. The fault comes before that is used. */
#include "demo.h"

static volatile size_t claimed_length = 96;
static char *volatile rx_line;

NOINLINE unsigned copy_name(volatile char *name)
{
    for (size_t i = 0; i < claimed_length; i++)
        name[i] = 'A';
    return parse_packet(rx_buffer) + 1;
}

NOINLINE unsigned handle_request(void)
{
    volatile char name[16];

    return copy_name(name) + 1;
}

NOINLINE unsigned poll_uart(void)
{
    char line[160];

    rx_line = line;
    for (size_t i = 0; i < sizeof line; i++)
        rx_line[i] = ' ';
    return handle_request() + 1; /* NOLINT(clang-analyzer-core.StackAddressEscape) */
}

NOINLINE unsigned serve(void)
{
    return poll_uart() + 1;
}

int main(void)
{
    return serve() > 0 ? 1 : 2;
}
