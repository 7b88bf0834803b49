/* Code that a generated table lists, whatever the image's `code` says. */
#include "assembler.h"
#include "stores.h"
#include "tables.h"

#define TEXT_END function(8)
#define RAM_START function(32)
#define RAM_END function(34)

/* The header of a table of names, from docs/formats.md. It has no names. */
static struct list {
    struct header header;
    uint32_t ram[4], seal[4];
    uint32_t body[4];
} *const list = (struct list *)(arena.tables + 0x10000);

static void seal(void)
{
    list->seal[3] = reference_crc(0, list, offsetof(struct list, seal[3]));
}

/* Nothing is mapped between the two ranges. */
static bool read_listed(void *context, word address, void *buffer, size_t size)
{
    (void)context;
    assert_true(address + size <= TEXT_END || address >= RAM_START);
    assert_true(address + size <= RAM_END || address >= function(FUNCTION_COUNT));
    memcpy(buffer, pointer(address), size);
    return true;
}

/* Function 0 was called by 33, which is in RAM, and that by the root. */
static void call_through_ram(void)
{
    reset_world();
    for (int n = 0; n < 7; n++)
        fde(n);
    root_fde(7);
    fde(33);
    returns_to(returns_to(START_SP, 33), 7);
    start_at(function(0), START_SP);
    images[0].code.end = TEXT_END;
    place(&images[0].names, list, sizeof *list);
    *list =
        (struct list){header_for("USPN", (TEXT_END - function(0)) / INSTRUCTION_ALIGNMENT),
                      .ram = {RAM_START, 0, RAM_END - RAM_START, 0x1234}, .seal = {0xffffffff, 1}};
    list->header.range_count = 3;
    list->header.crc = reference_crc(0, arena.code, list->header.size);
    seal();
}

TEST(a_listed_range_is_walked_and_call_checked_with_nothing_declared)
{
    call_through_ram();
    walk();
    assert_trace(function(0), call_in(33), call_in(7));
    assert_ended("complete", ERR_OK);

    poke(START_SP + 3 * W, as_saved(function(33) + 16));
    walk();
    assert_ended("first-frame-error", ERR_NOT_AFTER_CALL);
}

TEST(a_list_with_any_bit_wrong_declares_nothing)
{
    call_through_ram();
    for (size_t bit = 0; bit < 8 * offsetof(struct list, body); bit++) {
        ((uint8_t *)list)[bit / 8] ^= 1 << bit % 8;
        walk();
        assert_trace(function(0));
        assert_ended("first-frame-error", ERR_NATIVE_NO_PID_PAGE_MAPPING);
        ((uint8_t *)list)[bit / 8] ^= 1 << bit % 8;
    }
}

TEST(the_hole_in_a_wide_range_is_never_read)
{
    const word wild[] = {function(20), RAM_START, RAM_START + INSTRUCTION_ALIGNMENT, function(40)};

    for (size_t i = 0; i < UNSPOOL_COUNT(wild); i++) {
        call_through_ram();
        images[0].code.end = function(FUNCTION_COUNT);
        poke(START_SP + 3 * W, as_saved(wild[i]));
        config.port.read = read_listed;
        walk();
        assert_ended("first-frame-error", ERR_NOT_AFTER_CALL);
    }

    /* The ordinary step, which has no hook to watch it, must not find this call. */
    config.port.read = NULL;
    poke(START_SP + 3 * W, as_saved(call_in(20)));
    walk();
    assert_ended("first-frame-error", ERR_NOT_AFTER_CALL);
}

TEST(an_image_that_declares_the_code_comes_before_one_that_lists_it)
{
    call_through_ram();
    images[1] = images[0];
    images[1].code = (unspool_range){RAM_START, RAM_END};
    images[1].execute_only = true;
    config.image_count = 2;
    poke(START_SP + 3 * W, as_saved(function(33) + 16));
    walk();
    assert_trace(function(0), function(33) + 16, call_in(7));
}

TEST(the_self_check_passes_code_that_is_not_copied_yet_however_it_is_declared)
{
    call_through_ram();
    config.port.read = read_listed;
    assert_code(unspool_check_config(&config), ERR_OK);

    images[1] = images[0];
    images[1].code = (unspool_range){RAM_START + 16, function(FUNCTION_COUNT)};
    config.image_count = 2;
    assert_code(unspool_check_config(&config), ERR_OK);

    config.image_count = 1;
    images[0].code.end = function(FUNCTION_COUNT);
    assert_code(unspool_check_config(&config), ERR_OK);

    list->seal[1] = 2; /* it is in flash after all, and not what the table was made from */
    seal();
    assert_code(unspool_check_config(&config), ERR_CONFIG_STALE_TABLES);
}

TEST(the_self_check_takes_a_range_that_dwarfs_its_eh_frame_to_have_a_hole)
{
    fde(0);
    finish_world();
    images[0].code.end = function(0) + 0x10000000;
    assert_code(unspool_check_config(&config), ERR_OK);
}

static bool name_all(const unspool_image *image, word address, char *name, word *start)
{
    (void)image;
    strcpy(name, "f");
    *start = address & -FUNCTION_SIZE;
    return true;
}

TEST(a_saved_record_names_listed_code)
{
    static const uint32_t note[] = {4, 4, 3, 0x554e47, 0x12345678};

    for (size_t count = 1; count <= 2; count++) {
        call_through_ram();
        images[0].build_id = (unspool_range)UNSPOOL_RANGE_OF(note);
        images[0].find_name = name_all;
        images[1] = images[0];
        images[1].code = (unspool_range){RAM_START, RAM_END};
        config.image_count = count;
        event = (unspool_event){UNSPOOL_EVENT_FAULT, &regs};
        save_anew(0);
        print_saved();
        assert_output_has(
            text("#1  %s  f+0x80\n#2  %s  f+0x80\n", shown(call_in(33)), shown(call_in(7))));
    }
}
