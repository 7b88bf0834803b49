/* The records that earlier releases saved print as they did then, but for the checks. */
#include <glob.h>
#include <stdio.h>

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
