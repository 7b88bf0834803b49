/* An interrupt handler follows a bad pointer, on its own stack. */
#include "kernel.h"

#define NOINLINE __attribute__((noinline))
#define REGISTER(address) (*(volatile uint32_t *)(address))
#define UART_DATA REGISTER(0x09000000)
#define GICD_CTLR REGISTER(0x08000000)
#define GICD_ISENABLER REGISTER(0x08000100)
#define GICC_CTLR REGISTER(0x08010000)
#define GICC_PMR REGISTER(0x08010004)
#define TIMER_IRQ 27

static volatile uintptr_t queue_address = 0xdead0000;
static volatile uint32_t packets;

void console_write(void *context, const char *text, size_t length)
{
    (void)context;
    while (length-- > 0)
        UART_DATA = (uint8_t)*text++;
}

static NOINLINE uint32_t poll_queue(void)
{
    return REGISTER(queue_address);
}

void handle_irq(void)
{
    packets += poll_queue();
}

static void start_timer(void)
{
    GICD_CTLR = GICC_CTLR = 1;
    GICC_PMR = 0xff;
    GICD_ISENABLER = 1u << TIMER_IRQ;
    __asm__ volatile("msr cntv_tval_el0, %0; msr cntv_ctl_el0, %0" ::"r"((uint64_t)1));
}

static NOINLINE void idle(void)
{
    __asm__ volatile("msr daifclr, #2");
    while (packets == 0)
        __asm__ volatile("wfi");
}

static void idle_thread(void)
{
    for (;;)
        idle();
}

void kernel_main(void)
{
    uint64_t *saved = (uint64_t *)(idle_stack + STACK_SIZE) - 12;
    struct thread boot = {NULL, boot_stack}, first = {saved, idle_stack};

    check_crash_setup();
    start_timer();
    saved[0] = (uintptr_t)idle_thread;
    saved[11] = (uintptr_t)thread_entry;
    switch_threads(&boot, &first);
}
