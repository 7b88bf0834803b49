/* Facts, archives, resets and chunks. It outlines one fault, and reads that after the reset. */
#include <unspool/fault.h>

#include "harness.h"

_Static_assert(UNSPOOL_EVENT_RESET == 0x40, "records hold this number");

static char written[512];
static size_t length_written;
static short level = -2;

static void put(char character)
{
    if (length_written < sizeof written - 1)
        written[length_written++] = character;
}

UNSPOOL_DEFINE_WRITE(write, put)

static bool has_written(const char *expected)
{
    for (const char *text = written; *text; text++) {
        size_t i = 0;

        while (expected[i] && expected[i] == text[i])
            i++;
        if (expected[i] == '\0')
            return true;
    }
    return false;
}

static void require(bool holds)
{
    if (!holds)
        harness_exit(1);
}

static const char *mode(void)
{
    return "idle";
}

static size_t heap(void)
{
    return 64;
}

int main(void);

static const unspool_fact list[] = {
    UNSPOOL_FACT_TEXT("version", "1.2"), UNSPOOL_FACT_NUMBER("n", 3),
    UNSPOOL_FACT_VARIABLE("v", level),   UNSPOOL_FACT_BYTES("device", "AB", 2),
    UNSPOOL_FACT_TEXT_HOOK("t", mode),   UNSPOOL_FACT_NUMBER_HOOK("h", heap),
};
static const unspool_facts facts = {UNSPOOL_FACTS(list)};
static const unspool_image image = {UNSPOOL_THIS_IMAGE_COMPACT};
static const unspool_stack stack = {.range = UNSPOOL_RANGE(main_stack, main_stack_end)};
static const unspool_config config = {.images = &image,
                                      .image_count = 1,
                                      .stacks = &stack,
                                      .stack_count = 1,
                                      .port = {.write = write},
                                      .facts = &facts};
static const unspool_store memory = {
    .medium = unspool_retained_ram, .size = HARNESS_RETAINED_SIZE, .ram = retained_ram};

UNSPOOL_RAM_ARCHIVE(store, &memory, 2);
UNSPOOL_FLASH_ARCHIVE(mistaken, &memory, 2);
UNSPOOL_OUTLINE_TO_ARCHIVE_ON_FAULT(.config = &config, .store = &store, .finish = harness_reset);

int main(void)
{
    static unspool_store second;
    unspool_upload upload;
    uint8_t chunk[20];

    if (unspool_record_find(&store, NULL) == UNSPOOL_ERR_NO_RECORD)
        level = *(volatile short *)HARNESS_BAD_ADDRESS;
    require(unspool_record_find(&mistaken, NULL) == UNSPOOL_ERR_CONFIG_BAD_STORE);
    for (int i = 0; i < 2; i++)
        require(unspool_record_reset(&store, &config, "watchdog") == UNSPOOL_ERR_OK);
    require(unspool_record_reset(&store, &config, "brown-out") == UNSPOOL_ERR_STORE_OCCUPIED);
    require(unspool_record_at(&store, 1, &second) == UNSPOOL_ERR_OK);
    require(unspool_record_print(&second, &config) == UNSPOOL_ERR_OK);
    require(has_written("=== fact \"version\": \"1.2\"\n=== fact \"n\": \"3\"\n"
                        "=== fact \"v\": \"-2\"\n=== fact \"device\": \"4142\"\n"
                        "=== fact \"t\": \"idle\"\n=== fact \"h\": \"64\"\n"
                        "=== crash 2, repeats 1, others unsaved 1\n"));
    require(unspool_upload_begin(&upload, &store, sizeof chunk) == UNSPOOL_ERR_OK);
    require(upload.count > 1 && unspool_upload_chunk(&upload, 0, chunk) == sizeof chunk);
    for (int i = 0; i < 2; i++)
        require(unspool_record_drop(&store) == UNSPOOL_ERR_OK);
    require(unspool_record_find(&store, NULL) == UNSPOOL_ERR_NO_RECORD);
    harness_write("compatible\n", 11);
    return 0;
}
