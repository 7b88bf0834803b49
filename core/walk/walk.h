/* A step has two halves. Some method proposes the caller's registers, without moving the walk. Then
 * unspool_accept checks them and moves there.
 *
 *     a row of the table (step.c, rules.c) --+
 *     a trap frame (trap.c) -----------------+--> unspool_accept (accept.c)
 *     a hook (hook.c) -----------------------+
 *     a guess (guess.c) ---------------------+
 *
 * The row of an ordinary call needs so few checks that step.c makes them, and moves, itself.
 */
#ifndef UNSPOOL_WALK_WALK_H
#define UNSPOOL_WALK_WALK_H

#include <unspool/walk.h>

#include "base/arch.h"
#include "base/lookup.h"

/* How a step says that the frame has no caller. It is no failure, and the walk ends with OK. */
#define UNSPOOL_AT_ROOT UNSPOOL_ERR_NATIVE_STACK_DELTA_STOP

/* Moves to the caller that the image's table gives. */
UNSPOOL_INTERNAL unspool_error_code unspool_step_by_table(unspool_walk *walk);

/* Moves to the caller that `row` gives, whatever its rules are. */
UNSPOOL_INTERNAL unspool_error_code unspool_step_by_rules(unspool_walk *walk, unspool_row *row);

/* Makes `caller` the current frame, or fails and leaves the walk where it is. It may change
 * `caller`. If it lies on another stack, `crossing` says how the callee came to leave that one.
 * For a first frame it is UNSPOOL_CROSSING_TRAP unless the context was saved by a call. */
UNSPOOL_INTERNAL unspool_error_code unspool_accept(unspool_walk *walk, unspool_regs *caller,
                                                   unspool_found_by found_by,
                                                   unspool_crossing crossing);

/* A region's step gets those two from the cursor. If it named them, an image that declares a stub
 * and only saves outlines would link the walk. */
typedef struct unspool_movers_ {
    __typeof__(unspool_step_by_rules) *step_by_rules;
    __typeof__(unspool_accept) *accept;
} unspool_movers;

/* Replaces `*sp`, the frame's, by its stack's link if the stack was entered at that SP. */
UNSPOOL_INTERNAL unspool_error_code unspool_follow_link(unspool_walk *walk, unspool_word *sp);

/* For a context whose `sp` is on no stack: the stack that it can be shown to have overflowed, or
 * else an empty one. It is always empty once searches are forbidden. */
UNSPOOL_INTERNAL void unspool_find_overflowed_stack(unspool_walk *walk, const unspool_regs *regs,
                                                    unspool_word sp, unspool_stack *stack);

/* How many bytes a frame at `sp` reaches below the walk's stack; zero if it does not. */
UNSPOOL_INTERNAL unspool_word unspool_overflow(const unspool_walk *walk, unspool_word sp);

/* For an address whose code may be loaded. */
static UNSPOOL_ALWAYS_INLINE bool unspool_is_after_call(unspool_word pc)
{
    return pc % sizeof(unspool_code_unit) == 0 && unspool_arch_ends_in_call(unspool_pointer(pc));
}

/* Strips `*pc`, and says whether it could be a return address. */
UNSPOOL_INTERNAL bool unspool_is_plausible(const unspool_config *config, unspool_word *pc);

/* The same for the word at `slot`. */
UNSPOOL_INTERNAL bool unspool_holds_return_address(unspool_walk *walk, unspool_word slot,
                                                   unspool_word *pc);

/* After a step has failed with `code`: moves to a guessed caller, or else ends the walk. */
UNSPOOL_INTERNAL unspool_error_code unspool_recover(unspool_walk *walk, unspool_error_code code);

/* The walk has moved to a guess, which `code` called for at `address`. */
static inline void unspool_note_guess(unspool_walk *walk, unspool_error_code code,
                                      unspool_word address)
{
    walk->guess_reason = (uint16_t)code;
    if (!walk->result.first_error) {
        walk->result.first_error = code;
        walk->first_error_address = address;
    }
}

/* A search of the stack can take a hundred times as long as a step. Each search adds `search_cut`
 * to its first count, which then is past its limit. */
static inline void unspool_forbid_searches(unspool_walk *walk)
{
    walk->search_cut = UINT16_MAX;
}

/* Completes walk->result for a walk that `code` has ended, and gives `code` back. */
UNSPOOL_INTERNAL unspool_error_code unspool_conclude(unspool_walk *walk, unspool_error_code code);

static inline bool unspool_has_role(const unspool_region *region, int role)
{
    return region && region->role == role;
}

static inline bool unspool_is_trap_handler(const unspool_region *region)
{
    return UNSPOOL_ARCH_HAS_STUBS && unspool_has_role(region, UNSPOOL_ROLE_HANDLER_);
}

/* The error for a PC that lies in no image. */
UNSPOOL_INTERNAL unspool_error_code unspool_no_image_error(unspool_word pc);

static inline bool unspool_is_compat_mode(unspool_word code)
{
    return UNSPOOL_IS_ERROR(code, UNSPOOL_ERR_NATIVE_AARCH64_32BIT_COMPAT_MODE) ||
           UNSPOOL_IS_ERROR(code, UNSPOOL_ERR_NATIVE_X64_32BIT_COMPAT_MODE) ||
           UNSPOOL_IS_ERROR(code, UNSPOOL_ERR_COMPAT_MODE);
}

/* Starts a proposal with those of the frame's registers that are in `kept`. */
static inline void unspool_propose(const unspool_walk *walk, unspool_regs *caller,
                                   unspool_regmask kept)
{
    unspool_copy_regs(caller, &walk->regs);
    caller->known &= kept;
    caller->pc_is_return_address = true;
}

static UNSPOOL_ALWAYS_INLINE void unspool_copy_frame(unspool_frame *to, const unspool_frame *from)
{
    unspool_any_word *words = (unspool_any_word *)to;

    _Static_assert(sizeof *to == 3 * sizeof *words,
                   "a frame is its PC, its SP and a word of flags");
    words[0] = from->pc;
    words[1] = from->sp;
    words[2] = ((const unspool_any_word *)from)[2];
}

#endif
