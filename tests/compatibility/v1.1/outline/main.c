/* An outline of a failed assert, and then of a fault, each served by the calls for any record. */
#include <unspool/fault.h>

#include "harness.h"

#define BOOTS (*(volatile unsigned *)(retained_ram + 1024))

static size_t length_written;
static volatile unsigned length = 5;

static void write(void *context, const char *text, size_t size)
{
    (void)context, (void)text;
    length_written += size;
}

static const unspool_image image = {UNSPOOL_THIS_IMAGE_OUTLINED};
static const unspool_stack stack = {.name = "main",
                                    .range = UNSPOOL_RANGE(main_stack, main_stack_end)};
static const unspool_config config = {.images = &image,
                                      .image_count = 1,
                                      .stacks = &stack,
                                      .stack_count = 1,
                                      .port = {.write = write}};
static const unspool_store store = {
    .medium = unspool_retained_ram, .size = 1024, .ram = retained_ram};

UNSPOOL_OUTLINE_ON_FAULT(.config = &config, .store = &store, .finish = harness_reset);

static bool has_outline(void)
{
    unspool_record_info info;
    char magic[4];

    return !unspool_record_find(&store, &info) && !unspool_record_read(&store, 0, magic, 4) &&
           magic[0] == 'U' && !unspool_record_print_lines(&store, &config) &&
           length_written > 2 * info.size && !unspool_record_clear(&store) &&
           unspool_record_find(&store, NULL) == UNSPOOL_ERR_NO_RECORD;
}

int main(void)
{
    if (has_outline() != (BOOTS++ > 0))
        return 1;
    UNSPOOL_OUTLINE_ASSERT(length == 5);
    if (BOOTS == 1)
        UNSPOOL_OUTLINE_ASSERT(length < 4);
    if (BOOTS == 2)
        length = *(volatile unsigned *)HARNESS_BAD_ADDRESS;
    harness_write("compatible\n", 11);
    return 0;
}
