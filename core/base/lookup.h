/* Finding what the configuration declares at an address. */
#ifndef UNSPOOL_BASE_LOOKUP_H
#define UNSPOOL_BASE_LOOKUP_H

#include "base/base.h"

/* A call that never returns may be a function's last instruction, so its return address can lie
 * in the next function. */
static UNSPOOL_ALWAYS_INLINE unspool_word unspool_lookup_address(const unspool_frame *frame)
{
    return frame->pc - frame->pc_is_return_address;
}

/* Whether `address` is in the image's code. If so, `code` is the unbroken range around it. */
UNSPOOL_INTERNAL bool unspool_find_code(const unspool_image *image, unspool_word address,
                                        unspool_range *code);

/* The first whose `code` holds `address`, or else the first whose table lists it, or else what the
 * hook finds, or NULL. */
UNSPOOL_INTERNAL const unspool_image *unspool_find_image(const unspool_config *config,
                                                         unspool_word address);

/* The first that holds `address`, or NULL. */
UNSPOOL_INTERNAL const unspool_region *unspool_find_region(const unspool_config *config,
                                                           unspool_word address);

/* The SP of an empty stack is its end, so the end counts. */
static inline bool unspool_is_on_stack(const unspool_stack *stack, unspool_word sp)
{
    return sp >= stack->range.start && sp <= stack->range.end && stack->range.end != 0;
}

static inline unspool_word unspool_entry_sp(const unspool_stack *stack)
{
    return stack->entry_sp ? stack->entry_sp : stack->link;
}

/* Whether `address` is on the stack, or below it by no more than the stack's own size, which is
 * as far as an overflow is believed to go. */
static inline bool unspool_is_in_reach(const unspool_range *stack, unspool_word address)
{
    return !unspool_is_empty(stack) && address <= stack->end &&
           (stack->end - address) / 2 <= stack->end - stack->start;
}

/* A main stack at the top of RAM can overflow much further, through all of the program's data. Only
 * the start of RAM stops it, where the CPU then cannot push its trap frame. */
#define UNSPOOL_LONGEST_RUNAWAY 0x100000u

/* The nearest listed stack that such an overflow could have left to reach `sp`, or else NULL. */
static inline const unspool_stack *unspool_stack_above(const unspool_config *config,
                                                       unspool_word sp)
{
    const unspool_stack *stack = config->stacks, *nearest = NULL;
    unspool_word limit = sp + UNSPOOL_LONGEST_RUNAWAY;

    for (size_t left = config->stack_count; left > 0; left--, stack++) {
        if (sp < stack->range.start && stack->range.start < limit) {
            nearest = stack;
            limit = stack->range.start;
        }
    }
    return nearest;
}

/* Finds the stack that holds the byte at `address`, or whose guard the hook says does. If there is
 * none, `found` is left empty. */
UNSPOOL_INTERNAL bool unspool_find_stack(const unspool_config *config, unspool_word address,
                                         unspool_stack *found);

#endif
