/* The records that earlier releases saved print as they did then, but for the checks. */
#include <glob.h>
#include <stdio.h>
#include <string.h>

#include "stores.h"

static size_t read_file(const char *path, void *buffer, size_t capacity)
{
    FILE *file = fopen(path, "rb");
    size_t size;

    if (!file)
        abort();
    size = fread(buffer, 1, capacity, file);
    fclose(file);
    return size;
}

#ifdef UNSPOOL_REG_XPSR
UNSPOOL_RAM_ARCHIVE(sample_in_ram, &store, 3);
UNSPOOL_FLASH_ARCHIVE(sample_in_flash, &store, 3);

static void load_store(const char *name)
{
    read_file(text(SAMPLE_RECORDS "/v1/stores/cortex-m4-%s.dump", name), memory, MEMORY_SIZE);
    reboot();
}

static void assert_has_three_records(const unspool_store *archive)
{
    for (int left = 3; left > 0; left--) {
        output[0] = '\0';
        assert_code(unspool_record_print(archive, &config), ERR_OK);
        assert_non_null(strstr(output, "unit 7"));
        assert_code(unspool_record_drop(archive), ERR_OK);
    }
    assert_code(unspool_record_find(archive, NULL), ERR_NO_RECORD);
}

TEST(every_sample_store_opens)
{
    for (int i = 0; i < 4; i++) {
        bool is_flash = i % 2, is_cut = i / 2;

        is_flash ? use_flash(1024, 0, 16, 0xff) : use_ram(1024);
        load_store(text("%s-in-%s", is_cut ? "cut" : "plain", is_flash ? "flash" : "ram"));
        assert_non_null(strstr(print_saved(), "#11 0x20004f80"));
        assert_non_null(strstr(output, is_cut ? "cut while it was being saved" : "=== task"));
    }
    use_ram(1920);
    load_store("archive-in-ram");
    assert_has_three_records(&sample_in_ram);
    use_flash(1920, 640, 8, 0);
    load_store("archive-in-flash");
    assert_has_three_records(&sample_in_flash);
}
#endif

TEST(every_sample_record_opens)
{
    static char expected[sizeof output];
    glob_t samples;

    assert_int_equal(glob(SAMPLE_RECORDS "/v*/" TARGET_NAME "*.bin", 0, NULL, &samples), 0);
    for (size_t i = 0; i < samples.gl_pathc; i++) {
        const char *path = samples.gl_pathv[i];
        size_t size = read_file(path, record, sizeof record);

        plant_record(record, size - 4);
        assert_memory_equal(memory + 16, record, size);
        path = text("%.*s.txt", (int)strlen(path) - 4, path);
        expected[read_file(path, expected, sizeof expected - 1)] = '\0';
        assert_string_equal(without_checks(print_saved()), expected);
    }
    globfree(&samples);
}
