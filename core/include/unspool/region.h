/* Regions: code that the tables do not describe, or not fully. List them in the configuration,
 * each through one of the macros below. Where two overlap, the first counts. */
#ifndef UNSPOOL_REGION_H
#define UNSPOOL_REGION_H

#include <unspool/regs.h>

UNSPOOL_BEGIN_DECLS_

/* Turns `regs` into the caller's: at least PC and SP. Registers that it leaves known are taken as
 * the caller's too. `pc_is_return_address` is set on entry; clear it if the hook crosses a trap. */
typedef bool unspool_step_hook(void *context, unspool_regs *regs);

/* Replaces `*pc`, a return address within the trampoline, by the one that instrumentation took
 * away from the frame whose caller's SP is `sp`. If the trampoline itself made the call, it leaves
 * `*pc` alone and returns true. */
typedef bool unspool_return_hook(void *context, unspool_word sp, unspool_word *pc);

/* The members are private. */
typedef struct unspool_region {
    unspool_range code;
    int role;
    unspool_error_code (*step)(struct unspool_walk *walk);
    const unspool_trap_layout *layout;
    unspool_step_hook *step_hook;
    unspool_return_hook *return_hook;
} unspool_region;

/* A vector stub that saves registers as `layout` says and then calls a handler. It needs no CFI. */
#define UNSPOOL_TRAP_STUB(start, end, layout)                                                      \
    {                                                                                              \
        UNSPOOL_RANGE(start, end), UNSPOOL_ROLE_OWN_STEP_, unspool_step_by_layout_, layout, 0, 0   \
    }

/* A function at which traces end, such as a thread's entry. It needs CFI, which gives its extent.
 * Once any root is declared, a trace that ends elsewhere is an unexpected-root. */
#define UNSPOOL_ROOT(function)                                                                     \
    UNSPOOL_ROOT_RANGE(function, UNSPOOL_ADDRESS(function) + 1 + UNSPOOL_CODE_BIT_)

/* The same for code that has no CFI. */
#define UNSPOOL_ROOT_RANGE(start, end)                                                             \
    {                                                                                              \
        UNSPOOL_RANGE(start, end), UNSPOOL_ROLE_ROOT_, 0, 0, 0, 0                                  \
    }

/* A probe's or tracer's code. It is walked by its tables if it has any, and never by guessing. */
#define UNSPOOL_TRAMPOLINE(start, end) UNSPOOL_RETURN_TRAMPOLINE(start, end, 0)

/* A trampoline whose address instrumentation writes over return addresses. */
#define UNSPOOL_RETURN_TRAMPOLINE(start, end, hook)                                                \
    {                                                                                              \
        UNSPOOL_RANGE(start, end), UNSPOOL_ROLE_TRAMPOLINE_, 0, 0, 0, hook                         \
    }

/* Code with a convention of its own, such as a JIT's or a ROM's. It need not lie in an image. */
#define UNSPOOL_CUSTOM_CODE(start, end, hook)                                                      \
    {                                                                                              \
        UNSPOOL_RANGE(start, end), UNSPOOL_ROLE_OWN_STEP_, unspool_step_by_hook_, 0, hook, 0       \
    }

/* Private, for the macros. */
enum {
    UNSPOOL_ROLE_OWN_STEP_,
    UNSPOOL_ROLE_ROOT_,
    UNSPOOL_ROLE_TRAMPOLINE_,
};
unspool_error_code unspool_step_by_layout_(struct unspool_walk *walk);
unspool_error_code unspool_step_by_hook_(struct unspool_walk *walk);

UNSPOOL_END_DECLS_

#endif
