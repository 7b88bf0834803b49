/* A Non-secure thread runs SCENARIO, and the Secure handler prints its fault and then the record.
 * Both states' stacks are full of stale trap frames, which name a function that never runs. */
#include "trustzone.h"

#define XPSR_THUMB (1u << 24)
#define WRITE(name, value) __asm__ volatile("msr " name ", %0; isb" ::"r"(value) : "memory")

static unspool_image images[] = {
    {BOARD_IMAGE, UNSPOOL_THIS_IMAGE_NAMES},
    {BOARD_IMAGE, UNSPOOL_THIS_IMAGE_NAMES, .load_bias = BIAS},
};

static const unspool_stack stacks[] = {
    {.name = "main", .range = UNSPOOL_RANGE(main_stack, main_stack_end)},
    {.name = "irq", .range = UNSPOOL_RANGE(irq_stack, irq_stack_end)},
    {.name = "secure", .range = UNSPOOL_RANGE(spare_stack, spare_stack_end)},
    {.name = "non-secure", .range = {NON_SECURE_STACK, NON_SECURE_END}},
};

static unspool_config config = {
    .images = images,
    .image_count = 1,
    .stacks = stacks,
    .stack_count = UNSPOOL_COUNT(stacks),
    .port = {.write = board_write},
    .fallbacks = UNSPOOL_ALL_FALLBACKS,
};

static unspool_dumper_state state;
static unspool_agent agents[2];
static const unspool_dumper dumper = {
    .state = &state, .config = &config, .slots = agents, .slot_count = UNSPOOL_COUNT(agents)};

const unspool_fault_setup unspool_fault = {
    .config = &config, .finish = board_finish, UNSPOOL_FAULT_DUMPER(&dumper)};

NOINLINE void innocent(void)
{
    __asm__ volatile("nop");
}

static void leave_stale_frames(uint32_t start, uint32_t end)
{
    for (uint32_t frame = start; frame < end; frame += 32) {
        BOARD_REGISTER(frame + 24) = ((uintptr_t)innocent & ~1u) + BIAS;
        BOARD_REGISTER(frame + 28) = XPSR_THUMB;
    }
}

/* The last call leaves the stale frame at the limit as it is, and no room for a new one. */
NOINLINE void descend(void) /* NOLINT(misc-no-recursion) */
{
    uint32_t sp;

    __asm__ volatile("mov %0, sp" : "=r"(sp));
    if (sp > NON_SECURE_STACK + 256)
        descend();
    else
        __asm__ volatile("mov sp, %0; sub sp, #64" ::"r"(NON_SECURE_STACK + 16));
    __asm__ volatile("nop");
}

NOINLINE void overflow_msp(void)
{
    WRITE("msplim", NON_SECURE_STACK);
    descend();
}

NOINLINE void overflow_psp(void)
{
    WRITE("psplim", NON_SECURE_STACK);
    descend();
}

NOINLINE void read_secure(void)
{
    (void)BOARD_REGISTER((uintptr_t)spare_stack);
}

NOINLINE void push_to_secure(void)
{
    __asm__ volatile("mov sp, %0; push {r0}" ::"r"(spare_stack + 512));
}

NOINLINE void trap_on_secure(void)
{
    __asm__ volatile("mov sp, %0; udf #0" ::"r"(spare_stack + 512));
}

NOINLINE void non_secure_main(void)
{
    SCENARIO();
    __builtin_trap();
}

int main(void)
{
    void (*volatile scenario)(void) = SCENARIO;

    if (unspool_agents_set(&dumper, "text;record:sink=console", NULL))
        return 1;
    open_memory();
    copy_code(&images[1]);
    config.image_count = 2;
    leave_stale_frames(NON_SECURE_STACK, NON_SECURE_END);
    leave_stale_frames((uintptr_t)spare_stack, (uintptr_t)spare_stack_end);
    if (scenario == overflow_psp) {
        WRITE("msp_ns", NON_SECURE_END + 0x1000);
        WRITE("psp_ns", NON_SECURE_END);
        WRITE("control_ns", 2);
    } else {
        WRITE("msp_ns", NON_SECURE_END);
    }
    go_non_secure((uintptr_t)non_secure_main + BIAS);
    return 1;
}
