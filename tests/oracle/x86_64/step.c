/* Stepping with the trap flag. Code built for a kernel takes each trap on its own stack, which
 * overwrites all that is below SP. Debian's libraries keep a red zone, and take it on another. */
#include "board.h"
#include "oracle.h"

#define TRAP_FLAG 0x100u
#define VECTOR_DEBUG 1
#define MSR_FS_BASE 0xc0000100

extern const char step_stub[];

void on_step(struct trap_frame *frame)
{
    unspool_regs regs;

    regs.known = 0;
    regs.pc_is_return_address = false;
    for (unsigned n = 0; n < 16; n++)
        unspool_regs_set(&regs, n, frame->general[n]);
    unspool_regs_set(&regs, UNSPOOL_REG_SP, frame->rsp);
    unspool_regs_set(&regs, UNSPOOL_REG_PC, frame->rip);
    if (!oracle_sample(&regs))
        frame->rflags &= ~(uint64_t)TRAP_FLAG;
}

void step_through(const workload *job)
{
    static uint64_t thread[8]; /* where those libraries read their stack canary */
    uint64_t base = UNSPOOL_ADDRESS(thread);

    board_set_gate(VECTOR_DEBUG, step_stub, job->uses_red_zone ? spare_stack_end : NULL);
    __asm__ volatile("wrmsr" : : "c"(MSR_FS_BASE), "a"((uint32_t)base), "d"(base >> 32));
    /* The first trap comes after the instruction that follows popfq. */
    __asm__ volatile("pushfq; orq %0, (%%rsp); popfq; nop" : : "i"(TRAP_FLAG) : "memory", "cc");
    job->run();
    __asm__ volatile("" ::: "memory"); /* no tail call */
}
