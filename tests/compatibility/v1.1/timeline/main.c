/* A timeline in retained RAM. It adds each kind of entry, and saves them after a reset. */
#include <unspool/fault.h>

#include "harness.h"

_Static_assert(UNSPOOL_LEVEL_ERROR == 0 && UNSPOOL_LEVEL_WARNING == 1 && UNSPOOL_LEVEL_INFO == 2 &&
                   UNSPOOL_LEVEL_DEBUG == 3,
               "records hold these numbers");

typedef UNSPOOL_TIMELINE_MEMORY(1, 512, 2) memory;

#define BOOTS (*(volatile uint32_t *)(retained_ram + HARNESS_RETAINED_SIZE - 4))

static unsigned lines;

static void put(char character)
{
    lines += character == '\n';
}

UNSPOOL_DEFINE_WRITE(write, put)

static void require(bool holds)
{
    if (!holds)
        harness_exit(1);
}

static uint32_t zero(void)
{
    return 0;
}

int main(void);

static const unspool_timeline timeline = {UNSPOOL_TIMELINE(*(memory *)retained_ram), .cpu = zero,
                                          .clock = zero, .hertz = 1000, .clock_bits = 16};
static const unspool_image image = {UNSPOOL_THIS_IMAGE_COMPACT};
static const unspool_stack stack = {.range = UNSPOOL_RANGE(main_stack, main_stack_end)};
static const unspool_region root = UNSPOOL_ROOT(main);
static const unspool_config config = {.images = &image,
                                      .image_count = 1,
                                      .stacks = &stack,
                                      .stack_count = 1,
                                      .regions = &root,
                                      .region_count = 1,
                                      .port = {.write = write}};
static const unspool_store store = {
    .medium = unspool_retained_ram, .size = 1024, .ram = retained_ram + 768};
static const unspool_platform platform = {.timeline = &timeline};
const unspool_fault_setup unspool_fault = {.config = &config};

static __attribute__((noinline)) void add_entries(unspool_level level)
{
    unspool_timeline_name(&timeline, 1, "one");
    unspool_timeline_switch(&timeline, 1, UNSPOOL_TASK_RUNNABLE);
    unspool_timeline_wake(&timeline, 2);
    unspool_timeline_exit(&timeline, 2);
    unspool_timeline_enter_irq(&timeline, 3);
    unspool_timeline_leave_irq(&timeline, 3);
    unspool_timeline_begin(&timeline, "span");
    unspool_timeline_end(&timeline, "span");
    unspool_timeline_count(&timeline, "counter", -1);
    UNSPOOL_TIMELINE_LOG(&timeline, level, "%d %p", 1, &store);
    unspool_timeline_keep_time(&timeline);
    unspool_timeline_sample_here(&timeline, &config, 1);
}

static unspool_regs regs;
static unspool_event event = {
    .kind = UNSPOOL_EVENT_USER, .regs = &regs, .requests = UNSPOOL_REQUEST_TIMELINE};

int main(void)
{
    unspool_record_info info;

    if (BOOTS++ == 0) {
        unspool_timeline_start(&timeline, &config);
        unspool_timeline_sample(&timeline, &config, &regs, 1);
        add_entries(UNSPOOL_LEVEL_INFO);
        require(unspool_timeline_drain(&timeline, &config) == 0 && lines > 8);
        lines = 0;
        unspool_print_event(&config, &platform, &event);
        require(lines > 8);
        harness_reset();
    }
    require(!unspool_timeline_record_reset(&timeline, &store, &config, "watchdog"));
    require(!unspool_record_find(&store, &info) && info.size > 200);
    harness_write("compatible\n", 11);
    harness_exit(0);
    return 0;
}
