/* Facts, and a record in chunks. */
#include "stores.h"

static int8_t temperature = -40;
static uint16_t battery = 65535;
static int32_t drift = INT32_MIN;
static char serial[8], unset[4];
static _Alignas(4) const uint8_t chip_id[40] = {0x01, 0x02, 0xab, 0x00, 0xff, 0x10, 0x20, 0x30};

static size_t free_heap(void)
{
    return 12345;
}

static const char *mode(void)
{
    return "quote \" and\nline";
}

static const unspool_fact list[] = {
    UNSPOOL_FACT_NUMBER_HOOK("heap", free_heap),
    UNSPOOL_FACT_TEXT("version", "2.4.1"),
    UNSPOOL_FACT_TEXT_HOOK("mode", mode),
    UNSPOOL_FACT_NUMBER("board", -3),
    UNSPOOL_FACT_VARIABLE("temperature", temperature),
    UNSPOOL_FACT_VARIABLE("battery", battery),
    UNSPOOL_FACT_VARIABLE("drift", drift),
    UNSPOOL_FACT_TEXT("serial", serial),
    UNSPOOL_FACT_TEXT("unset", unset),
    UNSPOOL_FACT_BYTES("device", chip_id, 8),
    UNSPOOL_FACT_BYTES("odd", chip_id + 1, 3),
    UNSPOOL_FACT_BYTES("long", chip_id, sizeof chip_id),
};
static const unspool_facts facts = {UNSPOOL_FACTS(list)};

TEST(facts_are_read_at_the_event_and_are_the_same_in_the_dump_and_the_record)
{
    static const char expected[] =
        "=== fact \"version\": \"2.4.1\"\n"
        "=== fact \"board\": \"-3\"\n"
        "=== fact \"temperature\": \"-40\"\n"
        "=== fact \"battery\": \"65535\"\n"
        "=== fact \"drift\": \"-2147483648\"\n"
        "=== fact \"serial\": \"SN-7\"\n"
        "=== fact \"device\": \"0102ab00ff102030\"\n"
        "=== fact \"odd\": \"02ab00\"\n"
        "=== fact \"long\": \"0102ab00ff102030000000000000000000000000000000000000000000000000\"\n"
        "=== fact \"heap\": \"12345\"\n"
        "=== fact \"mode\": \"quote ? and?line\"\n";

    make_crash(4);
    config.facts = &facts;
    strcpy(serial, "SN-7");
    assert_string_equal(strstr(print_live(), "=== fact"), expected);
    save_anew(0);
    strcpy(serial, "later");
    assert_string_equal(strstr(print_saved(), "=== fact"), expected);
}

TEST(facts_never_take_the_traces_room)
{
    make_crash(12);
    config.facts = &facts;
    use_ram(256);
    assert_code(save(), ERR_OK);
    print_saved();
    assert_output_has("end: complete");
    assert_output_has("cut to fit");
}

TEST(a_reset_has_the_facts_and_is_only_counted_if_a_plain_store_has_a_crash)
{
    make_crash(4);
    config.facts = &facts;
    use_ram(512);
    assert_code(unspool_record_reset(&store, &config, "brown-out"), ERR_OK);
    assert_code(unspool_record_reset(&store, &config, "watchdog"), ERR_STORE_OCCUPIED);
    print_saved();
    assert_output_has(": \"brown-out\"\n");
    assert_output_has("=== fact \"version\": \"2.4.1\"\n");
}

TEST(chunks_for_any_link_hold_the_record_as_the_manual_lays_them_out)
{
    uint32_t ids[2] = {0, 0};
    size_t size;

    make_crash(40);
    config.facts = &facts;
    save_anew(0);
    size = fetch_record();
    for (size_t link = 9; link < 300; link++) {
        uint8_t *chunk = malloc(link);
        unspool_upload upload;
        size_t offset = 0;

        assert_code(unspool_upload_begin(&upload, &store, link), ERR_OK);
        for (size_t index = 0; index < upload.count; index++) {
            size_t length = unspool_upload_chunk(&upload, index, chunk) - 8;
            bool is_last = offset + length == size;

            assert_true(chunk[0] == 0xf5 && chunk[1] == length);
            assert_true(is_last || length == (link < 263 ? link - 8 : 255));
            assert_int_equal(chunk[6] | chunk[7] << 8, 2 * index + is_last);
            assert_memory_equal(chunk + 8, record + offset, length);
            assert_true(index == 0 || memcmp(&ids[link % 2], chunk + 2, 4) == 0);
            memcpy(&ids[link % 2], chunk + 2, 4);
            offset += length;
        }
        assert_int_equal(offset, size);
        assert_int_equal(ids[0] == ids[1], link > 263);
        assert_int_equal(unspool_upload_chunk(&upload, upload.count, chunk), 0);
        free(chunk);
    }
}

TEST(an_upload_needs_a_record_and_a_link_with_room_for_it)
{
    unspool_upload upload;
    uint8_t chunk[20];

    make_crash(4);
    use_ram(512);
    assert_code(unspool_upload_begin(&upload, &store, 20), ERR_NO_RECORD);
    assert_int_equal(upload.count, 0);
    assert_code(save(), ERR_OK);
    assert_code(unspool_upload_begin(&upload, &store, 8), ERR_SINK_FAILED);
    assert_code(unspool_upload_begin(&upload, &store, 20), ERR_OK);
    unspool_record_clear(&store);
    assert_int_equal(unspool_upload_chunk(&upload, 0, chunk), 0);
}
