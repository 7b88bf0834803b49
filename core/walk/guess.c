/* The fallbacks, and the call check that keeps them honest. */
#include "walk/walk.h"

#define SCAN_MAX_WORDS 1024
#define SP_SEARCH_MAX_STEPS 256
#define NO_GUESS UNSPOOL_ERR_NOT_AFTER_CALL

bool unspool_follows_call(const unspool_config *config, const unspool_image *image,
                          unspool_word return_address)
{
    return image->execute_only || unspool_arch_follows_call(config, image, return_address);
}

/* Strips `*pc`, and says whether it could be a return address. */
static bool is_plausible(const unspool_config *config, unspool_word *pc)
{
    const unspool_image *image;

    if (unspool_arch_is_trap_return(*pc))
        return true;
    if (~*pc & UNSPOOL_ARCH_CODE_BIT)
        return false;
    *pc = unspool_arch_code_address(config, *pc);
    image = unspool_find_image(config, *pc - 1);
    return image && unspool_follows_call(config, image, *pc);
}

static bool calls_push(void)
{
    return !unspool_has(UNSPOOL_ARCH_PRESERVED, UNSPOOL_ARCH_LINK_REGISTER);
}

static bool holds_return_address(const unspool_scope *scope, unspool_word slot, unspool_word *pc)
{
    return unspool_read_word(scope, slot, pc) && is_plausible(scope->config, pc);
}

static void begin_guess(unspool_regs *regs, unspool_word pc, unspool_word sp)
{
    regs->known = 0;
    regs->pc_is_return_address = true;
    unspool_regs_set(regs, UNSPOOL_REG_PC, pc);
    unspool_regs_set(regs, UNSPOOL_REG_SP, sp);
}

static unspool_error_code enter_guess(unspool_walk *walk, unspool_regs *regs,
                                      unspool_found_by found_by, unspool_regmask inherited)
{
    unspool_caller caller;

    unspool_caller_from_regs(&caller, regs, found_by);
    caller.inherited = inherited & ~UNSPOOL_BIT(UNSPOOL_ARCH_LINK_REGISTER);
    return unspool_enter(walk, &caller);
}

/* As on a function's first instruction: the return address is where the call put it. */
static unspool_error_code guess_at_entry(unspool_walk *walk, unspool_found_by found_by)
{
    const unspool_scope *scope = &walk->scope;
    unspool_regs regs;
    unspool_word pc, sp;

    if (walk->frame.pc_is_return_address || unspool_rule_register(scope, UNSPOOL_REG_SP, &sp))
        return NO_GUESS;
    if (calls_push()) {
        if (!holds_return_address(scope, sp, &pc))
            return NO_GUESS;
        sp += UNSPOOL_WORD_SIZE;
    } else if (unspool_rule_register(scope, UNSPOOL_ARCH_LINK_REGISTER, &pc) ||
               !is_plausible(scope->config, &pc)) {
        return NO_GUESS;
    }
    begin_guess(&regs, pc, sp);
    return enter_guess(walk, &regs, found_by, UNSPOOL_ARCH_PRESERVED);
}

unspool_error_code unspool_guess_wild_call(unspool_walk *walk)
{
    return walk->scope.image ? NO_GUESS : guess_at_entry(walk, UNSPOOL_FOUND_BY_WILD_CALL);
}

unspool_error_code unspool_guess_leaf(unspool_walk *walk)
{
    return walk->scope.image ? guess_at_entry(walk, UNSPOOL_FOUND_BY_LEAF) : NO_GUESS;
}

/* How far above SP the code at `pc` keeps `reg`, if its row says so in those terms. */
static bool slot_above_sp(const unspool_row *row, unsigned reg, unspool_word *distance)
{
    if (row->cfa_expression || row->cfa_register != UNSPOOL_REG_SP ||
        !unspool_row_has(row, reg, UNSPOOL_RULE_OFFSET))
        return false;
    *distance = row->cfa_offset + row->operand[reg];
    return true;
}

static bool fits_row(const unspool_scope *scope, const unspool_row *row, unspool_word sp)
{
    unspool_word distance, pc;

    return slot_above_sp(row, row->return_register, &distance) &&
           holds_return_address(scope, sp + distance, &pc);
}

/* Where a call pushes the return address, the caller's SP is just above it. Elsewhere the callee
 * may have saved it anywhere in its frame, and that SP is only a lower bound. The caller's own row
 * can then do better: it is the SP at which that row finds its own frame record or, failing that,
 * the first at which it finds a return address. */
static UNSPOOL_NOINLINE void refine_sp(unspool_scope *scope, unspool_regs *regs)
{
    unspool_word address = regs->value[UNSPOOL_REG_PC] - 1;
    unspool_word *sp = &regs->value[UNSPOOL_REG_SP];
    unspool_word distance, fp;
    unspool_row row;

    if (calls_push() || unspool_arch_is_trap_return(regs->value[UNSPOOL_REG_PC]))
        return;
    *sp += -*sp % UNSPOOL_ARCH_STACK_ALIGN;
    if (unspool_find_row(scope, unspool_find_image(scope->config, address), address, &row))
        return;
    if (unspool_regs_get(regs, UNSPOOL_REG_FP, &fp) &&
        slot_above_sp(&row, UNSPOOL_REG_FP, &distance)) {
        unspool_word by_record = fp + UNSPOOL_ARCH_RECORD_FP - distance;

        if (by_record >= *sp && fits_row(scope, &row, by_record)) {
            *sp = by_record;
            return;
        }
    }
    for (unspool_word i = 0; i < SP_SEARCH_MAX_STEPS; i++) {
        if (fits_row(scope, &row, *sp + i * UNSPOOL_ARCH_STACK_ALIGN)) {
            *sp += i * UNSPOOL_ARCH_STACK_ALIGN;
            return;
        }
    }
}

static bool is_above(const unspool_scope *scope, unspool_word address, unspool_word floor)
{
    return address >= floor && unspool_is_on_stack(&scope->stack, address);
}

unspool_error_code unspool_guess_frame_pointer(unspool_walk *walk)
{
    unspool_scope *scope = &walk->scope;
    unspool_regs regs;
    unspool_word fp, pc, saved_fp;

    if (!scope->image || unspool_rule_register(scope, UNSPOOL_REG_FP, &fp) ||
        !is_above(scope, fp + UNSPOOL_ARCH_RECORD_FP, walk->frame.sp) ||
        !holds_return_address(scope, fp + UNSPOOL_ARCH_RECORD_RA, &pc) ||
        !unspool_read_word(scope, fp + UNSPOOL_ARCH_RECORD_FP, &saved_fp))
        return NO_GUESS;
    begin_guess(&regs, pc, fp + UNSPOOL_ARCH_RECORD_RA + UNSPOOL_WORD_SIZE);
    unspool_regs_set(&regs, UNSPOOL_REG_FP, saved_fp);
    refine_sp(scope, &regs);
    return enter_guess(walk, &regs, UNSPOOL_FOUND_BY_FRAME_POINTER, UNSPOOL_ARCH_MODE_REGISTERS);
}

/* The caller's row may need its frame pointer. Either the callee left it alone, or the return
 * address is half of a frame record. */
static void guess_callers_fp(const unspool_scope *scope, unspool_word slot, unspool_regs *regs)
{
    unspool_word record = slot - UNSPOOL_ARCH_RECORD_RA + UNSPOOL_ARCH_RECORD_FP;
    unspool_word floor = slot + UNSPOOL_WORD_SIZE + 1;
    unspool_word fp;

    if ((!unspool_rule_register(scope, UNSPOOL_REG_FP, &fp) && is_above(scope, fp, floor)) ||
        (unspool_read_word(scope, record, &fp) && is_above(scope, fp, floor)))
        unspool_regs_set(regs, UNSPOOL_REG_FP, fp);
}

static unspool_error_code enter_scanned(unspool_walk *walk, unspool_word slot, unspool_word pc)
{
    unspool_regs regs;

    begin_guess(&regs, pc, slot + UNSPOOL_WORD_SIZE);
    guess_callers_fp(&walk->scope, slot, &regs);
    refine_sp(&walk->scope, &regs);
    return enter_guess(walk, &regs, UNSPOOL_FOUND_BY_SCAN, UNSPOOL_ARCH_MODE_REGISTERS);
}

unspool_error_code unspool_guess_scan(unspool_walk *walk)
{
    unspool_scope *scope = &walk->scope;
    const unspool_range *stack = &scope->stack.range;
    /* What an overflow wrote below the stack is not ours to read. */
    unspool_word slot = walk->frame.sp < stack->start ? stack->start : walk->frame.sp;
    unspool_word pc;

    /* The stack of user code that we do not know is no place to look for our own. */
    if (!scope->image && unspool_arch_is_unprivileged(scope->regs.value, scope->regs.known))
        return NO_GUESS;
    slot += -slot % UNSPOOL_WORD_SIZE;
    for (unsigned i = 0; i < SCAN_MAX_WORDS && unspool_contains(stack, slot); i++) {
        if (holds_return_address(scope, slot, &pc)) {
            unspool_error_code code = enter_scanned(walk, slot, pc);

            /* A trap's return value is also a small negative number, so it may well be just that.
             */
            if (!code || code == UNSPOOL_ERR_STACK_LENGTH_EXCEEDED ||
                !unspool_arch_is_trap_return(pc))
                return code;
        }
        slot += UNSPOOL_WORD_SIZE;
    }
    return NO_GUESS;
}
