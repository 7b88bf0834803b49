#include "machine.h"

#include <sanitizer/asan_interface.h>
#include <string.h>

#include "target.h"

unspool_config config;
unspool_image image;
unspool_regs regs;

static unspool_stack stacks[STACK_COUNT];

/* The unit tests' trap frame. */
static const unspool_slot slots[] = {
    {SCRATCH, 0, W}, {UNSPOOL_REG_PC, W, W}, {UNSPOOL_REG_SP, 2 * W, W}, {MODE_REG, 3 * W, 4}};
static unspool_trap_layout layout = {.slots = slots, .slot_count = 4, .size = 5 * W};

static bool step_hook(void *context, unspool_regs *caller)
{
    (void)context;
    caller->value[UNSPOOL_REG_SP] += caller->value[SCRATCH];
    return unspool_regs_get(caller, SAVED, &caller->value[UNSPOOL_REG_PC]);
}

static bool return_hook(void *context, word sp, word *pc)
{
    (void)context;
    *pc = function((int)(sp / W % 4)) + FUNCTION_SIZE / 2;
    return sp % 3 != 0;
}

static bool read_memory(void *context, word address, void *buffer, size_t size)
{
    (void)context;
    memcpy(buffer, pointer(address), size);
    return address % 251 != 0;
}

static bool find_stack(void *context, word address, unspool_stack *stack)
{
    (void)context, (void)address;
    *stack = stacks[THIRD];
    return true;
}

static void declare(unspool_range *range, void *start, size_t size)
{
    if (range->end != 0)
        ASAN_POISON_MEMORY_REGION(pointer(range->start), range->end - range->start);
    *range = (unspool_range)UNSPOOL_RANGE(start, (char *)start + size);
    ASAN_UNPOISON_MEMORY_REGION(start, size);
}

static unspool_region regions[5];

__attribute__((constructor)) static void build_machine(void)
{
    map_arena();
    for (int n = 0; n < FUNCTION_COUNT; n++)
        put_call(pointer(function(n) + FUNCTION_SIZE / 2));
    ASAN_POISON_MEMORY_REGION(&arena, sizeof arena);
    declare(&image.code, arena.code, sizeof arena.code);
    image.format = unspool_eh_frame;
    for (int i = 0; i < STACK_COUNT; i++)
        declare(&stacks[i].range, pointer(below_end(i, SNAPSHOT_STACK_WORDS)),
                SNAPSHOT_STACK_WORDS * W);

    layout.settled = (unspool_range){function(20) + 8, function(21)};
    regions[0] = (unspool_region)UNSPOOL_TRAP_STUB(function(20), function(21), &layout);
    regions[1] = (unspool_region)UNSPOOL_ROOT(function(7));
    regions[2] = (unspool_region)UNSPOOL_TRAMPOLINE(function(8), function(9));
    regions[3] = (unspool_region)UNSPOOL_RETURN_TRAMPOLINE(0x9000, 0x9010, return_hook);
    regions[4] = (unspool_region)UNSPOOL_CUSTOM_CODE(0x9010, 0x9100, step_hook);
    config = (unspool_config){.images = &image,
                              .image_count = 1,
                              .stacks = stacks,
                              .stack_count = STACK_COUNT,
                              .regions = regions,
                              .max_frames = 200};
}

static void configure(const struct snapshot *snapshot)
{
    unspool_fallback *const fallbacks[] = UNSPOOL_ALL_FALLBACKS;
    unsigned options = snapshot->options;

    for (size_t i = 0; i < UNSPOOL_COUNT(fallbacks); i++)
        config.fallbacks[i] = options & WITH_FALLBACKS ? fallbacks[i] : NULL;
    config.region_count = options & WITH_REGIONS ? UNSPOOL_COUNT(regions) : 0;
    config.port.read = options & WITH_READ ? read_memory : NULL;
    config.port.find_stack = options & WITH_FIND_STACK ? find_stack : NULL;
    config.stack_count = options & WITH_FIND_STACK ? THIRD : STACK_COUNT;
    stacks[MAIN].partial = options & WITH_PARTIAL_STACK;
    stacks[IRQ].link = snapshot->link_depth ? below_end(IRQ, snapshot->link_depth) : 0;
    image.execute_only = options & WITH_EXECUTE_ONLY;
    image.privileged = options & WITH_PRIVILEGED_IMAGE;
    layout.frame_is_linked = options & WITH_LINKED_FRAME;
    layout.frame_register = snapshot->frame_register;
    layout.frame_offset = (unspool_sword)snapshot->frame_offset;
}

void load_tables(const uint8_t *data, size_t size)
{
    declare(&image.tables, arena.tables, size);
    memcpy(arena.tables, data, size);
}

static void load_stacks(const uint8_t *data, size_t size)
{
    struct stack_word saved;

    for (int i = 0; i < STACK_COUNT; i++)
        memset(pointer(stacks[i].range.start), 0, SNAPSHOT_STACK_WORDS * W);
    for (; size >= sizeof saved; data += sizeof saved, size -= sizeof saved) {
        memcpy(&saved, data, sizeof saved);
        if (saved.stack < STACK_COUNT && saved.depth > 0 && saved.depth <= SNAPSHOT_STACK_WORDS)
            arena.stacks[saved.stack].words[STACK_WORDS - saved.depth] = saved.value;
    }
}

bool load_snapshot(const uint8_t *data, size_t size)
{
    struct snapshot snapshot;
    size_t used = sizeof snapshot;

    if (size < used)
        return false;
    memcpy(&snapshot, data, used);
    if (size - used < (size_t)snapshot.tables_size + snapshot.index_size ||
        snapshot.index_size >= sizeof arena.index)
        return false;

    configure(&snapshot);
    regs.known = snapshot.known;
    memcpy(regs.value, snapshot.value, sizeof regs.value);
    load_tables(data + used, snapshot.tables_size);
    image.format = snapshot.tables_size >= 4 && memcmp(data + used, "USPU", 4) == 0
                       ? unspool_compact_tables
                       : unspool_eh_frame;
    used += snapshot.tables_size;
    declare(&image.index, arena.index, snapshot.index_size);
    memcpy(arena.index, data + used, snapshot.index_size);
    used += snapshot.index_size;
    load_stacks(data + used, size - used);
    return true;
}
