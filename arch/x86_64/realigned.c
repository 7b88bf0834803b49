/* GCC finds a realigned frame's registers through the frame pointer, and leaves those rules in
 * force after `leave` has given that register back to the caller. */
#include "base/arch.h"

/* Whether the rule for the frame pointer no longer leads into the frame. */
static bool has_left_frame(unspool_walk *walk, const unspool_row *row, unspool_word cfa)
{
    const unspool_rule *for_fp = unspool_find_rule(row, UNSPOOL_REG_FP);
    unspool_word sp = walk->frame.sp, slot;

    return for_fp && unspool_kind_of(*for_fp) == UNSPOOL_RULE_EXPRESSION &&
           !walk->table.evaluate(walk, (int32_t)unspool_operand_of(*for_fp), &cfa, &slot) &&
           slot - sp >= cfa - sp;
}

unspool_word unspool_arch_mend_row(unspool_walk *walk, unspool_row *row, unspool_word cfa)
{
    const unspool_rule *rule = row->rules;
    unspool_rule *kept = row->own_rules;

    if (row->signal_frame || row->cfa_register == UNSPOOL_CFA_BY_EXPRESSION ||
        unspool_saved_register(*rule) != UNSPOOL_REG_PC || !has_left_frame(walk, row, cfa))
        return cfa;

    /* The registers have been popped, so their rules go. A damaged table may have any number. */
    *kept = *rule & ~UNSPOOL_RULE_IS_LAST;
    while (!(*rule++ & UNSPOOL_RULE_IS_LAST) && kept != &row->own_rules[UNSPOOL_REG_TRACKED_ - 1])
        if (unspool_kind_of(*rule) != UNSPOOL_RULE_EXPRESSION)
            *++kept = *rule;
    *kept |= UNSPOOL_RULE_IS_LAST;
    row->rules = row->own_rules;
    return cfa;
}
