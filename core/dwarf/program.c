/* Runs an FDE's instructions up to an address, which gives the row for it.
 *
 * Only one row is ever held, although DW_CFA_remember_state and DW_CFA_restore speak of others.
 *
 * A remember...restore pair that closes before the target has no effect on the rules, and one that
 * does not close needs no copy. So the inside of a pair is first run with the row frozen; if the
 * target turns out to be in there, it is run again for real.
 *
 * DW_CFA_restore just drops the rule. Afterwards, in the rare case that the CIE had one for that
 * register, the CIE is run again with everything else frozen. */
#include "dwarf/program.h"

#include "dwarf/constants.h"
#include "dwarf/instruction.h"

#define CFI_MAX_BYTES 0x40000u /* of one entry; also the most that are run again for a row */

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
            else if (opcode != DW_CFA_nop && (code = unspool_run_instruction(m, opcode)))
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
