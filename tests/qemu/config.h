/* For a test image that has its own stub, hooks or stacks. It defines what it needs first:
 *   REGIONS    besides the root, each with a comma after it
 *   IRQ_LINK   the IRQ stack's link word
 *   PORT       the port's members
 *   FALLBACKS  the guesses; by default none
 *   FINISH     what follows the report */
#ifndef CONFIG_H
#define CONFIG_H

#include "demo.h"

#ifndef REGIONS
#define REGIONS
#endif
#ifndef IRQ_LINK
#define IRQ_LINK 0
#endif
#ifndef PORT
#define PORT .write = board_write
#endif
#ifndef FALLBACKS
#define FALLBACKS {NULL}
#endif
#ifndef FINISH
#define FINISH board_finish
#endif

static const unspool_image image = {BOARD_IMAGE, UNSPOOL_THIS_IMAGE_NAMES};
static const unspool_region regions[] = {REGIONS UNSPOOL_ROOT(main)};
static const unspool_stack stacks[] = {
    {.name = "main", .range = UNSPOOL_RANGE(main_stack, main_stack_end)},
    {.name = "irq", .range = UNSPOOL_RANGE(irq_stack, irq_stack_end), .link = IRQ_LINK},
    {.name = "spare", .range = UNSPOOL_RANGE(spare_stack, spare_stack_end)},
};

static const unspool_config config = {
    .images = &image,
    .image_count = 1,
    .stacks = stacks,
    .stack_count = UNSPOOL_COUNT(stacks),
    .regions = regions,
    .region_count = UNSPOOL_COUNT(regions),
    .port = {PORT},
    .fallbacks = FALLBACKS,
#ifdef SELECTOR_USER_CODE_32
    .arch = {.compat_selectors = {SELECTOR_USER_CODE_32}},
#endif
};

const unspool_fault_setup unspool_fault = {.config = &config, .finish = FINISH};

#endif
