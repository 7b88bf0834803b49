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

unspool_error_code unspool_follow_link(unspool_scope *scope, unspool_word *sp)
{
    const unspool_stack *stack = &scope->stack;
    unspool_stack target;
    unspool_word linked;

    if (!stack->link || *sp < unspool_entry_sp(stack))
        return UNSPOOL_ERR_OK;
    /* Naming the word declares it, wherever it is. */
    if (!unspool_load(&scope->config->port, stack->link, UNSPOOL_WORD_SIZE, &linked))
        return unspool_fail(scope, UNSPOOL_ERR_NATIVE_CHASE_IRQ_STACK_LINK, stack->link);
    if (!unspool_find_stack(scope->config, linked, &target) ||
        !unspool_is_on_stack(&target, linked))
        return unspool_fail(scope, UNSPOOL_ERR_NATIVE_CHASE_IRQ_STACK_LINK, linked);
    *sp = linked;
    return UNSPOOL_ERR_OK;
}
