/* The fault comes while SP is not a multiple of 8, so the hardware pads its frame. */
#include "demo.h"

void misaligned_read(const uint8_t *address);

__asm__(".syntax unified\n.pushsection .text\n.type misaligned_read, %function\n"
        "misaligned_read: push {lr}; ldr r0, [r0]; pop {pc}\n"
        ".size misaligned_read, . - misaligned_read\n.popsection");

NOINLINE int poll_uart(void)
{
    misaligned_read(rx_buffer);
    return *rx_buffer;
}

int main(void)
{
    return poll_uart() + 1;
}
