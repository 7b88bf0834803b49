/* The fallbacks: four ways to guess the caller when a step has failed. */
#include "walk/walk.h"

#define SCAN_MAX_WORDS 1024
#define SP_SEARCH_MAX_STEPS 256

/* What a fallback gives if it finds nothing that could be a return address. */
#define NO_GUESS UNSPOOL_ERR_NOT_AFTER_CALL

/* The row at `address`, which may be in another image than the frame is. */
static bool find_other_row(unspool_walk *walk, unspool_word address, unspool_row *row)
{
    bool is_found;

    unspool_use_image(&walk->table, walk->config, unspool_find_image(walk->config, address));
    is_found = !unspool_find_row(&walk->table, address, row);
    unspool_use_image(&walk->table, walk->config, walk->image);
    return is_found;
}

/* How far above SP the row keeps the register of `rule`, if it says so in those terms. */
static bool find_slot(const unspool_row *row, const unspool_rule *rule, unspool_word *distance)
{
    if (row->cfa_register != UNSPOOL_REG_SP || unspool_kind_of(*rule) != UNSPOOL_RULE_OFFSET)
        return false;
    *distance = row->cfa_offset + unspool_operand_of(*rule);
    return true;
}

/* Where a call pushes the return address, the caller's SP is just above it. Elsewhere the callee
 * may have saved it anywhere in its frame, and `lowest` is only a bound. The caller's own row can
 * then do better: it is the SP at which that row finds its own frame record or, failing that, the
 * first at which it finds a return address. */
static UNSPOOL_NOINLINE unspool_word refine_sp(unspool_walk *walk, unspool_word pc,
                                               unspool_word lowest, const unspool_word *fp)
{
    unspool_word distance, fp_distance, sp, ignored;
    const unspool_rule *fp_rule;
    unspool_row row;

    lowest += -lowest % UNSPOOL_ARCH_STACK_ALIGN;
    if (!find_other_row(walk, pc - 1, &row) || !find_slot(&row, row.rules, &distance))
        return lowest;
    if (fp && (fp_rule = unspool_find_rule(&row, UNSPOOL_REG_FP)) &&
        find_slot(&row, fp_rule, &fp_distance)) {
        sp = *fp + UNSPOOL_ARCH_RECORD_FP - fp_distance;
        if (sp >= lowest && unspool_holds_return_address(walk, sp + distance, &ignored))
            return sp;
    }
    for (sp = lowest;
         sp - lowest + walk->search_cut < SP_SEARCH_MAX_STEPS * UNSPOOL_ARCH_STACK_ALIGN;
         sp += UNSPOOL_ARCH_STACK_ALIGN)
        if (unspool_holds_return_address(walk, sp + distance, &ignored))
            return sp;
    return lowest;
}

typedef struct {
    unspool_word pc, sp, fp;
    bool has_fp;
} caller_guess;

/* The guesses of a wild call and of a leaf take the function to have changed no register yet, so
 * its caller has the same ones. After any other guess, they are not known. */
static UNSPOOL_NOINLINE unspool_error_code accept_guess(unspool_walk *walk,
                                                        const caller_guess *guess,
                                                        unspool_found_by found_by)
{
    unspool_regs caller;

    unspool_propose(walk, &caller,
                    found_by <= UNSPOOL_FOUND_BY_LEAF
                        ? UNSPOOL_ARCH_PRESERVED & ~UNSPOOL_BIT(UNSPOOL_ARCH_LINK_REGISTER)
                        : UNSPOOL_ARCH_MODE_REGISTERS);
    unspool_regs_set(&caller, UNSPOOL_REG_PC, guess->pc);
    unspool_regs_set(&caller, UNSPOOL_REG_SP, guess->sp);
    if (guess->has_fp)
        unspool_regs_set(&caller, UNSPOOL_REG_FP, guess->fp);
    return unspool_accept(walk, &caller, found_by, UNSPOOL_CROSSING_SWITCH);
}

/* For a return address that was found in the stack's word at `slot`. */
static unspool_error_code accept_saved(unspool_walk *walk, caller_guess *guess, unspool_word slot,
                                       unspool_found_by found_by)
{
    guess->sp = slot + UNSPOOL_WORD_SIZE;
    if (!UNSPOOL_CALLS_PUSH && !unspool_arch_is_trap_return(guess->pc))
        guess->sp = refine_sp(walk, guess->pc, guess->sp, guess->has_fp ? &guess->fp : NULL);
    return accept_guess(walk, guess, found_by);
}

/* As on a function's first instruction: the return address is where the call put it. */
static unspool_error_code guess_at_entry(unspool_walk *walk, unspool_found_by found_by)
{
    caller_guess guess;

    if (walk->frame.pc_is_return_address || !unspool_has(walk->regs.known, UNSPOOL_REG_SP))
        return NO_GUESS;
    guess.sp = walk->frame.sp;
    guess.has_fp = false;
    if (UNSPOOL_CALLS_PUSH) {
        if (!unspool_holds_return_address(walk, guess.sp, &guess.pc))
            return NO_GUESS;
        guess.sp += UNSPOOL_WORD_SIZE;
    } else if (!unspool_regs_get(&walk->regs, UNSPOOL_ARCH_LINK_REGISTER, &guess.pc) ||
               !unspool_is_plausible(walk->config, &guess.pc)) {
        return NO_GUESS;
    }
    return accept_guess(walk, &guess, found_by);
}

unspool_error_code unspool_guess_wild_call(unspool_walk *walk)
{
    /* With neither its code nor its stack known, this is a user program and no task of ours. Its
     * link register may hold whatever the kernel left there, or whatever it has chosen. */
    if (walk->stack.range.end == 0 && unspool_arch_is_unprivileged(&walk->regs))
        return NO_GUESS;
    return walk->image ? NO_GUESS : guess_at_entry(walk, UNSPOOL_FOUND_BY_WILD_CALL);
}

unspool_error_code unspool_guess_leaf(unspool_walk *walk)
{
    return walk->image ? guess_at_entry(walk, UNSPOOL_FOUND_BY_LEAF) : NO_GUESS;
}

static bool is_above(const unspool_walk *walk, unspool_word address, unspool_word floor)
{
    return address >= floor && unspool_is_on_stack(&walk->stack, address);
}

unspool_error_code unspool_guess_frame_pointer(unspool_walk *walk)
{
    unspool_word fp = walk->regs.value[UNSPOOL_REG_FP];
    caller_guess guess;

    if (!walk->image || !unspool_has(walk->regs.known, UNSPOOL_REG_FP) ||
        !is_above(walk, fp + UNSPOOL_ARCH_RECORD_FP, walk->frame.sp) ||
        !unspool_holds_return_address(walk, fp + UNSPOOL_ARCH_RECORD_RA, &guess.pc) ||
        !unspool_read_word(walk, fp + UNSPOOL_ARCH_RECORD_FP, &guess.fp))
        return NO_GUESS;
    guess.has_fp = true;
    return accept_saved(walk, &guess, fp + UNSPOOL_ARCH_RECORD_RA, UNSPOOL_FOUND_BY_FRAME_POINTER);
}

/* The caller's row may need its frame pointer. Either the callee left it alone, or the return
 * address is half of a frame record. */
static bool guess_callers_fp(unspool_walk *walk, unspool_word slot, unspool_word *fp)
{
    unspool_word record = slot - UNSPOOL_ARCH_RECORD_RA + UNSPOOL_ARCH_RECORD_FP;
    unspool_word floor = slot + UNSPOOL_WORD_SIZE + 1;

    return (unspool_regs_get(&walk->regs, UNSPOOL_REG_FP, fp) && is_above(walk, *fp, floor)) ||
           (unspool_read_word(walk, record, fp) && is_above(walk, *fp, floor));
}

unspool_error_code unspool_guess_scan(unspool_walk *walk)
{
    const unspool_range *stack = &walk->stack.range;
    /* What an overflow wrote below the stack is not ours to read. */
    unspool_word slot = walk->frame.sp < stack->start ? stack->start : walk->frame.sp;
    caller_guess guess;

    /* The stack of user code that we do not know is no place to look for our own. */
    if (!walk->image && unspool_arch_is_unprivileged(&walk->regs))
        return NO_GUESS;
    slot += -slot % UNSPOOL_WORD_SIZE;
    for (unsigned i = walk->search_cut; i < SCAN_MAX_WORDS && unspool_contains(stack, slot); i++) {
        if (unspool_holds_return_address(walk, slot, &guess.pc)) {
            unspool_error_code code;

            guess.has_fp = guess_callers_fp(walk, slot, &guess.fp);
            code = accept_saved(walk, &guess, slot, UNSPOOL_FOUND_BY_SCAN);
            /* A trap's return value is also a small negative number, and may be just that. */
            if (!code || code == UNSPOOL_ERR_STACK_LENGTH_EXCEEDED ||
                !unspool_arch_is_trap_return(guess.pc))
                return code;
        }
        slot += UNSPOOL_WORD_SIZE;
    }
    return NO_GUESS;
}
