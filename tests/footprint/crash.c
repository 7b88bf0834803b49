/* All that the measured firmware says to unspool: the README's configuration, with compact tables
 * and the ready fault entry. PRINTS, SAVES or both choose what a crash does. With OUTLINES there
 * are no tables, and SMALLEST leaves out the root too. */
#include "program.h"

static const unspool_image image = {
#ifdef OUTLINES
    UNSPOOL_THIS_IMAGE_OUTLINED,
#else
    UNSPOOL_THIS_IMAGE_COMPACT,
#endif
#ifdef PRINTS
    UNSPOOL_THIS_IMAGE_NAMES,
#endif
};

#ifdef __arm__
static const unspool_stack stacks[] = {
    {.name = "main", .range = UNSPOOL_RANGE(main_stack, main_stack_end)},
    {.name = "irq", .range = UNSPOOL_RANGE(irq_stack, irq_stack_end)},
};
static const unspool_region regions[] = {UNSPOOL_ROOT(main)};
#else
/* Here an interrupt comes in through the board's own stub, which has to be declared. */
#include "trap_layout.h"

static const unspool_trap_layout layout = {BOARD_TRAP_LAYOUT};
static const unspool_stack stacks[] = {
    {.name = "main", .range = UNSPOOL_RANGE(main_stack, main_stack_end)},
    {.name = "irq",
     .range = UNSPOOL_RANGE(irq_stack, irq_stack_end),
     .link = UNSPOOL_ADDRESS(irq_stack_end) - 16},
};
static const unspool_region regions[] = {
    UNSPOOL_ROOT(main),
    UNSPOOL_TRAP_STUB(irq_entry, irq_entry_end, &layout),
};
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
#ifndef OUTLINES
    .fallbacks = UNSPOOL_ALL_FALLBACKS,
#endif
};

#ifdef SAVES
static const unspool_store store = {
    .medium = unspool_retained_ram,
    .size = BOARD_RETAINED_SIZE,
    .ram = retained_ram,
};
#endif

#ifdef ASSERTS
/* Keeps the dump on its caller's stack, where it is without the ready entry. */
static void stay(void *context, void (*dump)(void *), void *argument)
{
    (void)context;
    dump(argument);
}
#else
#define stay NULL
#endif

#if defined(SAVES) && defined(PRINTS)
UNSPOOL_SAVE_THEN_PRINT(dumper, .config = &config, .store = &store,
                        .platform = {.on_safe_stack = stay});
const unspool_fault_setup unspool_fault = {
    .config = &config, .finish = reboot, UNSPOOL_FAULT_DUMPER(&dumper)};
#elif defined(OUTLINES)
UNSPOOL_OUTLINE_ON_FAULT(.config = &config, .store = &store, .finish = reboot);
#elif defined(SAVES)
UNSPOOL_SAVE_ON_FAULT(.config = &config, .store = &store, .finish = reboot);
#else
const unspool_fault_setup unspool_fault = {.config = &config, .finish = power_off};
#endif

void report_last_crash(void)
{
#ifdef SAVES
    if (unspool_record_find(&store, NULL) != UNSPOOL_ERR_OK)
        return;
#ifdef PRINTS
    unspool_record_print(&store, &config);
    unspool_record_print_lines(&store, &config);
#else
    unspool_record_print_lines(&store, &config);
    unspool_record_clear(&store);
#endif
    board_exit(0);
#endif
}

#ifdef ASSERTS
uintptr_t fail_assertion(void)
{
    unspool_trigger_here(&dumper, UNSPOOL_EVENT_ASSERT, "length <= sizeof header");
    return (uintptr_t)__builtin_dwarf_cfa();
}
#endif
