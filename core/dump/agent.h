/* What decides on a dump: the list of agents, the lock, and the order in which things are done.
 * What an agent then does is above this layer. */
#ifndef UNSPOOL_DUMP_AGENT_H
#define UNSPOOL_DUMP_AGENT_H

#include <unspool/agent.h>

#include "base/base.h"

typedef struct unspool_dump unspool_dump;

/* Unlikely to be what a wild write leaves. */
#define UNSPOOL_MARK 0x5d0ca7e5u

static inline unspool_dump *unspool_dump_of(const unspool_dumper *dumper)
{
    return &dumper->state->private_;
}

static inline size_t unspool_slot_count(const unspool_dumper *dumper)
{
    return unspool_min(dumper->slot_count, UNSPOOL_MAX_AGENTS);
}

/* NULL if there is none. */
UNSPOOL_INTERNAL const unspool_agent *unspool_agent_at(const unspool_dumper *dumper, size_t index);

/* Puts an agent in a slot, or with NULL empties it, such that an event never sees half of one. */
UNSPOOL_INTERNAL void unspool_fill_slot(const unspool_dumper *dumper, size_t index,
                                        const unspool_agent *agent);

/* Counts the event for each agent that it matches, and gives the set of those that are to act. */
UNSPOOL_INTERNAL uint32_t unspool_select_agents(const unspool_dumper *dumper);

/* Takes the lock, or gives up. If `is_last`, it lets every CPU that is waiting go first. */
UNSPOOL_INTERNAL bool unspool_lock_dumper(const unspool_dumper *dumper, bool is_last);
UNSPOOL_INTERNAL void unspool_unlock_dumper(const unspool_dumper *dumper);

/* One call of unspool_trigger. */
typedef struct unspool_trigger_call {
    const unspool_dumper *dumper;
    unspool_dump *dump;
    uint32_t cpu, kind;
    const char *message;
    const unspool_regs *regs;
    /* The two things that need text: filling in the dump's label, and saying that this event has
     * stopped the agent that was running, or a hook. */
    void (*expand_label)(unspool_dump *dump, const unspool_agent *agent);
    void (*print_interruption)(const struct unspool_trigger_call *call);
} unspool_trigger_call;

UNSPOOL_INTERNAL unspool_error_code unspool_dispatch(const unspool_trigger_call *call);

#endif
