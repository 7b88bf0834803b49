/* In place of the parts of the board that use Secure addresses. */
#include "trustzone.h"

#define UART_DATA BOARD_REGISTER(0x40200000)
#define CPACR BOARD_REGISTER(0xe000ed88)
#define CPACR_FPU (15u << 20)

void non_secure_init(void) __asm__("__wrap_board_init");
void non_secure_init(void)
{
    CPACR = CPACR_FPU;
    /* The usual bad address is Secure, and its fault would go to the other image. */
    rx_buffer = (const uint8_t *)NON_SECURE_HOLE;
}

void non_secure_putc(char c) __asm__("__wrap_board_putc");
void non_secure_putc(char c)
{
    UART_DATA = (uint8_t)c;
}
