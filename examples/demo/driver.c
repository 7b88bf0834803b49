#include "demo.h"

const uint8_t *volatile rx_buffer = (const uint8_t *)BOARD_BAD_ADDRESS;

static volatile unsigned bytes_received, sum;

NOINLINE unsigned parse_packet(const uint8_t *packet)
{
    return packet[0] * 4u;
}

void uart_isr(void)
{
    bytes_received += parse_packet(rx_buffer);
}

NOINLINE void checksum(void)
{
    board_unmask_irqs();
    for (;;)
        sum = sum * 31 + 7;
}
