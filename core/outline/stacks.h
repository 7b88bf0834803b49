/* Which memory an outline scans: the stack of the fault, and those that its trace may go on to. */
#ifndef UNSPOOL_OUTLINE_STACKS_H
#define UNSPOOL_OUTLINE_STACKS_H

#include "outline/parts.h"

/* Finds the stack that `sp` is on, or may have overflowed, and leaves it in `outline->found`. */
UNSPOOL_INTERNAL bool unspool_find_stack_of(unspool_outline *outline, unspool_word sp);

/* Keeps what an unwinder needs of `span`, which is on `outline->stack` or is a trap frame. */
UNSPOOL_INTERNAL void unspool_scan_span(unspool_outline *outline, const unspool_range *span,
                                        int mark);

/* Scans from `sp`, and then wherever that stack and the registers lead. */
UNSPOOL_INTERNAL void unspool_scan_stacks(unspool_outline *outline, const unspool_regs *regs,
                                          unspool_word sp);

#endif
