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

/* Sets the state's `matching`, and from that its `pending`. It may be done twice. */
UNSPOOL_INTERNAL void unspool_select_agents(const unspool_dumper *dumper);
/* Counts the event for each agent that matches. */
UNSPOOL_INTERNAL void unspool_count_event(unspool_dump *dump);

/* One attempt at a trigger's dump. */
typedef struct unspool_trigger_call {
    const unspool_dumper *dumper;
    unspool_dump *dump;
    uint32_t cpu;
    const struct unspool_trigger_ *trigger;
    struct unspool_episode_ *episode; /* all zeros without the ready entry */
    /* The event that started this attempt. At first that is the trigger's own. */
    uint32_t latest_kind;
    const unspool_regs *latest;
    /* The two things that need text: filling in the dump's label, and saying what has stopped the
     * agent that was running, or a hook. */
    void (*expand_label)(unspool_dump *dump, const unspool_agent *agent);
    void (*print_interruption)(const struct unspool_trigger_call *call, unsigned running);
} unspool_trigger_call;

static inline uint32_t unspool_cpu_of(const unspool_dumper *dumper)
{
    return dumper->platform.cpu ? dumper->platform.cpu(dumper->platform.context) : 0;
}

/* What the state's `owner` is while that CPU dumps. */
static inline uint32_t unspool_owner_mark(uint32_t cpu)
{
    return UNSPOOL_MARK + cpu;
}

/* What a CPU is waiting for. They are unlikely to be what a wild write leaves. */
enum {
    UNSPOOL_WAITS_FOR_NOTHING,
    UNSPOOL_WAITS_TO_DUMP = 0x5d, /* so the reset should wait for it */
    UNSPOOL_WAITS_TO_FINISH,
};

UNSPOOL_INTERNAL void unspool_set_waiting(const unspool_trigger_call *call, uint8_t what);
UNSPOOL_INTERNAL bool unspool_is_awaited(const unspool_dump *dump);

/* Takes the lock, or gives up. If `is_last`, it lets every CPU that is waiting go first. */
UNSPOOL_INTERNAL bool unspool_lock_dumper(const unspool_trigger_call *call, bool is_last);
UNSPOOL_INTERNAL void unspool_unlock_dumper(const unspool_dumper *dumper);

/* Makes the trigger's event the state's, with all its jobs still to do. */
UNSPOOL_INTERNAL void unspool_adopt_event(const unspool_trigger_call *call);
/* Does those of the jobs before the agents that are left. */
UNSPOOL_INTERNAL void unspool_prepare_event(const unspool_dumper *dumper);
/* Whether the last of them to be started is the one that walks. */
UNSPOOL_INTERNAL bool unspool_is_preparing_by_walk(const unspool_dump *dump);

UNSPOOL_INTERNAL unspool_error_code unspool_dispatch(const unspool_trigger_call *call);

#endif
