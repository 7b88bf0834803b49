/* Stack overflow. An SP below a stack proves nothing, since it may be on a stack that nobody has
 * declared:
 *
 *        an overflow                  a task on an unknown stack
 *     +--------------+ end          +--------------+
 *     | frames       |              | frames       |
 *     | frames       |              |              |
 *     | frames       |              | unused       |
 *     +--------------+ start        +--------------+
 *     | frames       |              | frames       |
 *     |              | SP           |              | SP
 *
 * So one of two things must show it too: the fault struck the stack's guard, or the stack is full.
 * Failing that the stack is unknown, and a walk that still gets from there to the stack above
 * reports the overflow as a crossing. */
#include "walk/walk.h"

/* How far above SP a stack is looked for. */
#define MAX_OVERFLOW 0x10000u
_Static_assert(8u + UINT16_MAX > MAX_OVERFLOW, "unspool_forbid_searches must rule this one out");
/* A page where there are pages. A fault further down may be on the guard of another stack. */
#define MAX_GUARD_SIZE (UNSPOOL_WORD_SIZE == 8 ? 4096u : 1024u)
/* The most that unspool_check_stack can ask for. */
#define MAX_ROOM 4096u
/* A stack is full if a call has reached its lowest quarter, and its lowest so many bytes. */
#define MAX_SPARE_SIZE (128 * UNSPOOL_WORD_SIZE)

static bool has_struck_guard(const unspool_regs *regs, unspool_word sp, unspool_word start)
{
    unspool_word fault;

    return start - sp <= MAX_GUARD_SIZE && unspool_arch_fault_address(regs, &fault) &&
           start - fault - 1 < start - sp + UNSPOOL_ARCH_LONGEST_PUSH;
}

static bool is_full(unspool_walk *walk, const unspool_range *stack)
{
    unspool_word spare = (stack->end - stack->start) / 4, ignored;
    unspool_word lowest = stack->start + -stack->start % UNSPOOL_WORD_SIZE;

    for (unspool_word at = 0; at < spare && at < MAX_SPARE_SIZE; at += UNSPOOL_WORD_SIZE)
        if (unspool_holds_return_address(walk, lowest + at, &ignored))
            return true;
    return false;
}

/* Tasks have stacks that nobody may have declared, but there is only one main stack. So if the
 * event's own trap frame was lost below that, the distance is no reason for doubt. */
static bool find_runaway_stack(unspool_walk *walk, const unspool_regs *regs, unspool_word sp,
                               unspool_stack *stack)
{
    const unspool_stack *above;

    if (walk->result.frame_count > 0 || walk->search_cut || !unspool_arch_is_main_sp(regs, sp))
        return false;
    above = unspool_stack_above(walk->config, sp);
    if (!above || !is_full(walk, &above->range))
        return false;
    unspool_copy(stack, above, sizeof *stack);
    return true;
}

/* A hook need know only the addresses in its stacks. An overflow is no longer than its stack, so
 * doubling the distance cannot step over that. */
void unspool_find_overflowed_stack(unspool_walk *walk, const unspool_regs *regs,
                                   const unspool_frame *frame, unspool_stack *stack)
{
    const unspool_range *range = &stack->range;
    unspool_word sp = frame->sp;

    for (unspool_word distance = 8u + walk->search_cut; distance <= MAX_OVERFLOW; distance *= 2) {
        if (!unspool_find_stack(walk->config, sp + distance, stack))
            continue;
        if (unspool_is_in_reach(range, sp) && !unspool_is_on_stack(stack, walk->handler_sp) &&
            (has_struck_guard(regs, sp, range->start) || is_full(walk, range)))
            return;
        break;
    }
    if (frame->found_by != UNSPOOL_FOUND_BY_LOST_FRAME ||
        !find_runaway_stack(walk, regs, sp, stack))
        unspool_clear(stack, sizeof *stack);
}

/* A push that faults leaves SP as it was, still on the stack: then the fault's address tells. */
unspool_word unspool_overflow(const unspool_walk *walk, unspool_word sp)
{
    unspool_word lowest = sp, start = walk->stack.range.start;
    unspool_word fault;

    if (unspool_arch_fault_address(&walk->regs, &fault) &&
        lowest - fault <=
            (unspool_arch_lacks_room(&walk->regs) ? MAX_ROOM : UNSPOOL_ARCH_LONGEST_PUSH))
        lowest = fault;
    return lowest < start ? start - lowest : 0;
}
