/* Which agents an event is for. */
#include "dump/agent.h"

/* Only the last star is ever tried at another length, so the work is at most the two lengths'
 * product. A filter may fill its array, with no terminator. */
static bool matches_filter(const unspool_agent *agent, const char *text)
{
    const char *pattern = agent->filter, *end = pattern;
    const char *after_star = NULL, *star_text = NULL;

    while (end < agent->filter + sizeof agent->filter && *end != '\0')
        end++;
    if (end == pattern)
        return true;
    while (*text != '\0') {
        if (pattern < end && *pattern == '*') {
            after_star = ++pattern;
            star_text = text;
        } else if (pattern < end && (*pattern == '?' || *pattern == *text)) {
            pattern++;
            text++;
        } else if (after_star) {
            pattern = after_star;
            text = ++star_text;
        } else {
            return false;
        }
    }
    while (pattern < end && *pattern == '*')
        pattern++;
    return pattern == end;
}

static uint32_t next_count(uint32_t count)
{
    return count + (count < UINT32_MAX);
}

void unspool_select_agents(const unspool_dumper *dumper)
{
    unspool_dump *dump = unspool_dump_of(dumper);

    for (unsigned i = 0; i < UNSPOOL_MAX_AGENTS; i++) {
        const unspool_agent *agent = unspool_agent_at(dumper, i);
        uint32_t count = next_count(dump->counts[i]);

        if (!agent || (agent->events != 0 && !(agent->events & dump->event.kind)) ||
            !matches_filter(agent, dump->message))
            continue;
        dump->matching |= 1u << i;
        if (count >= agent->first && (agent->last == 0 || count <= agent->last))
            dump->pending |= 1u << i;
    }
}

void unspool_count_event(unspool_dump *dump)
{
    for (unsigned i = 0; i < UNSPOOL_MAX_AGENTS; i++)
        if (dump->matching >> i & 1)
            dump->counts[i] = next_count(dump->counts[i]);
}
