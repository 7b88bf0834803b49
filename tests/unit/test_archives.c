/* Archives in RAM and in flash. `store` is the memory. What a record says of itself is read from
 * its bytes, by the manual. */
#include "stores.h"

#define SLOTS 3

UNSPOOL_RAM_ARCHIVE(in_ram, &store, SLOTS);
UNSPOOL_FLASH_ARCHIVE(in_flash, &store, SLOTS);

/* Slots with several sectors each, with one, in pairs, and all in one. */
static const struct {
    size_t size, sector, unit;
    uint8_t erased;
} chips[] = {
    {1536, 256, 8, 0xff}, {1536, 512, 1, 0},      {2048, 1024, 4, 0xff},
    {1536, 0, 3, 0xff},   {3072, 1024, 32, 0xff}, {12288, 4096, 512, 0xff},
};
#define MEDIA (UNSPOOL_COUNT(chips) + 1)

static const unspool_store *archive;
static bool has_one_sector;

/* Nothing may depend on the archive's own RAM, which a reset loses. */
static void restart(void)
{
    reboot();
    fill_randomly(&unspool_state_of_in_ram_.writer, sizeof unspool_state_of_in_ram_.writer);
    fill_randomly(&unspool_state_of_in_flash_.writer, sizeof unspool_state_of_in_flash_.writer);
    memset(&unspool_state_of_in_ram_.reader, 0, sizeof unspool_state_of_in_ram_.reader);
    memset(&unspool_state_of_in_flash_.reader, 0, sizeof unspool_state_of_in_flash_.reader);
}

static void use_medium(size_t n)
{
    archive = n == UNSPOOL_COUNT(chips) ? &in_ram : &in_flash;
    has_one_sector = archive == &in_flash && chips[n].sector == 0;
    if (archive == &in_ram)
        use_ram(1200);
    else
        use_flash(chips[n].size, chips[n].sector, chips[n].unit, chips[n].erased);
}

static ErrorCode crash(const char *message)
{
    event.message = message;
    event.sequence++;
    return unspool_record_save(archive, &config, &platform, &event);
}

typedef struct {
    char name; /* its message's first letter */
    uint32_t number, repeats, unsaved, full, ending;
} entry;

static uint32_t take_number(const uint8_t **at)
{
    uint64_t value = 0;

    for (unsigned shift = 0;; shift += 7) {
        value |= (uint64_t)(**at & 0x7f) << shift;
        if (*(*at)++ < 0x80)
            return (uint32_t)value;
    }
}

static entry read_entry(const unspool_store *from)
{
    unspool_record_info info;
    entry found = {0};
    const uint8_t *at;

    assert_code(unspool_record_find(from, &info), ERR_OK);
    assert_code(unspool_record_read(from, 0, record, info.size), ERR_OK);
    assert_int_equal(reference_crc(0, record, info.size), 0x2144df1c);
    for (at = record + 8; at[0] != 0; at += 2 + at[1]) {
        const uint8_t *field = at + 2;

        for (int i = 0; at[0] == 1 && i < 6; i++)
            take_number(&field);
        if (at[0] == 1)
            found.name = (char)*field;
        if (at[0] == 30) {
            found.number = take_number(&field);
            found.repeats = take_number(&field);
            found.unsaved = take_number(&field);
            found.full = take_number(&field);
        }
    }
    found.ending = at[1];
    assert_ptr_equal(at + 6, record + info.size);
    assert_int_equal(info.later_events, found.repeats + found.unsaved);
    return found;
}

static entry entries[SLOTS];
static size_t entry_count;

/* Oldest first: each one's name, with +N for repeats and !N for unsaved crashes. */
static const char *contents(void)
{
    static char listing[64];
    unspool_store one;

    listing[0] = '\0';
    for (entry_count = 0; !unspool_record_at(archive, entry_count, &one); entry_count++) {
        entry found = entries[entry_count] = read_entry(&one);

        strcat(listing, text("%c", found.name));
        strcat(listing, found.repeats ? text("+%u", found.repeats) : "");
        strcat(listing, found.unsaved ? text("!%u", found.unsaved) : "");
    }
    return listing;
}

#define assert_contents(expected) assert_string_equal(contents(), expected)

static ErrorCode drop_at(size_t index)
{
    unspool_store one;

    assert_code(unspool_record_at(archive, index, &one), ERR_OK);
    return unspool_record_drop(&one);
}

TEST(each_kind_of_crash_gets_a_record_and_the_rest_are_counted)
{
    make_crash(12);
    for (size_t n = 0; n < MEDIA; n++) {
        use_medium(n);
        assert_code(unspool_record_find(archive, NULL), ERR_NO_RECORD);
        assert_code(unspool_record_drop(archive), ERR_NO_RECORD);
        for (const char *name = "abac"; *name; name++, restart())
            assert_code(crash(text("%c", *name)), ERR_OK);
        assert_code(crash("d"), ERR_STORE_OCCUPIED);
        assert_code(crash("b"), ERR_OK);
        restart();
        assert_contents("a+1b+1c!1");
        assert_true(entries[0].number == 1 && entries[1].number == 2 && entries[2].number == 3);
        assert_int_equal(read_entry(archive).name, 'a');
        assert_int_equal(erase_count, 0);
    }
}

TEST(crashes_differ_by_their_frames_and_not_by_their_time_or_registers)
{
    use_medium(0);
    make_crash(12);
    crash("a");
    event.microseconds = 123456789;
    event.origin = (unspool_origin){UNSPOOL_ORIGIN_TASK, 7, "another"};
    unspool_regs_set(&regs, SAVED, 5);
    crash("a");
    assert_contents("a+1");
    make_crash(11);
    crash("a");
    event.kind = UNSPOOL_EVENT_WATCHDOG;
    crash("a");
    assert_contents("a+1aa");
}

TEST(a_reset_is_known_by_its_reason)
{
    use_medium(UNSPOOL_COUNT(chips));
    make_crash(2);
    for (int i = 0; i < 3; i++)
        assert_code(unspool_record_reset(archive, &config, i == 1 ? "brown-out" : "watchdog"),
                    ERR_OK);
    assert_contents("w+1b");
    output[0] = '\0';
    assert_code(unspool_record_print(archive, &config), ERR_OK);
    assert_output_has("=== event reset, number 0, CPU 0: \"watchdog\"\n");
    assert_output_has("\n=== crash 1, repeats 1, others unsaved 0\n=== end of the saved record");
    assert_null(strstr(output, "end:"));
}

TEST(dropping_one_record_leaves_the_others_and_frees_its_slot_where_flash_allows)
{
    make_crash(12);
    for (size_t n = 0; n < MEDIA; n++) {
        bool has_own_sectors =
            n == UNSPOOL_COUNT(chips) || chips[n].sector * SLOTS - 1 < chips[n].size;

        use_medium(n);
        crash("a"), crash("b"), crash("b"), crash("c");
        assert_code(unspool_record_drop(archive), ERR_OK);
        restart();
        assert_contents("b+1c");
        assert_code(crash("a"), has_own_sectors ? ERR_OK : ERR_STORE_OCCUPIED);
        assert_contents(has_own_sectors ? "b+1ca" : "b+1c!1");
        assert_code(drop_at(1), ERR_OK);
        assert_contents(has_own_sectors ? "b+1a" : "b+1");
    }
}

TEST(numbers_go_on_rising_through_any_drops_and_clears)
{
    make_crash(3);
    for (size_t n = 0; n < MEDIA; n++) {
        uint32_t last = 0;

        use_medium(n);
        for (int turn = 0; turn < 60; turn++, restart()) {
            unsigned choice = next_random() % 8;
            size_t before = (contents(), entry_count);

            if (choice == 0) {
                assert_code(unspool_record_clear(archive), ERR_OK);
                assert_contents("");
            } else if (choice < 4 && before > 0) {
                assert_code(drop_at(next_random() % before), ERR_OK);
                assert_int_equal((contents(), entry_count), before - 1);
            } else if (crash(text("x%d", turn)) == ERR_OK) {
                assert_int_equal((contents(), entry_count), before + 1);
                assert_int_equal(entries[before].number, ++last);
            } else {
                assert_true(before > 0);
            }
        }
        assert_true(last > 10);
    }
}

TEST(a_crash_loop_erases_nothing_and_says_when_it_can_count_no_higher)
{
    make_crash(12);
    for (size_t n = 0; n < MEDIA; n++) {
        use_medium(n);
        crash("a"), crash("b"), crash("c");
        for (int turn = 0; turn < 400; turn++)
            crash("c"), crash("d");
        contents();
        assert_int_equal(entries[2].full, archive == &in_ram ? 0 : 3);
        assert_int_equal(entries[2].repeats == 400, archive == &in_ram);
        assert_int_equal(entries[2].unsaved == 400, archive == &in_ram);
        assert_true(entries[2].repeats > 0 && entries[2].unsaved > 0 && erase_count == 0);
        assert_int_equal(entries[0].full + entries[0].repeats, 0);
    }
}

TEST(numbers_in_ram_start_elsewhere_after_each_power_failure)
{
    uint32_t first[4];

    make_crash(3);
    for (int i = 0; i < 4; i++) {
        use_medium(UNSPOOL_COUNT(chips));
        fill_randomly(memory, store.size);
        restart();
        if (i % 2)
            assert_code(unspool_record_clear(archive), ERR_OK);
        crash("a");
        first[i] = read_entry(archive).number;
        for (int j = 0; j < i; j++)
            assert_true(first[i] - first[j] + 1000 > 2000);
    }
}

static bool many_tasks(void *context, word *position, unspool_task *task)
{
    (void)context;
    task->name = "a worker with a long name";
    return ++*position <= 200;
}

TEST(a_plain_stores_record_opens_whole_though_it_is_larger_than_a_slot)
{
    static uint8_t plain[MEMORY_SIZE];

    for (size_t n = 0; n < MEDIA; n++) {
        size_t size;

        make_crash(12);
        use_medium(n);
        platform.next_task = many_tasks;
        event.requests = UNSPOOL_REQUEST_TASKS;
        event.message = "old";
        assert_code(save(), ERR_OK);
        size = fetch_record();
        memcpy(plain, record, size);
        assert_true(size > store.size / 2);
        event.requests = 0;
        assert_code(crash("new"), ERR_STORE_OCCUPIED);
        restart();
        assert_contents("o!1");
        assert_memory_equal(record, plain, size - 6);
        assert_code(unspool_record_drop(archive), ERR_OK);
        crash("a"), crash("b");
        assert_contents("ab");
    }
}

TEST(firmware_with_no_archive_finds_the_first_slots_record)
{
    make_crash(12);
    for (size_t n = 0; n < MEDIA; n++) {
        use_medium(n);
        crash("a"), crash("b");
        assert_non_null(strstr(print_saved(), ": \"a\"\n"));
    }
}

TEST(a_damaged_record_holds_no_other_up_and_never_gets_a_good_crc)
{
    make_crash(12);
    for (size_t n = 0; n < MEDIA; n++) {
        uint8_t *magic, last[4];
        unspool_record_info info;

        use_medium(n);
        crash("a"), crash("b");
        assert_code(unspool_record_find(archive, &info), ERR_OK);
        for (magic = archive == &in_ram ? cache : memory; memcmp(magic, "USPR", 4) != 0;)
            magic++;
        magic[20] ^= 1;
        assert_code(unspool_record_read(archive, info.size - 4, last, 4), ERR_STORE_FAILED);
        assert_int_equal(read_entry(archive).name, 'b');
        assert_code(unspool_record_drop(archive), ERR_OK);
        if (unspool_record_find(archive, NULL) == ERR_RECORD_DAMAGED)
            assert_code(unspool_record_drop(archive), ERR_OK);
        assert_code(unspool_record_find(archive, NULL), ERR_NO_RECORD);
    }
}

TEST(flash_that_does_not_answer_is_left_alone)
{
    make_crash(12);
    use_medium(0);
    crash("a");
    reads_fail = true;
    operations = 0;
    assert_code(crash("b"), ERR_STORE_FAILED);
    assert_code(unspool_record_find(archive, NULL), ERR_STORE_FAILED);
    assert_int_equal(operations, 0);
    reads_fail = false;
    assert_contents("a");
}

TEST(where_blank_flash_cannot_be_told_from_torn_a_slot_is_erased_before_use)
{
    make_crash(12);
    use_medium(1);
    store.flash.blank_is_unreadable = true;
    crash("a"), crash("b"), crash("a");
    assert_contents("a+1b");
    assert_int_equal(erase_count, 2);
}

TEST(memory_that_does_not_suit_is_refused)
{
    unspool_store one;

    make_crash(3);
    use_ram(SLOTS * 100);
    assert_code(unspool_record_find(&in_ram, NULL), ERR_CONFIG_BAD_STORE);
    use_ram(1200);
    assert_code(unspool_record_find(&in_flash, NULL), ERR_CONFIG_BAD_STORE);
    assert_code(unspool_record_at(&store, 0, &one), ERR_CONFIG_BAD_STORE);
    use_flash(1536, 512, 256, 0xff);
    assert_code(unspool_record_at(&in_flash, 0, &one), ERR_CONFIG_BAD_STORE);
    archive = &in_ram;
    assert_code(crash("a"), ERR_CONFIG_BAD_STORE);
}

TEST(a_plain_store_is_cleared_by_a_drop)
{
    make_crash(3);
    for (size_t n = 0; n < MEDIA; n++) {
        use_medium(n);
        assert_code(save(), ERR_OK);
        assert_code(unspool_record_drop(&store), ERR_OK);
        assert_code(unspool_record_find(&store, NULL), ERR_NO_RECORD);
    }
}

/* A script has a letter for a crash, a capital for one with tasks, a digit to drop that record, and
 * a dot to clear. */
static void play(const char *script)
{
    for (; *script; script++) {
        bool has_tasks = *script >= 'A' && *script <= 'Z';

        event.requests = has_tasks ? UNSPOOL_REQUEST_TASKS : 0;
        if (*script == '.')
            unspool_record_clear(archive);
        else if (*script <= '9')
            drop_at((size_t)(*script - '0'));
        else
            crash(text("%c", *script));
    }
}

static bool loses_power_in(const char *script, int at, int how)
{
    operations = 0;
    power_fails_at = at;
    tear = how;
    if (setjmp(power_failure) == 0)
        play(script);
    restart();
    return operations >= at;
}

/* Afterwards the archive is as it was or as it was to be, and a new crash gets a new number. A
 * clear may leave any of the records. */
static int cut_everywhere(const char *history, const char *step, bool starts_with_noise)
{
    int cuts = 0;

    make_crash(6);
    platform.next_task = many_tasks;
    platform.max_tasks = 3;
    for (size_t n = 0; n < MEDIA; n++) {
        static uint8_t start[MEMORY_SIZE];
        char before[64], after[64];
        uint32_t highest = 0;

        use_medium(n);
        if (starts_with_noise)
            fill_randomly(memory, store.size);
        restart();
        for (const char *at = history; *at; at++) {
            play(text("%c", *at));
            contents();
            if (entry_count > 0 && entries[entry_count - 1].number > highest)
                highest = entries[entry_count - 1].number;
        }
        memcpy(start, memory, sizeof start);
        strcpy(before, contents());
        play(step);
        strcpy(after, contents());
        assert_string_not_equal(before, after);
        for (int how = 0; how < 4; how++) {
            bool was_cut = true;

            for (int at = 1; was_cut; at++, cuts += was_cut) {
                const char *now;

                memcpy(memory, start, sizeof start);
                restart();
                was_cut = loses_power_in(step, at, how);
                now = contents();
                if (*step == '.' ? now[strspn(now, before)] != '\0'
                                 : strcmp(now, before) != 0 && strcmp(now, after) != 0)
                    fail_msg("medium %zu, cut %d at %d: \"%s\"", n, how, at, now);
                if (entry_count > 0 && entries[entry_count - 1].number > highest)
                    assert_true(highest == 0 || entries[entry_count - 1].number == highest + 1);
                play(".z");
                assert_contents("z");
                assert_true(entries[0].number > highest || has_one_sector);
            }
        }
    }
    return cuts;
}

TEST(a_power_cut_while_saving_to_an_archive_costs_no_other_record)
{
    assert_true(cut_everywhere("", "a", false) > 500);
    assert_true(cut_everywhere("", "a", true) > 500);
    assert_true(cut_everywhere("aba", "C", false) > 500);
    assert_true(cut_everywhere("a0b0c0", "d", false) > 500);
}

TEST(a_power_cut_while_an_archive_counts_costs_only_that_count)
{
    assert_true(cut_everywhere("aba", "a", false) > 20);
    assert_true(cut_everywhere("abc", "d", false) > 20);
}

TEST(a_power_cut_while_dropping_or_clearing_costs_no_other_record_and_no_number)
{
    assert_true(cut_everywhere("abcb", "0", false) > 50);
    assert_true(cut_everywhere("abcb", "2", false) > 20);
    assert_true(cut_everywhere("ab0", "0", false) > 50);
    assert_true(cut_everywhere("abc", ".", false) > 50);
}
