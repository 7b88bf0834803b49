/* What a board with an interrupt stub tells unspool. Cortex-M needs no stub, and has its own. */
#include "board.h"
#include "trap_layout.h"

static const unspool_trap_layout layout = {BOARD_TRAP_LAYOUT};

static const unspool_image image = {BOARD_IMAGE, UNSPOOL_THIS_IMAGE_NAMES};

static const unspool_stack stacks[] = {
    {.name = "main", .range = UNSPOOL_RANGE(main_stack, main_stack_end)},
    {.name = "irq",
     .range = UNSPOOL_RANGE(irq_stack, irq_stack_end),
     .link = UNSPOOL_ADDRESS(irq_stack_end) - 16},
};

static const unspool_region regions[] = {
    UNSPOOL_TRAP_STUB(irq_entry, irq_entry_end, &layout),
    UNSPOOL_ROOT(main),
};

static const unspool_config config = {
    .images = &image,
    .image_count = 1,
    .stacks = stacks,
    .stack_count = UNSPOOL_COUNT(stacks),
    .regions = regions,
    .region_count = UNSPOOL_COUNT(regions),
    .port = {.write = board_write},
    .fallbacks = UNSPOOL_ALL_FALLBACKS,
#ifdef __x86_64__
    .arch = {.compat_selectors = {SELECTOR_USER_CODE_32}},
#endif
};

const unspool_fault_setup unspool_fault = {.config = &config, .finish = board_finish};
