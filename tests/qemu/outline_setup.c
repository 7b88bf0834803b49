/* In place of the board's crash.c: a fault saves an outline, and `finish` prints its lines.
 *
 *   SMALLEST     the configuration that links Cortex-M's smaller writer
 *   NO_LAYOUT    the stub has CFI
 *   IN_FLASH     the store is flash
 *   STORE_SIZE   in bytes */
#include "board.h"

#ifndef STORE_SIZE
#define STORE_SIZE 1024
#endif

#if defined(__arm__) || defined(NO_LAYOUT)
#define IRQ_LINK 0
#define STUB
#else
#include "trap_layout.h"

static const unspool_trap_layout layout = {BOARD_TRAP_LAYOUT};
#define IRQ_LINK (UNSPOOL_ADDRESS(irq_stack_end) - 16)
#define STUB UNSPOOL_TRAP_STUB(irq_entry, irq_entry_end, &layout),
#endif

static const unspool_image image = {UNSPOOL_THIS_IMAGE_OUTLINED};
static const unspool_stack stacks[] = {
    {.name = "main", .range = UNSPOOL_RANGE(main_stack, main_stack_end)},
    {.name = "irq", .range = UNSPOOL_RANGE(irq_stack, irq_stack_end), .link = IRQ_LINK},
};
#ifndef SMALLEST
static const unspool_region regions[] = {STUB UNSPOOL_ROOT(main)};
#endif

static const unspool_config config = {
    .images = &image,
    .image_count = 1,
    .stacks = stacks,
    .stack_count = UNSPOOL_COUNT(stacks),
#ifndef SMALLEST
    .regions = regions,
    .region_count = UNSPOOL_COUNT(regions),
#endif
    .port = {.write = board_write},
#ifdef SELECTOR_USER_CODE_32
    .arch = {.compat_selectors = {SELECTOR_USER_CODE_32}},
#endif
};

#ifdef IN_FLASH
#include "flash.h"

static const unspool_store store = {FLASH_IN_RETAINED_RAM, .size = STORE_SIZE};
#else
static const unspool_store store = {
    .medium = unspool_retained_ram, .size = STORE_SIZE, .ram = retained_ram};
#endif

/* In place of the boards' self-check, which would link the report. */
#include "no_self_check.h"

static void finish(void)
{
    board_exit(unspool_record_print_lines(&store, &config) != UNSPOOL_ERR_OK);
}

UNSPOOL_OUTLINE_ON_FAULT(.config = &config, .store = &store, .finish = finish);
