/* The step from a frame to its caller. The array, the cursor, the report and the record all take
 * this one. */
#include "walk/walk.h"

#define RETURN_BIT UNSPOOL_BIT(UNSPOOL_RETURN_REGISTER)
#define CALLEE_SAVED (UNSPOOL_ARCH_PRESERVED & ~RETURN_BIT)

static UNSPOOL_ALWAYS_INLINE bool is_callee_saved(unsigned reg)
{
    return reg < UNSPOOL_REG_TRACKED_ && unspool_has(CALLEE_SAVED, reg);
}

static UNSPOOL_NOINLINE bool touches_region(const unspool_walk *walk, unspool_word function,
                                            unspool_word pc)
{
    return unspool_find_region(walk->config, function) || unspool_find_region(walk->config, pc) ||
           unspool_find_region(walk->config, pc - 1);
}

/* Whether `pc` follows a call in the frame's own image, and neither it nor the function is in a
 * region. */
static UNSPOOL_ALWAYS_INLINE bool is_ordinary_return(const unspool_walk *walk,
                                                     unspool_word function, unspool_word pc)
{
    if (pc - walk->first_return > walk->returns_size || !unspool_is_after_call(pc))
        return false;
    return !(UNSPOOL_RARELY(function - walk->regions_start <= walk->regions_size ||
                            pc - walk->regions_start <= walk->regions_size) &&
             touches_region(walk, function, pc));
}

/* Nearly every row is that of an ordinary call:
 *
 *     | the caller's frame |
 *     +--------------------+  CFA = a register + an offset, and that is the caller's SP
 *     | return address     |  each at CFA + its offset
 *     | saved registers    |
 *     | locals             |
 *     +--------------------+  SP
 *
 * If that frame lies within walk->room, each of its words is one load, and SP has risen on the same
 * stack, so few checks are left. If any does not hold, this changes nothing and returns false. */
static UNSPOOL_ALWAYS_INLINE bool step_over_ordinary_call(unspool_walk *walk,
                                                          const unspool_row *row)
{
    unspool_regs *regs = &walk->regs;
    const unspool_rule *first = row->rules, *rule = first;
    unspool_word cfa, size, pc;
    unspool_regmask known;

    /* The CFA. */
    if (row->signal_frame || !unspool_has(regs->known, row->cfa_register))
        return false;
    cfa = regs->value[row->cfa_register] + row->cfa_offset;
    size = cfa - walk->frame.sp;

    /* The frame holds the return address, and otherwise only registers that a call preserves. */
    if (size > walk->room || size % UNSPOOL_WORD_SIZE != 0 ||
        unspool_saved_register(*rule) != UNSPOOL_RETURN_REGISTER)
        return false;
    for (;;) {
        if (!unspool_is_in_frame(*rule, size))
            return false;
        if (*rule & UNSPOOL_RULE_IS_LAST)
            break;
        if (!is_callee_saved(unspool_saved_register(*++rule)))
            return false;
    }

    /* The return address. One that lacks the Thumb bit gains it here, and so is unaligned. */
    pc = unspool_word_at(cfa + unspool_operand_of(*first));
    pc = unspool_arch_return_address(walk->config, pc, row->vendor_state, NULL) ^ UNSPOOL_CODE_BIT_;
    if (!is_ordinary_return(walk, row->function, pc) ||
        walk->result.frame_count == walk->max_frames)
        return false;

    /* Move there. */
    known = regs->known & walk->table.preserved & ~RETURN_BIT;
    for (; rule != first; rule--) {
        unsigned reg = unspool_register_of(*rule);

        regs->value[reg] = unspool_word_at(cfa + unspool_operand_of(*rule));
        known |= UNSPOOL_BIT(reg);
    }
    regs->known = known | UNSPOOL_BIT(UNSPOOL_REG_PC) | UNSPOOL_BIT(UNSPOOL_REG_SP);
    walk->frame.pc = regs->value[UNSPOOL_REG_PC] = pc;
    walk->frame.sp = regs->value[UNSPOOL_REG_SP] = cfa;
    walk->frame.found_by = UNSPOOL_FOUND_BY_TABLE;
    walk->frame.crossing = UNSPOOL_CROSSING_NONE;
    walk->frame.pc_is_return_address = regs->pc_is_return_address = true;
    walk->level_steps = 0;
    walk->room -= size;
    walk->result.frame_count++;
    return true;
}

/* Why there is no row, in terms that tell the user what to mend. */
static unspool_error_code explain_missing_row(unspool_walk *walk, unspool_error_code code)
{
    if (walk->frame.found_by == UNSPOOL_FOUND_BY_LOST_FRAME)
        return unspool_fail_at(walk, UNSPOOL_ERR_NATIVE_READ_KERNELMODE_REGS, walk->frame.sp);
    return walk->image ? code : unspool_no_image_error(walk->frame.pc);
}

UNSPOOL_NOINLINE unspool_error_code unspool_step_by_table(unspool_walk *walk)
{
    unspool_row row;
    unspool_error_code code;

    code = unspool_find_row(&walk->table, unspool_lookup_address(&walk->frame), &row);
    if (UNSPOOL_RARELY(code))
        return explain_missing_row(walk, code);
    return step_over_ordinary_call(walk, &row) ? UNSPOOL_ERR_OK : unspool_step_by_rules(walk, &row);
}
