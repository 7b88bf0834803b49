/* From any row to the caller's registers: the CFA, then each rule, then the return address. Rules
 * read only the callee's registers, so their order does not matter. */
#include "walk/walk.h"

static UNSPOOL_NOINLINE bool is_same_value(unspool_rule rule)
{
    unsigned reg = unspool_register_of(rule);

    return (rule & ~UNSPOOL_RULE_IS_LAST) == unspool_make_rule(reg, UNSPOOL_RULE_REGISTER, reg);
}

/* A function that never returns need not save its link register before it makes a call. The
 * register then points back into the function, at a place whose row has not saved it either. (In a
 * recursive function it points there too, but that row has.) `row` is borrowed for that lookup. */
static unspool_error_code check_link_register(unspool_walk *walk, unspool_row *row)
{
    unspool_word call, function = row->function;

    if (!unspool_regs_get(&walk->regs, unspool_register_of(*row->rules), &call))
        return UNSPOOL_ERR_OK;
    call = unspool_arch_code_address(walk->config, call) - 1;
    if (!unspool_find_row(&walk->table, call, row) && row->function == function &&
        is_same_value(*row->rules))
        return UNSPOOL_ERR_NATIVE_LR_UNWINDING_MID_TRACE;
    return unspool_find_row(&walk->table, unspool_lookup_address(&walk->frame), row);
}

/* In a signal frame with a rule for the PC, the link register is just one of the interrupted
 * code's. */
static unspool_rule return_rule_of(const unspool_row *row)
{
    const unspool_rule *for_pc = row->signal_frame ? unspool_find_rule(row, UNSPOOL_REG_PC) : NULL;

    return *(for_pc ? for_pc : row->rules);
}

/* <unspool/vectors.h> marks two things by this: a root, if the return address is undefined too, and
 * otherwise code whose frame is half built. */
static bool has_undefined_sp(const unspool_row *row)
{
    const unspool_rule *rule =
        UNSPOOL_ARCH_HAS_STUBS ? unspool_find_rule(row, UNSPOOL_REG_SP) : NULL;

    return rule && unspool_kind_of(*rule) == UNSPOOL_RULE_UNDEFINED;
}

/* OK if the row leads to a caller at all. */
static UNSPOOL_NOINLINE unspool_error_code check_for_end(unspool_walk *walk, unspool_row *row)
{
    unspool_rule return_rule = return_rule_of(row);
    const unspool_region *owner =
        unspool_is_in_user_space(walk) ? NULL : unspool_find_region(walk->config, row->function);

    /* UNSPOOL_ROOT and UNSPOOL_TRAP_HANDLER know only where their function starts. */
    if (unspool_has_role(owner, UNSPOOL_ROLE_ROOT_) || unspool_is_trap_handler(owner)) {
        walk->region = owner;
        return UNSPOOL_AT_ROOT;
    }
    if (unspool_kind_of(return_rule) == UNSPOOL_RULE_UNDEFINED) {
        if (has_undefined_sp(row))
            walk->has_roots = false; /* this is one of them */
        return UNSPOOL_AT_ROOT;
    }
    if (has_undefined_sp(row))
        return UNSPOOL_ERR_TRAP_FRAME_INCOMPLETE;
    if (!UNSPOOL_CALLS_PUSH && !row->signal_frame && is_same_value(return_rule))
        return check_link_register(walk, row);
    return UNSPOOL_ERR_OK;
}

/* A row as it is applied. */
typedef struct {
    unspool_walk *walk;
    unspool_row *row;
    unspool_word cfa;
    unspool_word lowest_live_slot;
    unsigned return_register;
    unspool_regmask restored; /* the registers that a rule has given a new value */
    unspool_regs caller;
} row_step;

static unspool_error_code find_cfa(row_step *step)
{
    unspool_walk *walk = step->walk;
    const unspool_row *row = step->row;

    if (row->cfa_register == UNSPOOL_CFA_BY_EXPRESSION)
        return walk->table.evaluate(walk, row->cfa_expression, NULL, &step->cfa);
    if (row->cfa_register == UNSPOOL_NO_REGISTER ||
        (row->cfa_register == UNSPOOL_REG_SP && (unspool_sword)row->cfa_offset < 0))
        return UNSPOOL_ERR_NATIVE_STACK_DELTA_INVALID;
    if (!unspool_regs_get(&walk->regs, row->cfa_register, &step->cfa))
        return UNSPOOL_ERR_UNKNOWN_REGISTER;
    step->cfa += row->cfa_offset;
    return UNSPOOL_ERR_OK;
}

/* The frame was stopped at any instruction, and CFI is not right at all of them. */
static unspool_error_code allow_for_exact_pc(row_step *step)
{
    unspool_walk *walk = step->walk;
    unspool_row *row = step->row;
    unspool_word sp = walk->frame.sp;

    step->cfa = unspool_arch_mend_row(walk, row, step->cfa);

    /* Compilers leave a register's rule in force after the epilogue has popped it. Its slot is then
     * below SP, where the interrupt that stopped this frame may have written over it, while the
     * register itself holds the caller's value again. */
    if (!row->signal_frame && step->cfa >= sp)
        step->lowest_live_slot = sp - walk->image->red_zone;

    /* Code that has just switched to an IRQ stack is described as if it had not, and may not have
     * written the link yet. Only that code has a frame that reaches above the stack's entry. */
    if (walk->stack.link && row->cfa_register == UNSPOOL_REG_SP &&
        step->cfa + row->signal_frame > unspool_entry_sp(&walk->stack))
        return UNSPOOL_ERR_TRAP_FRAME_INCOMPLETE;
    return UNSPOOL_ERR_OK;
}

static unspool_error_code load_slot(row_step *step, unsigned reg, unspool_word slot)
{
    if (unspool_read_word(step->walk, slot, &step->caller.value[reg]))
        return UNSPOOL_ERR_OK;
    return unspool_fail_at(
        step->walk,
        reg == step->return_register ? UNSPOOL_ERR_NATIVE_PC_READ : UNSPOOL_ERR_MEMORY_READ, slot);
}

static UNSPOOL_NOINLINE unspool_error_code apply_rule(row_step *step, unspool_rule rule)
{
    unspool_walk *walk = step->walk;
    unsigned reg = unspool_register_of(rule), kind = unspool_kind_of(rule);
    unspool_word operand = unspool_operand_of(rule), *value;
    unspool_regmask bit;
    unspool_error_code code;

    value = &step->caller.value[reg];
    bit = UNSPOOL_BIT(reg);

    if (kind == UNSPOOL_RULE_UNDEFINED) {
        step->caller.known &= ~bit;
        return UNSPOOL_ERR_OK;
    }
    if (kind == UNSPOOL_RULE_REGISTER && operand == reg) {
        step->caller.known |= walk->regs.known & bit;
        return UNSPOOL_ERR_OK;
    }
    if (kind == UNSPOOL_RULE_OFFSET && step->cfa + operand < step->lowest_live_slot &&
        reg != UNSPOOL_REG_PC)
        return UNSPOOL_ERR_OK;

    step->restored |= bit;
    step->caller.known |= bit;
    *value = step->cfa + operand;
    if (kind == UNSPOOL_RULE_REGISTER)
        return unspool_regs_get(&walk->regs, (unsigned)operand, value)
                   ? UNSPOOL_ERR_OK
                   : UNSPOOL_ERR_UNKNOWN_REGISTER;
    if (kind >= UNSPOOL_RULE_EXPRESSION &&
        (code = walk->table.evaluate(walk, (int32_t)operand, &step->cfa, value)))
        return code;
    if (kind == UNSPOOL_RULE_VAL_OFFSET || kind == UNSPOOL_RULE_VAL_EXPRESSION)
        return UNSPOOL_ERR_OK;
    return load_slot(step, reg, *value);
}

/* A rule that cannot be evaluated costs only its own register, unless the step needs that one. */
static bool do_without(row_step *step, unsigned reg)
{
    if (reg == step->return_register ||
        unspool_has(UNSPOOL_BIT(UNSPOOL_REG_SP) | UNSPOOL_ARCH_MODE_REGISTERS, reg))
        return false;
    step->caller.known &= ~UNSPOOL_BIT(reg);
    step->walk->result.address = step->walk->frame.pc;
    return true;
}

/* Unless a rule has restored it, the return address is still in its register. */
static unspool_error_code find_return_address(row_step *step)
{
    const unspool_walk *walk = step->walk;
    unspool_regs *caller = &step->caller;
    unsigned reg = step->return_register;
    unspool_word pc = caller->value[reg];

    if (!unspool_has(step->restored, reg)) {
        if (reg == UNSPOOL_REG_PC)
            return UNSPOOL_ERR_NATIVE_STACK_DELTA_INVALID;
        if (!unspool_has(walk->regs.known, reg))
            return reg == UNSPOOL_ARCH_LINK_REGISTER && walk->frame.pc_is_return_address
                       ? UNSPOOL_ERR_NATIVE_LR_UNWINDING_MID_TRACE
                       : UNSPOOL_ERR_UNKNOWN_REGISTER;
    }
    if (caller->pc_is_return_address)
        pc = unspool_arch_return_address(walk->config, pc, step->row->vendor_state, caller);

    /* The call overwrote the register that held the return address, so the caller's value is lost.
     */
    caller->known &= ~UNSPOOL_BIT(reg);
    unspool_regs_set(caller, UNSPOOL_REG_PC, pc);
    return UNSPOOL_ERR_OK;
}

/* A trap frame has a rule for every register, and nearly all are words of the stack just below the
 * CFA. This loads those from `rule` on, and gives the first that it leaves, or NULL. */
static UNSPOOL_NOINLINE const unspool_rule *load_trap_frame(row_step *step,
                                                            const unspool_rule *rule)
{
    const unspool_memory *memory = &step->walk->memory;
    unspool_word cfa = step->cfa, size = cfa - memory->window.start;
    unspool_word *values = step->caller.value;
    unspool_regmask loaded = 0;

    if (memory->config->port.read || cfa > memory->window.end || cfa < memory->window.start ||
        cfa % UNSPOOL_WORD_SIZE != 0)
        return rule;
    for (unspool_rule next = *rule;
         unspool_saved_register(next) < UNSPOOL_REG_TRACKED_ && unspool_is_in_frame(next, size);
         next = *++rule) {
        values[unspool_saved_register(next)] = unspool_word_at(cfa + unspool_operand_of(next));
        loaded |= UNSPOOL_BIT(unspool_saved_register(next));
        if (next & UNSPOOL_RULE_IS_LAST) {
            rule = NULL;
            break;
        }
    }
    step->restored |= loaded;
    step->caller.known |= loaded;
    return rule;
}

static UNSPOOL_NOINLINE unspool_error_code propose_caller(row_step *step)
{
    unspool_walk *walk = step->walk;
    const unspool_rule *rule;
    unspool_error_code code;

    /* Code that switches stacks through a link word is described as if it had not. */
    if (walk->frame.pc_is_return_address &&
        (code = unspool_follow_link(walk, &walk->regs.value[UNSPOOL_REG_SP])))
        return code;
    if ((code = find_cfa(step)) ||
        (!walk->frame.pc_is_return_address && (code = allow_for_exact_pc(step))))
        return code;

    unspool_propose(walk, &step->caller, walk->table.preserved);
    step->caller.value[UNSPOOL_REG_SP] = step->cfa;
    if (step->row->signal_frame) {
        step->caller.known &= ~UNSPOOL_ARCH_MODE_REGISTERS;
        step->caller.pc_is_return_address = false;
    }
    rule = step->row->rules;
    do {
        unsigned reg;

        if (UNSPOOL_HAS_WIDE_FRAMES && step->row->signal_frame &&
            !(rule = load_trap_frame(step, rule)))
            break;
        reg = unspool_register_of(*rule);
        if (reg >= UNSPOOL_REG_TRACKED_ || unspool_kind_of(*rule) > UNSPOOL_RULE_VAL_EXPRESSION)
            return UNSPOOL_ERR_NATIVE_STACK_DELTA_INVALID;
        if ((code = apply_rule(step, *rule)) && !do_without(step, reg))
            return code;
    } while (!(*rule++ & UNSPOOL_RULE_IS_LAST));
    step->caller.known |= UNSPOOL_BIT(UNSPOOL_REG_SP);
    unspool_arch_select_banked_sp(&step->caller);
    return find_return_address(step);
}

static UNSPOOL_NOINLINE unspool_error_code apply_row(unspool_walk *walk, unspool_row *row,
                                                     unspool_found_by found_by)
{
    unspool_word *sp = &walk->regs.value[UNSPOOL_REG_SP];
    unspool_error_code code;
    row_step step;
    bool adjoins_callee;

    step.walk = walk;
    step.row = row;
    step.lowest_live_slot = 0;
    step.return_register = unspool_register_of(return_rule_of(row));
    step.restored = 0;
    code = propose_caller(&step);
    adjoins_callee = *sp == walk->frame.sp && row->cfa_register == UNSPOOL_REG_SP &&
                     !unspool_has(step.restored, UNSPOOL_REG_SP);
    *sp = walk->frame.sp; /* in case the rules saw a link in its place */
    if (code)
        return code;

    /* A caller whose frame adjoins its callee's cannot have switched stacks. If it lies on another
     * all the same, the callee has run off the end of that one. */
    return unspool_accept(walk, &step.caller, found_by,
                          adjoins_callee ? UNSPOOL_CROSSING_OVERFLOW : UNSPOOL_CROSSING_SWITCH);
}

UNSPOOL_NOINLINE unspool_error_code unspool_step_by_rules(unspool_walk *walk, unspool_row *row)
{
    unspool_word pc = walk->frame.pc;
    unspool_error_code code = check_for_end(walk, row);

    if (code)
        return code;
    if (!walk->table.check_row || walk->table.check_row(walk, row))
        return apply_row(
            walk, row, row->signal_frame ? UNSPOOL_FOUND_BY_SIGNAL_FRAME : UNSPOOL_FOUND_BY_TABLE);
    code = apply_row(walk, row, UNSPOOL_FOUND_BY_DOUBTFUL_ROW);
    if (!code)
        unspool_note_guess(walk, UNSPOOL_ERR_DOUBTFUL_ROW, pc);
    return code;
}
