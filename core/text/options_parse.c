/* Agents from a string. docs/agents.md gives the grammar. */
#include "dump/agent.h"
#include "text/print.h"

#define MAX_OPTIONS_LENGTH 4096u

/* In the order of KEYWORDS_OF_OPTION. */
enum {
    OPTION_EVENTS,
    OPTION_FILTER,
    OPTION_RANGE,
    OPTION_PRIORITY,
    OPTION_LABEL,
    OPTION_REQUEST,
    OPTION_SINK,
    OPTION_FAILOVER
};

/* Whatever fails leaves `at` on the mistake. */
typedef struct {
    const unspool_dumper *dumper;
    const char *at;
    size_t count;  /* of agents so far */
    bool is_trial; /* so change nothing */
} option_parser;

static bool is_space(char c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_name_character(char c)
{
    return is_digit(c) || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '-' || c == '_';
}

static void skip_spaces(option_parser *parser)
{
    while (is_space(*parser->at))
        parser->at++;
}

/* Takes the first `length` characters of `text`, or all of it, if they come next. */
static bool accept_some(option_parser *parser, const char *text, size_t length)
{
    size_t i = 0;

    for (; i < length && text[i] != '\0'; i++)
        if (parser->at[i] != text[i])
            return false;
    parser->at += i;
    return i > 0;
}

static bool accept_text(option_parser *parser, const char *text)
{
    return accept_some(parser, text, SIZE_MAX);
}

/* The same, if the name ends there. */
static bool accept_name(option_parser *parser, const char *name, size_t length)
{
    const char *start = parser->at;

    if (name && accept_some(parser, name, length) && !is_name_character(*parser->at))
        return true;
    parser->at = start;
    return false;
}

/* Takes one of `keywords`, and gives its number. */
static bool accept_keyword(option_parser *parser, const char *keywords, bool is_whole,
                           unsigned *index)
{
    const char *none = unspool_choose(keywords, UINT16_MAX), *word;

    for (*index = 0; (word = unspool_choose(keywords, *index)) != none; ++*index)
        if (is_whole ? accept_name(parser, word, SIZE_MAX) : accept_text(parser, word))
            return true;
    return false;
}

static bool parse_number(option_parser *parser, uint32_t min, uint32_t max, uint32_t *number)
{
    const char *at = parser->at;

    for (*number = 0; is_digit(*at); at++) {
        uint32_t digit = (uint32_t)(*at - '0');

        if (*number > UINT32_MAX / 10 || *number * 10 > UINT32_MAX - digit)
            return false;
        *number = *number * 10 + digit;
    }
    if (at == parser->at || *number < min || *number > max)
        return false;
    parser->at = at;
    return true;
}

static bool parse_set(option_parser *parser, const char *keywords, bool has_custom, uint32_t *set)
{
    *set = 0;
    do {
        unsigned bit;
        uint32_t number;

        if (accept_keyword(parser, keywords, true, &bit))
            *set |= 1u << bit;
        else if (has_custom && accept_text(parser, "custom") &&
                 parse_number(parser, 0, 31 - UNSPOOL_FIRST_CUSTOM_EVENT, &number))
            *set |= UNSPOOL_EVENT_CUSTOM(number);
        else
            return false;
    } while (accept_text(parser, "+"));
    return true;
}

/* "2", "1..3", or "4.." and "4..0" for no end. */
static bool parse_range(option_parser *parser, unspool_agent *agent)
{
    if (!parse_number(parser, 1, UINT32_MAX, &agent->first))
        return false;
    agent->last = agent->first;
    if (!accept_text(parser, ".."))
        return true;
    agent->last = 0;
    return !is_digit(*parser->at) || parse_number(parser, 0, 0, &agent->last) ||
           parse_number(parser, agent->first, UINT32_MAX, &agent->last);
}

static bool is_end_of_value(const char *at)
{
    while (is_space(*at))
        at++;
    return *at == '\0' || *at == ',' || *at == ';';
}

static bool parse_text(option_parser *parser, char *text, size_t size, bool has_tokens)
{
    size_t length = 0;

    for (; !is_end_of_value(parser->at); length++) {
        unsigned token;

        if (length == size - 1 || (uint8_t)*parser->at < ' ')
            return false;
        text[length] = *parser->at++;
        if (!has_tokens || text[length] != '%' || accept_text(parser, "%"))
            continue;
        if (!accept_keyword(parser, KEYWORDS_OF_TOKEN, false, &token)) {
            parser->at--;
            return false;
        }
        text[length] = (char)(token + 1);
    }
    text[length] = '\0';
    return length > 0;
}

static bool parse_sink(option_parser *parser, const unspool_agent *agent, const unspool_sink **sink)
{
    const unspool_dumper *dumper = parser->dumper;

    for (size_t i = 0; i <= dumper->sink_count; i++) {
        const unspool_sink *named = i < dumper->sink_count ? &dumper->sinks[i] : &unspool_console;
        bool takes_text = !named->store || named->write;

        *sink = named;
        if ((takes_text || agent->action != unspool_text_action) &&
            accept_name(parser, named->name, sizeof named->name))
            return true;
    }
    return false;
}

static bool parse_option(option_parser *parser, unspool_agent *agent)
{
    unsigned option;
    uint32_t priority;

    if (!accept_keyword(parser, KEYWORDS_OF_OPTION, true, &option) || !accept_text(parser, "="))
        return false;
    switch (option) {
    case OPTION_EVENTS:
        return parse_set(parser, KEYWORDS_OF_EVENT, true, &agent->events);
    case OPTION_FILTER:
        return parse_text(parser, agent->filter, sizeof agent->filter, false);
    case OPTION_RANGE:
        return parse_range(parser, agent);
    case OPTION_PRIORITY:
        if (!parse_number(parser, 0, UINT16_MAX, &priority))
            return false;
        agent->priority = (uint16_t)priority;
        return true;
    case OPTION_LABEL:
        return parse_text(parser, agent->label, sizeof agent->label, true);
    case OPTION_REQUEST:
        return parse_set(parser, KEYWORDS_OF_REQUEST, false, &agent->requests);
    default:
        return parse_sink(parser, agent, option == OPTION_SINK ? &agent->sink : &agent->failover);
    }
}

static unspool_action *parse_action(option_parser *parser)
{
    const unspool_dumper *dumper = parser->dumper;

    for (size_t i = 0; i < dumper->action_count; i++)
        if (accept_name(parser, dumper->actions[i].name, SIZE_MAX))
            return dumper->actions[i].action;
    if (accept_name(parser, "text", SIZE_MAX))
        return unspool_text_action;
    return accept_name(parser, "record", SIZE_MAX) ? unspool_record_action : NULL;
}

static bool parse_agent(option_parser *parser, unspool_agent *agent)
{
    unspool_clear(agent, sizeof *agent);
    agent->action = parse_action(parser);
    if (!agent->action || !accept_text(parser, ":"))
        return agent->action != NULL;
    do {
        skip_spaces(parser);
        if (!parse_option(parser, agent))
            return false;
        skip_spaces(parser);
    } while (accept_text(parser, ","));
    return true;
}

static void keep_agent(option_parser *parser, const unspool_agent *agent)
{
    if (!parser->is_trial)
        unspool_fill_slot(parser->dumper, parser->count, agent);
    parser->count++;
}

static unspool_error_code parse_entry(option_parser *parser)
{
    const unspool_dumper *dumper = parser->dumper;
    const char *start = parser->at;
    unspool_agent agent;

    if (accept_name(parser, "defaults", SIZE_MAX)) {
        for (size_t i = 0; i < dumper->default_count; i++)
            keep_agent(parser, &dumper->defaults[i]);
    } else if (!accept_name(parser, "none", SIZE_MAX)) {
        if (!parse_agent(parser, &agent))
            return UNSPOOL_ERR_BAD_AGENT;
        keep_agent(parser, &agent);
    }
    if (parser->count <= unspool_slot_count(dumper))
        return UNSPOOL_ERR_OK;
    parser->at = start;
    return UNSPOOL_ERR_TOO_MANY_AGENTS;
}

static unspool_error_code parse_entries(option_parser *parser, const char *options, bool is_trial)
{
    parser->at = options;
    parser->count = 0;
    parser->is_trial = is_trial;
    do {
        unspool_error_code code;

        skip_spaces(parser);
        if (*parser->at == '\0')
            break;
        code = parse_entry(parser);
        if (code)
            return code;
        skip_spaces(parser);
    } while (accept_text(parser, ";"));
    return *parser->at == '\0' ? UNSPOOL_ERR_OK : UNSPOOL_ERR_BAD_AGENT;
}

static unspool_error_code try_options(option_parser *parser, const char *options)
{
    for (parser->at = options; *parser->at != '\0'; parser->at++)
        if (parser->at == options + MAX_OPTIONS_LENGTH)
            return UNSPOOL_ERR_BAD_AGENT;
    return parse_entries(parser, options, true);
}

unspool_error_code unspool_agents_set(const unspool_dumper *dumper, const char *options,
                                      size_t *position)
{
    option_parser parser;
    unspool_error_code code;

    parser.dumper = dumper;
    options = options ? options : "";
    code = try_options(&parser, options);
    if (position)
        *position = (size_t)(parser.at - options);
    if (code)
        return code;

    /* The defaults stand in while the slots change, and stay if the string says nothing. */
    unspool_agents_reset(dumper);
    parser.at = options;
    skip_spaces(&parser);
    if (*parser.at == '\0')
        return UNSPOOL_ERR_OK;
    for (size_t i = 0; i < unspool_slot_count(dumper); i++)
        unspool_fill_slot(dumper, i, NULL);
    parse_entries(&parser, options, false);
    unspool_dump_of(dumper)->uses_slots = UNSPOOL_MARK;
    return UNSPOOL_ERR_OK;
}
