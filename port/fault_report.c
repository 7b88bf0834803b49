#include "fault_report.h"

/* Unlikely numbers, so that a wild write before the fault does not pass for a report under way. */
enum {
    REPORTING = 0x5ca1ab10,
    REPORTING_NESTED_FAULT,
    FINISHING,
};

static volatile uint32_t stage;

bool unspool_fault_has_begun(void)
{
    return stage - REPORTING <= FINISHING - REPORTING;
}

void unspool_fault_report(const unspool_regs *regs)
{
    if (stage == FINISHING)
        return;
    if (stage == REPORTING) {
        stage = REPORTING_NESTED_FAULT;
        unspool_print_nested_fault(unspool_fault.config, regs);
    } else if (stage != REPORTING_NESTED_FAULT) {
        stage = REPORTING;
        unspool_print_backtrace(unspool_fault.config, regs);
    }
    stage = FINISHING;
    if (unspool_fault.finish)
        unspool_fault.finish();
}
