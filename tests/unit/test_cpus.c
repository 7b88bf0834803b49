/* The other CPUs' traces. Each other CPU is a thread of the test. */
#include <pthread.h>
#include <sched.h>

#include "agents.h"

#define CPUS 4

static _Thread_local uint32_t own_cpu;
static unspool_cpu_state states[CPUS];
static unspool_cpus cpus;
static pthread_t threads[CPUS];
static uint32_t answering; /* as bits */
static unsigned heartbeats;

static uint32_t cpu_number(void *context)
{
    (void)context;
    return own_cpu;
}

static void *take_interrupt(void *number)
{
    unspool_regs own = regs;

    own_cpu = (uint32_t)(uintptr_t)number;
    own.value[UNSPOOL_REG_PC] += 8 * own_cpu;
    return unspool_hand_over(&dumper, &own) ? &dumper : NULL;
}

static void interrupt_others(void *context)
{
    (void)context;
    assert_false(unspool_hand_over(&dumper, &regs)); /* the interrupt may come here too */
    for (uintptr_t cpu = 1; cpu < CPUS; cpu++)
        if (answering >> cpu & 1)
            assert_int_equal(pthread_create(&threads[cpu], NULL, take_interrupt, (void *)cpu), 0);
}

static void let_others_run(void *context)
{
    (void)context;
    heartbeats++;
    sched_yield();
}

static void make_cpus(uint32_t those_that_answer, const char *options)
{
    make_dumper();
    memset(states, 0, sizeof states);
    cpus = (unspool_cpus){UNSPOOL_CPUS(states)};
    answering = those_that_answer;
    heartbeats = 0;
    dumper.platform = (unspool_platform){.cpu = cpu_number,
                                         .stop_other_cpus = interrupt_others,
                                         .feed_watchdog = let_others_run,
                                         .cpus = &cpus};
    set_agents(options);
}

static void dump_and_see_them_go_on(void)
{
    trigger(UNSPOOL_EVENT_USER, NULL);
    for (uintptr_t cpu = 1; cpu < CPUS; cpu++) {
        void *has_answered = NULL;

        if (answering >> cpu & 1) {
            pthread_join(threads[cpu], &has_answered);
            assert_non_null(has_answered);
        }
    }
}

static void assert_has_cpu(int cpu)
{
    assert_output_has(text("=== CPU %d, on stack \"main\"\n#0  %s", cpu,
                           shown(regs.value[UNSPOOL_REG_PC] + 8 * cpu)));
}

TEST(each_cpus_trace_is_in_the_text_and_in_the_record_of_each_dump)
{
    make_cpus(0xe, "record:request=cpus; text:request=cpus+stack");
    for (int dump = 0; dump < 3; dump++) {
        dump_and_see_them_go_on();
        for (int cpu = 1; cpu < CPUS; cpu++)
            assert_has_cpu(cpu);
        assert_null(strstr(output, "=== CPU 0"));
    }
    output[0] = '\0';
    assert_code(unspool_record_print(&store, &config), ERR_OK);
    for (int cpu = 1; cpu < CPUS; cpu++)
        assert_has_cpu(cpu);
}

static bool is_not_the_last(void *context, uint32_t cpu)
{
    (void)context;
    return cpu != CPUS - 1;
}

TEST(silent_cpus_share_one_wait_for_an_event_and_an_offline_one_is_not_listed)
{
    unsigned without_waiting;

    make_cpus(0, "text:request=cpus; text:request=cpus");
    cpus.is_online = is_not_the_last;
    cpus.attempts = 1;
    trigger(UNSPOOL_EVENT_USER, NULL);
    without_waiting = heartbeats;
    cpus.attempts = 10 * 4096;
    trigger(UNSPOOL_EVENT_USER, NULL);
    assert_int_equal(heartbeats, 2 * without_waiting + 10);
    assert_output_has("=== CPU 1, did not answer\n=== CPU 2, did not answer\n=== event");
}

TEST(an_answer_to_an_earlier_dump_is_not_taken_for_this_one)
{
    make_cpus(0xe, "text:request=cpus");
    dump_and_see_them_go_on();
    answering = 0;
    cpus.attempts = 100;
    trigger(UNSPOOL_EVENT_USER, NULL);
    assert_null(strstr(output, "on stack"));
    assert_output_has("=== CPU 3, did not answer\n");
}

TEST(with_no_dump_a_cpu_is_not_held_and_with_no_dumper_none_is_listed)
{
    make_cpus(0, "text:request=cpus");
    assert_null(take_interrupt((void *)1));
    own_cpu = 0;
    unspool_print_event(&config, &dumper.platform,
                        &(unspool_event){1, &regs, .requests = UNSPOOL_REQUEST_CPUS});
    assert_null(strstr(output, "=== CPU"));
}
