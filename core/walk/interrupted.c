/* Where the rows that compilers write are not true of a frame stopped between two calls. */
#include "walk/walk.h"

/* GCC finds a realigned frame's registers through the frame pointer, and leaves those rules in
 * force after `leave` has given that register back to the caller. */
static bool has_left_realigned_frame(unspool_scope *scope, const unspool_row *row, unspool_word sp,
                                     unspool_word cfa)
{
    unspool_word record;

    return !row->cfa_expression && unspool_row_has(row, UNSPOOL_REG_FP, UNSPOOL_RULE_EXPRESSION) &&
           unspool_row_has(row, row->return_register, UNSPOOL_RULE_OFFSET) &&
           !row->evaluate(scope, row->operand[UNSPOOL_REG_FP], &cfa, &record) &&
           (record < sp || record >= cfa);
}

/* Compilers leave a register's rule in force after the epilogue has popped it. Its slot is then
 * below SP, where the interrupt that stopped this frame may have written over it, while the
 * register itself holds the caller's value again. */
static void drop_popped_rules(unspool_walk *walk, unspool_row *row, unspool_word cfa)
{
    unspool_word sp = walk->frame.sp, safe = sp - walk->scope.image->red_zone;
    bool has_left;

    if (row->signal_frame || cfa < sp)
        return;
    has_left = has_left_realigned_frame(&walk->scope, row, sp, cfa);
    for (unsigned reg = 0; reg < UNSPOOL_REG_COUNT; reg++) {
        bool is_below =
            unspool_row_has(row, reg, UNSPOOL_RULE_OFFSET) && cfa + row->operand[reg] < safe;

        if (reg != UNSPOOL_REG_PC &&
            (is_below || (has_left && unspool_row_has(row, reg, UNSPOOL_RULE_EXPRESSION))))
            row->ruled &= ~UNSPOOL_BIT(reg);
    }
}

/* Code that has just switched to an IRQ stack is described as if it had not, and may not have
 * written the link yet. Only that code has a frame that reaches above the stack's entry. */
static bool is_amid_stack_switch(const unspool_stack *stack, const unspool_row *row,
                                 unspool_word cfa)
{
    return stack->link && !row->cfa_expression && row->cfa_register == UNSPOOL_REG_SP &&
           cfa + row->signal_frame > unspool_entry_sp(stack);
}

UNSPOOL_NOINLINE unspool_error_code unspool_adapt_row(unspool_walk *walk, unspool_row *row,
                                                      unspool_word cfa)
{
    if (is_amid_stack_switch(&walk->scope.stack, row, cfa))
        return UNSPOOL_ERR_TRAP_FRAME_INCOMPLETE;
    drop_popped_rules(walk, row, cfa);
    return UNSPOOL_ERR_OK;
}
