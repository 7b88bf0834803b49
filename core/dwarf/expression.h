/* DWARF expressions (DWARF 5, 2.5), as far as they have a meaning in CFI (6.4.2). */
#ifndef UNSPOOL_DWARF_EXPRESSION_H
#define UNSPOOL_DWARF_EXPRESSION_H

#include "base/row.h"

/* An expression must fit a rule's operand, so it is a number and a tag that says what that is. */
enum {
    UNSPOOL_EXPRESSION_IN_FDE, /* the offset of its length among those instructions */
    UNSPOOL_EXPRESSION_IN_CIE,
    /* It is CFA + the table's `far_offset` + the number. aarch64 saves registers at the bottom of a
     * frame, which can be too far from the CFA for a plain rule. */
    UNSPOOL_EXPRESSION_FAR_SLOT,
    UNSPOOL_EXPRESSION_TAG_BITS = 2,
    UNSPOOL_EXPRESSION_TAGS = 1 << UNSPOOL_EXPRESSION_TAG_BITS
};

static inline unsigned unspool_expression_tag(int32_t expression)
{
    return (uint32_t)expression % UNSPOOL_EXPRESSION_TAGS;
}

static inline unspool_word unspool_expression_number(int32_t expression)
{
    return (unspool_word)(unspool_sword)(expression >> UNSPOOL_EXPRESSION_TAG_BITS);
}

/* Evaluates the one whose length is at `address`, and reads nothing of it outside `bounds`. */
UNSPOOL_INTERNAL unspool_error_code unspool_run_expression(unspool_walk *walk,
                                                           const unspool_range *bounds,
                                                           unspool_word address,
                                                           const unspool_word *cfa,
                                                           unspool_word *value);

/* Evaluates one of the row that was last found in walk->table. `cfa` is NULL for the expression
 * that gives the CFA. */
UNSPOOL_INTERNAL unspool_error_code unspool_evaluate_expression(unspool_walk *walk,
                                                                int32_t expression,
                                                                const unspool_word *cfa,
                                                                unspool_word *value);

#endif
