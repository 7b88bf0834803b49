/* What a kernel uses: the other CPUs, and on 64-bit targets images that are found at run time. */
#include <unspool/fault.h>

#include "harness.h"

_Static_assert(UNSPOOL_REQUEST_CPUS == 0x20, "agents are given this number");

static char written[2048];
static size_t length_written;

static void put(char character)
{
    if (length_written < sizeof written - 1)
        written[length_written++] = character;
}

UNSPOOL_DEFINE_WRITE(write, put)

static bool has_written(const char *expected)
{
    for (const char *text = written; *text; text++) {
        size_t i = 0;

        while (expected[i] && expected[i] == text[i])
            i++;
        if (expected[i] == '\0')
            return true;
    }
    return false;
}

static void require(bool holds)
{
    if (!holds)
        harness_exit(1);
}

int main(void);

static const unspool_image image = {UNSPOOL_THIS_IMAGE_COMPACT, UNSPOOL_THIS_IMAGE_NAMES};
static const unspool_stack stack = {.range = UNSPOOL_RANGE(main_stack, main_stack_end)};
static const unspool_region root = UNSPOOL_ROOT(main);
static const unspool_config config = {.images = &image,
                                      .image_count = 1,
                                      .stacks = &stack,
                                      .stack_count = 1,
                                      .regions = &root,
                                      .region_count = 1,
                                      .port = {.write = write}};
const unspool_fault_setup unspool_fault = {.config = &config};

static struct thread {
    const char *name;
    char stack[64];
    struct thread *next;
} threads[] = {{"idle", {0}, &threads[1]}, {"worker", {0}, &threads[0]}};

UNSPOOL_DEFINE_FIND_STACK(find_stack, for (struct thread *t = threads; t; t = t->next), t->name,
                          t->stack, sizeof t->stack)

/* The list is a ring, as a damaged one may be. */
static void find_stacks(void)
{
    static unspool_stack found;
    unspool_word start = UNSPOOL_ADDRESS(threads[1].stack);

    require(!find_stack(NULL, start - 1, &found) && !find_stack(NULL, start + 64, &found));
    require(find_stack(NULL, start + 63, &found) && found.name == threads[1].name);
    require(found.range.start == start && found.range.end == start + 64);
}

static bool is_online(void *context, uint32_t cpu)
{
    (void)context;
    return cpu < 2;
}

static void interrupt_nobody(void *context)
{
    (void)context;
}

static unspool_cpu_state cpu_states[3];
static const unspool_cpus cpus = {UNSPOOL_CPUS(cpu_states), .is_online = is_online, .attempts = 9};
static unspool_dumper_state state;
static const unspool_agent agent = {.action = unspool_text_action,
                                    .requests = UNSPOOL_REQUEST_CPUS};
static const unspool_dumper dumper = {
    .state = &state,
    .defaults = &agent,
    .default_count = 1,
    .config = &config,
    .platform = {.stop_other_cpus = interrupt_nobody, .cpus = &cpus},
};

#ifndef __arm__
static unspool_regs user_regs;

static bool find_trap_frame(void *context, unspool_regs *regs)
{
    (void)context;
    regs->known = 0;
    unspool_regs_set(regs, UNSPOOL_REG_PC, HARNESS_BAD_ADDRESS);
    unspool_regs_set(regs, UNSPOOL_REG_SP, HARNESS_BAD_ADDRESS);
#if defined(__aarch64__)
    unspool_regs_set(regs, UNSPOOL_REG_SPSR, 0);
#elif defined(__riscv)
    unspool_regs_set(regs, UNSPOOL_REG_SSTATUS, 0);
#else
    unspool_regs_set(regs, UNSPOOL_REG_CS, 0x33);
#endif
    return true;
}

static __attribute__((noinline)) void handle_user_trap(void);
static const unspool_region handler = UNSPOOL_TRAP_HANDLER(handle_user_trap, find_trap_frame);
static unspool_config with_handler = {.images = &image,
                                      .image_count = 1,
                                      .stacks = &stack,
                                      .stack_count = 1,
                                      .regions = &handler,
                                      .region_count = 1,
                                      .port = {.write = write}};

static void handle_user_trap(void)
{
    require(unspool_regs_from_handler(&user_regs, &with_handler) == UNSPOOL_ERR_OK);
    require(user_regs.value[UNSPOOL_REG_PC] == HARNESS_BAD_ADDRESS);
}
#endif

#if UINTPTR_MAX > UINT32_MAX
static bool read_nothing(void *context, unspool_word address, void *buffer, size_t size)
{
    (void)context, (void)address, (void)buffer, (void)size;
    return false;
}

static bool find_user_stack(void *context, unspool_word address, unspool_stack *found)
{
    (void)context;
    found->range.start = address - 64;
    found->range.end = address + 64;
    found->user = true;
    return true;
}

static const unspool_image *find_program(void *context, unspool_word address)
{
    static const unspool_image program = {
        UNSPOOL_USER_IMAGE, .name = "sh", .code = {HARNESS_BAD_ADDRESS, HARNESS_BAD_ADDRESS + 8},
        .tables = {HARNESS_BAD_ADDRESS, HARNESS_BAD_ADDRESS + 64}};

    (void)context, (void)address;
    return &program;
}

static void walk_user_code(void)
{
    with_handler.find_image = find_program;
    with_handler.port.find_stack = find_user_stack;
    with_handler.port.read = read_nothing;
    require(unspool_print_backtrace(&with_handler, &user_regs) == UNSPOOL_ERR_MEMORY_READ);
    require(has_written("in image \"sh\", no build ID"));
}
#endif

#ifdef __aarch64__
_Static_assert(UNSPOOL_COLUMN_SP_EL0 == 254, "tables hold this number");
#endif

int main(void)
{
    unspool_regs regs;

    unspool_regs_capture(&regs);
    require(!unspool_hand_over(&dumper, &regs) && !unspool_hand_over_here(&dumper));
    unspool_trigger(&dumper, UNSPOOL_EVENT_USER, NULL, &regs);
    require(has_written("=== CPU 1, did not answer\n") && !has_written("CPU 2"));
    find_stacks();
    length_written = 0;
    require(unspool_print_here(&config) == UNSPOOL_ERR_OK && has_written(" main+"));
#ifndef __arm__
    static unspool_spare_stack spare;

    length_written = 0;
    require(unspool_print_panic(&config, &spare) == UNSPOOL_ERR_OK && has_written(" main+"));
    handle_user_trap();
#endif
#if UINTPTR_MAX > UINT32_MAX
    walk_user_code();
#endif
#ifdef __x86_64__
    require(unspool_fault_install_overflow());
#endif
    harness_write("compatible\n", 11);
    return 0;
}
