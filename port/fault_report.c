#include "fault_report.h"

/* Counts from an unlikely number, so that a wild write does not pass for a report under way. */
#define NO_FAULT 0x5ca1ab10u
static volatile uint32_t faults;

enum {
    /* After this many faults, only `finish` is tried. It is more than a dump has jobs. */
    FINISHING = 128,
    /* `finish` has been called. */
    HALTING,
};

/* Before the first fault it is more than HALTING. */
static uint32_t count_faults(void)
{
    return faults - NO_FAULT;
}

bool unspool_fault_has_begun(void)
{
    return count_faults() <= HALTING;
}

/* UNSPOOL_SAVE_ON_FAULT replaces this function. Nothing then refers to the report, and the linker
 * drops it. */
__attribute__((weak)) void unspool_fault_respond_(const unspool_regs *regs, unsigned earlier_faults)
{
    if (unspool_fault.trigger_)
        unspool_fault.trigger_(unspool_fault.dumper_, regs);
    else if (earlier_faults == 0)
        unspool_print_backtrace(unspool_fault.config, regs);
    else if (earlier_faults == 1)
        unspool_print_nested_fault(unspool_fault.config, regs);
}

void unspool_fault_save_(const unspool_regs *regs, unsigned earlier_faults)
{
    /* A second fault takes the stack, and must still find what the first had written. */
    static struct unspool_saved_fault fault;
    const struct unspool_fault_saver_ *saver = unspool_fault.saver_;

    unspool_save_fault_(&fault, saver->store, saver->config, earlier_faults == 0 ? regs : NULL);
}

void unspool_fault_report(const unspool_regs *regs)
{
    void (*finish)(void) =
        unspool_fault.saver_ ? unspool_fault.saver_->finish : unspool_fault.finish;
    uint32_t earlier = count_faults();

    if (earlier == HALTING)
        return;
    if (earlier > HALTING)
        earlier = 0;
    faults = NO_FAULT + earlier + 1;
    if (earlier < FINISHING)
        unspool_fault_respond_(regs, earlier);
    faults = NO_FAULT + HALTING;
    if (finish)
        finish();
}
