/* What each call frame instruction does to the row. */
#include "dwarf/instruction.h"

#include "dwarf/constants.h"
#include "dwarf/expression.h"

static unsigned read_column(cfi_machine *m)
{
    return unspool_arch_register(unspool_read_uleb128(&m->code));
}

static unspool_word read_factored(cfi_machine *m, unsigned form)
{
    return unspool_read_number(&m->code, form) * (unspool_word)cie_of(m)->data_alignment;
}

/* Skips an expression, and gives it as an operand. */
static unspool_word read_block(cfi_machine *m)
{
    bool is_in_cie = m->stage != FUNCTION_INSTRUCTIONS;
    const uint8_t *start =
        is_in_cie ? cie_of(m)->instructions : m->table->open.eh_frame.instructions;
    unspool_word offset = (unspool_word)(m->code.at - start);

    unspool_skip(&m->code, unspool_read_uleb128(&m->code));
    return offset * UNSPOOL_EXPRESSION_TAGS +
           (is_in_cie ? UNSPOOL_EXPRESSION_IN_CIE : UNSPOOL_EXPRESSION_IN_FDE);
}

static UNSPOOL_ALWAYS_INLINE bool fits_rule(unspool_word operand)
{
    return operand + UNSPOOL_RULE_OPERAND_LIMIT < 2 * UNSPOOL_RULE_OPERAND_LIMIT;
}

/* For an operand that does not fit. A frame's saved registers lie together, so the first that is
 * far from the CFA gives a base for the rest. */
static unspool_rule make_far_rule(cfi_machine *m, unsigned reg, unspool_rule_kind kind,
                                  unspool_word offset)
{
    unspool_word *base = &m->table->open.eh_frame.far_offset;

    *base = *base ? *base : offset;
    offset -= *base;
    if (!fits_rule(offset) || !fits_rule(offset * UNSPOOL_EXPRESSION_TAGS))
        unspool_reader_fail(&m->code);
    return unspool_make_rule(
        reg, kind == UNSPOOL_RULE_OFFSET ? UNSPOOL_RULE_EXPRESSION : UNSPOOL_RULE_VAL_EXPRESSION,
        offset * UNSPOOL_EXPRESSION_TAGS + UNSPOOL_EXPRESSION_FAR_SLOT);
}

/* The register's place in the list, or else the end of the list. */
static UNSPOOL_NOINLINE unspool_rule *place_of(const cfi_machine *m, unsigned reg)
{
    unspool_rule *rule = m->row->own_rules;

    if (!unspool_has(m->ruled, reg) && reg != unspool_register_of(*rule))
        return m->last + 1;
    while (rule <= m->last && unspool_register_of(*rule) != reg)
        rule++;
    return rule;
}

static UNSPOOL_NOINLINE void set_rule(cfi_machine *m, unsigned reg, unspool_rule_kind kind,
                                      unspool_word operand)
{
    unspool_rule *rule = place_of(m, reg);

    if (!unspool_has(m->writable, reg))
        return;
    *rule = fits_rule(operand) ? unspool_make_rule(reg, kind, operand)
                               : make_far_rule(m, reg, kind, operand);
    m->last = rule > m->last ? rule : m->last;
    m->ruled |= UNSPOOL_BIT(reg);
}

static UNSPOOL_NOINLINE void restore_rule(cfi_machine *m, unsigned reg)
{
    unspool_rule *rule;

    if (!unspool_has(m->writable & m->ruled, reg))
        return;
    rule = place_of(m, reg);
    m->ruled &= ~UNSPOOL_BIT(reg);
    *rule = rule == m->row->own_rules ? same_value(reg) : *m->last--;
}

static UNSPOOL_NOINLINE void set_cfa_offset(cfi_machine *m, unspool_word offset)
{
    if (m->writable & CFA_BIT)
        m->row->cfa_offset = offset;
}

static void set_cfa_expression(cfi_machine *m, unspool_word expression)
{
    set_cfa_register(m, UNSPOOL_CFA_BY_EXPRESSION);
    if (m->writable & CFA_BIT)
        m->row->cfa_expression = (int32_t)expression;
}

/* The target's row is complete as soon as the next one would start beyond it. */
static void advance(cfi_machine *m, unspool_word bytes)
{
    if (bytes > m->distance)
        m->code.at = m->code.end;
    m->distance -= bytes;
}

static void advance_by_operand(cfi_machine *m, unsigned size)
{
    advance(m, unspool_read_number(&m->code, size) * cie_of(m)->code_alignment);
}

static void set_location(cfi_machine *m, unspool_word location)
{
    unspool_word target = m->stage == FUNCTION_INSTRUCTIONS ? m->target : ~(unspool_word)0;
    unspool_word last = target - m->distance;

    if (location < last)
        unspool_reader_fail(&m->code);
    advance(m, location - last);
}

static unspool_error_code run_vendor_instruction(cfi_machine *m, unsigned opcode)
{
    uint8_t state = m->row->vendor_state;

    /* An unknown instruction has an unknown length too, so nothing after it can be read. */
    if (!unspool_arch_vendor_instruction(opcode, &m->code, &state))
        return UNSPOOL_ERR_CFI_UNSUPPORTED;
    if (m->writable & CFA_BIT)
        m->row->vendor_state = state;
    return UNSPOOL_ERR_OK;
}

/* A trap frame is one rule for the CFA and then DW_CFA_offset for every register. This runs those
 * that follow, while each has an operand of one byte and gives its register's first rule. */
static void run_saves(cfi_machine *m)
{
    unspool_regmask open = m->writable & ~m->ruled & ~UNSPOOL_BIT(cie_of(m)->return_register);
    unspool_regmask was_open = open;
    unspool_word factor = (unspool_word)cie_of(m)->data_alignment;
    const uint8_t *at = m->code.at;
    unspool_rule *last = m->last;

    for (size_t left = unspool_reader_left(&m->code) / 2; left > 0; left--, at += 2) {
        unsigned reg = at[0] - (unsigned)DW_CFA_offset, operand = at[1];

        if (reg >= UNSPOOL_ARCH_DIRECT_COLUMNS || operand >= 0x80 || !unspool_has(open, reg))
            break;
        *++last = unspool_make_rule(reg, UNSPOOL_RULE_OFFSET, operand * factor);
        open ^= UNSPOOL_BIT(reg);
    }
    m->ruled |= was_open ^ open;
    m->code.at = at;
    m->last = last;
}

/* The instructions that start with a column, and give that register a rule (6.4.2.3). */
static void run_rule_instruction(cfi_machine *m, unsigned opcode)
{
    unsigned reg = read_column(m);

    switch (opcode) {
    case DW_CFA_undefined:
        set_rule(m, reg, UNSPOOL_RULE_UNDEFINED, 0);
        break;
    case DW_CFA_same_value:
        set_rule(m, reg, UNSPOOL_RULE_REGISTER, reg);
        break;
    case DW_CFA_offset_extended:
        set_rule(m, reg, UNSPOOL_RULE_OFFSET, read_factored(m, UNSPOOL_LEB128));
        break;
    case DW_CFA_offset_extended_sf:
        set_rule(m, reg, UNSPOOL_RULE_OFFSET, read_factored(m, UNSPOOL_SIGNED));
        break;
    case DW_CFA_GNU_negative_offset_extended:
        set_rule(m, reg, UNSPOOL_RULE_OFFSET, -read_factored(m, UNSPOOL_LEB128));
        break;
    case DW_CFA_val_offset:
        set_rule(m, reg, UNSPOOL_RULE_VAL_OFFSET, read_factored(m, UNSPOOL_LEB128));
        break;
    case DW_CFA_val_offset_sf:
        set_rule(m, reg, UNSPOOL_RULE_VAL_OFFSET, read_factored(m, UNSPOOL_SIGNED));
        break;
    case DW_CFA_register:
        set_rule(m, reg, UNSPOOL_RULE_REGISTER, read_column(m));
        break;
    case DW_CFA_expression:
        set_rule(m, reg, UNSPOOL_RULE_EXPRESSION, read_block(m));
        break;
    case DW_CFA_val_expression:
        set_rule(m, reg, UNSPOOL_RULE_VAL_EXPRESSION, read_block(m));
        break;
    case DW_CFA_restore_extended:
        restore_rule(m, reg);
        break;
    }
}

UNSPOOL_NOINLINE unspool_error_code unspool_run_instruction(cfi_machine *m, unsigned opcode)
{
    unsigned operand = opcode & DW_CFA_operand_mask;

    switch (opcode == operand ? opcode : opcode - operand) {
    case DW_CFA_offset:
        set_rule(m, unspool_arch_register(operand), UNSPOOL_RULE_OFFSET,
                 read_factored(m, UNSPOOL_LEB128));
        break;
    case DW_CFA_restore:
        restore_rule(m, unspool_arch_register(operand));
        break;

    case DW_CFA_GNU_args_size: /* it matters only at a landing pad */
        unspool_read_uleb128(&m->code);
        break;

    case DW_CFA_set_loc:
        set_location(m, unspool_read_pointer(&m->code, cie_of(m)->pointer_encoding, m->table,
                                             m->row->function));
        break;
    case DW_CFA_advance_loc1:
        advance_by_operand(m, 1);
        break;
    case DW_CFA_advance_loc2:
        advance_by_operand(m, 2);
        break;
    case DW_CFA_advance_loc4:
        advance_by_operand(m, 4);
        break;
    case DW_CFA_MIPS_advance_loc8:
        advance_by_operand(m, 8);
        break;

    case DW_CFA_def_cfa:
        set_cfa_register(m, read_column(m));
        set_cfa_offset(m, unspool_read_uleb128(&m->code));
        if (UNSPOOL_HAS_WIDE_FRAMES && cie_of(m)->signal_frame)
            run_saves(m);
        break;
    case DW_CFA_def_cfa_sf:
        set_cfa_register(m, read_column(m));
        set_cfa_offset(m, read_factored(m, UNSPOOL_SIGNED));
        break;
    case DW_CFA_def_cfa_register:
        set_cfa_register(m, read_column(m));
        break;
    case DW_CFA_def_cfa_offset:
        set_cfa_offset(m, unspool_read_uleb128(&m->code));
        break;
    case DW_CFA_def_cfa_offset_sf:
        set_cfa_offset(m, read_factored(m, UNSPOOL_SIGNED));
        break;
    case DW_CFA_def_cfa_expression:
        set_cfa_expression(m, read_block(m));
        break;

    case DW_CFA_undefined:
    case DW_CFA_same_value:
    case DW_CFA_offset_extended:
    case DW_CFA_offset_extended_sf:
    case DW_CFA_GNU_negative_offset_extended:
    case DW_CFA_val_offset:
    case DW_CFA_val_offset_sf:
    case DW_CFA_register:
    case DW_CFA_expression:
    case DW_CFA_val_expression:
    case DW_CFA_restore_extended:
        run_rule_instruction(m, opcode);
        break;

    default:
        return run_vendor_instruction(m, opcode);
    }
    return UNSPOOL_ERR_OK;
}
