/* SysTick on the microbit, which has no NMI. Otherwise the MPS2's watchdog, which raises one. An
 * ARMv6-M build runs there too. */
#include "sweep.h"

#define SYST_CSR BOARD_REGISTER(0xe000e010)
#define SYST_RVR BOARD_REGISTER(0xe000e014)
#define WATCHDOG_LOAD BOARD_REGISTER(0x40008000)
#define WATCHDOG_CONTROL BOARD_REGISTER(0x40008008)
#define WATCHDOG_STATUS BOARD_REGISTER(0x40008010)
#define MPS2_UART(offset) BOARD_REGISTER(0x40004000 + (offset))

void NMI_Handler(void);
void SysTick_Handler(void);

/* It is not an ordinary function only in that it finds the interrupted PC. */
static inline __attribute__((always_inline)) void handle_timer(uintptr_t exc_return)
{
    const uint32_t *psp;

    __asm__ volatile("mrs %0, psp" : "=r"(psp));
    on_timer(exc_return & 4 ? psp[6] : 0);
    board_acknowledge_irq();
}

#ifdef UNMASKABLE
const uint32_t tick_picoseconds = 40000; /* 25 MHz */

void timer_start(uint32_t ticks)
{
    WATCHDOG_LOAD = ticks;
    WATCHDOG_CONTROL = 1;
}

bool timer_stop(void)
{
    WATCHDOG_LOAD = UINT32_MAX;
    return WATCHDOG_STATUS & 1;
}

void sweep_putc(char c)
{
    MPS2_UART(16) = 16;
    MPS2_UART(8) = 1;
    MPS2_UART(0) = (uint8_t)c;
}

void NMI_Handler(void)
{
    handle_timer((uintptr_t)__builtin_return_address(0));
}
#else
const uint32_t tick_picoseconds = 62500; /* 16 MHz */

void timer_start(uint32_t ticks)
{
    SYST_RVR = ticks;
    SYST_CSR = 7;
}

bool timer_stop(void)
{
    bool has_counted = SYST_CSR >> 16 & 1;

    SYST_CSR = 0;
    return has_counted;
}

void sweep_putc(char c)
{
    board_putc(c);
}

void SysTick_Handler(void)
{
    handle_timer((uintptr_t)__builtin_return_address(0));
}
#endif

void uart_isr(void)
{
}
