/* Only one row is ever held, although DW_CFA_remember_state and DW_CFA_restore speak of others.
 *
 * A remember...restore pair that closes before the target has no effect on the rules, and one that
 * does not close needs no copy. So the inside of a pair is first run with the row frozen; if the
 * target turns out to be in there, it is run again for real.
 *
 * DW_CFA_restore just drops the rule. Afterwards, in the rare case that the CIE had one for that
 * register, the CIE is run again with everything else frozen. */
#include "dwarf/program.h"

#include "base/arch.h"
#include "dwarf/constants.h"

#define CFI_MAX_INSTRUCTIONS 0x10000u

/* In a set of writable registers, this stands for the CFA and the vendor state. */
#define CFA_BIT UNSPOOL_BIT(UNSPOOL_NO_REGISTER)
#define EVERYTHING (~(unspool_regmask)0)

typedef struct {
    unspool_reader code;
    const unspool_cie *cie;
    const unspool_bases *bases;
    unspool_row *row;
    unspool_word location, target;
    unspool_regmask writable;
    uint32_t budget;
    uint32_t depth; /* of the remember_state pairs that are being skipped */
    struct {
        unspool_word at, location;
        unspool_regmask writable;
    } outermost_pair;
} cfi_machine;

static unspool_word read_operand(cfi_machine *m)
{
    return unspool_read_uleb128(&m->code);
}

static unspool_word read_factored(cfi_machine *m, bool is_signed)
{
    return unspool_read_leb128(&m->code, is_signed) * m->cie->data_alignment;
}

static unspool_word read_block(cfi_machine *m)
{
    unspool_word block = m->code.at;

    unspool_skip(&m->code, read_operand(m));
    return block;
}

static bool may_write(const cfi_machine *m, unsigned reg)
{
    return reg != UNSPOOL_NO_REGISTER && unspool_has(m->writable, reg);
}

static void set_rule(cfi_machine *m, unsigned reg, unspool_rule rule, unspool_word operand)
{
    if (may_write(m, reg))
        unspool_row_set(m->row, reg, rule, operand);
}

static void restore_rule(cfi_machine *m, unsigned reg)
{
    if (may_write(m, reg))
        m->row->ruled &= ~UNSPOOL_BIT(reg);
}

/* As in libgcc, a new register ends an expression and resumes with the old offset, while a new
 * offset leaves an expression in force. Hand-written CFI relies on both. */
static void set_cfa_register(cfi_machine *m, unspool_word column)
{
    if (m->writable & CFA_BIT) {
        m->row->cfa_register = (uint8_t)unspool_arch_register(column);
        m->row->cfa_expression = 0;
    }
}

static void set_cfa_offset(cfi_machine *m, unspool_word offset)
{
    if (m->writable & CFA_BIT)
        m->row->cfa_offset = offset;
}

static void set_cfa_expression(cfi_machine *m, unspool_word expression)
{
    if (m->writable & CFA_BIT)
        m->row->cfa_expression = expression;
}

/* The target's row is complete as soon as the next one would start beyond it. */
static void set_location(cfi_machine *m, unspool_word location)
{
    if (location < m->location)
        unspool_reader_fail(&m->code);
    if (location > m->target)
        m->code.at = m->code.end;
    m->location = location;
}

static void advance(cfi_machine *m, unspool_word delta)
{
    set_location(m, m->location + delta * m->cie->code_alignment);
}

static void remember_state(cfi_machine *m)
{
    if (m->depth++ > 0)
        return;
    m->outermost_pair.at = m->code.at;
    m->outermost_pair.location = m->location;
    m->outermost_pair.writable = m->writable;
    m->writable = 0;
}

static void restore_state(cfi_machine *m)
{
    if (m->depth == 0)
        unspool_reader_fail(&m->code);
    else if (--m->depth == 0)
        m->writable = m->outermost_pair.writable;
}

static void reenter_open_pair(cfi_machine *m)
{
    m->code.at = m->outermost_pair.at;
    m->location = m->outermost_pair.location;
    m->writable = m->outermost_pair.writable;
    m->depth = 0;
}

static bool execute_vendor(cfi_machine *m, uint8_t opcode)
{
    uint8_t state = m->row->vendor_state;
    bool known = unspool_arch_vendor_instruction(opcode, &m->code, &state);

    if (m->writable & CFA_BIT)
        m->row->vendor_state = state;
    return known;
}

/* The instructions whose first operand is the column that they give a rule. */
static void execute_register_rule(cfi_machine *m, uint8_t opcode)
{
    unsigned reg = unspool_arch_register(read_operand(m));

    switch (opcode) {
    case DW_CFA_undefined:
        set_rule(m, reg, UNSPOOL_RULE_UNDEFINED, 0);
        break;
    case DW_CFA_same_value:
        set_rule(m, reg, UNSPOOL_RULE_REGISTER, reg);
        break;
    case DW_CFA_register:
        set_rule(m, reg, UNSPOOL_RULE_REGISTER, unspool_arch_register(read_operand(m)));
        break;
    case DW_CFA_offset_extended:
    case DW_CFA_offset_extended_sf:
        set_rule(m, reg, UNSPOOL_RULE_OFFSET,
                 read_factored(m, opcode == DW_CFA_offset_extended_sf));
        break;
    case DW_CFA_GNU_negative_offset_extended:
        set_rule(m, reg, UNSPOOL_RULE_OFFSET, -read_factored(m, false));
        break;
    case DW_CFA_val_offset:
    case DW_CFA_val_offset_sf:
        set_rule(m, reg, UNSPOOL_RULE_VAL_OFFSET, read_factored(m, opcode == DW_CFA_val_offset_sf));
        break;
    case DW_CFA_expression:
        set_rule(m, reg, UNSPOOL_RULE_EXPRESSION, read_block(m));
        break;
    case DW_CFA_val_expression:
        set_rule(m, reg, UNSPOOL_RULE_VAL_EXPRESSION, read_block(m));
        break;
    default: /* DW_CFA_restore_extended */
        restore_rule(m, reg);
        break;
    }
}

static bool execute_extended(cfi_machine *m, uint8_t opcode)
{
    switch (opcode) {
    case DW_CFA_nop:
        break;
    case DW_CFA_set_loc:
        set_location(m, unspool_read_pointer(&m->code, m->cie->pointer_encoding, m->bases));
        break;
    case DW_CFA_advance_loc1:
    case DW_CFA_advance_loc2:
    case DW_CFA_advance_loc4:
        advance(m, unspool_read_unsigned(&m->code, 1u << (opcode - DW_CFA_advance_loc1)));
        break;
    case DW_CFA_MIPS_advance_loc8:
        advance(m, unspool_read_unsigned(&m->code, 8));
        break;

    case DW_CFA_def_cfa:
    case DW_CFA_def_cfa_sf:
        set_cfa_register(m, read_operand(m));
        set_cfa_offset(m, opcode == DW_CFA_def_cfa ? read_operand(m) : read_factored(m, true));
        break;
    case DW_CFA_def_cfa_register:
        set_cfa_register(m, read_operand(m));
        break;
    case DW_CFA_def_cfa_offset:
        set_cfa_offset(m, read_operand(m));
        break;
    case DW_CFA_def_cfa_offset_sf:
        set_cfa_offset(m, read_factored(m, true));
        break;
    case DW_CFA_def_cfa_expression:
        set_cfa_expression(m, read_block(m));
        break;

    case DW_CFA_undefined:
    case DW_CFA_same_value:
    case DW_CFA_register:
    case DW_CFA_offset_extended:
    case DW_CFA_offset_extended_sf:
    case DW_CFA_GNU_negative_offset_extended:
    case DW_CFA_val_offset:
    case DW_CFA_val_offset_sf:
    case DW_CFA_expression:
    case DW_CFA_val_expression:
    case DW_CFA_restore_extended:
        execute_register_rule(m, opcode);
        break;

    case DW_CFA_remember_state:
        remember_state(m);
        break;
    case DW_CFA_restore_state:
        restore_state(m);
        break;
    case DW_CFA_GNU_args_size: /* matters only when execution resumes at a landing pad */
        read_operand(m);
        break;
    default:
        return execute_vendor(m, opcode);
    }
    return true;
}

/* False for an unknown opcode, whose length is unknown too. */
static bool execute_instruction(cfi_machine *m)
{
    uint8_t opcode = unspool_read_u8(&m->code);
    uint8_t operand = opcode & DW_CFA_operand_mask;

    switch (opcode - operand) {
    case DW_CFA_advance_loc:
        advance(m, operand);
        return true;
    case DW_CFA_offset:
        set_rule(m, unspool_arch_register(operand), UNSPOOL_RULE_OFFSET, read_factored(m, false));
        return true;
    case DW_CFA_restore:
        restore_rule(m, unspool_arch_register(operand));
        return true;
    default:
        return execute_extended(m, opcode);
    }
}

static unspool_error_code run_program(cfi_machine *m, const unspool_range *instructions,
                                      unspool_regmask writable)
{
    unspool_reader_open(&m->code, instructions, instructions->start);
    m->location = m->row->function;
    m->writable = writable;
    m->depth = 0;
    for (;;) {
        while (unspool_reader_left(&m->code) > 0) {
            if (m->budget-- == 0)
                return UNSPOOL_ERR_CFI_TOO_LONG;
            if (!execute_instruction(m))
                return UNSPOOL_ERR_CFI_UNSUPPORTED;
        }
        if (m->code.failed)
            return UNSPOOL_ERR_NATIVE_STACK_DELTA_INVALID;
        if (m->depth == 0)
            return UNSPOOL_ERR_OK;
        reenter_open_pair(m);
    }
}

static void begin_row(unspool_row *row, const unspool_fde *fde)
{
    row->function = fde->function.start;
    row->cfa_register = UNSPOOL_NO_REGISTER;
    row->cfa_offset = 0;
    row->cfa_expression = 0;
    row->return_register = fde->cie->return_register;
    row->vendor_state = 0;
    row->signal_frame = fde->cie->signal_frame;
    row->preserved = UNSPOOL_ARCH_PRESERVED;
    row->ruled = 0;
}

unspool_error_code unspool_run_cfi(const unspool_bases *bases, const unspool_fde *fde,
                                   unspool_word address, unspool_row *row)
{
    cfi_machine m;
    unspool_regmask initial;
    unspool_error_code code;

    m.cie = fde->cie;
    m.bases = bases;
    m.row = row;
    m.target = address;
    m.budget = CFI_MAX_INSTRUCTIONS;
    begin_row(row, fde);

    code = run_program(&m, &m.cie->instructions, EVERYTHING);
    initial = row->ruled;
    if (!code)
        code = run_program(&m, &fde->instructions, EVERYTHING);
    if (!code && (initial & ~row->ruled))
        code = run_program(&m, &m.cie->instructions, initial & ~row->ruled);
    return code;
}
