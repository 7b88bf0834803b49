/* The two places where a compiler's row is wrong on x86_64. */
#include "base/arch.h"

#define POP_RAX 0x58u

/* At -Oz, clang drops a call's stack arguments with two pops, and tells of both after the second.
 * `row` is borrowed to look there. */
static bool is_between_pops(unspool_walk *walk, unspool_row *row)
{
    unspool_word pc = walk->frame.pc, offset = row->cfa_offset;
    bool drops_two;

    if (row->cfa_register != UNSPOOL_REG_SP || (unspool_code_at(walk, pc) & ~7u) != POP_RAX)
        return false;
    drops_two = !unspool_find_row(&walk->table, pc + 1, row) &&
                row->cfa_register == UNSPOOL_REG_SP &&
                row->cfa_offset == offset - 2 * UNSPOOL_WORD_SIZE;
    return !unspool_find_row(&walk->table, pc, row) && drops_two;
}

/* GCC finds a realigned frame's registers through the frame pointer, and leaves those rules in
 * force after `leave` has given that register back to the caller. The rule for the frame pointer
 * then no longer leads into the frame. */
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

    if (is_between_pops(walk, row))
        return cfa - UNSPOOL_WORD_SIZE;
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
