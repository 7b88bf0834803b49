/* An outline's parts, on their way to any store. */
#ifndef UNSPOOL_OUTLINE_PARTS_H
#define UNSPOOL_OUTLINE_PARTS_H

#include "outline/filter.h"

/* The stream is open. */
UNSPOOL_INTERNAL void unspool_begin_outline(unspool_outline *outline);
UNSPOOL_INTERNAL void unspool_end_outline(unspool_outline *outline, bool is_cut_by_fault);

/* Gives the writer, with room for one more word if the store has any. */
UNSPOOL_INTERNAL unspool_outline_writer *unspool_ready_writer(unspool_outline *outline);

UNSPOOL_INTERNAL void unspool_put_image(unspool_outline *outline, const unspool_image *image);
UNSPOOL_INTERNAL void unspool_put_stack(unspool_outline *outline, const unspool_stack *stack);

/* A part of `count` numbers, and then the item's two texts. */
UNSPOOL_INTERNAL void unspool_put_part(unspool_outline *outline, unsigned tag,
                                       const unspool_item *item, size_t count);
UNSPOOL_INTERNAL void unspool_put_fact(unspool_outline *outline, const char *const text[2]);

#endif
