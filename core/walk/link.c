/* The link word of an IRQ stack.
 *
 *      interrupted stack              IRQ stack
 *     |                 |            +-----------+ range.end
 *     | trap frame, or  |            |           |
 *     | a caller's      | <--------- | link      | entry_sp, unless the code pushes more
 *     +-----------------+            | handler   |
 *                                    |    ...    |
 *
 * Only the outermost frame on the IRQ stack has an SP as high as `entry_sp`. A nested interrupt
 * finds itself on the stack already, does not switch, and so never leads to the link. */
#include "walk/walk.h"

UNSPOOL_NOINLINE unspool_error_code unspool_follow_link(unspool_walk *walk, unspool_word *sp)
{
    unspool_word link = walk->stack.link; /* naming the word declares it, wherever it is */
    unspool_stack target;

    if (!link || walk->frame.sp < unspool_entry_sp(&walk->stack) || unspool_is_in_user_space(walk))
        return UNSPOOL_ERR_OK;
    if (!unspool_load_bytes(&walk->config->port, link, sizeof *sp, sp))
        return unspool_fail_at(walk, UNSPOOL_ERR_NATIVE_CHASE_IRQ_STACK_LINK, link);
    /* SP is past the last byte of a stack that is empty, and on the first of one that is full. */
    if (!unspool_find_stack(walk->config, *sp - 1, &target) &&
        !unspool_find_stack(walk->config, *sp, &target))
        return unspool_fail_at(walk, UNSPOOL_ERR_NATIVE_CHASE_IRQ_STACK_LINK, *sp);
    /* The next reads are there, and need not ask the hook again. */
    if (UNSPOOL_ARCH_HAS_STUBS) {
        walk->memory.window.start = target.range.start;
        walk->memory.window.end = target.range.end;
    }
    return UNSPOOL_ERR_OK;
}
