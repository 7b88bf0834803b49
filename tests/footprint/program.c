/* The firmware that is weighed with and without unspool. It faults in an interrupt handler, or with
 * ASSERTS fails an assertion there. */
#include "program.h"

#include "show.h"

/* GCC must also keep each function under its own name, since the trace is checked by names. */
#ifdef __clang__
#define FRAME __attribute__((noinline))
#else
#define FRAME __attribute__((noipa))
#endif

/* The link says which stack to paint. */
extern uint32_t paint_start[], paint_end[];

static volatile unsigned bytes_received;

void power_off(void)
{
    show("lowest_used", lowest_used(paint_start));
    board_exit(0);
}

void reboot(void)
{
    show("lowest_used", lowest_used(paint_start));
    board_reset();
}

#ifndef ASSERTS
FRAME static unsigned read_device(void)
{
    return *(volatile uint32_t *)BOARD_BAD_ADDRESS;
}
#endif

FRAME static unsigned parse_packet(void)
{
    volatile uint8_t header[24];

    header[0] = 4;
#ifdef ASSERTS
    show("assert_sp", fail_assertion());
    reboot();
#else
    header[1] = (uint8_t)read_device();
#endif
    return header[0];
}

FRAME void uart_isr(void)
{
    bytes_received += parse_packet();
}

FRAME static unsigned wait_for_packet(void)
{
    board_raise_irq();
    board_unmask_irqs();
    while (bytes_received == 0)
        ;
    return bytes_received;
}

FRAME static int serve(void)
{
    return wait_for_packet() > 1;
}

int main(void)
{
    report_last_crash();
    for (volatile uint32_t *word = paint_start; (uintptr_t)word < (uintptr_t)paint_end; word++)
        *word = PAINT;
    return serve() + 1;
}
