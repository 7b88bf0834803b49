/* A read through a bad pointer, a few calls deep. */
#include "demo.h"

NOINLINE unsigned poll_uart(void)
{
    return parse_packet(rx_buffer) + 1;
}

int main(void)
{
    return poll_uart() > 0 ? 1 : 2;
}
