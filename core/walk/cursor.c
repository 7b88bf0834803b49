/* The public walk: choosing how to step, and what to do when that fails. */
#include <unspool/walk.h>

#include "walk/walk.h"

static unspool_error_code step(unspool_walk *walk)
{
    const unspool_region *region = walk->region;

    if (walk->frame.found_by == UNSPOOL_FOUND_BY_LOST_FRAME)
        return unspool_fail(&walk->scope, UNSPOOL_ERR_NATIVE_READ_KERNELMODE_REGS, walk->frame.sp);
    if (unspool_has_role(region, UNSPOOL_ROLE_ROOT_))
        return UNSPOOL_ERR_NATIVE_STACK_DELTA_STOP;
    if (region && region->step)
        return region->step(walk);
    return unspool_step_by_table(walk);
}

/* An address just off either end of the frame's stack has a better explanation than corruption. */
static unspool_error_code explain(const unspool_walk *walk, unspool_error_code code)
{
    const unspool_stack *stack = &walk->scope.stack;
    unspool_word address = walk->scope.error_address;

    if (code != UNSPOOL_ERR_NATIVE_PC_READ && code != UNSPOOL_ERR_MEMORY_READ &&
        code != UNSPOOL_ERR_SP_OUTSIDE_STACKS && code != UNSPOOL_ERR_NATIVE_READ_KERNELMODE_REGS)
        return code;
    if (address >= walk->frame.sp && address < stack->range.start)
        return UNSPOOL_ERR_STACK_OVERFLOW;
    if (stack->partial && address >= walk->frame.sp)
        return UNSPOOL_ERR_STACK_COPY_ENDED;
    return code;
}

static unspool_error_code guess(unspool_walk *walk)
{
    unspool_fallback *const *fallbacks = walk->scope.config->fallbacks;

    for (size_t i = 0; i < UNSPOOL_COUNT(walk->scope.config->fallbacks) && fallbacks[i]; i++) {
        unspool_error_code code = fallbacks[i](walk);

        if (code == UNSPOOL_ERR_OK || code == UNSPOOL_ERR_STACK_LENGTH_EXCEEDED)
            return code;
    }
    walk->scope.error_address = walk->step_error_address;
    return walk->step_error;
}

static UNSPOOL_NOINLINE unspool_error_code recover(unspool_walk *walk, unspool_error_code error)
{
    unspool_error_code code = walk->step_error = explain(walk, error);

    walk->step_error_address = walk->scope.error_address;
    if (unspool_may_guess(walk, code))
        code = guess(walk);
    if (code) {
        unspool_conclude(walk, code);
    } else if (!walk->result.first_error) {
        walk->result.first_error = walk->step_error;
        walk->result.address = walk->step_error_address;
    }
    return code;
}

unspool_error_code unspool_cursor_next(unspool_cursor *cursor)
{
    unspool_walk *walk = &cursor->private_;
    unspool_error_code code;

    if (walk->result.frame_count == 0)
        return walk->result.code;
    walk->scope.error_address = walk->frame.pc;
    code = step(walk);
    return code ? recover(walk, code) : UNSPOOL_ERR_OK;
}

unspool_error_code unspool_cursor_begin(unspool_cursor *cursor, const unspool_config *config,
                                        const unspool_regs *regs)
{
    unspool_walk *walk = &cursor->private_;
    unspool_regs *first = &walk->scope.regs;
    unspool_caller caller;
    unspool_error_code code = UNSPOOL_ERR_EMPTY_STACK;

    unspool_clear(walk, sizeof *walk);
    walk->scope.config = config;
    walk->check_return = config->check_return;
    walk->result.verdict = UNSPOOL_VERDICT_TRUNCATED;

    unspool_copy(first, regs, sizeof *regs);
    first->known &= UNSPOOL_BITS(0, UNSPOOL_REG_COUNT - 1);
    unspool_arch_begin(config, first);
    if (unspool_has(first->known, UNSPOOL_REG_PC)) {
        if (first->pc_is_return_address)
            first->value[UNSPOOL_REG_PC] =
                unspool_arch_code_address(config, first->value[UNSPOOL_REG_PC]);
        unspool_caller_from_regs(&caller, first, UNSPOOL_FOUND_BY_CONTEXT);
        code = unspool_enter(walk, &caller);
    }
    if (code)
        unspool_conclude(walk, code);
    return code;
}

const unspool_frame *unspool_cursor_frame(const unspool_cursor *cursor)
{
    return &cursor->private_.frame;
}

const unspool_regs *unspool_cursor_regs(const unspool_cursor *cursor)
{
    return &cursor->private_.scope.regs;
}

const unspool_stack *unspool_cursor_stack(const unspool_cursor *cursor)
{
    const unspool_stack *stack = &cursor->private_.scope.stack;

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
    size_t count = 0;

    for (; code == UNSPOOL_ERR_OK && count < capacity; code = unspool_cursor_next(&cursor))
        unspool_copy_frame(&frames[count++], &walk->frame);
    if (code == UNSPOOL_ERR_OK) {
        walk->result.frame_count--;
        unspool_conclude(walk, UNSPOOL_ERR_STACK_LENGTH_EXCEEDED);
    }
    if (result)
        unspool_copy(result, &walk->result, sizeof *result);
    return count;
}
