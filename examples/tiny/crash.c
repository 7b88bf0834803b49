/* All that unspool needs: a fault saves an outline and resets, and the next boot prints it.
 *
 * Everything here is const and in one file, so the optimiser links the smallest writer. */
#include <unspool/fault.h>

#include "tiny.h"

static const unspool_image image = {UNSPOOL_THIS_IMAGE_OUTLINED};
static const unspool_stack stack = {.name = "main", .range = UNSPOOL_RANGE(stack_start, stack_end)};
static const unspool_config config = {
    .images = &image,
    .image_count = 1,
    .stacks = &stack,
    .stack_count = 1,
    .port = {.write = uart_write},
};

UNSPOOL_PINNED_STORE(store, 256);

UNSPOOL_OUTLINE_ON_FAULT(.config = &config, .store = &store, .finish = reset);

bool report_last_crash(void)
{
    bool has_crashed = unspool_record_find(&store, NULL) == UNSPOOL_ERR_OK;

    if (has_crashed)
        unspool_record_print_lines(&store, &config);
    unspool_record_clear(&store);
    return has_crashed;
}
