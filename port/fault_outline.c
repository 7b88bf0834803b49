/* The ready entry and outlines: faults go to the outline, and its asserts come here. */
#include "cpu.h"

void unspool_fault_outline_(const unspool_regs *regs)
{
    /* CPUs take turns, so one serves them all. */
    static struct unspool_outline outline;

    unspool_save_outline_(&outline, unspool_fault.saver_, &unspool_reserve_of(regs)->episode, regs);
}

/* Having this tells the entry that the first event's registers are no fault's. */
static unspool_error_code resume_assert(unspool_reserve *reserve)
{
    unspool_fault_take_turn();
    unspool_fault_respond_(&reserve->regs, reserve->episode.attempts);
    return UNSPOOL_ERR_OK;
}

/* An assert that interrupts an outline starts the next attempt at that one. */
static unspool_error_code report_assert(unspool_reserve *reserve,
                                        const struct unspool_trigger_ *trigger)
{
    bool is_later = reserve->episode.attempts > 0;
    bool was_interrupted = is_later && reserve->episode.is_by_interrupt;

    (void)trigger;
    unspool_cpu_complete_fault(reserve);
    unspool_fault_count(reserve, UNSPOOL_EVENT_ASSERT, is_later || unspool_cpu_is_in_nmi());
    unspool_cpu_leave_handler(was_interrupted);
    unspool_fault_report(reserve);
    unspool_halt();
}

/* The registers are this function's own, and the host steps over it. Code that cannot mask
 * interrupts or has no reserve stack traps into the entry instead. */
void unspool_outline_assert_failed_(void)
{
    unspool_reserve *reserve;

    unspool_cpu_mask();
    if (!unspool_cpu_can_mask() || !unspool_has_reserve())
        __builtin_trap();
    reserve = unspool_own_reserve();
    if (!unspool_cpu_interrupts_dump(reserve)) {
        reserve->resume = resume_assert;
        reserve->episode.attempts = 0;
        unspool_regs_capture(&reserve->regs);
    }
    unspool_fault_call(reserve, NULL, report_assert);
    __builtin_trap(); /* so that the call above is no jump, which would give up this frame */
}
