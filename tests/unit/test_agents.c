/* Which agents run, in what order, on which CPU and on which stack. */
#include <fnmatch.h>

#include "agents.h"

#define FAULT UNSPOOL_EVENT_FAULT
#define USER UNSPOOL_EVENT_USER

UNSPOOL_SAVE_THEN_PRINT(simple, .config = &config, .store = &store);

static void write_once_saved(void *context, const char *bytes, size_t length)
{
    (void)context;
    assert_code(unspool_record_find(&store, NULL), ERR_OK);
    strncat(output, bytes, length);
}

TEST(one_line_saves_and_then_prints_whatever_has_overwritten_its_state)
{
    static char live[sizeof output];

    make_crash(3);
    config.port.write = write_once_saved;
    for (int round = 0; round < 20; round++) {
        use_ram(512);
        output[0] = '\0';
        if (round > 0)
            fill_randomly(&simple_state, sizeof simple_state);
        assert_code(unspool_trigger(&simple, UNSPOOL_EVENT_ASSERT, "n < 4", &regs), ERR_OK);
        assert_output_has(", CPU 0: \"n < 4\"\n");
        assert_output_has("end: complete (ERR_OK)\n");
        memcpy(live, output, sizeof live);
        assert_string_equal(print_saved(), live);
    }
    assert_code(unspool_trigger(&simple, USER | UNSPOOL_EVENT_OUT_OF_MEMORY, NULL, &regs), ERR_OK);
    assert_null(strstr(print_saved(), "later"));
}

TEST(an_agent_acts_on_its_own_events)
{
    make_dumper();
    set_agents(
        "note:label=a,events=fault+assert; note:label=b,events=watchdog+custom3; note:label=c;"
        "note:label=d,events=stack-overflow+out-of-memory+user");
    assert_string_equal(trigger(FAULT, NULL), "a c");
    assert_string_equal(trigger(UNSPOOL_EVENT_ASSERT, NULL), "a c");
    assert_string_equal(trigger(UNSPOOL_EVENT_WATCHDOG, NULL), "b c");
    assert_string_equal(trigger(UNSPOOL_EVENT_CUSTOM(3), NULL), "b c");
    assert_string_equal(trigger(UNSPOOL_EVENT_CUSTOM(4), NULL), "c");
    assert_string_equal(trigger(UNSPOOL_EVENT_STACK_OVERFLOW, NULL), "c d");
    assert_string_equal(trigger(UNSPOOL_EVENT_OUT_OF_MEMORY, NULL), "c d");
    assert_string_equal(trigger(USER, NULL), "c d");
}

static void overflow_main_stack(void)
{
    poke(stacks[MAIN].range.start, as_saved(call_in(1)));
    regs.value[UNSPOOL_REG_SP] = stacks[MAIN].range.start - 16;
}

TEST(a_fault_below_its_stack_is_a_stack_overflow_too)
{
    make_dumper();
    set_agents("note:events=stack-overflow,label=%event");
    assert_string_equal(trigger(FAULT, NULL), "");
    overflow_main_stack();
    assert_string_equal(trigger(FAULT, NULL), "fault+stack-overflow");
}

TEST(a_filter_matches_as_fnmatch_does)
{
    int matches = 0;

    make_dumper();
    for (int round = 0; round < 3000; round++) {
        char filter[8] = {0}, message[10] = {0};
        bool is_match;

        for (int i = (int)(next_random() % 7); i >= 0; i--)
            filter[i] = "ab*?*"[next_random() % 5];
        for (int i = (int)(next_random() % 9); i > 0; i--)
            message[i - 1] = "aab*"[next_random() % 4];
        assert_code(unspool_agents_set(&dumper, text("note:label=x,filter=%s", filter), NULL),
                    ERR_OK);
        matches += is_match = fnmatch(filter, message, 0) == 0;
        assert_string_equal(trigger(USER, message), is_match ? "x" : "");
    }
    assert_in_range(matches, 500, 2500);
}

TEST(a_range_counts_only_the_events_that_match)
{
    static const char *const expected[] = {"a", "a b", "a c", "c", "c"};

    make_dumper();
    set_agents("note:label=a,range=1..3,filter=hit; note:label=b,range=2,filter=hit;"
               "note:label=c,range=3..,filter=hit,events=user");
    for (size_t i = 0; i < UNSPOOL_COUNT(expected); i++) {
        assert_string_equal(trigger(USER, "miss"), "");
        assert_string_equal(trigger(USER, "hit"), expected[i]);
    }
}

TEST(the_higher_priority_runs_first_and_equals_in_order)
{
    make_dumper();
    set_agents("note:label=a;note:label=b,priority=5;note:label=c,priority=65535;"
               "note:label=d,priority=5");
    assert_string_equal(trigger(USER, NULL), "c b d a");
}

static uint32_t cpu;

static uint32_t get_cpu(void *context)
{
    return (void)context, cpu;
}

static uint64_t get_time(void *context)
{
    return (void)context, 12000345;
}

static void get_origin(void *context, unspool_origin *origin)
{
    (void)context;
    *origin = (unspool_origin){UNSPOOL_ORIGIN_IRQ, 33, "uart"};
}

TEST(the_hooks_fill_in_the_event_and_its_label)
{
    make_dumper();
    cpu = 3;
    dumper.platform =
        (unspool_platform){.cpu = get_cpu, .microseconds = get_time, .find_origin = get_origin};
    set_agents("record:label=%event-%seq.%cpu@%time 100%%,range=2");
    trigger(USER, NULL);
    trigger(UNSPOOL_EVENT_WATCHDOG, "late");
    print_saved();
    assert_output_has("=== event watchdog, number 2, CPU 3, boot time 12.000345: \"late\"\n"
                      "=== label \"watchdog-2.3@12.000345 100%\"\n=== in IRQ 33 \"uart\"\n");
    set_agents("note:label=%time%time%time%time%time%time%time%time%time%time");
    assert_int_equal(strlen(trigger(USER, NULL)), 79);
}

TEST(a_sink_that_fails_hands_over_to_the_failover)
{
    static char lines[sizeof output];

    make_dumper();
    set_agents("record:failover=radio");
    trigger(FAULT, NULL);
    assert_string_equal(radio, "");
    unspool_record_print_lines(&store, &config);
    memcpy(lines, output, sizeof lines);
    memset(dumper.state, 0, sizeof *dumper.state);
    set_agents("record:failover=radio");
    trigger(FAULT, NULL); /* the store is occupied */
    assert_code(triggered, ERR_OK);
    assert_string_equal(radio, lines);

    radio_room = 40;
    set_agents("text:sink=radio,failover=console");
    trigger(FAULT, NULL);
    assert_code(triggered, ERR_OK);
    assert_output_has("=== event fault");
    set_agents("record:sink=radio;note:label=a,sink=radio,failover=console;note:label=b");
    assert_string_equal(trigger(FAULT, NULL), "a a b");
    assert_code(triggered, ERR_SINK_FAILED);
    assert_code(unspool_text_action(&dumper, &event, &sinks[0]), ERR_SINK_FAILED);
}

TEST(with_no_store_a_record_goes_to_the_console)
{
    make_dumper();
    dumper.store = NULL;
    set_agents("record");
    trigger(FAULT, NULL);
    assert_output_has("unspool-record 0 55535052");
}

static ErrorCode trigger_within(const unspool_dumper *own, const unspool_event *seen,
                                const unspool_sink *sink)
{
    (void)sink;
    note(unspool_error_name(unspool_trigger(own, seen->label[0] - '0', NULL, &regs)));
    return ERR_OK;
}

static bool is_locked;
static int attempts, progress_rounds;

static bool try_lock(void *context)
{
    (void)context;
    if (++attempts % 100 == 0 && is_locked && progress_rounds > 0) {
        unspool_dumper_keep_alive(&dumper);
        is_locked = --progress_rounds > 0;
    }
    if (is_locked)
        return false;
    note("lock");
    return is_locked = true;
}

static void unlock(void *context)
{
    (void)context;
    assert_true(is_locked);
    is_locked = false;
    note("unlock");
}

#define NOTING(name)                                                                               \
    static void name(void *context)                                                                \
    {                                                                                              \
        (void)context;                                                                             \
        note(#name);                                                                               \
    }
NOTING(stop)
NOTING(resume)
NOTING(reset)

static void make_smp_dumper(void)
{
    make_dumper();
    is_locked = false;
    cpu = attempts = progress_rounds = 0;
    dumper.platform = (unspool_platform){.cpu = get_cpu,
                                         .try_lock = try_lock,
                                         .unlock = unlock,
                                         .lock_attempts = 100,
                                         .stop_other_cpus = stop,
                                         .resume_other_cpus = resume,
                                         .reset = reset};
}

TEST(the_other_cpus_stop_first_and_only_a_fatal_event_resets)
{
    make_smp_dumper();
    set_agents("note:label=a;note:label=b,request=halt,filter=halt");
    assert_string_equal(trigger(USER, NULL), "lock a unlock");
    assert_string_equal(trigger(USER, "halt"), "lock stop a b resume unlock");
    assert_string_equal(trigger(FAULT, "halt"), "lock stop a b unlock lock reset unlock");
}

TEST(a_cpu_waits_only_while_the_holder_makes_progress)
{
    make_smp_dumper();
    set_agents("note:label=a");
    is_locked = true;
    assert_string_equal(trigger(USER, NULL), "");
    assert_code(triggered, ERR_DUMPER_BUSY);
    assert_int_equal(attempts, 100);
    assert_string_equal(trigger(FAULT, NULL), "reset");
    progress_rounds = 50;
    assert_string_equal(trigger(USER, NULL), "lock a unlock");
    is_locked = true;
    progress_rounds = INT32_MAX;
    assert_string_equal(trigger(USER, NULL), "");
}

TEST(an_event_within_an_action_neither_deadlocks_nor_runs_an_agent_twice)
{
    make_smp_dumper();
    dumper.platform.reset = NULL;
    set_agents("note:label=a");
    unspool_agents_add(&dumper, &(unspool_agent){trigger_within, .priority = 1, .label = "P"},
                       NULL);
    assert_string_equal(trigger(FAULT, NULL), "lock ERR_DUMPER_BUSY a unlock"); /* a user request */
    dumper.slots[1].label[0] = '0' + UNSPOOL_EVENT_ASSERT;
    assert_string_equal(trigger(FAULT, NULL), "lock a unlock ERR_FAULT_IN_REPORT");
    assert_string_equal(output, "\n!!! agent 1 was stopped by event assert\n");
}

static void on_safe_stack(void *context, void (*dump)(void *), void *argument)
{
    (void)context;
    note("mask");
    dump(argument);
    note("unmask");
}

TEST(the_platform_moves_a_fatal_event_unless_it_interrupts_a_dump)
{
    make_dumper();
    dumper.platform.on_safe_stack = on_safe_stack;
    set_agents("note:label=a,sink=radio;crash:label=b,events=watchdog");
    assert_string_equal(trigger(USER, NULL), "a");
    assert_string_equal(trigger(UNSPOOL_EVENT_ASSERT, NULL), "mask a unmask");
    assert_code(triggered, ERR_SINK_FAILED);
    assert_string_equal(trigger(UNSPOOL_EVENT_WATCHDOG, NULL), "mask a b");
}

static jmp_buf next_boot;

static void reset_for_real(void *context)
{
    (void)context;
    note("reset");
    longjmp(next_boot, 1);
}

TEST(the_state_and_the_lock_that_a_reset_leaves_do_not_drop_the_next_crash)
{
    make_smp_dumper();
    dumper.platform.reset = reset_for_real;
    set_agents("note:label=a");
    for (volatile int boot = 0; boot < 3; boot++) {
        if (setjmp(next_boot) == 0)
            trigger(FAULT, NULL);
        assert_string_equal(diary, boot ? "a unlock lock reset" : "lock a unlock lock reset");
    }
}

TEST(a_fault_that_is_only_saved_has_the_record_that_a_dumper_gives)
{
    static struct unspool_saved_fault saving;
    static uint8_t dumped[sizeof record];

    for (int has_overflowed = 0; has_overflowed < 2; has_overflowed++) {
        size_t size;

        reset_world();
        make_dumper();
        set_agents("record");
        if (has_overflowed)
            overflow_main_stack();
        trigger(FAULT, NULL);
        size = fetch_record();
        memcpy(dumped, record, size);

        use_ram(2048);
        fill_randomly(&saving, sizeof saving);
        unspool_save_fault_(&saving, &(struct unspool_fault_saver_){&config, &store},
                            &(struct unspool_episode_){1}, &regs);
        assert_int_equal(fetch_record(), size);
        assert_memory_equal(record, dumped, size);
        assert_int_equal(strstr(print_saved(), "stack-overflow") != NULL, has_overflowed);
    }
}
