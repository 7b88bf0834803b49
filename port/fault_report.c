#include "fault_report.h"

/* Unlikely numbers, so that a wild write before the fault does not pass for a report under way.
 * Each fault takes the stage one further. */
enum {
    REPORTING = 0x5ca1ab10,
    /* More than a dump has steps, in case the dumper cannot even begin. */
    FINISHING = REPORTING + 128,
    HALTING,
};

static volatile uint32_t stage;

bool unspool_fault_has_begun(void)
{
    return stage - REPORTING <= HALTING - REPORTING;
}

/* UNSPOOL_SAVE_ON_FAULT replaces this function. Nothing then refers to the report, and the linker
 * drops it. */
__attribute__((weak)) void unspool_fault_respond_(const unspool_regs *regs, unsigned earlier_faults)
{
    if (unspool_fault.trigger_)
        unspool_fault.trigger_(unspool_fault.dumper_, UNSPOOL_EVENT_FAULT, NULL, regs);
    else if (earlier_faults == 0)
        unspool_print_backtrace(unspool_fault.config, regs);
    else if (earlier_faults == 1)
        unspool_print_nested_fault(unspool_fault.config, regs);
}

void unspool_fault_save_(const unspool_regs *regs, unsigned earlier_faults)
{
    /* A second fault takes the stack, and must still find what the first had written. */
    static struct unspool_record_writer writer;
    const struct unspool_fault_saver_ *saver = unspool_fault.saver_;

    if (earlier_faults == 0)
        unspool_save_fault_(&writer, saver->store, saver->config, regs);
    else
        unspool_close_cut_record_(&writer);
}

void unspool_fault_report(const unspool_regs *regs)
{
    void (*finish)(void) =
        unspool_fault.saver_ ? unspool_fault.saver_->finish : unspool_fault.finish;

    if (stage == HALTING)
        return;
    stage = unspool_fault_has_begun() ? stage + 1 : REPORTING;
    if (stage < FINISHING)
        unspool_fault_respond_(regs, stage - REPORTING);
    stage = HALTING;
    if (finish)
        finish();
}
