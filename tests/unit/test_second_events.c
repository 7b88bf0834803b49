/* A dump that a fault or a second event stops. */
#include "agents.h"

#define FAULT UNSPOOL_EVENT_FAULT
#define USER UNSPOOL_EVENT_USER

TEST(agents_that_fault_are_skipped_and_the_rest_get_the_first_event)
{
    make_dumper();
    set_agents("crash:label=a;note:label=b;crash:label=c;record");
    assert_string_equal(trigger(UNSPOOL_EVENT_ASSERT, "first"), "a b c");
    assert_code(triggered, ERR_FAULT_IN_REPORT);
    assert_string_equal(output, text("\n!!! agent 0 faulted at %s\n\n!!! agent 2 faulted at %s\n",
                                     shown(function(9)), shown(function(9))));
    print_saved();
    assert_output_has("=== event assert, number 1, CPU 0: \"first\"\n");
    assert_output_has(text("#0  %s\n", shown(function(0))));
}

TEST(a_crash_during_a_harmless_dump_gets_its_own)
{
    make_dumper();
    set_agents("crash:label=a,events=user;note:label=%event");
    assert_string_equal(trigger(USER, NULL), "a user fault");
}

static bool faulty_tasks(void *context, word *position, unspool_task *task)
{
    (void)context;
    task->name = "good";
    if (++*position == 2)
        fault();
    return true;
}

TEST(a_fault_in_the_task_list_keeps_what_was_saved_and_printed)
{
    make_dumper();
    dumper.platform.next_task = faulty_tasks;
    set_agents("record:request=tasks;text:request=tasks");
    trigger(FAULT, NULL);
    assert_output_has("=== task 0 \"good\", unknown\n\nend: truncated (ERR_FAULT_IN_REPORT)\n");
    print_saved();
    assert_output_has("end: complete (ERR_OK)\n");
    assert_output_has("=== task 0 \"good\", unknown\n!!! the record was cut by a fault\n");
}

static int calls_left;

static void fault_in_time(void *context)
{
    (void)context;
    if (calls_left-- == 0)
        fault();
}

static void fault_from_then_on(void *context)
{
    (void)context;
    if (calls_left-- <= 0)
        fault();
}

TEST(a_record_is_whole_after_a_fault_at_any_point)
{
    static char whole[sizeof output];

    for (int at = 100; at >= 0; at--) {
        make_dumper();
        dumper.platform.feed_watchdog = fault_in_time;
        calls_left = at;
        set_agents("record");
        trigger(FAULT, NULL);
        print_saved();
        if (at == 100)
            memcpy(whole, output, sizeof whole);
        assert_string_equal(output, whole);
    }
    assert_code(triggered, ERR_FAULT_IN_REPORT);
}

TEST(a_fault_that_comes_back_leaves_at_least_the_essentials)
{
    for (int medium = 0; medium < 2; medium++) {
        for (int at = 6; at >= 0; at--) {
            make_dumper();
            if (medium == 1)
                use_flash(1024, 0, 16, 0xff);
            dumper.platform.feed_watchdog = fault_from_then_on;
            calls_left = at;
            set_agents("record");
            trigger(UNSPOOL_EVENT_ASSERT, "first");
            print_saved();
            assert_output_has(
                text("=== event assert, number 1, CPU 0: \"first\"\n*** backtrace\n" TARGET_NAME
                     ", no build ID, loaded at %s\n#0  %s\n"
                     "end: truncated (ERR_RECORD_CUT)\n    in #0: ",
                     shown(function(0)), shown(function(0))));
            assert_output_has(text("sp=%s", shown(regs.value[UNSPOOL_REG_SP]) + 2));
            assert_output_has("!!! the record was cut by a fault\n");
        }
    }
}

static void raise_and_return(void *context)
{
    (void)context;
    if (calls_left-- == 0)
        unspool_trigger(&dumper, UNSPOOL_EVENT_WATCHDOG, "second", &regs);
}

static bool program_between_events(void *context, size_t offset, const void *bytes, size_t size)
{
    uint8_t unit[8];

    memcpy(unit, bytes, size);
    raise_and_return(context);
    for (size_t i = 0; i < size; i++)
        memory[offset + i] &= unit[i] - (calls_left < 0 && memory[offset + i] != 0xff);
    return true;
}

TEST(a_second_event_that_returns_into_the_save_leaves_the_first_record)
{
    for (int at = 0; at < 24; at++) {
        make_dumper();
        use_flash(1024, 0, 8, 0xff);
        store.flash.program = program_between_events;
        dumper.platform.feed_watchdog = raise_and_return;
        calls_left = at;
        set_agents("record");
        trigger(UNSPOOL_EVENT_ASSERT, "first");
        assert_code(triggered, ERR_OK);
        print_saved();
        assert_output_has(": \"first\"\n");
        assert_output_has("end: complete (ERR_OK)\n");
        assert_null(strstr(output, "later events"));
    }
}

static uint64_t faulty_time(void *context)
{
    (void)context;
    fault();
}

static void faulty_origin(void *context, unspool_origin *origin)
{
    (void)context, (void)origin;
    fault();
}

static void faulty_hook(void *context)
{
    (void)context;
    note("hook");
    fault();
}

static void faulty_write(void *context, const char *bytes, size_t length)
{
    (void)context, (void)bytes, (void)length;
    fault();
}

static bool faulty_program(void *context, size_t offset, const void *bytes, size_t size)
{
    (void)context, (void)offset, (void)bytes, (void)size;
    note("program");
    fault();
}

TEST(the_dump_ends_though_every_hook_faults)
{
    make_dumper();
    use_flash(512, 0, 0, 0xff);
    store.flash.program = faulty_program;
    config.port.write = faulty_write;
    dumper.platform = (unspool_platform){.microseconds = faulty_time,
                                         .find_origin = faulty_origin,
                                         .stop_other_cpus = faulty_hook,
                                         .reset = faulty_hook};
    set_agents("text:request=halt;record;note:label=%event");
    assert_string_equal(trigger(FAULT, NULL), "hook program program program program fault hook");
}
