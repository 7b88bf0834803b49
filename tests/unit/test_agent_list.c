/* Adding, removing, listing and resetting agents, and setting them from a string. */
#include "agents.h"

static const unspool_agent defaults[] = {
    {.action = unspool_record_action, .last = 1},
    {.action = unspool_text_action, .label = "n" UNSPOOL_LABEL_SEQUENCE},
};
#define DEFAULTS "record:priority=0,range=1..1;\ntext:priority=0,label=n%seq;\n"

static void make_default_dumper(void)
{
    make_dumper();
    dumper.defaults = defaults;
    dumper.default_count = UNSPOOL_COUNT(defaults);
}

static const char *listed(void)
{
    output[0] = '\0';
    unspool_agents_print(&dumper);
    return output;
}

TEST(agents_are_added_removed_and_reset)
{
    const unspool_agent extra = {.action = unspool_text_action, .priority = 7};
    size_t index;

    make_default_dumper();
    assert_string_equal(listed(), DEFAULTS);
    assert_code(unspool_agents_add(&dumper, &extra, &index), ERR_OK);
    assert_int_equal(index, 2);
    assert_string_equal(listed(), DEFAULTS "text:priority=7;\n");
    assert_code(unspool_agents_remove(&dumper, 1), ERR_OK);
    assert_code(unspool_agents_remove(&dumper, 1), ERR_BAD_AGENT);
    assert_null(unspool_agents_at(&dumper, 1));
    assert_int_equal(unspool_agents_at(&dumper, 2)->priority, 7);
    for (int i = 0; i < 4; i++)
        assert_code(unspool_agents_add(&dumper, &extra, NULL), ERR_OK);
    assert_code(unspool_agents_add(&dumper, &extra, NULL), ERR_TOO_MANY_AGENTS);
    assert_code(unspool_agents_add(&dumper, &(unspool_agent){0}, NULL), ERR_BAD_AGENT);

    trigger(UNSPOOL_EVENT_FAULT, NULL);
    trigger(UNSPOOL_EVENT_FAULT, NULL);
    assert_code(triggered, ERR_OK);
    unspool_agents_reset(&dumper);
    assert_string_equal(listed(), DEFAULTS);
    trigger(UNSPOOL_EVENT_FAULT, NULL);
    assert_code(triggered, ERR_STORE_OCCUPIED);
}

TEST(with_no_slots_the_defaults_stay)
{
    make_default_dumper();
    dumper.slot_count = 0;
    assert_code(unspool_agents_add(&dumper, defaults, NULL), ERR_TOO_MANY_AGENTS);
    assert_code(unspool_agents_remove(&dumper, 0), ERR_TOO_MANY_AGENTS);
    assert_code(unspool_agents_set(&dumper, "text", NULL), ERR_TOO_MANY_AGENTS);
    assert_string_equal(listed(), DEFAULTS);
}

TEST(a_string_sets_every_member)
{
    const unspool_agent *agent;

    make_default_dumper();
    set_agents("record:events=fault+assert+custom15,filter=*out of ?emory*,range=2..4294967295,"
               "priority=900,label=%cpu-%%-%timex,request=tasks+halt+stack+memory,sink=ram,"
               "failover=console");
    agent = unspool_agents_at(&dumper, 0);
    assert_true(agent->action == unspool_record_action);
    assert_int_equal(agent->events, 0x80000003);
    assert_string_equal(agent->filter, "*out of ?emory*");
    assert_true(agent->first == 2 && agent->last == UINT32_MAX && agent->priority == 900);
    assert_string_equal(agent->label, UNSPOOL_LABEL_CPU "-%-" UNSPOOL_LABEL_TIME "x");
    assert_int_equal(agent->requests, 15);
    assert_true(agent->sink == &sinks[0] && agent->failover == &unspool_console);
    assert_null(unspool_agents_at(&dumper, 1));
}

TEST(the_listing_sets_the_same_list)
{
    const char *list = "record:priority=9,events=fault+user+custom0,filter=5%*,range=3..0,"
                       "label=%event%%,request=stack+halt,sink=radio,failover=ram;\n"
                       "note:priority=0;\n";

    make_default_dumper();
    set_agents(list);
    assert_string_equal(listed(), list);
    set_agents("none");
    assert_string_equal(listed(), "none\n");
    set_agents(" defaults ;\r\n text: priority=1 , label=a b \r\n");
    assert_string_equal(listed(), DEFAULTS "text:priority=1,label=a b;\n");
    set_agents("\n");
    assert_string_equal(listed(), DEFAULTS);
    assert_code(unspool_agents_set(&dumper, NULL, NULL), ERR_OK);
}

TEST(a_bad_string_gives_the_position_of_the_mistake_and_changes_nothing)
{
    /* The bar marks the position. */
    static const char *const cases[] = {
        "|recrod",
        "|records",
        "record|,text",
        "text |record",
        "text;|;",
        "record:|",
        "record:|event=fault",
        "record:events|",
        "record:events=|",
        "record:events=fault+|asert",
        "record:events=|faults",
        "record:events=custom|16",
        "record:events=fault,|",
        "record:range=|0..3",
        "record:range=3..|2",
        "record:range=1|.3",
        "record:range=|4294967296",
        "record:range=|42949672950",
        "record:range=|-1",
        "record:priority=|65536",
        "record:priority=1|x",
        "record:request=|custom1",
        "record:label=a|%pid",
        "record:label=|",
        "record:label=a|\033b",
        "record:filter=0123456789012345678901234567890|1",
        "record:sink=|flash",
        "text:failover=|ram",
        "none|:range=1",
    };
    static char endless[5000];
    size_t position;

    make_default_dumper();
    set_agents("note");
    for (size_t i = 0; i < UNSPOOL_COUNT(cases); i++) {
        int bar = (int)strcspn(cases[i], "|");
        const char *options = text("%.*s%s", bar, cases[i], cases[i] + bar + 1);

        save_seed("options", options, strlen(options));
        if (unspool_agents_set(&dumper, options, &position) != ERR_BAD_AGENT ||
            position != (size_t)bar)
            fail_msg("%s: position %zu", cases[i], position);
    }
    assert_code(unspool_agents_set(&dumper, "defaults;defaults;defaults;text", &position),
                ERR_TOO_MANY_AGENTS);
    assert_int_equal(position, 27);
    assert_code(unspool_agents_set(&dumper, memset(endless, ' ', sizeof endless), &position),
                ERR_BAD_AGENT);
    assert_int_equal(position, 4096);
    assert_string_equal(listed(), "note:priority=0;\n");
}

UNSPOOL_SAVE_THEN_PRINT(ready_made, .config = &config, .store = &store);

static void make_ready_made_dumper(void)
{
    make_dumper();
    dumper.defaults = ready_made.defaults;
    dumper.default_count = ready_made.default_count;
}

TEST(the_ready_made_agents_show_the_public_actions)
{
    make_ready_made_dumper();
    for (int is_in_slots = 0; is_in_slots < 2; is_in_slots++) {
        const unspool_agent *saves = unspool_agents_at(&dumper, 0);
        const unspool_agent *prints = unspool_agents_at(&dumper, 1);

        assert_true(saves->action == unspool_record_action);
        assert_int_equal(saves->events, UNSPOOL_EVENTS_FATAL);
        assert_true(prints->action == unspool_text_action);
        assert_int_equal(prints->events, 0);
        assert_null(unspool_agents_at(&dumper, 2));
        assert_int_equal(strncmp(listed(), "record:priority=0,events=fault+", 31), 0);
        assert_output_has(";\ntext:priority=0;\n");
        set_agents("defaults");
    }
}

TEST(the_ready_made_agents_save_and_print_what_the_public_actions_do)
{
    static char printed[sizeof output];
    static uint8_t saved[sizeof record];
    size_t size;

    make_dumper();
    set_agents("record;text");
    trigger(UNSPOOL_EVENT_FAULT, "why");
    assert_output_has("end: complete (ERR_OK)\n");
    memcpy(printed, output, sizeof printed);
    size = fetch_record();
    memcpy(saved, record, size);

    make_ready_made_dumper();
    trigger(UNSPOOL_EVENT_FAULT, "why");
    assert_code(triggered, ERR_OK);
    assert_string_equal(output, printed);
    assert_int_equal(fetch_record(), size);
    assert_memory_equal(record, saved, size);
}

static bool one_task(void *context, word *position, unspool_task *task)
{
    (void)context;
    *task = (unspool_task){.name = "idle", .id = 7};
    return (*position)++ == 0;
}

TEST(a_copy_of_a_ready_made_agent_takes_requests)
{
    unspool_agent copy;

    make_ready_made_dumper();
    dumper.platform.next_task = one_task;
    copy = *unspool_agents_at(&dumper, 1);
    copy.requests = UNSPOOL_REQUEST_TASKS;
    assert_code(unspool_agents_remove(&dumper, 1), ERR_OK);
    assert_code(unspool_agents_add(&dumper, &copy, NULL), ERR_OK);
    trigger(UNSPOOL_EVENT_FAULT, NULL);
    assert_output_has("=== task 7 \"idle\"");
}
