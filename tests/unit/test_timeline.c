/* A timeline's ring, and its parts in a record. tests/qemu/test_timeline.py reads them with the
 * host tool. */
#include <pthread.h>

#include "agents.h"

#define CELLS 64
#define TIMELINE_PART 31

static UNSPOOL_TIMELINE_MEMORY(2, 8 * CELLS, 2) rings;
static unspool_timeline timeline;
static _Thread_local uint32_t own_cpu;
static uint32_t now;
static void (*in_clock)(void);

static uint32_t read_clock(void)
{
    if (in_clock)
        in_clock();
    return now;
}

static uint32_t read_cpu(void)
{
    return own_cpu;
}

static void make_timeline(void)
{
    make_crash(4);
    timeline = (unspool_timeline){UNSPOOL_TIMELINE(rings), .clock = read_clock, .hertz = 1000,
                                  .cpu = read_cpu};
    platform.timeline = &timeline;
    own_cpu = now = 0;
    in_clock = NULL;
    fill_randomly(&rings, sizeof rings);
    unspool_timeline_start(&timeline, &config);
}

static void add_wakes(uint32_t first, uint32_t end)
{
    while (first != end)
        unspool_timeline_wake(&timeline, first++);
}

/* By the manual: each ring's cells in the store's record, newest first, as a value and a header. */
static uint32_t cells[2][CELLS][2], counts[2];

static bool read_cells(void)
{
    size_t at = 8;
    uint8_t cpu = 0;
    bool has_any = false;

    fetch_record();
    counts[0] = counts[1] = 0;
    for (; record[at] != 0; at += 2 + record[at + 1]) {
        const uint8_t *fields = &record[at + 2];

        has_any |= record[at] == TIMELINE_PART;
        if (record[at] == TIMELINE_PART && fields[0] == 2)
            cpu = fields[1];
        if (record[at] == TIMELINE_PART && fields[0] == 3)
            for (size_t left = fields[2]; left > 0; left -= 8)
                memcpy(cells[cpu][counts[cpu]++], &fields[3 + left - 8], 8);
    }
    assert_int_equal(record[at + 1], 0); /* it is whole */
    return has_any;
}

TEST(a_store_of_any_size_gets_the_newest_entries_of_each_cpu_after_the_trace)
{
    size_t plain_size;

    make_timeline();
    for (own_cpu = 0; own_cpu < 3; own_cpu++)
        add_wakes(0, 1000);
    save_anew(0);
    plain_size = fetch_record();
    event.requests = UNSPOOL_REQUEST_TIMELINE;
    for (size_t room = 300; room < 1500; room += 7) {
        use_ram(plain_size + room);
        assert_code(save(), ERR_OK);
        assert_true(read_cells());
        for (int cpu = 0; cpu < 2; cpu++) {
            assert_true(counts[cpu] > 0 && (room < 1400 || counts[cpu] == CELLS));
            for (uint32_t n = 0; n < counts[cpu]; n++)
                assert_int_equal(cells[cpu][n][0], 999 - n);
        }
        assert_in_range(counts[0], counts[1], counts[1] + 12);
        assert_non_null(strstr(print_saved(), "end: complete"));
    }
}

TEST(a_switch_and_an_interrupt_take_eight_bytes_and_a_long_gap_eight_more)
{
    make_timeline();
    now = 0x123;
    unspool_timeline_switch(&timeline, 0x20001234, UNSPOOL_TASK_BLOCKED);
    now = 0xab000456;
    unspool_timeline_enter_irq(&timeline, 7);
    unspool_timeline_keep_time(&timeline);
    now += 1u << 31;
    unspool_timeline_keep_time(&timeline);
    save_anew(UNSPOOL_REQUEST_TIMELINE);
    read_cells();
    assert_int_equal(counts[0], 5);
    assert_memory_equal(cells[0],
                        ((uint32_t[]){0, 0x45603, 0xab00042b, 0x45602, 7, 0x45605, 0x1ab, 0x45602,
                                      0x20001234, 0x12314}),
                        40);
}

static void add_from_interrupt(void)
{
    in_clock = NULL;
    add_wakes(0, 1);
    in_clock = add_from_interrupt;
}

TEST(a_drain_says_how_many_entries_it_lacks_and_none_waits_for_ever)
{
    make_timeline();
    add_wakes(0, CELLS + 10);
    assert_int_equal(unspool_timeline_drain(&timeline, &config), 10);
    add_wakes(0, CELLS);
    assert_int_equal(unspool_timeline_drain(&timeline, &config), 0);
    for (int i = 0; i < CELLS; i++)
        unspool_timeline_count(&timeline, "two words", i);
    assert_int_equal(unspool_timeline_drain(&timeline, &config), CELLS - CELLS / (W / 2));
    in_clock = add_from_interrupt;
    add_wakes(0, 1);
    in_clock = NULL;
    assert_int_equal(unspool_timeline_drain(&timeline, &config), 1);
}

#define ROUNDS 100000

static void *add_from_other_cpu(void *unused)
{
    add_wakes(0, ROUNDS);
    return unused;
}

TEST(cpus_that_share_a_ring_lose_no_count)
{
    pthread_t thread;

    make_timeline();
    assert_int_equal(pthread_create(&thread, NULL, add_from_other_cpu, NULL), 0);
    add_wakes(0, ROUNDS);
    pthread_join(thread, NULL);
    add_wakes(0, CELLS);
    /* A writer that is dropped does not count that atomically, but it takes 64 failures in a row.
     */
    assert_int_equal(unspool_timeline_drain(&timeline, &config), 2 * ROUNDS);
}

TEST(a_sample_has_each_frame_up_to_its_limit_and_the_verdict)
{
    static UNSPOOL_TIMELINE_MEMORY(1, 2048, 1) large;
    const struct unspool_cell_ *first = large.cpus_[0].cells_;

    for (int depth = 63; depth <= 65; depth++) {
        make_crash(depth);
        timeline = (unspool_timeline){UNSPOOL_TIMELINE(large), .clock = read_clock};
        unspool_timeline_start(&timeline, &config);
        now = 0;
        walk();
        unspool_timeline_sample(&timeline, &config, &regs, 42);
        assert_int_equal(first[0].value, depth <= 64 ? (uint32_t)depth
                                                     : 64 | UNSPOOL_VERDICT_TRUNCATED << 14 |
                                                           ERR_STACK_LENGTH_EXCEEDED << 18);
        assert_int_equal(first[1].value, 42);
        for (int n = 0; n < 63; n++)
            assert_int_equal(first[2 + n * (W / 4)].value, (uint32_t)frames[n].pc - (n > 0));
    }
}

TEST(a_sample_searches_no_stack)
{
    const struct unspool_cell_ *first = rings.cpus_[0].cells_;

    make_timeline();
    make_crash(3);
    images[0].format = NULL;
    config.fallbacks[0] = unspool_guess_scan;
    walk();
    assert_true(result.frame_count > 1);
    now = 0;
    unspool_timeline_sample(&timeline, &config, &regs, 42);
    assert_int_equal(first->value & 0x3fff, 1);
}

#define STRAY_SP 0x1000

/* Only the search for an overflowed stack asks about addresses beyond the frame at that SP. */
static int stacks_asked_for;

static bool find_no_stack(void *context, word address, unspool_stack *stack)
{
    (void)context, (void)stack;
    stacks_asked_for += address > 2 * STRAY_SP && address < 16 * STRAY_SP;
    return false;
}

TEST(a_sample_looks_for_no_overflowed_stack)
{
    word sp = below_end(IRQ, 32);

    make_timeline();
    make_crash(2);
    declare_stub();
    start_at(function(1), sp);
    put_trap_frame(returns_to(sp, STUB), function(2), STRAY_SP);
    config.port.find_stack = find_no_stack;
    stacks_asked_for = 0;
    walk();
    assert_true(stacks_asked_for > 1);
    stacks_asked_for = 0;
    unspool_timeline_sample(&timeline, &config, &regs, 42);
    assert_int_equal(stacks_asked_for, 0);
}

TEST(the_end_of_a_task_without_a_name_copies_no_free_slot)
{
    make_timeline();
    unspool_timeline_exit(&timeline, 1);
    save_anew(UNSPOOL_REQUEST_TIMELINE);
    assert_true(read_cells());
    assert_int_equal(counts[0], 1);
}

TEST(a_name_keeps_its_place_until_its_task_ends)
{
    make_timeline();
    unspool_timeline_name(&timeline, 0, "zero");
    unspool_timeline_name(&timeline, 1, "one");
    unspool_timeline_name(&timeline, 0, "nil");
    unspool_timeline_name(&timeline, 2, "no room");
    assert_string_equal(rings.names_[1].text, "nil");
    assert_string_equal(rings.names_[0].text, "one");
    unspool_timeline_exit(&timeline, 1);
    unspool_timeline_name(&timeline, 3, "twenty characters ...");
    assert_string_equal(rings.names_[0].text, "twenty characters .");
    unspool_timeline_name(&timeline, 0, NULL);
    assert_string_equal(rings.names_[1].text, "");
}

TEST(a_reset_has_the_ring_only_if_this_build_has_left_it)
{
    make_timeline();
    add_wakes(0, 3);
    use_ram(1024);
    assert_code(unspool_timeline_record_reset(&timeline, &store, &config, "watchdog"), ERR_OK);
    assert_true(read_cells() && counts[0] == 3);
    assert_code(unspool_timeline_record_reset(&timeline, &store, &config, ""), ERR_STORE_OCCUPIED);
    use_ram(1024);
    images[0].code.end -= 4;
    assert_code(unspool_timeline_record_reset(&timeline, &store, &config, "update"), ERR_OK);
    assert_false(read_cells());
}

TEST(memory_that_a_wild_write_has_filled_is_written_and_saved_within_its_bounds)
{
    for (int round = 0; round < 200; round++) {
        make_timeline();
        fill_randomly(&rings, sizeof rings);
        unspool_timeline_name(&timeline, 1, "one");
        unspool_timeline_exit(&timeline, 1);
        UNSPOOL_TIMELINE_LOG(&timeline, UNSPOOL_LEVEL_INFO, "%d %d", 1, 2);
        save_anew(UNSPOOL_REQUEST_TIMELINE);
        assert_true(read_cells());
        output[0] = '\0';
        unspool_timeline_drain(&timeline, &config);
        event.requests = UNSPOOL_REQUEST_TIMELINE;
        assert_non_null(strstr(strstr(print_live(), "end: complete"), " last\n"));
    }
}
