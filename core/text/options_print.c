/* The list of agents, as the string that would set it. */
#include "dump/agent.h"
#include "text/print.h"

static const char *action_name(const unspool_dumper *dumper, unspool_action *action)
{
    for (size_t i = 0; i < dumper->action_count; i++)
        if (dumper->actions[i].action == action)
            return dumper->actions[i].name;
    if (action == unspool_text_action)
        return "text";
    return action == unspool_record_action ? "record" : NULL;
}

/* The array may be full, with no terminator. */
static void put_value(const unspool_port *port, const char *key, const char *text, size_t size,
                      bool has_tokens)
{
    char character[2];

    character[1] = '\0';
    unspool_put(port, text[0] != '\0' ? key : "");
    for (size_t i = 0; i < size && text[i] != '\0'; i++) {
        bool is_token = has_tokens && (uint8_t)text[i] <= UNSPOOL_LABEL_TIME[0];

        character[0] = text[i];
        unspool_put(port, is_token || (has_tokens && text[i] == '%') ? "%" : "");
        if (is_token)
            unspool_put_choice(port, KEYWORDS_OF_TOKEN, (uint8_t)text[i] - 1u);
        else
            unspool_put_name(port, PHRASE_NAME, character);
    }
}

static void print_agent(const unspool_dumper *dumper, const unspool_agent *agent)
{
    const unspool_port *port = &dumper->config->port;

    unspool_put_name(port, PHRASE_NAME, action_name(dumper, agent->action));
    unspool_put_number(port, PHRASE_OPTION_PRIORITY, agent->priority);
    unspool_put(port, agent->events ? ",events=" : "");
    unspool_put_set(port, KEYWORDS_OF_EVENT, agent->events);
    put_value(port, ",filter=", agent->filter, sizeof agent->filter, false);
    if (agent->first > 1 || agent->last > 0) {
        unspool_put_number(port, PHRASE_OPTION_FIRST, agent->first ? agent->first : 1);
        unspool_put_number(port, PHRASE_OPTION_LAST, agent->last);
    }
    put_value(port, ",label=", agent->label, sizeof agent->label, true);
    unspool_put(port, agent->requests ? ",request=" : "");
    unspool_put_set(port, KEYWORDS_OF_REQUEST, agent->requests);
    if (agent->sink)
        put_value(port, ",sink=", agent->sink->name, sizeof agent->sink->name, false);
    if (agent->failover)
        put_value(port, ",failover=", agent->failover->name, sizeof agent->failover->name, false);
    unspool_put(port, ";\n");
}

void unspool_agents_print(const unspool_dumper *dumper)
{
    bool is_empty = true;

    for (size_t i = 0; i < UNSPOOL_MAX_AGENTS; i++) {
        const unspool_agent *agent = unspool_agents_at(dumper, i);

        if (agent)
            print_agent(dumper, agent);
        is_empty = is_empty && !agent;
    }
    unspool_put(&dumper->config->port, is_empty ? "none\n" : "");
}
