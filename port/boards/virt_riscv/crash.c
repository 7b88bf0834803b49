/* All that this board tells unspool. */
#include "board.h"

extern const char irq_entry[], irq_entry_end[];

static const unspool_slot slots[] = {
    UNSPOOL_SLOT(UNSPOOL_REG_X0, struct trap_frame, x),
    UNSPOOL_SLOT(UNSPOOL_REG_PC, struct trap_frame, epc),
    UNSPOOL_SLOT(BOARD_STATUS_REGISTER, struct trap_frame, status),
};

static const unspool_trap_layout layout = {
    .slots = slots,
    .slot_count = UNSPOOL_COUNT(slots),
    .size = sizeof(struct trap_frame),
};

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
};

const unspool_fault_setup unspool_fault = {.config = &config, .finish = board_finish};
