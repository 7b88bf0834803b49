/* The CLINT's timer. The board has no NMI. So with UNMASKABLE the image runs in supervisor mode,
 * and machine mode takes the timer and sends it back down on another stack, as firmware does for
 * SSE. */
#include "sweep.h"

#define MTIMECMP ((volatile uint32_t *)0x02004000)
#define MTIME ((volatile uint32_t *)0x0200bff8)
#define MACHINE_TIMER_IRQ 0x80u

const uint32_t tick_picoseconds = 100000; /* 10 MHz */

/* Longer than any dump. Under -icount, QEMU hangs at a reset if the timer is set far ahead. */
#define NEVER 0x1000000u

static uint32_t deadline;

/* A reset takes the time back to zero, so its high half stays there. */
static void set_timer(uint32_t ticks)
{
    MTIMECMP[0] = deadline = MTIME[0] + ticks;
}

void timer_start(uint32_t ticks)
{
#ifndef UNMASKABLE
    set_timer(NEVER);
    BOARD_CSR("csrw", "mie", MACHINE_TIMER_IRQ);
#endif
    set_timer(ticks);
}

bool timer_stop(void)
{
    bool has_run_out = MTIME[0] >= deadline;

    set_timer(NEVER);
    return has_run_out;
}

void sweep_putc(char c)
{
    board_putc(c);
}

#ifdef UNMASKABLE
__asm__(".pushsection .text.machine_trap, \"ax\"\n"
        ".option push\n.option arch, +zicsr\n"
        ".balign 4\n"
        "machine_trap:\n"
        "    csrw mie, zero\n"
        "    csrci sstatus, 2\n"
        "    csrr a0, mepc\n"
        "    lla sp, irq_stack_end\n"
        "    lla t0, on_timer\n"
        "    csrw mepc, t0\n"
        "    mret\n"
        ".option pop\n.popsection");

extern const char machine_trap[];
void real_init(void) __asm__("__real_board_init");
void init(void) __asm__("__wrap_board_init");

void init(void)
{
    set_timer(NEVER);
    BOARD_CSR("csrw", "mtvec", machine_trap);
    BOARD_CSR("csrw", "mie", MACHINE_TIMER_IRQ);
    real_init();
}
#endif

void uart_isr(void)
{
    uintptr_t pc;

    __asm__ volatile(".option push\n.option arch, +zicsr\ncsrr %0, mepc\n.option pop" : "=r"(pc));
    on_timer(pc);
    board_acknowledge_irq();
}
