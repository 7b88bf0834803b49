/* From a row of rules to the caller, whichever table format the row came from. */
#include "walk/walk.h"

static unspool_error_code compute_cfa(unspool_scope *scope, const unspool_row *row,
                                      unspool_word *cfa)
{
    unspool_error_code code;

    if (row->cfa_expression)
        return row->evaluate(scope, row->cfa_expression, NULL, cfa);
    if (row->cfa_register >= UNSPOOL_NO_REGISTER ||
        (row->cfa_register == UNSPOOL_REG_SP && (unspool_sword)row->cfa_offset < 0))
        return UNSPOOL_ERR_NATIVE_STACK_DELTA_INVALID;
    code = unspool_rule_register(scope, row->cfa_register, cfa);
    *cfa += row->cfa_offset;
    return code;
}

static unspool_error_code read_saved(unspool_scope *scope, const unspool_row *row, unsigned reg,
                                     unspool_word address, unspool_word *value)
{
    if (unspool_read_word(scope, address, value))
        return UNSPOOL_ERR_OK;
    return unspool_fail(
        scope, reg == row->return_register ? UNSPOOL_ERR_NATIVE_PC_READ : UNSPOOL_ERR_MEMORY_READ,
        address);
}

/* Replaces a rule's operand by the value that the rule gives. Rules read only the callee's
 * registers, so their order does not matter. */
static unspool_error_code resolve_rule(unspool_scope *scope, unspool_row *row, unsigned reg,
                                       unspool_word cfa)
{
    unspool_word *value = &row->operand[reg];
    unspool_error_code code;

    switch (row->rule[reg]) {
    case UNSPOOL_RULE_OFFSET:
        return read_saved(scope, row, reg, cfa + *value, value);
    case UNSPOOL_RULE_VAL_OFFSET:
        *value += cfa;
        return UNSPOOL_ERR_OK;
    case UNSPOOL_RULE_EXPRESSION:
        code = row->evaluate(scope, *value, &cfa, value);
        return code ? code : read_saved(scope, row, reg, *value, value);
    case UNSPOOL_RULE_VAL_EXPRESSION:
        return row->evaluate(scope, *value, &cfa, value);
    case UNSPOOL_RULE_REGISTER:
        if (*value != reg)
            return unspool_rule_register(scope, (unsigned)*value, value);
        row->ruled &= ~UNSPOOL_BIT(reg);
        row->preserved |= UNSPOOL_BIT(reg);
        return UNSPOOL_ERR_OK;
    case UNSPOOL_RULE_UNDEFINED:
        row->ruled &= ~UNSPOOL_BIT(reg);
        row->preserved &= ~UNSPOOL_BIT(reg);
        return UNSPOOL_ERR_OK;
    default:
        return UNSPOOL_ERR_UNREACHABLE;
    }
}

/* Afterwards `operand` holds the value of each register in `ruled`. */
static unspool_error_code resolve_rules(unspool_scope *scope, unspool_row *row, unspool_word cfa)
{
    for (unspool_regmask left = row->ruled; left != 0; left &= left - 1) {
        unspool_error_code code = resolve_rule(scope, row, unspool_arch_lowest(left), cfa);

        if (code)
            return code;
    }
    return UNSPOOL_ERR_OK;
}

/* With no rule, the return address is still in its register. */
static unspool_error_code take_live_return_address(const unspool_scope *scope, unspool_row *row)
{
    unsigned reg = row->return_register;

    if (reg == UNSPOOL_REG_PC)
        return UNSPOOL_ERR_NATIVE_STACK_DELTA_INVALID;
    if (!unspool_rule_register(scope, reg, &row->operand[reg]))
        return UNSPOOL_ERR_OK;
    return reg == UNSPOOL_ARCH_LINK_REGISTER && scope->regs.pc_is_return_address
               ? UNSPOOL_ERR_NATIVE_LR_UNWINDING_MID_TRACE
               : UNSPOOL_ERR_UNKNOWN_REGISTER;
}

static void propose_caller(const unspool_scope *scope, unspool_row *row, unspool_word cfa,
                           unspool_caller *caller)
{
    /* The return column is used up: what the caller had in that register is not known. */
    unspool_regmask used_up = UNSPOOL_BIT(row->return_register) | UNSPOOL_BIT(UNSPOOL_REG_SP);
    unspool_word pc = row->operand[row->return_register];
    bool sp_has_rule = unspool_has(row->ruled, UNSPOOL_REG_SP);

    if (!row->signal_frame)
        pc = unspool_arch_return_address(scope->config, pc, row->vendor_state, row->operand,
                                         row->ruled);
    row->operand[UNSPOOL_REG_PC] = pc;
    if (!sp_has_rule)
        row->operand[UNSPOOL_REG_SP] = cfa;

    caller->value = row->operand;
    caller->recovered =
        (row->ruled & ~used_up) | UNSPOOL_BIT(UNSPOOL_REG_PC) | UNSPOOL_BIT(UNSPOOL_REG_SP);
    caller->inherited = row->preserved & ~used_up;
    caller->found_by = row->signal_frame ? UNSPOOL_FOUND_BY_SIGNAL_FRAME : UNSPOOL_FOUND_BY_TABLE;
    caller->pc_is_return_address = !row->signal_frame;
    caller->adjoins_callee =
        !sp_has_rule && !row->cfa_expression && row->cfa_register == UNSPOOL_REG_SP;
}

static void prepare_signal_frame(unspool_row *row)
{
    row->preserved &= ~UNSPOOL_ARCH_MODE_REGISTERS;
    if (unspool_has(row->ruled, UNSPOOL_REG_PC)) /* then the link register is the interrupted one */
        row->return_register = UNSPOOL_REG_PC;
}

static unspool_error_code apply_row(unspool_walk *walk, unspool_row *row, unspool_caller *caller)
{
    unspool_scope *scope = &walk->scope;
    unspool_word cfa = 0;
    unspool_error_code code;

    if (!walk->frame.pc_is_return_address)
        unspool_arch_mend_row(scope, row);
    code = compute_cfa(scope, row, &cfa);
    if (!code && !walk->frame.pc_is_return_address)
        code = unspool_adapt_row(walk, row, cfa);
    if (!code)
        code = resolve_rules(scope, row, cfa);
    if (!code && !unspool_has(row->ruled, row->return_register))
        code = take_live_return_address(scope, row);
    if (!code)
        propose_caller(scope, row, cfa, caller);
    return code;
}

/* Code that switches stacks through a link word is described as if it had not. */
static UNSPOOL_NOINLINE unspool_error_code apply_row_over_link(unspool_walk *walk, unspool_row *row,
                                                               unspool_caller *caller)
{
    unspool_word *sp = &walk->scope.regs.value[UNSPOOL_REG_SP];
    unspool_error_code code = unspool_follow_link(&walk->scope, sp);

    if (!code)
        code = apply_row(walk, row, caller);
    if (*sp != walk->frame.sp)
        caller->adjoins_callee = false;
    *sp = walk->frame.sp;
    return code;
}

static bool leaves_return_address_live(const unspool_row *row)
{
    unsigned reg = row->return_register;

    return !unspool_has(row->ruled, reg) ||
           (row->rule[reg] == UNSPOOL_RULE_REGISTER && row->operand[reg] == reg);
}

/* A function that never returns need not save its link register before it makes a call. The
 * register then points back into the function, at a place whose row has not saved it either. (In a
 * recursive function it points there too, but that row has.) */
static UNSPOOL_NOINLINE unspool_error_code check_link_register(unspool_walk *walk, unspool_row *row)
{
    unspool_scope *scope = &walk->scope;
    unsigned reg = row->return_register;
    unspool_word call, function = row->function;

    if (unspool_rule_register(scope, reg, &call))
        return UNSPOOL_ERR_OK;
    call = unspool_arch_code_address(scope->config, call) - 1;
    if (call < function || !unspool_contains(&scope->image->code, call))
        return UNSPOOL_ERR_OK;
    if (!unspool_find_row(scope, scope->image, call, row) && row->function == function &&
        leaves_return_address_live(row))
        return UNSPOOL_ERR_NATIVE_LR_UNWINDING_MID_TRACE;
    return unspool_find_row(scope, scope->image, unspool_lookup_address(&walk->frame), row);
}

static unspool_error_code find_own_row(unspool_walk *walk, unspool_row *row)
{
    unspool_scope *scope = &walk->scope;
    const unspool_region *region;
    unspool_error_code code;

    if (!scope->image)
        return unspool_no_image_error(walk->frame.pc);
    code = unspool_find_row(scope, scope->image, unspool_lookup_address(&walk->frame), row);
    if (code)
        return code;

    region = unspool_find_region(scope->config, row->function);
    if (unspool_has_role(region, UNSPOOL_ROLE_ROOT_)) {
        walk->region = region;
        return UNSPOOL_ERR_NATIVE_STACK_DELTA_STOP;
    }
    if (row->signal_frame)
        prepare_signal_frame(row);
    else if (leaves_return_address_live(row))
        return check_link_register(walk, row);
    return unspool_row_has(row, row->return_register, UNSPOOL_RULE_UNDEFINED)
               ? UNSPOOL_ERR_NATIVE_STACK_DELTA_STOP
               : UNSPOOL_ERR_OK;
}

unspool_error_code unspool_step_by_table(unspool_walk *walk)
{
    unspool_row row;
    unspool_caller caller;
    unspool_error_code code = find_own_row(walk, &row);

    if (code)
        return code;
    if (walk->scope.stack.link && walk->frame.pc_is_return_address)
        code = apply_row_over_link(walk, &row, &caller);
    else
        code = apply_row(walk, &row, &caller);
    return code ? code : unspool_enter(walk, &caller);
}
