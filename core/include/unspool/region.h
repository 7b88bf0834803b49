/* Regions: code that the tables do not describe, or not fully. List them in the configuration, each
 * through one of the macros below. Where two overlap, the first in the list applies. */
#ifndef UNSPOOL_REGION_H
#define UNSPOOL_REGION_H

#include <unspool/frame.h>
#include <unspool/regs.h>

UNSPOOL_BEGIN_DECLS_

/* Steps over a frame of custom code: changes `regs` from that frame's registers to its caller's, or
 * returns false if it cannot. It must set at least PC and SP. Any other register that stays known
 * is taken to be the caller's too. `pc_is_return_address` is true on entry; clear it if the caller
 * was interrupted. */
typedef bool unspool_step_hook(void *context, unspool_regs *regs);

/* Recovers a return address that instrumentation has replaced. `*pc` is the replacement, which lies
 * in the trampoline, and `sp` is the SP after that return. Stores the original in `*pc`, or returns
 * false if it is not known. If the trampoline itself made the call, it leaves `*pc` alone and
 * returns true. */
typedef bool unspool_return_hook(void *context, unspool_word sp, unspool_word *pc);

struct unspool_movers_;

/* One region. Its members are private: initialise it with one of the macros below. */
typedef struct unspool_region {
    unspool_range code;
    int role;
    unspool_error_code (*step)(struct unspool_walk *walk, const struct unspool_movers_ *movers);
    const unspool_trap_layout *layout;
    unspool_step_hook *step_hook;
    unspool_return_hook *return_hook;
    unspool_error_code (*undo_patch)(struct unspool_walk *walk, const struct unspool_region *region,
                                     unspool_frame *frame, unspool_word *saved_pc);
} unspool_region;

/* A vector stub that saves registers as `layout` says and then calls a handler. It needs no CFI. */
#define UNSPOOL_TRAP_STUB(start, end, layout)                                                      \
    {UNSPOOL_RANGE(start, end), UNSPOOL_ROLE_OWN_STEP_, unspool_step_by_layout_, layout, 0, 0, 0}

/* A function at which traces end, such as a thread's entry. It needs CFI, which gives its extent.
 * Once any root is declared, a trace that ends cleanly elsewhere has the verdict unexpected-root. A
 * return address planted at the function's very start need not follow a call. */
#define UNSPOOL_ROOT(function)                                                                     \
    UNSPOOL_ROOT_RANGE(function, UNSPOOL_ADDRESS(function) + 1 + UNSPOOL_CODE_BIT_)

/* A root that is given by its range, for code that has no CFI. Return addresses in the range need
 * not follow a call. */
#define UNSPOOL_ROOT_RANGE(start, end)                                                             \
    {UNSPOOL_RANGE(start, end), UNSPOOL_ROLE_ROOT_, 0, 0, 0, 0, 0}

/* A probe's or tracer's code. It is walked by its tables if it has any, and never by guessing.
 * Return addresses in the range need not follow a call. */
#define UNSPOOL_TRAMPOLINE(start, end)                                                             \
    {UNSPOOL_RANGE(start, end), UNSPOOL_ROLE_TRAMPOLINE_, 0, 0, 0, 0, 0}

/* A trampoline whose address instrumentation writes over return addresses. `hook` is an
 * unspool_return_hook, which gives the originals back. */
#define UNSPOOL_RETURN_TRAMPOLINE(start, end, hook)                                                \
    {UNSPOOL_RANGE(start, end), UNSPOOL_ROLE_TRAMPOLINE_, 0, 0, 0, hook, unspool_undo_patch_}

/* Code with a calling convention of its own, such as a JIT's or a ROM's. `hook` is an
 * unspool_step_hook. The code need not lie in an image. */
#define UNSPOOL_CUSTOM_CODE(start, end, hook)                                                      \
    {UNSPOOL_RANGE(start, end), UNSPOOL_ROLE_OWN_STEP_, unspool_step_by_hook_, 0, hook, 0, 0}

#ifndef UNSPOOL_FRAME_IS_PUSHED_ /* by the hardware */
/* A function that a vector stub jumps to, so that it has no caller. It needs CFI, which gives its
 * extent. `hook` is an unspool_step_hook that replaces the registers with those of the trap frame,
 * wherever the kernel keeps that. Cortex-M has no such stubs. */
#define UNSPOOL_TRAP_HANDLER(function, hook)                                                       \
    {UNSPOOL_RANGE(function, UNSPOOL_ADDRESS(function) + 1),                                       \
     UNSPOOL_ROLE_HANDLER_,                                                                        \
     unspool_step_by_hook_,                                                                        \
     0,                                                                                            \
     hook,                                                                                         \
     0,                                                                                            \
     0}
#endif

/* Private, for the macros. */
enum {
    UNSPOOL_ROLE_OWN_STEP_,
    UNSPOOL_ROLE_ROOT_,
    UNSPOOL_ROLE_TRAMPOLINE_,
    UNSPOOL_ROLE_HANDLER_,
};
unspool_error_code unspool_step_by_layout_(struct unspool_walk *walk,
                                           const struct unspool_movers_ *movers);
unspool_error_code unspool_step_by_hook_(struct unspool_walk *walk,
                                         const struct unspool_movers_ *movers);
unspool_error_code unspool_undo_patch_(struct unspool_walk *walk, const unspool_region *region,
                                       unspool_frame *frame, unspool_word *saved_pc);

UNSPOOL_END_DECLS_

#endif
