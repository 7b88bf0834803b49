/* A snapshot as a user program, whose tables, code and stacks may be read only through the port.
 * One read of each run gives other bytes than the memory has, as if the program had changed them.
 */
#include <sanitizer/asan_interface.h>

#include "base/base.h"
#include "machine.h"
#include "target.h"

/* The tables may be scanned for each frame, so this is far above any sound walk. */
#define MAX_READS 20000000u

static unspool_range user_memory[3 + STACK_COUNT];
static unspool_image program;
static unsigned reads, changed_read;

static const unspool_image *find_program(void *context, word address)
{
    (void)context, (void)address;
    return &program;
}

static bool find_user_stack(void *context, word address, unspool_stack *stack)
{
    (void)context;
    for (size_t i = 0; i < STACK_COUNT; i++)
        if (unspool_contains(&user_memory[i], address))
            *stack = (unspool_stack){.range = user_memory[i], .user = true};
    return stack->user;
}

__attribute__((no_sanitize("address"))) static bool read_user(void *context, word address,
                                                              void *buffer, size_t size)
{
    const volatile uint8_t *bytes = pointer(address);
    bool is_declared = size == 0;

    (void)context;
    for (size_t i = 0; i < UNSPOOL_COUNT(user_memory); i++)
        is_declared |= unspool_contains_all(&user_memory[i], address, size);
    if (!is_declared || __asan_region_is_poisoned(buffer, size) || ++reads > MAX_READS)
        abort();
    for (size_t i = 0; i < size; i++)
        ((volatile uint8_t *)buffer)[i] = (uint8_t)(bytes[i] + (reads == changed_read));
    return address % 251 != 0;
}

static void apply_to_user_memory(void (*mark)(const volatile void *start, size_t size))
{
    for (size_t i = 0; i < UNSPOOL_COUNT(user_memory); i++)
        mark(pointer(user_memory[i].start), user_memory[i].end - user_memory[i].start);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const unspool_config kernel = {.port = {.read = read_user, .find_stack = find_user_stack},
                                   .fallbacks = UNSPOOL_ALL_FALLBACKS,
                                   .find_image = find_program};

    if (!load_snapshot(data, size))
        return -1;
    for (size_t i = 0; i < STACK_COUNT; i++)
        user_memory[i] = config.stacks[i].range;
    program = (unspool_image){UNSPOOL_USER_IMAGE};
    program.code = user_memory[STACK_COUNT] = image.code;
    program.tables = program.build_id = user_memory[STACK_COUNT + 1] = image.tables;
    program.index = user_memory[STACK_COUNT + 2] = image.index;
    unspool_regs_set(&regs, MODE_REG, MODE_USER);
    reads = 0;
    changed_read = data[size - 1];

    apply_to_user_memory(__asan_poison_memory_region);
    unspool_print_backtrace(&kernel, &regs);
    apply_to_user_memory(__asan_unpoison_memory_region);
    return 0;
}
