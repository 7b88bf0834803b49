/* Macros that define the port's two usual hooks, as static functions. */
#ifndef UNSPOOL_HOOKS_H
#define UNSPOOL_HOOKS_H

#include <unspool/config.h>

/* Defines `function` as a `write` that passes each character to `put`, which must not take a lock.
 *
 *     UNSPOOL_DEFINE_WRITE(write_to_console, uart_putc)
 */
#define UNSPOOL_DEFINE_WRITE(function, put)                                                        \
    static void function(void *context_, const char *text_, size_t length_)                        \
    {                                                                                              \
        (void)context_;                                                                            \
        while (length_-- > 0)                                                                      \
            put(*text_++);                                                                         \
    }

/* Defines `function` as a `find_stack` that looks at each thread in turn. `loop` is the head of a
 * statement that visits them, and takes no lock. The other arguments are expressions for the one
 * that it is at. It gives up after 65,535 threads, so a list that has been damaged into a ring
 * cannot hang it.
 *
 *     UNSPOOL_DEFINE_FIND_STACK(find_stack, for (struct thread *t = threads; t; t = t->next),
 *                               t->name, t->stack, t->stack_size)
 */
/* NOLINTBEGIN(bugprone-macro-parentheses): `loop` is no expression */
#define UNSPOOL_DEFINE_FIND_STACK(function, loop, stack_name, lowest, size)                        \
    static bool function(void *context_, unspool_word address_, unspool_stack *stack_)             \
    {                                                                                              \
        unsigned left_ = 65535;                                                                    \
                                                                                                   \
        (void)context_;                                                                            \
        loop                                                                                       \
        {                                                                                          \
            if (left_-- == 0)                                                                      \
                return false;                                                                      \
            if (address_ - UNSPOOL_ADDRESS(lowest) < (unspool_word)(size)) {                       \
                stack_->name = (stack_name);                                                       \
                stack_->range.start = UNSPOOL_ADDRESS(lowest);                                     \
                stack_->range.end = stack_->range.start + (unspool_word)(size);                    \
                return true;                                                                       \
            }                                                                                      \
        }                                                                                          \
        return false;                                                                              \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
