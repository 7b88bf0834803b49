/* The list of agents: the const defaults until it is first changed, and the slots from then on. */
#include "dump/agent.h"

const unspool_agent *unspool_agent_at(const unspool_dumper *dumper, size_t index)
{
    bool uses_slots = unspool_dump_of(dumper)->uses_slots == UNSPOOL_MARK;
    const unspool_agent *agents = uses_slots ? dumper->slots : dumper->defaults;
    size_t count = uses_slots ? dumper->slot_count : dumper->default_count;

    return index < unspool_min(count, UNSPOOL_MAX_AGENTS) && agents[index].action ? &agents[index]
                                                                                  : NULL;
}

/* The action is the first member, and says whether the slot is in use. */
void unspool_fill_slot(const unspool_dumper *dumper, size_t index, const unspool_agent *agent)
{
    unspool_agent *slot = &dumper->slots[index];
    unspool_action *volatile *action = &slot->action;

    *action = NULL;
    if (!agent)
        return;
    for (size_t i = sizeof slot->action; i < sizeof *slot; i++)
        ((volatile uint8_t *)slot)[i] = ((const uint8_t *)agent)[i];
    *action = agent->action;
}

static bool move_to_slots(const unspool_dumper *dumper)
{
    unspool_dump *dump = unspool_dump_of(dumper);

    if (dump->uses_slots == UNSPOOL_MARK)
        return true;
    if (dumper->default_count > unspool_slot_count(dumper))
        return false;
    for (size_t i = 0; i < unspool_slot_count(dumper); i++)
        unspool_fill_slot(dumper, i, unspool_agent_at(dumper, i));
    dump->uses_slots = UNSPOOL_MARK;
    return true;
}

unspool_error_code unspool_agents_add(const unspool_dumper *dumper, const unspool_agent *agent,
                                      size_t *index)
{
    if (!agent->action || (agent->last != 0 && agent->last < agent->first))
        return UNSPOOL_ERR_BAD_AGENT;
    if (!move_to_slots(dumper))
        return UNSPOOL_ERR_TOO_MANY_AGENTS;
    for (size_t i = 0; i < unspool_slot_count(dumper); i++) {
        if (!dumper->slots[i].action) {
            unspool_dump_of(dumper)->counts[i] = 0;
            unspool_fill_slot(dumper, i, agent);
            if (index)
                *index = i;
            return UNSPOOL_ERR_OK;
        }
    }
    return UNSPOOL_ERR_TOO_MANY_AGENTS;
}

unspool_error_code unspool_agents_remove(const unspool_dumper *dumper, size_t index)
{
    if (!unspool_agent_at(dumper, index))
        return UNSPOOL_ERR_BAD_AGENT;
    if (!move_to_slots(dumper))
        return UNSPOOL_ERR_TOO_MANY_AGENTS;
    unspool_fill_slot(dumper, index, NULL);
    return UNSPOOL_ERR_OK;
}

void unspool_agents_reset(const unspool_dumper *dumper)
{
    unspool_dump *dump = unspool_dump_of(dumper);

    dump->uses_slots = 0;
    for (size_t i = 0; i < UNSPOOL_MAX_AGENTS; i++)
        dump->counts[i] = 0;
}
