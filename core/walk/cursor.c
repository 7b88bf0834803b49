/* The public walk: a frame at a time, or into an array. */
#include "walk/walk.h"

#define DEFAULT_MAX_FRAMES 100000u
#define DEFAULT_MAX_CROSSINGS 32u

/* The span takes in each region's end too, since a call that ends a region returns there. */
static void survey_regions(unspool_walk *walk)
{
    const unspool_region *region = walk->config->regions;
    unspool_word first = ~(unspool_word)0, last = 0;

    for (size_t left = walk->config->region_count; left > 0; left--, region++) {
        first = region->code.start < first ? region->code.start : first;
        last = region->code.end > last ? region->code.end : last;
        if (region->role == UNSPOOL_ROLE_ROOT_)
            walk->has_roots = true;
    }
    walk->regions_start = first & ~(unspool_word)UNSPOOL_CODE_BIT_;
    walk->regions_size = last - walk->regions_start;
}

unspool_error_code unspool_cursor_begin(unspool_cursor *cursor, const unspool_config *config,
                                        const unspool_regs *regs)
{
    unspool_walk *walk = &cursor->private_;
    unspool_regs *first = &walk->regs;
    unspool_error_code code = UNSPOOL_ERR_EMPTY_STACK;

    unspool_clear(walk, offsetof(unspool_walk, regs));
    walk->config = walk->memory.config = config;
    walk->max_frames = config->max_frames ? config->max_frames : DEFAULT_MAX_FRAMES;
    walk->result.verdict = UNSPOOL_VERDICT_TRUNCATED;
    walk->crossings_left = config->max_crossings ? config->max_crossings : DEFAULT_MAX_CROSSINGS;
    survey_regions(walk);

    unspool_copy_regs(first, regs);
    first->known &= UNSPOOL_ALL_REGISTERS;
    unspool_arch_begin(config, first);
    if (unspool_has(first->known, UNSPOOL_REG_PC))
        code = unspool_accept(walk, first, UNSPOOL_FOUND_BY_CONTEXT,
                              regs->pc_is_return_address ? UNSPOOL_CROSSING_NONE
                                                         : UNSPOOL_CROSSING_TRAP);
    return code ? unspool_conclude(walk, code) : UNSPOOL_ERR_OK;
}

static UNSPOOL_NOINLINE unspool_error_code step_by_region(unspool_walk *walk,
                                                          const unspool_region *region)
{
    unspool_movers movers;

    /* A constant with these pointers would be writable data in position-independent code. */
    movers.step_by_rules = unspool_step_by_rules;
    movers.accept = unspool_accept;
    return region->step ? region->step(walk, &movers) : UNSPOOL_AT_ROOT;
}

/* UNSPOOL_TRAP_HANDLER knows only where its function starts. The step by the table has just found
 * that the frame is in one, and has stopped as it does at a root. The region's hook goes on. */
static UNSPOOL_NOINLINE unspool_error_code step_again_or_recover(unspool_walk *walk,
                                                                 unspool_error_code code)
{
    if (code == UNSPOOL_AT_ROOT && unspool_is_trap_handler(walk->region))
        code = step_by_region(walk, walk->region);
    return code ? unspool_recover(walk, code) : UNSPOOL_ERR_OK;
}

/* What the configuration says of the frame's code comes before its table, and a guess comes last.
 */
static UNSPOOL_ALWAYS_INLINE unspool_error_code next_frame(unspool_walk *walk)
{
    const unspool_region *region = walk->region;
    unspool_error_code code;

    walk->result.address = walk->frame.pc;
    if (region && region->role != UNSPOOL_ROLE_TRAMPOLINE_)
        code = step_by_region(walk, region);
    else
        code = unspool_step_by_table(walk);
    if (UNSPOOL_RARELY(code))
        return UNSPOOL_ARCH_HAS_STUBS ? step_again_or_recover(walk, code)
                                      : unspool_recover(walk, code);
    return UNSPOOL_ERR_OK;
}

unspool_error_code unspool_cursor_next(unspool_cursor *cursor)
{
    unspool_walk *walk = &cursor->private_;

    return walk->result.frame_count > 0 ? next_frame(walk) : walk->result.code;
}

const unspool_frame *unspool_cursor_frame(const unspool_cursor *cursor)
{
    return &cursor->private_.frame;
}

const unspool_regs *unspool_cursor_regs(const unspool_cursor *cursor)
{
    return &cursor->private_.regs;
}

const unspool_stack *unspool_cursor_stack(const unspool_cursor *cursor)
{
    const unspool_stack *stack = &cursor->private_.stack;

    return unspool_is_empty(&stack->range) ? NULL : stack;
}

const unspool_result *unspool_cursor_result(const unspool_cursor *cursor)
{
    return &cursor->private_.result;
}

size_t unspool_backtrace(const unspool_config *config, const unspool_regs *regs,
                         unspool_frame *frames, size_t capacity, unspool_result *result)
{
    unspool_cursor cursor;
    unspool_walk *walk = &cursor.private_;
    unspool_error_code code = unspool_cursor_begin(&cursor, config, regs);

    walk->max_frames = (uint32_t)unspool_min(walk->max_frames, capacity);
    if (!code && capacity == 0) {
        walk->result.frame_count = 0;
        code = unspool_conclude(walk, UNSPOOL_ERR_STACK_LENGTH_EXCEEDED);
    }
    for (; !code; code = next_frame(walk))
        unspool_copy_frame(frames++, &walk->frame);
    if (result)
        unspool_copy(result, &walk->result, sizeof *result);
    return walk->result.frame_count;
}
