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

/* A hook need know only the addresses in its stacks. An overflow is no longer than its stack, so
 * doubling the distance cannot step over that. */
static bool find_nearby_stack(const unspool_walk *walk, unspool_word sp, unspool_stack *stack)
{
    for (unspool_word distance = 8u + walk->search_cut; distance <= MAX_OVERFLOW; distance *= 2)
        if (unspool_find_stack(walk->config, sp + distance, stack))
            return unspool_is_in_reach(&stack->range, sp) &&
                   !unspool_is_on_stack(stack, walk->handler_sp);
    return false;
}

/* Tasks have stacks that nobody may have declared, but there is only one main stack. So if the CPU
 * could not push the event's trap frame below that, distance is no reason to doubt. */
static bool find_runaway_stack(const unspool_walk *walk, const unspool_regs *regs, unspool_word sp,
                               unspool_stack *stack)
{
    const unspool_stack *above;

    if (!unspool_arch_has_failed_to_push(regs) || !unspool_arch_is_main_sp(regs, sp) ||
        walk->result.frame_count > 0)
        return false;
    above = unspool_stack_above(walk->config, sp);
    if (above)
        unspool_copy(stack, above, sizeof *stack);
    return above != NULL;
}

void unspool_find_overflowed_stack(unspool_walk *walk, const unspool_regs *regs, unspool_word sp,
                                   unspool_stack *stack)
{
    bool is_nearby = find_nearby_stack(walk, sp, stack);

    if (is_nearby && has_struck_guard(regs, sp, stack->range.start))
        return;
    if (!(is_nearby || find_runaway_stack(walk, regs, sp, stack)) || !is_full(walk, &stack->range))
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
