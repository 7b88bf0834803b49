/* A crash in an interrupt, 16 frames deep, saved three ways: into a small store, with its stacks,
 * and as an image with no tables would. Then the first is printed, and each one's lines. */
#include "board_config.h"

#define SMALL_STORE_SIZE (sizeof(void *) == 4 && UNSPOOL_REG_COUNT < 32 ? 256 : 512)

static const unspool_store small = {
    .medium = unspool_retained_ram, .size = SMALL_STORE_SIZE, .ram = retained_ram};
static const unspool_store large = {.medium = unspool_retained_ram,
                                    .size = BOARD_RETAINED_SIZE - SMALL_STORE_SIZE,
                                    .ram = retained_ram + SMALL_STORE_SIZE};

static const unspool_image bare_image = {
    .code = UNSPOOL_RANGE(unspool_code_start, unspool_code_end),
    .build_id = UNSPOOL_RANGE(unspool_build_id_start, unspool_build_id_end),
};
static const unspool_config bare_config = {.images = &bare_image,
                                           .image_count = 1,
                                           .stacks = stacks,
                                           .stack_count = UNSPOOL_COUNT(stacks)};

static unspool_error_code save_bare(const unspool_dumper *dumper, const unspool_event *event,
                                    const unspool_sink *sink)
{
    (void)dumper, (void)sink;
    return unspool_record_save(&large, &bare_config, NULL, event);
}

static void find_origin(void *context, unspool_origin *origin)
{
    (void)context;
    origin->kind = UNSPOOL_ORIGIN_IRQ;
    origin->id = 5;
}

static uint64_t microseconds(void *context)
{
    (void)context;
    return 86400000001;
}

static const unspool_named_action action = {"bare", save_bare};
static unspool_dumper_state state;
static unspool_agent agents[4];
static const unspool_dumper dumper = {
    .state = &state,
    .config = &config,
    .store = &small,
    .platform = {.microseconds = microseconds, .find_origin = find_origin},
    .slots = agents,
    .slot_count = UNSPOOL_COUNT(agents),
    .actions = &action,
    .action_count = 1,
};

static void finish(void)
{
    board_print("saved:\n");
    board_exit(unspool_record_print(&small, &config) ||
               unspool_record_print_lines(&small, &config) ||
               unspool_record_print_lines(&large, &config));
}

const unspool_fault_setup unspool_fault = {
    .config = &config, .finish = finish, UNSPOOL_FAULT_DUMPER(&dumper)};

static inline __attribute__((always_inline)) void wait_for_packet(void)
{
    board_raise_irq();
    if (rx_buffer) /* in a function that cannot return, clang does not save Thumb's LR */
        checksum();
}

#define STEP(n, next)                                                                              \
    NOINLINE void step_##n(void)                                                                   \
    {                                                                                              \
        volatile int depth = 1000 + (n);                                                           \
                                                                                                   \
        next();                                                                                    \
        (void)depth;                                                                               \
    }
STEP(11, wait_for_packet)
STEP(10, step_11)
STEP(9, step_10)
STEP(8, step_9)
STEP(7, step_8)
STEP(6, step_7)
STEP(5, step_6)
STEP(4, step_5)
STEP(3, step_4)
STEP(2, step_3)
STEP(1, step_2)

int main(void)
{
    if (!unspool_agents_set(
            &dumper,
            "record:request=registers;record:sink=console,request=stack;bare:request=stack;"
            "text:request=registers",
            NULL))
        step_1();
    return 1;
}
