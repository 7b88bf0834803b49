/* Contexts for switch.S, and the CLINT's timer, in machine mode. */
#include "board.h"
#include "trap_layout.h"

#define MTIMECMP ((volatile uint32_t *)0x02004000)
#define MTIME ((volatile uint32_t *)0x0200bff8)
#define TIMER_MHZ (BOARD_CLOCK_HERTZ / 1000000)
#define MACHINE_TIMER_IRQ 0x80u
#define MSTATUS_MACHINE 0x1880u /* with interrupts on */
#define GP 3

void *board_tick(void *context);

static const unspool_trap_layout layout = {BOARD_TRAP_LAYOUT};

void *board_new_context(void *stack_end, void (*entry)(void))
{
    struct trap_frame *frame = (struct trap_frame *)stack_end - 1;

    __asm__("mv %0, gp" : "=r"(frame->x[GP]));
    frame->x[UNSPOOL_REG_SP] = UNSPOOL_ADDRESS(stack_end);
    frame->epc = UNSPOOL_ADDRESS(entry);
    frame->status = MSTATUS_MACHINE;
    return frame;
}

void board_context_regs(unspool_regs *regs, const unspool_config *config, const void *context)
{
    unspool_regs_from_task(regs, &layout, config, UNSPOOL_ADDRESS(context));
}

/* The low half lasts seven minutes. */
static void arm_timer(void)
{
    MTIMECMP[0] = MTIME[0] + TIMER_MHZ * BOARD_TICK_MICROSECONDS;
    MTIMECMP[1] = MTIME[1];
}

void *board_tick(void *context)
{
    arm_timer();
    return schedule(context);
}

void board_start_ticks(void)
{
    arm_timer();
    BOARD_CSR("csrw", "mie", MACHINE_TIMER_IRQ);
    board_unmask_irqs();
}

void board_start_clock(void)
{
}

uint32_t board_clock(void)
{
    return MTIME[0];
}
