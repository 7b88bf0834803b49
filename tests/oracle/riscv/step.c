/* Stepping with the CLINT's timer. */
#include "board.h"
#include "timer.h"

void timer_prepare(void)
{
}

void on_step(const struct trap_frame *frame)
{
    unspool_regs regs;
    unspool_sword cause;

    regs.known = 0;
    regs.pc_is_return_address = false;
    for (unsigned n = 1; n < 32; n++)
        unspool_regs_set(&regs, n, frame->x[n]);
    unspool_regs_set(&regs, UNSPOOL_REG_PC, frame->epc);
    __asm__ volatile(".option push\n.option arch, +zicsr\ncsrr %0, mcause\n.option pop"
                     : "=r"(cause));
    if (cause >= 0) {
        unspool_regs_set(&regs, UNSPOOL_REG_CAUSE, (unspool_word)cause);
        if (unspool_fault.config)
            unspool_print_backtrace(unspool_fault.config, &regs);
        oracle_fail("the workload has faulted at ", regs.value[UNSPOOL_REG_PC]);
    }
    timer_step(&regs);
}
