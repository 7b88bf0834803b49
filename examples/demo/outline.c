/* The bad read in an interrupt, in an image that has no tables and no unwinder. It saves an outline
 * and resets. Its second boot prints the record's lines, from which the host makes the trace. */
#include "demo.h"

static const unspool_image image = {UNSPOOL_THIS_IMAGE_OUTLINED};

#ifdef __arm__

/* The CPU pushes its own trap frames, so the stacks are all that there is to declare. */
static const unspool_stack stacks[] = {
    {.name = "main", .range = UNSPOOL_RANGE(main_stack, main_stack_end)},
    {.name = "irq", .range = UNSPOOL_RANGE(irq_stack, irq_stack_end)},
};

#else

#include "trap_layout.h"

static const unspool_trap_layout layout = {BOARD_TRAP_LAYOUT};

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

#endif

static const unspool_config config = {
    .images = &image,
    .image_count = 1,
    .stacks = stacks,
    .stack_count = UNSPOOL_COUNT(stacks),
#ifndef __arm__
    .regions = regions,
    .region_count = UNSPOOL_COUNT(regions),
#endif
    .port = {.write = board_write},
};

static const unspool_store store = {
    .medium = unspool_retained_ram, .size = 512, .ram = retained_ram};

UNSPOOL_OUTLINE_ON_FAULT(.config = &config, .store = &store, .finish = board_reset);

/* The key is on the stack at the crash, and is not in the outline. */
NOINLINE void open_session(void)
{
    volatile uint32_t key[] = {0x2b7e1516, 0x28aed2a6, 0xabf71588, 0x09cf4f3c};

    board_raise_irq();
    if (key[0] != 0)
        checksum();
}

int main(void)
{
    if (unspool_record_find(&store, NULL) == UNSPOOL_ERR_OK) {
        board_print("Saved by the previous boot:\n");
        return unspool_record_print_lines(&store, &config) || unspool_record_clear(&store);
    }
    board_print("First boot: about to crash\n");
    open_session();
    return 1;
}
