/* A priority inversion. "logger" holds the bus, "control" waits for it, and "radio" keeps the CPU
 * from "logger" until the watchdog fires. The trace is the radio's; the timeline shows why. */
#include "priorities.h"

#define WATCHDOG_TICKS 10
#define STORM_TICK 16

enum {
    LOGGER = 1,
    RADIO,
    CONTROL
};

static UNSPOOL_TIMELINE_MEMORY(1, 512 * sizeof(void *), MAX_TASKS) memory;

const unspool_timeline timeline = {UNSPOOL_TIMELINE(memory), .clock = board_clock,
                                   .hertz = BOARD_CLOCK_HERTZ, .clock_bits = BOARD_CLOCK_BITS};

static volatile uint32_t fed_at, sink;

/* Keeps the CPU until that many ticks have found this task on it. */
static inline __attribute__((always_inline)) void work_for(uint32_t count)
{
    while (count-- > 0)
        for (uint32_t start = ticks; ticks == start;)
            sink++;
}

NOINLINE void write_page(void)
{
    unspool_timeline_begin(&timeline, "write page");
    work_for(3);
    unspool_timeline_end(&timeline, "write page");
}

void logger_task(void)
{
    for (unsigned page = 0;; page++) {
        lock_mutex();
        UNSPOOL_TIMELINE_LOG(&timeline, UNSPOOL_LEVEL_INFO, "logger has the bus, for page %u",
                             page);
        write_page();
        unlock_mutex();
        sleep_ticks(2);
    }
}

NOINLINE void decode_packet(void)
{
    work_for(2);
}

/* The storm begins while the logger has the bus. */
void radio_task(void)
{
    do
        sleep_ticks(ticks < STORM_TICK ? STORM_TICK : 1);
    while (tasks[LOGGER].state != UNSPOOL_TASK_RUNNABLE ||
           tasks[CONTROL].state != UNSPOOL_TASK_BLOCKED);
    UNSPOOL_TIMELINE_LOG(&timeline, UNSPOOL_LEVEL_WARNING, "a storm on channel %d", 11);
    for (unspool_sword waiting = 8;; waiting += 3) {
        unspool_timeline_count(&timeline, "packets waiting", waiting);
        decode_packet();
    }
}

void control_task(void)
{
    for (;;) {
        unspool_timeline_begin(&timeline, "control loop");
        lock_mutex();
        fed_at = ticks;
        unlock_mutex();
        unspool_timeline_end(&timeline, "control loop");
        sleep_ticks(3);
    }
}

static const unspool_image image = {BOARD_IMAGE};

static const unspool_region roots[] = {
    UNSPOOL_ROOT(main),
    UNSPOOL_ROOT(logger_task),
    UNSPOOL_ROOT(radio_task),
    UNSPOOL_ROOT(control_task),
};

static const unspool_config config = {
    .images = &image,
    .image_count = 1,
    .regions = roots,
    .region_count = UNSPOOL_COUNT(roots),
    .port = {.write = board_write, .find_stack = find_task_stack},
    .fallbacks = UNSPOOL_ALL_FALLBACKS,
};

static const unspool_store store = {
    .medium = unspool_retained_ram,
    .size = BOARD_RETAINED_SIZE,
    .ram = retained_ram,
};

static void reset(void *context)
{
    (void)context;
    board_print("The watchdog has fired; resetting\n");
    board_reset();
}

static const unspool_agent agent = {
    .action = unspool_record_action,
    .requests = UNSPOOL_REQUEST_TASKS | UNSPOOL_REQUEST_TIMELINE,
};

static unspool_dumper_state state;

static const unspool_dumper dumper = {
    .state = &state,
    .defaults = &agent,
    .default_count = 1,
    .config = &config,
    .store = &store,
    .platform = {.next_task = next_task,
                 .find_origin = find_origin,
                 .reset = reset,
                 .timeline = &timeline},
};

const unspool_fault_setup unspool_fault = {.config = &config, UNSPOOL_FAULT_DUMPER(&dumper)};

void on_tick(const void *context)
{
    unspool_regs regs;

    board_context_regs(&regs, &config, context);
    unspool_timeline_sample(&timeline, &config, &regs, (uint32_t)current);
    if (ticks - fed_at > WATCHDOG_TICKS)
        unspool_trigger(&dumper, UNSPOOL_EVENT_WATCHDOG, "control has not run", &regs);
}

int main(void)
{
    if (unspool_record_find(&store, NULL) == UNSPOOL_ERR_OK) {
        board_print("Saved by the previous boot:\n");
        return unspool_record_print_lines(&store, &config) || unspool_record_clear(&store);
    }
    board_print("First boot: starting the tasks\n");
    board_start_clock();
    start_task("logger", logger_task);
    start_task("radio", radio_task);
    start_task("control", control_task);
    run_tasks(&config);
    return 1;
}
