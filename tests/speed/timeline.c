/* Each kind of entry, and then a sample from an interrupt's handler, as the manual takes one. The
 * benchmark counts the instructions of each call in QEMU's log, and reads the drain. */
#include "board.h"

int chain(int n);
int at_bottom(int n);

static const unspool_image image = {BOARD_IMAGE};
static const unspool_stack stacks[] = {
    {.name = "main", .range = UNSPOOL_RANGE(main_stack, main_stack_end)},
    {.name = "irq", .range = UNSPOOL_RANGE(irq_stack, irq_stack_end)},
};
static const unspool_region root = UNSPOOL_ROOT(main);
static const unspool_config config = {
    .images = &image,
    .image_count = 1,
    .stacks = stacks,
    .stack_count = UNSPOOL_COUNT(stacks),
    .regions = &root,
    .region_count = 1,
    .port = {.write = board_write},
    .fallbacks = UNSPOOL_ALL_FALLBACKS,
};
const unspool_fault_setup unspool_fault = {.config = &config};

static volatile uint32_t counter, has_sampled;

static uint32_t read_counter(void)
{
    return counter;
}

static UNSPOOL_TIMELINE_MEMORY(1, 1024, 1) memory;
static const unspool_timeline timeline = {UNSPOOL_TIMELINE(memory), .clock = read_counter,
                                          .hertz = 1};

void irq_entry(void)
{
    unspool_timeline_sample_here(&timeline, &config, 1);
    has_sampled = true;
}

int at_bottom(int n)
{
    BOARD_REGISTER(0xe000e200) = 1; /* makes interrupt 0 pending */
    while (!has_sampled)
        ;
    return n;
}

int main(void)
{
    unspool_timeline_switch(&timeline, 1, UNSPOOL_TASK_BLOCKED);
    unspool_timeline_enter_irq(&timeline, 3);
    unspool_timeline_begin(&timeline, "span");
    unspool_timeline_count(&timeline, "counter", -1);
    UNSPOOL_TIMELINE_LOG(&timeline, UNSPOOL_LEVEL_INFO, "%u and %u", counter, counter);
    chain(1);
    return (int)unspool_timeline_drain(&timeline, &config);
}
