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
#include "dwarf/expression.h"

#define CFI_MAX_BYTES 0x40000u /* of one entry; also the most that are run again for a row */

/* In a set of writable registers, this stands for the CFA and the vendor state. */
#define CFA_BIT UNSPOOL_BIT(UNSPOOL_CFA_BY_EXPRESSION)
#define EVERYTHING (UNSPOOL_BITS(0, UNSPOOL_REG_TRACKED_ - 1) | CFA_BIT)

/* The programs that make a row. */
typedef enum {
    FUNCTION_INSTRUCTIONS, /* the FDE's */
    INITIAL_INSTRUCTIONS, /* before those, the CIE's, unless their row is remembered */
    RESTORED_RULES, /* after them, the CIE's again, if one of its rules was restored */
} cfi_stage;

typedef struct {
    unspool_reader code;
    cfi_stage stage;
    unspool_table *table;
    unspool_row *row;
    unspool_rule *last; /* of the row's rules so far. The first is always the return column's */
    unspool_regmask ruled;
    unspool_regmask writable; /* nothing, inside a pair */
    unspool_word target;
    unspool_word distance; /* from the location to the target */
    uint32_t depth;        /* of the pairs */
    uint32_t bytes_run_again;
    struct {
        const uint8_t *at;
        unspool_word distance;
        unspool_regmask writable;
    } outermost_pair;
} cfi_machine;

static UNSPOOL_ALWAYS_INLINE const unspool_cie *cie_of(const cfi_machine *m)
{
    return &m->table->open.eh_frame.cie;
}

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
static unspool_rule *place_of(const cfi_machine *m, unsigned reg)
{
    unspool_rule *rule = m->row->own_rules;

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

/* With no rule, the return address is still in its register. */
static unspool_rule same_value(unsigned reg)
{
    return unspool_make_rule(reg, UNSPOOL_RULE_REGISTER, reg);
}

static UNSPOOL_NOINLINE void restore_rule(cfi_machine *m, unsigned reg)
{
    unspool_rule *rule = place_of(m, reg);

    if (!unspool_has(m->writable & m->ruled, reg))
        return;
    m->ruled &= ~UNSPOOL_BIT(reg);
    *rule = rule == m->row->own_rules ? same_value(reg) : *m->last--;
}

/* As in libgcc, a new register ends an expression and resumes with the old offset, while a new
 * offset leaves an expression in force. Hand-written CFI relies on both. */
static UNSPOOL_ALWAYS_INLINE void set_cfa_register(cfi_machine *m, unsigned reg)
{
    if (m->writable & CFA_BIT)
        m->row->cfa_register = (uint8_t)reg;
}

static void set_cfa_offset(cfi_machine *m, unspool_word offset)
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

static void remember_state(cfi_machine *m)
{
    if (m->depth++ == 0) {
        m->outermost_pair.at = m->code.at;
        m->outermost_pair.distance = m->distance;
        m->outermost_pair.writable = m->writable;
        m->writable = 0;
    }
}

static void restore_state(cfi_machine *m)
{
    if (m->depth == 0)
        unspool_reader_fail(&m->code);
    else if (--m->depth == 0)
        m->writable = m->outermost_pair.writable;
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

static UNSPOOL_NOINLINE unspool_error_code run_instruction(cfi_machine *m, unsigned opcode)
{
    unsigned operand = opcode & DW_CFA_operand_mask;

    switch (opcode == operand ? opcode : opcode - operand) {
    case DW_CFA_offset:
        set_rule(m, unspool_arch_register(operand), UNSPOOL_RULE_OFFSET, read_factored(m, UNSPOOL_LEB128));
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

/* The common instructions with an operand, if that is one byte. False for any other. */
static UNSPOOL_ALWAYS_INLINE bool run_short_form(cfi_machine *m, unspool_row *row,
                                                 const unspool_cie *cie, unsigned opcode,
                                                 unsigned operand)
{
    unsigned reg = opcode - DW_CFA_offset;

    if (opcode == DW_CFA_def_cfa_offset) {
        if (m->writable & CFA_BIT)
            row->cfa_offset = operand;
    } else if (reg < UNSPOOL_ARCH_DIRECT_COLUMNS && unspool_has(m->writable & ~m->ruled, reg)) {
        /* It is the register's first rule, so there is none to look for. */
        *(reg == cie->return_register ? row->own_rules : ++m->last) = unspool_make_rule(
            reg, UNSPOOL_RULE_OFFSET, operand * (unspool_word)cie->data_alignment);
        m->ruled |= UNSPOOL_BIT(reg);
    } else if (opcode == DW_CFA_def_cfa_register && operand < UNSPOOL_ARCH_DIRECT_COLUMNS) {
        set_cfa_register(m, operand);
    } else {
        return false;
    }
    return true;
}

/* What compilers put in nearly every function runs here, with the place kept in a local. */
static UNSPOOL_ALWAYS_INLINE unspool_error_code run_to_target(cfi_machine *m, unspool_row *row,
                                                              const unspool_cie *cie)
{
    const uint8_t *at = m->code.at, *last_byte = m->code.end - 1;

    if (UNSPOOL_RARELY(unspool_reader_left(&m->code) > CFI_MAX_BYTES))
        return UNSPOOL_ERR_CFI_TOO_LONG;
    while (at <= last_byte) {
        unsigned opcode = *at;

        if (opcode - DW_CFA_advance_loc <= DW_CFA_operand_mask) {
            unspool_word bytes = (opcode - DW_CFA_advance_loc) * cie->code_alignment;

            if (bytes > m->distance)
                break;
            m->distance -= bytes;
            at++;
        } else if (at != last_byte && at[1] < 0x80 && run_short_form(m, row, cie, opcode, at[1])) {
            at += 2;
        } else {
            unspool_error_code code;

            m->code.at = at + 1;
            if (opcode == DW_CFA_remember_state)
                remember_state(m);
            else if (opcode == DW_CFA_restore_state)
                restore_state(m);
            else if (opcode != DW_CFA_nop && (code = run_instruction(m, opcode)))
                return code;
            at = m->code.at;
        }
    }
    return m->code.failed ? UNSPOOL_ERR_NATIVE_STACK_DELTA_INVALID : UNSPOOL_ERR_OK;
}

/* A CIE's instructions hold for the whole function, wherever the target is. */
static void begin_cie(cfi_machine *m, cfi_stage stage, unspool_regmask writable)
{
    unspool_reader_begin(&m->code, cie_of(m)->instructions, cie_of(m)->end);
    m->stage = stage;
    m->distance = ~(unspool_word)0;
    m->writable = writable;
}

static UNSPOOL_ALWAYS_INLINE void begin_fde(cfi_machine *m, const unspool_fde *fde)
{
    unspool_reader_begin(&m->code, fde->instructions, fde->end);
    m->stage = FUNCTION_INSTRUCTIONS;
    m->distance = m->target - fde->start;
    m->writable = EVERYTHING;
}

static bool reenter_pair(cfi_machine *m)
{
    m->code.at = m->outermost_pair.at;
    m->distance = m->outermost_pair.distance;
    m->writable = m->outermost_pair.writable;
    m->depth = 0;
    m->bytes_run_again += (uint32_t)unspool_reader_left(&m->code);
    return m->bytes_run_again <= CFI_MAX_BYTES;
}

/* The next FDE starts from the same row, if that is as small as a compiler makes it. */
static void remember_initial_row(const cfi_machine *m, unspool_cie *cie)
{
    const unspool_row *row = m->row;

    cie->cfa_register = row->cfa_register;
    cie->cfa_offset = row->cfa_offset;
    cie->ruled = m->ruled;
    cie->return_rule = row->own_rules[0];
    cie->has_initial_row = m->last == row->own_rules &&
                           row->cfa_register != UNSPOOL_CFA_BY_EXPRESSION &&
                           row->vendor_state == 0 && m->table->open.eh_frame.far_offset == 0;
}

unspool_error_code unspool_run_cfi(unspool_table *table, const unspool_fde *fde,
                                   unspool_word address, unspool_row *row)
{
    unspool_cie *cie = &table->open.eh_frame.cie;
    cfi_machine m;
    unspool_error_code code;

    m.table = table;
    m.row = row;
    m.target = address;
    m.depth = m.bytes_run_again = 0;
    table->open.eh_frame.instructions = fde->instructions;
    table->open.eh_frame.far_offset = 0;
    row->rules = m.last = row->own_rules;
    row->function = fde->start;
    row->vendor_state = 0;
    row->signal_frame = cie->signal_frame;
    if (cie->has_initial_row) {
        row->cfa_register = cie->cfa_register;
        row->cfa_offset = cie->cfa_offset;
        row->own_rules[0] = cie->return_rule;
        m.ruled = cie->ruled;
        begin_fde(&m, fde);
    } else {
        row->cfa_register = UNSPOOL_NO_REGISTER;
        row->cfa_offset = 0;
        row->own_rules[0] = same_value(cie->return_register);
        m.ruled = 0;
        begin_cie(&m, INITIAL_INSTRUCTIONS, EVERYTHING);
    }

    while (!(code = run_to_target(&m, row, cie)) &&
           UNSPOOL_RARELY(m.depth | m.stage | (cie->ruled & ~m.ruled))) {
        if (m.depth > 0) { /* the target is within that pair */
            if (!reenter_pair(&m))
                return UNSPOOL_ERR_CFI_TOO_LONG;
        } else if (m.stage == INITIAL_INSTRUCTIONS) {
            remember_initial_row(&m, cie);
            begin_fde(&m, fde);
        } else if (m.stage == FUNCTION_INSTRUCTIONS) {
            begin_cie(&m, RESTORED_RULES, cie->ruled & ~m.ruled);
        } else {
            break;
        }
    }
    *m.last |= UNSPOOL_RULE_IS_LAST;
    return code;
}
