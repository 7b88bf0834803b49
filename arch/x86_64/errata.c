/* The places where a compiler's row is wrong on x86_64. */
#include "base/arch.h"

enum {
    X86_REX_B = 0x41,
    X86_POP_RAX = 0x58,
    X86_POP_MEMORY = 0x8f,
    X86_PUSHF = 0x9c,
    X86_POPF = 0x9d,
};

/* How much larger the frame is at `address`, by the table. `row` is borrowed to look there. */
static unspool_word growth_at(unspool_walk *walk, unspool_row *row, unspool_word address)
{
    unspool_word offset = row->cfa_offset, growth = 1; /* which no push or pop gives */

    if (!unspool_find_row(&walk->table, address, row) && row->cfa_register == UNSPOOL_REG_SP)
        growth = row->cfa_offset - offset;
    unspool_find_row(&walk->table, walk->frame.pc, row);
    return growth;
}

/* The bytes that are on the stack at a pop, beyond what the row says. */
static unspool_word unseen_bytes(unspool_walk *walk, unspool_row *row)
{
    unspool_word pc = walk->frame.pc, opcode_at = pc, growth;
    unsigned opcode = unspool_code_at(walk, pc);
    bool follows_pushf;

    if (opcode == X86_REX_B)
        opcode = unspool_code_at(walk, ++opcode_at);
    if (opcode != X86_POP_MEMORY && opcode != X86_POPF && (opcode & ~7u) != X86_POP_RAX)
        return 0;
    follows_pushf = unspool_code_at(walk, pc - 1) == X86_PUSHF;

    /* A kernel masks interrupts with `pushf; pop`, and restores them with `push; popf`. That is
     * inline assembly, of which the CFI knows nothing. */
    if (opcode == X86_POP_MEMORY)
        return follows_pushf && growth_at(walk, row, pc - 1) == 0 ? UNSPOOL_WORD_SIZE : 0;
    growth = growth_at(walk, row, opcode_at + 1);
    if (growth == 0 && (follows_pushf || opcode == X86_POPF))
        return UNSPOOL_WORD_SIZE;

    /* At -Oz, clang drops a call's arguments with two pops, and tells of both after the second. */
    return growth == -(2 * UNSPOOL_WORD_SIZE) ? -UNSPOOL_WORD_SIZE : 0;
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

    if (row->cfa_register == UNSPOOL_REG_SP && !row->signal_frame)
        cfa += unseen_bytes(walk, row);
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
