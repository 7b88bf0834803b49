/* The virtual timer. The board has no NMI. So with UNMASKABLE, EL2 takes the timer and sends it
 * back down on another stack, as firmware does for SDEI. */
#include "sweep.h"

#define GICD_CTLR (*(volatile uint32_t *)0x08000000)
#define GICC_CTLR (*(volatile uint32_t *)0x08010000)
#define GICC_PMR (*(volatile uint32_t *)0x08010004)
#define GICD_ISENABLER (*(volatile uint32_t *)0x08000100)
#define TIMER_IRQ 27
#define TIMER_STATUS 4u

const uint32_t tick_picoseconds = 16000; /* 62.5 MHz */

void timer_start(uint32_t ticks)
{
    GICD_ISENABLER = 1u << TIMER_IRQ;
    __asm__ volatile("msr cntv_tval_el0, %0; msr cntv_ctl_el0, %1" ::"r"((uint64_t)ticks),
                     "r"(1ul));
}

bool timer_stop(void)
{
    uint64_t control;

    __asm__ volatile("mrs %0, cntv_ctl_el0; msr cntv_ctl_el0, xzr" : "=r"(control));
    return control & TIMER_STATUS;
}

void sweep_putc(char c)
{
    board_putc(c);
}

#ifdef UNMASKABLE
void init_in_el1(void);
#else
void init_in_el1(void) __asm__("__wrap_board_init");
#endif
void real_init(void) __asm__("__real_board_init");

/* The board's page tables would take most of each boot, so they are made only for their guards. */
void init_in_el1(void)
{
    __asm__ volatile("msr vbar_el1, %0; isb" ::"r"(board_vectors));
    GICD_CTLR = GICC_CTLR = 1;
    GICC_PMR = 0xff;
    if (sweep_needs_guards())
        real_init();
}

#ifdef UNMASKABLE
/* The board's reset is a hypervisor call, which is passed on. */
__asm__(".pushsection .text.hypervisor, \"ax\"\n"
        ".global __wrap_board_init\n"
        "__wrap_board_init:\n"
        "    adr x0, 1f\n"
        "    msr vbar_el2, x0\n"
        "    mov x0, #0x80000000\n" /* EL1 is AArch64 */
        "    orr x1, x0, #0x10\n"   /* and its interrupts come here */
        "    msr hcr_el2, x1\n"
        "    mov x0, sp\n"
        "    adrp x1, init_in_el1\n"
        "    add x1, x1, :lo12:init_in_el1\n"
        "    b 2f\n"
        ".balign 2048\n"
        "1:  .skip 0x400\n"
        "    smc #0\n"
        "    b .\n"
        ".balign 128\n"
        "    mov x0, #0x80000000\n"
        "    msr hcr_el2, x0\n"
        "    adrp x0, irq_stack_end\n"
        "    adrp x1, on_timer\n"
        "    add x1, x1, :lo12:on_timer\n"
        "2:  msr sp_el1, x0\n"
        "    mrs x0, elr_el2\n"
        "    msr elr_el2, x1\n"
        "    mov x1, #0x3c5\n" /* EL1, all masked */
        "    msr spsr_el2, x1\n"
        "    eret\n"
        ".popsection");
#endif

void uart_isr(void)
{
    uintptr_t pc;

    __asm__ volatile("mrs %0, elr_el1" : "=r"(pc));
    on_timer(pc);
    board_acknowledge_irq();
}
