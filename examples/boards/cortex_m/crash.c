/* All that this board tells unspool. Exception frames need no declaring. */
#include "board.h"

static const unspool_image image = {BOARD_IMAGE, UNSPOOL_THIS_IMAGE_NAMES};

static const unspool_stack stacks[] = {
    {.name = "main", .range = UNSPOOL_RANGE(main_stack, main_stack_end)},
    {.name = "irq", .range = UNSPOOL_RANGE(irq_stack, irq_stack_end)},
};

#if __ARM_ARCH == 6
/* With no MPU, an overflow goes on into the RAM below the stack, and its frames are there to read.
 */
static const unspool_range below_main = UNSPOOL_RANGE(spare_stack_end, main_stack);
#endif

static const unspool_region root = UNSPOOL_ROOT(main);

static const unspool_config config = {
    .images = &image,
    .image_count = 1,
    .stacks = stacks,
    .stack_count = UNSPOOL_COUNT(stacks),
    .regions = &root,
    .region_count = 1,
#if __ARM_ARCH == 6
    .readable = &below_main,
    .readable_count = 1,
#endif
    .port = {.write = board_write},
    .fallbacks = UNSPOOL_ALL_FALLBACKS,
};

const unspool_fault_setup unspool_fault = {.config = &config, .finish = board_finish};
