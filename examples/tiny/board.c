/* The vector table, start-up code and drivers, for QEMU's microbit. */
#include <unspool/fault.h>

#include "tiny.h"

#define REGISTER(address) (*(volatile uint32_t *)(address))
#define UART_STARTTX REGISTER(0x40002008)
#define UART_TXDRDY REGISTER(0x4000211c)
#define UART_ENABLE REGISTER(0x40002500)
#define UART_TXD REGISTER(0x4000251c)
#define SYST_CSR REGISTER(0xe000e010)
#define SYST_RVR REGISTER(0xe000e014)
#define AIRCR REGISTER(0xe000ed0c)

extern uint32_t data_in_flash[], data_start[], data_end[], bss_start[], bss_end[];

int main(void);
void start(void);

/* An NMI is saved as a fault is. */
__attribute__((section(".vectors"), used)) static const struct {
    uint32_t *stack;
    void (*handlers[15])(void);
} vectors = {stack_end, {start, unspool_fault_entry, unspool_fault_entry, [14] = on_tick}};

void start(void)
{
    /* Without `volatile`, a compiler may call memcpy and memset, and there is no C library. */
    for (volatile uint32_t *from = data_in_flash, *to = data_start; to < data_end;)
        *to++ = *from++;
    for (volatile uint32_t *to = bss_start; to < bss_end;)
        *to++ = 0;
    UART_ENABLE = 4;
    UART_STARTTX = 1;
    main();
    reset();
}

void uart_write(void *context, const char *text, size_t length)
{
    (void)context;
    while (length-- > 0) {
        UART_TXDRDY = 0;
        UART_TXD = (uint8_t)*text++;
        while (!UART_TXDRDY)
            ;
    }
}

void start_ticks(uint32_t period)
{
    SYST_RVR = period;
    SYST_CSR = 7;
}

void reset(void)
{
    __asm__ volatile("dsb" ::: "memory");
    AIRCR = 0x05fa0004;
    for (;;)
        ;
}

/* By semihosting. */
void quit_qemu(void)
{
    register uint32_t operation __asm__("r0") = 0x18, reason __asm__("r1") = 0x20026;

    __asm__ volatile("bkpt #0xab" : "+r"(operation) : "r"(reason));
}
