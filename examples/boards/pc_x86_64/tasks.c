/* Contexts for switch.S, and the local APIC's timer. */
#include "board.h"
#include "trap_layout.h"

#define APIC_TIMER (*(volatile uint32_t *)0xfee00320)
#define APIC_INITIAL_COUNT (*(volatile uint32_t *)0xfee00380)
#define APIC_PERIODIC 0x20000u
#define PORT_ACPI_TIMER 0x608
#define TIMER_MHZ 500u
#define RFLAGS_INTERRUPTS_ON 0x202u

void *board_tick(void *context);

static const unspool_trap_layout layout = {BOARD_TRAP_LAYOUT};

void *board_new_context(void *stack_end, void (*entry)(void))
{
    uint64_t *sp = (uint64_t *)stack_end - 1; /* as after a call */
    struct trap_frame *frame = (struct trap_frame *)(sp - 1) - 1;

    frame->rip = UNSPOOL_ADDRESS(entry);
    frame->cs = SELECTOR_CODE;
    frame->rflags = RFLAGS_INTERRUPTS_ON;
    frame->rsp = UNSPOOL_ADDRESS(sp);
    frame->ss = SELECTOR_DATA;
    return frame;
}

void board_context_regs(unspool_regs *regs, const unspool_config *config, const void *context)
{
    unspool_regs_from_task(regs, &layout, config, UNSPOOL_ADDRESS(context));
}

void *board_tick(void *context)
{
    board_acknowledge_irq();
    return schedule(context);
}

void board_start_ticks(void)
{
    APIC_TIMER = APIC_PERIODIC | IRQ_VECTOR;
    APIC_INITIAL_COUNT = TIMER_MHZ * BOARD_TICK_MICROSECONDS;
    board_unmask_irqs();
}

void board_start_clock(void)
{
}

uint32_t board_clock(void)
{
    uint32_t count;

    __asm__ volatile("inl %1, %0" : "=a"(count) : "Nd"((uint16_t)PORT_ACPI_TIMER));
    return count;
}
