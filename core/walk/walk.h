/* A step has two halves. Some method (tables, a trap layout, a hook, a guess) proposes a caller
 * without touching the walk; then unspool_enter checks the proposal and moves there. */
#ifndef UNSPOOL_WALK_WALK_H
#define UNSPOOL_WALK_WALK_H

#include "base/arch.h"
#include "base/lookup.h"
#include "base/row.h"

#define UNSPOOL_DEFAULT_MAX_FRAMES 100000u
#define UNSPOOL_DEFAULT_MAX_CROSSINGS 32u

typedef struct unspool_walk unspool_walk;

/* A call that never returns may be a function's last instruction, so its return address can lie
 * in the next function. */
static inline unspool_word unspool_lookup_address(const unspool_frame *frame)
{
    return frame->pc_is_return_address ? frame->pc - 1 : frame->pc;
}

static inline void unspool_copy_frame(unspool_frame *to, const unspool_frame *from)
{
    unspool_copy(to, from, sizeof *to);
}

static inline bool unspool_has_role(const unspool_region *region, int role)
{
    return region && region->role == role;
}

static inline unspool_error_code unspool_no_image_error(unspool_word pc)
{
    if (pc == 0)
        return UNSPOOL_ERR_NATIVE_ZERO_PC;
    return pc < 0x1000 ? UNSPOOL_ERR_NATIVE_SMALL_PC : UNSPOOL_ERR_NATIVE_NO_PID_PAGE_MAPPING;
}

/* Makes `caller` the current frame, or returns why not and leaves the frame as it was. */
UNSPOOL_INTERNAL unspool_error_code unspool_enter(unspool_walk *walk, unspool_caller *caller);

UNSPOOL_INTERNAL unspool_error_code unspool_step_by_table(unspool_walk *walk);

/* For a frame whose PC is exact: mends its row, or says that it cannot be used. */
UNSPOOL_INTERNAL unspool_error_code unspool_adapt_row(unspool_walk *walk, unspool_row *row,
                                                      unspool_word cfa);

/* Replaces `*sp` by the stack's link if it is the SP at which that stack was entered. */
UNSPOOL_INTERNAL unspool_error_code unspool_follow_link(unspool_scope *scope, unspool_word *sp);

/* Records in walk->result that `code` ended the walk. */
UNSPOOL_INTERNAL void unspool_conclude(unspool_walk *walk, unspool_error_code code);

/* Whether a fallback may take over after `code`. */
UNSPOOL_INTERNAL bool unspool_may_guess(const unspool_walk *walk, unspool_error_code code);

#endif
