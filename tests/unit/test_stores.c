/* Retained RAM and flash, with the power failing at every moment. */
#include "stores.h"

static const struct {
    size_t size, sector, unit;
    uint8_t erased;
} chips[] = {
    {512, 0, 0, 0xff},     {512, 128, 1, 0xff},     {768, 384, 3, 0xff},    {512, 256, 8, 0},
    {1024, 512, 32, 0xff}, {2048, 1024, 256, 0xff}, {1584, 528, 264, 0xff},
};
#define MEDIA (UNSPOOL_COUNT(chips) + 1)

static void use_medium(size_t n)
{
    if (n == UNSPOOL_COUNT(chips))
        use_ram(512);
    else
        use_flash(chips[n].size, chips[n].sector, chips[n].unit, chips[n].erased);
}

static uint32_t later_events(void)
{
    unspool_record_info info;

    assert_code(unspool_record_find(&store, &info), ERR_OK);
    return info.later_events;
}

static uint8_t expected[512];
static size_t expected_size;

static void learn_record(void)
{
    make_crash(12);
    event.message = "first";
    use_ram(512);
    assert_code(save(), ERR_OK);
    expected_size = fetch_record();
    memcpy(expected, record, expected_size);
}

static void assert_holds_it(void)
{
    assert_int_equal(fetch_record(), expected_size);
    assert_memory_equal(record, expected, expected_size);
}

/* False if it ran to its end. */
static bool loses_power(ErrorCode (*work)(void), int at, int how)
{
    operations = 0;
    power_fails_at = at;
    tear = how;
    if (setjmp(power_failure) == 0)
        work();
    reboot();
    return operations >= at;
}

static ErrorCode clear(void)
{
    return unspool_record_clear(&store);
}

static void start_blank(void)
{
}

static void start_with_noise(void)
{
    fill_randomly(memory, store.size);
    reboot();
}

static void start_with_record(void)
{
    event.message = "first";
    assert_code(save(), ERR_OK);
    reboot();
}

/* Gives the number of cuts that it tried. */
static int cut_everywhere(void (*start)(void), ErrorCode (*work)(void), void (*check)(void))
{
    int cuts = 0;

    learn_record();
    for (size_t n = 0; n < MEDIA; n++) {
        for (int how = 0; how < 4; how++) {
            bool was_cut = true;

            for (int at = 1; was_cut; at++, cuts += was_cut) {
                use_medium(n);
                start();
                was_cut = loses_power(work, at, how);
                check();
            }
        }
    }
    return cuts;
}

static void check_whole_or_none(void)
{
    ErrorCode code = unspool_record_find(&store, NULL);

    if (code) {
        assert_code(code, ERR_NO_RECORD);
        assert_code(save(), ERR_OK);
        reboot();
    }
    assert_holds_it();
    assert_int_equal(later_events(), 0);
}

TEST(a_power_cut_while_saving_leaves_a_whole_record_or_none)
{
    assert_true(cut_everywhere(start_blank, save, check_whole_or_none) > 500);
    assert_true(cut_everywhere(start_with_noise, save, check_whole_or_none) > 500);
}

static bool has_begun_tasks;

static bool six_tasks(void *context, word *position, unspool_task *task)
{
    (void)context;
    has_begun_tasks = true;
    task->name = "worker";
    return ++*position <= 6;
}

static void start_with_tasks(void)
{
    has_begun_tasks = false;
    platform.next_task = six_tasks;
    event.requests = UNSPOOL_REQUEST_TASKS;
}

static int cut_records;

static void check_trace_is_safe(void)
{
    static char whole[sizeof output];
    bool has_record = unspool_record_find(&store, NULL) == ERR_OK;
    /* The largest units leave no room for an early commit. */
    bool is_promised = has_begun_tasks && store.flash.program_unit != 264;
    char *cut;

    assert_true(has_record || !is_promised);
    if (!has_record) {
        assert_code(unspool_record_find(&store, NULL), ERR_NO_RECORD);
        return;
    }
    memcpy(whole, print_live(), sizeof whole);
    cut = strstr(print_saved(), "!!! the record was cut while it was being saved\n");
    cut_records += cut != NULL;
    if (cut)
        strstr(whole, "=== task")[0] = cut[0] = '\0';
    assert_string_equal(output, whole);
    assert_int_equal(later_events(), 0);
    assert_code(save(), ERR_STORE_OCCUPIED);
    assert_int_equal(later_events(), 1);
}

TEST(a_power_cut_while_the_tasks_are_saved_leaves_the_trace)
{
    cut_records = 0;
    cut_everywhere(start_with_tasks, save, check_trace_is_safe);
    assert_true(cut_records > 400);
}

TEST(an_early_commit_is_laid_out_as_the_manual_says)
{
    learn_record();
    use_flash(1024, 0, 16, 0xff);
    start_with_tasks();
    assert_code(save(), ERR_OK);
    memset(memory, 0xff, 16); /* as if the commit had not been reached */
    expected_size = fetch_record();
    assert_int_equal((expected_size - 6) % 16, 0);
    assert_memory_equal(memory + 32, record, expected_size - 6);
    assert_memory_equal(record + expected_size - 6, "\0\3", 2);
    assert_memory_equal(memory + 16,
                        ((uint32_t[]){~expected_size, reference_crc(0, record, expected_size - 4)}),
                        8);
}

static bool read_unless_blank(void *context, size_t offset, void *buffer, size_t size)
{
    size_t unit = store.flash.program_unit;

    (void)context;
    for (size_t first = offset - offset % unit; first < offset + size; first += unit)
        if (memory[first] == 0xff && memcmp(memory + first, memory + first + 1, unit - 1) == 0)
            return false;
    memcpy(buffer, memory + offset, size);
    return true;
}

TEST(flash_whose_blank_pages_cannot_be_read_gets_its_record_once_it_says_so)
{
    learn_record();
    use_flash(4096, 512, 512, 0xff);
    store.flash.read = read_unless_blank;
    assert_code(save(), ERR_STORE_FAILED);
    assert_int_equal(erase_count, 0);

    store.flash.blank_is_unreadable = true;
    assert_code(unspool_record_find(&store, NULL), ERR_NO_RECORD);
    assert_code(save(), ERR_OK);
    assert_holds_it();
    assert_int_equal(later_events(), 0);
    assert_code(save(), ERR_STORE_OCCUPIED);
    assert_int_equal(later_events(), 1);
}

static ErrorCode crash_twice_more(void)
{
    event.message = "later";
    assert_code(save(), ERR_STORE_OCCUPIED);
    return save();
}

static void check_first_is_kept(void)
{
    uint32_t before = later_events();

    assert_holds_it();
    assert_in_range(before, 0, 2);
    assert_code(save(), ERR_STORE_OCCUPIED);
    assert_int_equal(later_events(), before + 1);
}

TEST(a_power_cut_while_counting_never_loses_the_first_record)
{
    assert_int_equal(cut_everywhere(start_with_record, crash_twice_more, check_first_is_kept),
                     MEDIA * 4 * 2);
}

static void check_cleared_or_not(void)
{
    if (unspool_record_find(&store, NULL) != ERR_OK)
        assert_code(save(), ERR_OK);
    assert_holds_it();
}

TEST(a_power_cut_while_clearing_leaves_the_store_usable)
{
    assert_true(cut_everywhere(start_with_record, clear, check_cleared_or_not) >= 4 * (int)MEDIA);
}

TEST(retained_ram_is_flushed_before_and_after_the_commit)
{
    learn_record();
    use_ram(512);
    assert_true(loses_power(save, 2, 1)); /* the first flush wipes it */
    assert_memory_equal(memory + 16, expected, expected_size);
    assert_code(unspool_record_find(&store, NULL), ERR_NO_RECORD);
    assert_false(loses_power(save, 4, 0));
    assert_holds_it();
}

TEST(random_contents_are_no_record)
{
    for (size_t i = 0; i < 2000; i++) {
        use_medium(i % MEDIA);
        start_with_noise();
        assert_code(unspool_record_find(&store, NULL), ERR_NO_RECORD);
        assert_code(unspool_record_print(&store, &config), ERR_NO_RECORD);
        assert_code(unspool_record_print_lines(&store, &config), ERR_NO_RECORD);
    }
    assert_string_equal(output, "");
}

TEST(any_flipped_bit_is_refused_and_the_next_crash_is_saved)
{
    learn_record();
    for (size_t bit = 0; bit < 8 * expected_size; bit += 3) {
        cache[16 + bit / 8] ^= 1 << bit % 8;
        assert_code(unspool_record_print(&store, &config), ERR_RECORD_DAMAGED);
        assert_code(save(), ERR_OK);
    }
    assert_string_equal(output, "");
}

TEST(a_crash_loop_is_counted_until_the_store_is_cleared)
{
    learn_record();
    for (size_t n = 0; n < MEDIA; n++) {
        size_t unit = n == MEDIA - 1 ? 0 : chips[n].unit ? chips[n].unit : 4;
        size_t room =
            unit ? chips[n].size / unit - (7 / unit + 1) - ((expected_size - 1) / unit + 1) : 1000;

        use_medium(n);
        start_with_record();
        for (int i = 0; i < 1000; i++)
            assert_code(save(), ERR_STORE_OCCUPIED);
        reboot();
        assert_holds_it();
        assert_int_equal(later_events(), room);
        assert_code(clear(), ERR_OK);
        reboot();
        for (size_t i = 1; i < store.size; i++)
            assert_int_equal(memory[i], memory[0]);
        check_whole_or_none();
    }
    assert_code(save(), ERR_STORE_OCCUPIED);
    assert_non_null(strstr(print_saved(), "\n=== end of the saved record; later events: 1\n"));
}

TEST(a_full_record_leaves_flash_room_to_count)
{
    make_crash(120);
    use_flash(128, 0, 4, 0xff);
    assert_code(save(), ERR_OK);
    assert_code(save(), ERR_STORE_OCCUPIED);
    assert_code(save(), ERR_STORE_OCCUPIED);
    assert_int_equal(later_events(), 2);
}

TEST(flash_is_laid_out_as_the_manual_says_and_erased_only_where_it_must_be)
{
    learn_record();
    use_flash(1024, 256, 32, 0xff);
    memory[700] = 0;
    assert_code(save(), ERR_OK);
    assert_int_equal(erase_count, 1);
    assert_memory_equal(memory, ((uint32_t[]){expected_size, ~expected_size}), 8);
    assert_memory_equal(memory + 32, expected, expected_size);
}

TEST(the_record_is_read_out_in_chunks_of_any_size)
{
    uint8_t chunk[7];

    learn_record();
    use_medium(2);
    start_with_record();
    for (size_t offset = 0; offset + sizeof chunk <= expected_size; offset++) {
        assert_code(unspool_record_read(&store, offset, chunk, sizeof chunk), ERR_OK);
        assert_memory_equal(chunk, expected + offset, sizeof chunk);
    }
    assert_code(unspool_record_read(&store, expected_size, chunk, 0), ERR_OK);
    assert_code(unspool_record_read(&store, expected_size - 6, chunk, 7), ERR_NO_RECORD);
    assert_code(unspool_record_read(&store, SIZE_MAX, chunk, 2), ERR_NO_RECORD);
}

TEST(flash_that_fails_says_so_and_is_not_erased_unread)
{
    bool *const faults[] = {&programs_fail, &is_worn_out, &erases_fail};

    learn_record();
    for (size_t i = 0; i < UNSPOOL_COUNT(faults); i++) {
        use_medium(0);
        start_with_noise();
        *faults[i] = true;
        assert_code(save(), ERR_STORE_FAILED);
        assert_int_not_equal(unspool_record_find(&store, NULL), ERR_OK);
    }
    assert_code(clear(), ERR_STORE_FAILED);
    use_medium(0);
    start_with_record();
    reads_fail = true;
    assert_code(save(), ERR_STORE_FAILED);
    assert_code(unspool_record_read(&store, 0, record, 1), ERR_STORE_FAILED);
    reads_fail = false;
    assert_holds_it();
}

static void assert_bad_store(void)
{
    assert_code(unspool_record_find(&store, NULL), ERR_CONFIG_BAD_STORE);
    assert_code(save(), ERR_CONFIG_BAD_STORE);
    assert_code(clear(), ERR_CONFIG_BAD_STORE);
}

TEST(a_store_that_cannot_work_is_refused)
{
    make_crash(2);
    store = (unspool_store){0};
    assert_bad_store();
    for (size_t size = 0; size < 80; size++) {
        use_ram(size);
        assert_bad_store();
    }
    use_flash(512, 200, 4, 0xff);
    assert_bad_store();
    use_flash(512, 256, 3, 0xff);
    assert_bad_store();
    use_flash(512, 256, 256, 0xff);
    assert_bad_store();
    use_flash(512, 256, 64, 0xff);
    store.flash.buffer = NULL;
    assert_bad_store();
}

TEST(retained_ram_may_have_any_alignment)
{
    make_crash(120);
    for (size_t skew = 0; skew < 8; skew++) {
        uint8_t *block = malloc(101 + skew);

        store = (unspool_store){.medium = unspool_retained_ram, .size = 101, .ram = block + skew};
        assert_code(clear(), ERR_OK);
        assert_code(save(), ERR_OK);
        assert_in_range(fetch_record(), 64, 85);
        free(block);
    }
}
