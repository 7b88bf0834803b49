/* A context's registers in an outline, but for those that may be secret. */
#ifndef UNSPOOL_OUTLINE_CONTEXT_H
#define UNSPOOL_OUTLINE_CONTEXT_H

#include "outline/parts.h"

UNSPOOL_INTERNAL void unspool_put_context(unspool_outline *outline, const unspool_regs *regs);

/* The frame that the CPU has just pushed is registers too, and may be on any stack. */
UNSPOOL_INTERNAL void unspool_put_pushed_frame(unspool_outline *outline, unspool_word at,
                                               unspool_word size);

#endif
