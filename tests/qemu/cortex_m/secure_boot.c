/* Starts an image that is linked with non_secure.ld, and gives it the UART and its own faults. */
#include "trustzone.h"

#define AIRCR BOARD_REGISTER(0xe000ed0c)
#define AIRCR_BFHFNMINS 0x05fa2000u
#define NSACR BOARD_REGISTER(0xe000ed8c)
#define NSACR_FPU (3u << 10)
#define APBNSPPCEXP1 BOARD_REGISTER(0x50080084)
#define UART_0_PORT (1u << 5)
#define UART_0 0x40200000u

int main(void)
{
    open_memory();
    open_range(1, UART_0, UART_0 + 0x1000);
    open_range(2, NON_SECURE_HOLE, NON_SECURE_HOLE + 32);
    APBNSPPCEXP1 = UART_0_PORT;
    NSACR = NSACR_FPU;
    AIRCR = AIRCR_BFHFNMINS;
    __asm__ volatile("msr msp_ns, %0" ::"r"(BOARD_REGISTER(NON_SECURE)));
    go_non_secure(BOARD_REGISTER(NON_SECURE + 4));
    return 1;
}
