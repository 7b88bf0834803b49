/* A task on a stack that only a hook can know, which knows nothing of guards. SCENARIO names what
 * happens to it. Its stack is the upper half of the spare one, or with a guard the whole. */
#include "demo.h"

enum scenario {
    unknown_stack,
    broken_hook,
    guarded_overflow, /* from here on, the task recurses */
    unguarded_overflow,
};

#define BAD_WORD (*(volatile uint32_t *)BOARD_BAD_ADDRESS)
#define MIDDLE (spare_stack + (spare_stack_end - spare_stack) / 2)

static const enum scenario scenario = SCENARIO;
static bool has_started;

static bool find_stack(void *context, unspool_word address, unspool_stack *stack)
{
    (void)context;
    stack->name = "task";
    stack->range.start = UNSPOOL_ADDRESS(scenario == guarded_overflow ? spare_stack : MIDDLE);
    stack->range.end = UNSPOOL_ADDRESS(spare_stack_end);
    if (scenario == broken_hook && has_started)
        (void)BAD_WORD;
    return address >= stack->range.start && address < stack->range.end;
}

void uart_isr(void)
{
}

NOINLINE int guilty(void)
{
    return (int)BAD_WORD;
}

NOINLINE int descend(void) /* NOLINT(misc-no-recursion) */
{
    volatile char room[40];

    room[0] = 1;
    if (scenario == unguarded_overflow && (uintptr_t)room < (uintptr_t)MIDDLE - 200)
        return guilty() + room[0];
    return (has_started ? descend() : 0) + room[0];
}

NOINLINE void task(void)
{
    has_started = true;
    board_exit(scenario >= guarded_overflow ? descend() : guilty());
}

#ifdef OUTLINES
static const unspool_image image = {UNSPOOL_THIS_IMAGE_OUTLINED};
#else
static const unspool_image image = {BOARD_IMAGE, UNSPOOL_THIS_IMAGE_NAMES};
#endif
static const unspool_region root = UNSPOOL_ROOT(task);
static const unspool_stack stack = {.name = "main",
                                    .range = UNSPOOL_RANGE(main_stack, main_stack_end)};
static const unspool_config config = {
    .images = &image,
    .image_count = 1,
    .stacks = &stack,
    .stack_count = 1,
    .regions = &root,
    .region_count = 1,
    .port = {.write = board_write, .find_stack = find_stack},
#ifndef OUTLINES
    .fallbacks = UNSPOOL_ALL_FALLBACKS,
#endif
};

#ifdef OUTLINES
static const unspool_store store = {
    .medium = unspool_retained_ram, .size = 1024, .ram = retained_ram};

static void finish(void)
{
    board_exit(unspool_record_print_lines(&store, &config) != UNSPOOL_ERR_OK);
}

UNSPOOL_OUTLINE_ON_FAULT(.config = &config, .store = &store, .finish = finish);
#else
const unspool_fault_setup unspool_fault = {.config = &config, .finish = board_finish};
#endif

#if defined(__aarch64__)
#define SWITCH "mov sp, %0; blr %1"
#elif defined(__arm__)
#define SWITCH "mov sp, %0; blx %1"
#elif defined(__riscv)
#define SWITCH "mv sp, %0; jalr %1"
#else
#define SWITCH "movq %0, %%rsp; call *%1"
#endif

int main(void)
{
    /* The unknown stack lies just below the known one, which holds a frame that has returned. */
    *(volatile uintptr_t *)(UNSPOOL_ADDRESS(spare_stack_end) - 64) =
        (uintptr_t)__builtin_return_address(0);
#if defined(__arm__) && __ARM_ARCH >= 8
    __asm__ volatile("msr psplim, %0" ::"r"(spare_stack));
#endif
    __asm__ volatile(SWITCH ::"r"(scenario == unknown_stack ? MIDDLE : spare_stack_end), "r"(task)
                     : "memory");
    return 1;
}
