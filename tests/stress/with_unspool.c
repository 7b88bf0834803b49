/* unspool, with a guard page on both sides of the code, each stack and each table. A table cannot
 * touch both of its guards at once, so there are two copies, and the seed chooses. */
#include <string.h>
#include <unspool/unspool.h>

#include "stress.h"

const unsigned walks_per_process = 1u << 20;

#define SLOT(reg, member) UNSPOOL_SLOT(reg, struct registers, member)
static const unspool_slot slots[] = {REGISTER_SLOTS, SLOT(UNSPOOL_REG_PC, pc),
                                     SLOT(UNSPOOL_REG_SP, sp)};
static const unspool_trap_layout layout = {
    .slots = slots, .slot_count = UNSPOOL_COUNT(slots), .size = sizeof(struct registers)};
static const unspool_region stub = UNSPOOL_TRAP_STUB(trap, trap_end, &layout);

static unspool_image images[2];
static unspool_stack stacks[2];

/* The seed's two lowest bits are the kind of corruption. */
#define COPY(seed) ((seed) >> 2 & 1)
#define BY_LAYOUT(seed) ((seed) >> 3 & 1)
#define WITH_RECOVERY(seed) ((seed) >> 4 & 1)

static void copy_tables(unspool_image *image, bool flush_with_end)
{
    span frames = eh_frame(), header = eh_frame_hdr();
    uint8_t *new_frames =
        memcpy(map_guarded(frames.size, flush_with_end), frames.start, frames.size);
    uint8_t *new_header =
        memcpy(map_guarded(header.size, flush_with_end), header.start, header.size);
    int32_t frames_moved = (int32_t)(new_frames - frames.start);
    int32_t header_moved = (int32_t)(new_header - header.start);

    for (size_t n = 0; n < fde_count(); n++) {
        int32_t *entry = header_entry(new_header, n);

        entry[0] -= header_moved;
        entry[1] += frames_moved - header_moved;
        ((int32_t *)(new_header + entry[1]))[2] -= frames_moved; /* the FDE's PC-relative start */
    }
    *image = (unspool_image){.code = UNSPOOL_RANGE(chain_start, chain_end),
                             .format = unspool_eh_frame,
                             .tables = UNSPOOL_RANGE(new_frames, new_frames + frames.size),
                             .index = UNSPOOL_RANGE(new_header, new_header + header.size)};
}

static void copy_compact_tables(unspool_image *image, bool flush_with_end)
{
    size_t size = (size_t)(unspool_tables_end - unspool_tables_start), aligned = (size + 3) / 4 * 4;
    uint8_t *copy = memcpy(map_guarded(aligned, flush_with_end), unspool_tables_start, size);

    *image = (unspool_image){.code = UNSPOOL_RANGE(chain_start, chain_end),
                             .format = unspool_compact_tables,
                             .tables = UNSPOOL_RANGE(copy, copy + aligned)};
}

void prepare_unwinder(char **arguments)
{
    bool compact = arguments[0] && strcmp(arguments[0], "compact") == 0;

    for (int i = 0; i < 2; i++)
        (compact ? copy_compact_tables : copy_tables)(&images[i], i);
    stacks[0].range = (unspool_range)UNSPOOL_RANGE(main_stack_end - STACK_SIZE, main_stack_end);
    stacks[1].range = (unspool_range)UNSPOOL_RANGE(irq_stack_end - STACK_SIZE, irq_stack_end);
}

uint8_t *table_byte(size_t offset, uint64_t seed)
{
    const unspool_image *image = &images[COPY(seed)];

    if (image->format == unspool_compact_tables) /* its functions share their bytes, so take any */
        offset =
            (size_t)((offset + seed) * 2654435761u % (image->tables.end - image->tables.start));
    return (uint8_t *)image->tables.start + offset;
}

static void discard(void *context, const char *text, size_t length)
{
    (void)context, (void)text, (void)length;
}

size_t count_frames(const struct registers *registers, uint64_t seed)
{
    static unspool_frame frames[MAX_FRAMES];
    unspool_config config = {.fallbacks = UNSPOOL_ALL_FALLBACKS, .port = {.write = discard}};
    unspool_regs regs;

    config.images = &images[COPY(seed)];
    config.image_count = 1;
    config.stacks = stacks;
    config.stack_count = 2;
    config.regions = &stub;
    config.region_count = (size_t)BY_LAYOUT(seed);
    unspool_regs_from_trap(&regs, &layout, registers);
    if (WITH_RECOVERY(seed))
        unspool_print_backtrace(&config, &regs);
    else
        config.fallbacks[0] = NULL;
    return unspool_backtrace(&config, &regs, frames, MAX_FRAMES, NULL);
}
