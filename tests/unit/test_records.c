/* An event's dump, as text and as a record. */
#include <stdio.h>

#include "stores.h"

static struct {
    uint32_t name_size, id_size, type;
    char name[4];
    uint8_t id[20];
} note;

static bool name_function(const unspool_image *image, word address, char *name, word *start)
{
    snprintf(name, UNSPOOL_NAME_SIZE, "f%d", (int)((address - image->code.start) / FUNCTION_SIZE));
    *start = address - (address - image->code.start) % FUNCTION_SIZE;
    return true;
}

static void give_build_id(void)
{
    note = (__typeof__(note)){4, 20, 3, "GNU", {0x3f, 0x9a, 0x1c, 0x07}};
    images[0].build_id = (unspool_range)UNSPOOL_RANGE(&note, &note + 1);
    images[0].find_name = name_function;
}

static void assert_saved_as_printed(void)
{
    static char live[sizeof output];

    use_ram(MEMORY_SIZE);
    assert_code(save(), ERR_OK);
    reboot();
    memcpy(live, print_live(), sizeof live);
    assert_string_equal(print_saved(), live);
}

TEST(the_dump_in_full_and_the_same_from_its_record)
{
    const char *line;

    make_crash(2);
    give_build_id();
    event = (unspool_event){UNSPOOL_EVENT_ASSERT | UNSPOOL_EVENT_CUSTOM(15),
                            &regs,
                            "n < 4",
                            "crash-7",
                            0,
                            7,
                            2,
                            UNSPOOL_CLOCK_REAL,
                            1798243200000345,
                            {UNSPOOL_ORIGIN_SOFT_IRQ, 3, "net_rx"}};
    line =
        text("=== event assert+custom15, number 7, CPU 2, real time 1798243200.000345: \"n < 4\"\n"
             "=== label \"crash-7\"\n=== in soft-IRQ 3 \"net_rx\"\n*** backtrace\n" TARGET_NAME
             ", build 3f9a1c07, loaded at %s\n#0  %s  f0+0x0\n#1  %s  f63+0x80\n"
             "end: complete (ERR_OK)\n    in #0: ",
             shown(function(0)), shown(function(0)), shown(call_in(63)));
    assert_memory_equal(without_checks(print_live()), line, strlen(line));
    assert_output_has(text("sp=%s", shown(regs.value[UNSPOOL_REG_SP]) + 2));
    assert_saved_as_printed();
}

TEST(a_time_with_no_clock_is_since_boot)
{
    make_crash(2);
    event.clock = UNSPOOL_CLOCK_NONE;
    event.microseconds = 1500000;
    print_live();
    assert_output_has("boot time 1.500000");
}

TEST(any_time_is_printed_exactly)
{
    make_crash(2);
    use_ram(512);
    event.clock = UNSPOOL_CLOCK_MONOTONIC;
    for (int shift = 0; shift <= 64; shift++) {
        unsigned long long time = shift < 64 ? UINT64_MAX >> shift : 0;

        event.microseconds = time;
        assert_saved_as_printed();
        assert_output_has(text("monotonic time %llu.%06llu\n", time / 1000000, time % 1000000));
    }
}

TEST(a_record_gives_back_any_trace_and_any_registers)
{
    static char before[sizeof output];

    make_crash(200);
    give_build_id();
    declare_stub();
    config.fallbacks[0] = unspool_guess_frame_pointer;
    config.fallbacks[1] = unspool_guess_scan;
    images[1] = (unspool_image){.code = {0x5000, 0x6000}, .load_bias = -0x4000, .name = "module"};
    images[1].execute_only = true; /* nothing is mapped there */
    config.image_count = 2;
    use_ram(512);
    for (int round = 0; round < 60; round++) {
        word slot = below_end(MAIN, 1 + next_random() % (FRAME_WORDS * 200));

        poke(slot, round % 3 ? as_saved(call_in(next_random() % 21)) : next_random());
        for (unsigned reg = 0; reg < UNSPOOL_REG_COUNT && round > 30; reg++)
            if (reg != UNSPOOL_REG_PC && reg != UNSPOOL_REG_SP)
                unspool_regs_set(&regs, reg, (word)(int32_t)next_random() >> next_random() % 32);
        assert_saved_as_printed();
        report();
        memcpy(before, output, sizeof before);
        assert_non_null(strstr(print_saved(), before));
    }
}

TEST(a_record_gives_back_any_cause)
{
    static const word likely[] = {0, 14, 0x96000045, 0x86000007, 0x56000000, 0x8282, 0xfffffffd};

    make_crash(2);
    use_ram(512);
    for (int round = 0; round < 400; round++) {
        start_at(round % 2 ? function(0) : (word)-3, below_end(MAIN, 2 * FRAME_WORDS));
        for (unsigned reg = UNSPOOL_REG_PC + 1; reg < UNSPOOL_REG_COUNT; reg++) {
            uint32_t choice = next_random() % 8, value = next_random();

            if (choice > 0)
                unspool_regs_set(&regs, reg,
                                 choice < 4   ? value % 24
                                 : choice < 6 ? likely[value % UNSPOOL_COUNT(likely)]
                                              : (word)(int32_t)value);
        }
        assert_saved_as_printed();
    }
}

/* The stub at the end of the main stack's frames leads to the third stack. */
static void make_interrupted_crash(void)
{
    word sp;

    make_crash(2);
    declare_stub();
    layout.name = "tick";
    sp = below_end(IRQ, 32);
    start_at(function(1), sp);
    put_trap_frame(returns_to(sp, STUB), function(2), below_end(MAIN, 2 * FRAME_WORDS));
    returns_to(below_end(MAIN, 2 * FRAME_WORDS), 63);
}

TEST(crossings_overflows_and_folds_are_saved)
{
    make_interrupted_crash();
    assert_saved_as_printed();
    assert_output_has("\n--- tick, from stack \"main\"\n");

    stacks[IRQ].range.start = below_end(IRQ, 30);
    assert_saved_as_printed();
    assert_output_has(text("stack \"irq\" is short by at least %d bytes", (int)(2 * W)));

    start_at(function(0), below_end(MAIN, FRAME_WORDS * 3002));
    for (int i = 0; i <= 3000; i++)
        returns_to(below_end(MAIN, FRAME_WORDS * (3002 - i)), i < 3000 ? 1 : 63);
    assert_saved_as_printed();
    assert_output_has("frame #1 repeats 2,999 times\n#3001 ");
}

TEST(names_come_only_from_the_same_build_wherever_it_is_loaded_now)
{
    make_crash(2);
    give_build_id();
    assert_saved_as_printed();
    images[0].code.start += 0x1230;
    images[0].code.end += 0x1230;
    assert_non_null(strstr(print_saved(), text("#1  %s  f63+0x80\n", shown(call_in(63)))));
    note.id[19] ^= 1;
    assert_non_null(strstr(print_saved(), text("#1  %s\n", shown(call_in(63)))));
}

TEST(nothing_from_the_device_forges_a_line_or_reaches_the_terminal)
{
    char endless[79];

    make_crash(2);
    event.message = event.label = event.origin.name = "a\r\nend: \"\x1b[2J\x9b";
    event.origin.kind = UNSPOOL_ORIGIN_TASK;
    assert_saved_as_printed();
    assert_output_has(": \"a??end: ??[2J?\"\n=== label \"a??end: ??[2J?\"\n"
                      "=== in task 0 \"a??end: ??[2J?\"\n");
    event.message = memset(endless, 'x', sizeof endless);
    assert_saved_as_printed();
    assert_output_has(text(": \"%.79s\"\n", endless));
}

static size_t task_count;

/* Task n is parked on the third stack. Task 0 is the one that crashed. */
static bool list_tasks(void *context, word *position, unspool_task *task)
{
    word n = (*position)++;

    assert_ptr_equal(context, &platform);
    task->id = n == 7 ? 0x20001000 : n;
    task->name = n == 1 ? "evil\n#0" : n == 7 ? NULL : "worker";
    task->state = n + 1;
    task->stack_paint = n == 1 ? 0xa5 : 0;
    if (n == 0) {
        task->stack = stacks[MAIN].range;
    } else if (n < 5) {
        unspool_regs_set(&task->regs, UNSPOOL_REG_PC, function((int)n));
        unspool_regs_set(&task->regs, UNSPOOL_REG_SP, below_end(THIRD, 2 * FRAME_WORDS));
    }
    return n < task_count;
}

static void give_tasks(size_t count)
{
    task_count = count;
    memset(arena.stacks[THIRD].words, 0xa5, (STACK_WORDS - 100) * W);
    returns_to(below_end(THIRD, 2 * FRAME_WORDS), 63);
    platform = (unspool_platform){.next_task = list_tasks, .context = &platform};
    event.requests = UNSPOOL_REQUEST_TASKS;
}

TEST(every_task_has_its_state_its_stack_use_and_its_trace)
{
    const char *size = W == 8 ? "131,072" : "65,536";

    make_crash(3);
    give_tasks(8);
    assert_saved_as_printed();
    assert_output_has(
        text("=== task 0 \"worker\", running, stack %s, used %d\n"
             "=== task 1 \"evil?#0\", runnable, stack %s, used %d, peak %d\n"
             "#0  %s\n#1  %s\nend: complete (ERR_OK)\n=== task 2 \"worker\", sleeping",
             size, (int)(3 * FRAME_WORDS * W), size, (int)(2 * FRAME_WORDS * W), (int)(100 * W),
             shown(function(1)), shown(call_in(63))));
    assert_output_has("=== task 3 \"worker\", blocked, ");
    assert_output_has("=== task 4 \"worker\", stopped, ");
    assert_output_has("=== task 5 \"worker\", dead\n=== task 6 \"worker\", unknown\n"
                      "=== task 0x20001000, unknown\n");
    event.requests = 0;
    assert_null(strstr(print_live(), "task"));
}

TEST(a_task_list_with_a_cycle_ends)
{
    make_crash(3);
    give_tasks(SIZE_MAX);
    platform.max_tasks = 6;
    assert_saved_as_printed();
    assert_output_has(", dead\n=== more tasks are left out\n");
}

static bool has_bytes(const void *bytes, size_t length)
{
    size_t size = fetch_record();

    for (size_t i = 0; i + length <= size; i++)
        if (memcmp(record + i, bytes, length) == 0)
            return true;
    return false;
}

TEST(stacks_and_memory_are_copied_on_request_only)
{
    const unspool_range chosen = {UNSPOOL_ADDRESS(undeclared) + 1,
                                  UNSPOOL_ADDRESS(undeclared) + 12};

    make_interrupted_crash();
    memcpy(pointer(below_end(IRQ, 32)), "on-irq", 6);
    memcpy(pointer(below_end(MAIN, 2 * FRAME_WORDS)), "on-main", 7);
    memcpy(pointer(below_end(MAIN, 2 * FRAME_WORDS + 2)), "stale", 5);
    memcpy(undeclared, "<private key>", 13);
    platform.memory = &chosen;
    platform.memory_count = 1;

    save_anew(UNSPOOL_REQUEST_TASKS);
    assert_false(has_bytes("on-", 3) || has_bytes("private", 7));
    save_anew(UNSPOOL_REQUEST_STACK);
    assert_true(has_bytes("on-irq", 6) && has_bytes("on-main", 7));
    assert_false(has_bytes("stale", 5) || has_bytes("private", 7));
    assert_non_null(strstr(print_live(), "\n    in #2: "));
    assert_non_null(strstr(print_saved(), text("=== bytes of memory saved: %d\n", (int)(40 * W))));
    platform.max_stack_copy = 5;
    save_anew(UNSPOOL_REQUEST_STACK);
    assert_true(has_bytes("on-ma", 5) && !has_bytes("on-mai", 6));
    save_anew(UNSPOOL_REQUEST_MEMORY);
    assert_true(has_bytes("\13private key", 12) && !has_bytes("on-", 3));
    assert_non_null(strstr(print_live(), text("\n    at %s: 70 72 69 76 61 74 65 20 6b 65 79\n",
                                              shown(chosen.start))));
}

static bool read_all_but_a_hole(void *context, word address, void *buffer, size_t size)
{
    (void)context;
    memcpy(buffer, pointer(address), size);
    return address != UNSPOOL_ADDRESS(&undeclared[1]);
}

TEST(memory_that_cannot_be_read_is_left_out)
{
    make_crash(2);
    config.port.read = read_all_but_a_hole;
    platform.memory = &(unspool_range)UNSPOOL_RANGE_OF(undeclared);
    platform.memory_count = 1;
    save_anew(UNSPOOL_REQUEST_MEMORY);
    assert_non_null(strstr(print_saved(), text("memory saved: %d\n", (int)(63 * W))));
}

static bool is_shown(word value, uint32_t requests)
{
    unspool_regs_set(&regs, SAVED, value);
    event.requests = requests;
    assert_saved_as_printed();
    assert_int_not_equal(!strstr(output, text("=%s", shown(value) + 2)),
                         !strstr(output, "withheld"));
    return !strstr(output, "withheld");
}

TEST(a_register_is_withheld_unless_it_is_small_or_near_what_is_declared)
{
    const word key = (word)0x6b7e151698aed2a6, near = 0x10000;
    const unspool_range heap = {0x70000000, 0x70000100};

    make_crash(2);
    assert_false(is_shown(key, 0) || has_bytes(&key, 4));
    assert_false(is_shown(key, UNSPOOL_REQUEST_TASKS));
    assert_true(is_shown(key, UNSPOOL_REQUEST_REGISTERS) && has_bytes(&key, W));
    assert_true(is_shown(near - 1, 0) && is_shown(-near, 0));
    assert_false(is_shown(near, 0) || is_shown(-near - 1, 0));
    assert_true(is_shown(function(5) + 2, 0) && is_shown(below_end(THIRD, 3), 0));
    assert_false(is_shown(heap.start, 0));
    config.readable = &heap;
    config.readable_count = 1;
    assert_true(is_shown(heap.start - near, 0) && is_shown(heap.end + near, 0));
    assert_false(is_shown(heap.start - near - 1, 0) || is_shown(heap.end + near + 1, 0));
}

TEST(an_assert_has_its_file_and_line_apart_from_its_message)
{
    make_crash(2);
    event.message = "n < 4";
    event.file = "ua\nrt.c";
    event.line = 70000;
    assert_saved_as_printed();
    assert_output_has(": \"n < 4\"\n=== at ua?rt.c:70000\n");
}

TEST(an_image_with_no_tables_saves_its_registers_and_stack)
{
    word value = (word)0x1122334455667788;

    make_crash(4);
    images[0].format = NULL;
    unspool_regs_set(&regs, SAVED, value);
    save_anew(UNSPOOL_REQUEST_STACK);
    assert_true(has_bytes(&value, W));
    assert_true(has_bytes(pointer(regs.value[UNSPOOL_REG_SP]), 96 < 16 * W ? 96 : 16 * W));
    assert_non_null(strstr(print_saved(), "first-frame-error (ERR_NATIVE_LOOKUP_TEXT_SECTION)\n"));
}

TEST(sixteen_frames_and_every_register_fit_256_bytes_on_cortex_m)
{
    make_crash(16);
    give_build_id();
    for (unsigned reg = 0; reg < UNSPOOL_REG_COUNT; reg++)
        if (reg != UNSPOOL_REG_PC && reg != UNSPOOL_REG_SP)
            unspool_regs_set(&regs, reg, 0x41000000);
    event.sequence = 1000;
    event.clock = UNSPOOL_CLOCK_BOOT;
    event.microseconds = 86400000000;
    event.origin = (unspool_origin){UNSPOOL_ORIGIN_TASK, 0x20001000, "network"};
    save_anew(UNSPOOL_REQUEST_REGISTERS);
    assert_non_null(strstr(print_saved(), "\n#15 "));
    assert_in_range(fetch_record(), 1, ELF_MACHINE == 40 ? 256 : 512);
}

TEST(a_record_that_is_cut_says_so_and_keeps_the_faulting_context_first)
{
    static char whole[sizeof output];
    size_t last_length = 0, size;

    make_crash(30);
    give_tasks(5);
    assert_saved_as_printed();
    memcpy(whole, without_checks(output), sizeof whole);
    size = fetch_record();
    for (size_t room = 64; room < size; room += 8) {
        const char *cut, *end;

        use_ram(16 + room);
        assert_code(save(), ERR_OK);
        assert_in_range(fetch_record(), room - 40, room);
        cut = without_checks(print_saved());
        assert_non_null(end = strstr(cut, "!!! the record was cut to fit\n"));
        if (strstr(output, "end: truncated (ERR_RECORD_CUT)\n!!!"))
            end -= strlen("end: truncated (ERR_RECORD_CUT)\n");
        else
            assert_output_has("end: complete");
        assert_memory_equal(cut, whole, end - cut);
        assert_true((size_t)(end - cut) >= last_length);
        last_length = end - cut;
    }
}

TEST(a_long_message_does_not_crowd_out_the_trace)
{
    make_crash(3);
    give_build_id();
    event.message = event.label =
        "a message that goes on and on, for longer than a small store can bear";
    use_ram(128);
    assert_code(save(), ERR_OK);
    print_saved();
    assert_output_has(": \"a messa...\"\n");
    assert_output_has("\nend: complete (ERR_OK)\n");
}

TEST(a_first_frame_that_is_a_return_address_says_so)
{
    make_crash(2);
    regs.value[UNSPOOL_REG_PC] = as_saved(call_in(0));
    regs.pc_is_return_address = true;
    assert_saved_as_printed();
    assert_output_has(
        text("#0  %s  (return address)\n#1  %s\n", shown(call_in(0)), shown(call_in(63))));
}

TEST(many_images_do_not_crowd_out_the_trace)
{
    static unspool_image many[40];

    make_crash(16);
    for (size_t i = 0; i < UNSPOOL_COUNT(many); i++)
        many[i] =
            (unspool_image){.code = {0x1000 * i + 0x1000, 0x1000 * i + 0x1800}, .name = "module"};
    many[39] = images[0];
    config.images = many;
    config.image_count = UNSPOOL_COUNT(many);
    assert_saved_as_printed();
    use_ram(256);
    assert_code(save(), ERR_OK);
    assert_non_null(strstr(print_saved(), "\nend: complete (ERR_OK)\n"));
}

static int feeds;

static void feed(void *context)
{
    (void)context;
    feeds++;
}

TEST(the_watchdog_is_fed_through_a_long_walk_and_before_an_erase)
{
    make_crash(3000);
    platform.feed_watchdog = feed;
    feeds = 0;
    use_ram(128);
    assert_code(save(), ERR_OK);
    assert_true(feeds >= 3000);

    use_flash(2048, 256, 4, 0xff);
    memset(memory, 0, 2048);
    erases_fail = true;
    feeds = 0;
    assert_code(save(), ERR_STORE_FAILED);
    assert_int_equal(feeds, erase_count);
}
