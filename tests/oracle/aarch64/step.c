/* Stepping with MDSCR_EL1. */
#include "board.h"
#include "oracle.h"

#define MDSCR_STEP_KERNEL 0x2001u
#define SPSR_STEP (1u << 21)
#define SPSR_MASK_DEBUG (1u << 9)
#define SPSR_EL1H_DEBUG_ONLY 0x1c5u
#define SCTLR_CHECK_ALIGNMENT 2u
#define ESR_CLASS_STEP 0x33

extern const char step_vectors[];

void on_step(struct trap_frame *frame)
{
    unspool_regs regs;
    uint64_t esr;

    regs.known = 0;
    regs.pc_is_return_address = false;
    for (unsigned n = 0; n < 31; n++)
        unspool_regs_set(&regs, n, frame->x[n]);
    unspool_regs_set(&regs, UNSPOOL_REG_SP, UNSPOOL_ADDRESS(frame + 1));
    unspool_regs_set(&regs, UNSPOOL_REG_PC, frame->elr);
    __asm__ volatile("mrs %0, esr_el1" : "=r"(esr));
    if (esr >> 26 != ESR_CLASS_STEP) {
        unspool_regs_set(&regs, UNSPOOL_REG_ESR, esr);
        if (unspool_fault.config)
            unspool_print_backtrace(unspool_fault.config, &regs);
        oracle_fail("the workload has faulted at ", regs.value[UNSPOOL_REG_PC]);
    }
    frame->spsr |= oracle_sample(&regs) ? SPSR_STEP : SPSR_MASK_DEBUG;
}

void step_through(const workload *job)
{
    uint64_t sctlr;

    /* The prebuilt C library makes unaligned loads. */
    __asm__ volatile("mrs %0, sctlr_el1" : "=r"(sctlr));
    __asm__ volatile("msr sctlr_el1, %0; msr vbar_el1, %1; msr oslar_el1, xzr; msr mdscr_el1, %2\n"
                     "msr spsr_el1, %3; adr x0, 1f; msr elr_el1, x0; eret\n"
                     "1:"
                     :
                     : "r"(sctlr & ~(uint64_t)SCTLR_CHECK_ALIGNMENT), "r"(step_vectors),
                       "r"((uint64_t)MDSCR_STEP_KERNEL),
                       "r"((uint64_t)SPSR_EL1H_DEBUG_ONLY | SPSR_STEP)
                     : "x0", "memory", "cc");
    job->run();
    __asm__ volatile("" ::: "memory"); /* no tail call */
}
