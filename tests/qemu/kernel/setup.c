/* Each event is saved and printed with every CPU. A fatal one then prints its record both ways. */
#include "kernel.h"

const unspool_image *volatile loaded_image;
unspool_range user_stack, unmapped;
volatile uint32_t cpus_at_lock;

static bool holds(const unspool_range *range, unspool_word address)
{
    return address >= range->start && address < range->end;
}

static bool read_memory(void *context, unspool_word address, void *buffer, size_t size)
{
    (void)context;
    for (size_t i = 0; i < size; i++) {
        if (holds(&unmapped, address + i))
            return false;
        ((char *)buffer)[i] = ((const volatile char *)address)[i];
    }
    return true;
}

static bool find_stack(void *context, unspool_word address, unspool_stack *stack)
{
    (void)context;
    stack->name = "user";
    stack->range.start = user_stack.start;
    stack->range.end = user_stack.end;
    stack->user = true;
    return holds(&user_stack, address);
}

static const unspool_image *find_image(void *context, unspool_word address)
{
    const unspool_image *image = loaded_image;

    (void)context;
    return image && holds(&image->code, address) ? image : NULL;
}

static const unspool_image image = {BOARD_IMAGE, UNSPOOL_THIS_IMAGE_NAMES, .privileged = true};
static const unspool_stack stacks[] = {
    {.name = "main", .range = UNSPOOL_RANGE(main_stack, main_stack_end)},
    {.name = "spare", .range = UNSPOOL_RANGE(spare_stack, spare_stack_end)},
    {.name = "cpu1", .range = UNSPOOL_RANGE_OF(board_stacks[0].bytes)},
    {.name = "cpu2", .range = UNSPOOL_RANGE_OF(board_stacks[1].bytes)},
    {.name = "cpu3", .range = UNSPOOL_RANGE_OF(board_stacks[2].bytes)},
};
/* With one root declared, a trace that ends at any unmarked place is not complete. */
static const unspool_region root = UNSPOOL_ROOT(main);
static const unspool_config config = {
    .images = &image,
    .image_count = 1,
    .stacks = stacks,
    .stack_count = UNSPOOL_COUNT(stacks),
    .regions = &root,
    .region_count = 1,
    .port = {.write = board_write, .read = read_memory, .find_stack = find_stack},
    .fallbacks = UNSPOOL_ALL_FALLBACKS,
    .find_image = find_image,
};
static const unspool_store store = {
    .medium = unspool_retained_ram, .size = 0x8000, .ram = retained_ram};

static uint32_t dump_lock;

static bool try_lock(void *context)
{
    __atomic_fetch_or(&cpus_at_lock, 1u << board_cpu(context), __ATOMIC_RELAXED);
    return !__atomic_exchange_n(&dump_lock, 1, __ATOMIC_ACQUIRE);
}

static void unlock(void *context)
{
    (void)context;
    __atomic_store_n(&dump_lock, 0, __ATOMIC_RELEASE);
}

static void stop_other_cpus(void *context)
{
    while (SCENARIO == TWO_FAULTS && cpus_at_lock != (1u << 1 | 1u << 2))
        ;
    board_interrupt_others(context);
}

static void print_record(void *context)
{
    (void)context;
    board_print("the record:\n");
    unspool_record_print(&store, &config);
    board_print("its lines:\n");
    unspool_record_print_lines(&store, &config);
    board_exit(0);
}

static unspool_cpu_state cpu_states[BOARD_CPUS];
static const unspool_cpus cpus = {UNSPOOL_CPUS(cpu_states)};
static const unspool_agent agents[] = {
    {.action = unspool_record_action,
     .events = UNSPOOL_EVENTS_FATAL,
     .requests = UNSPOOL_REQUEST_CPUS | UNSPOOL_REQUEST_STACK},
    {.action = unspool_text_action, .requests = UNSPOOL_REQUEST_CPUS},
};
static unspool_dumper_state state;
const unspool_dumper dumper = {
    .state = &state,
    .defaults = agents,
    .default_count = UNSPOOL_COUNT(agents),
    .config = &config,
    .store = &store,
    .platform = {.max_stack_copy = 1024,
                 .cpu = board_cpu,
                 .try_lock = try_lock,
                 .unlock = unlock,
                 .stop_other_cpus = stop_other_cpus,
                 .cpus = &cpus,
                 .reset = print_record},
};
const unspool_fault_setup unspool_fault = {.config = &config, UNSPOOL_FAULT_DUMPER(&dumper)};

void on_ipi(void)
{
    unspool_regs regs;

    if (SCENARIO == SILENT_CPU && board_cpu(NULL) == 3)
        return;
    unspool_regs_from_handler(&regs, &config);
    unspool_hand_over(&dumper, &regs);
}
