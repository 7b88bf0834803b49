/* A supervisor that keeps its own vector panics, and has never installed the ready entry. */
#include <unspool/fault.h>

#include "demo.h"

extern const char own_vector[];

int main(void)
{
    static const unspool_agent agent = {.action = unspool_text_action};
    static unspool_dumper_state state;
    static unspool_dumper dumper = {.state = &state, .defaults = &agent, .default_count = 1};

    dumper.config = unspool_fault.config;
    BOARD_CSR("csrw", "stvec", own_vector);
    unspool_trigger_here(&dumper, UNSPOOL_EVENT_FAULT, "panic");
    board_finish();
    return 1;
}
