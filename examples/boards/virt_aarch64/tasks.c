/* Contexts for switch.S, and the virtual timer. */
#include "board.h"
#include "trap_layout.h"

#define GICD_ISENABLER (*(volatile uint32_t *)0x08000100)
#define TIMER_IRQ 27
#define SPSR_EL1 5u /* on its own SP, with interrupts on */

void *board_tick(void *context);

static const unspool_trap_layout layout = {BOARD_TRAP_LAYOUT};

void *board_new_context(void *stack_end, void (*entry)(void))
{
    struct trap_frame *frame = (struct trap_frame *)stack_end - 1;

    frame->elr = UNSPOOL_ADDRESS(entry);
    frame->spsr = SPSR_EL1;
    return frame;
}

void board_context_regs(unspool_regs *regs, const unspool_config *config, const void *context)
{
    unspool_regs_from_task(regs, &layout, config, UNSPOOL_ADDRESS(context));
}

static void arm_timer(void)
{
    uint64_t hertz;

    __asm__("mrs %0, cntfrq_el0" : "=r"(hertz));
    __asm__ volatile("msr cntv_tval_el0, %0; msr cntv_ctl_el0, %1" ::"r"(
                         hertz * BOARD_TICK_MICROSECONDS / 1000000),
                     "r"(1ul));
}

void *board_tick(void *context)
{
    board_acknowledge_irq();
    arm_timer();
    return schedule(context);
}

void board_start_ticks(void)
{
    GICD_ISENABLER = 1u << TIMER_IRQ;
    arm_timer();
    board_unmask_irqs();
}

void board_start_clock(void)
{
}

uint32_t board_clock(void)
{
    uint64_t count, hertz;

    __asm__ volatile("mrs %0, cntvct_el0; mrs %1, cntfrq_el0" : "=r"(count), "=r"(hertz));
    return (uint32_t)(count * BOARD_CLOCK_HERTZ / hertz);
}
