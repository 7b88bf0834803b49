/* A row of the unwind table (DWARF 5, 6.4.1): the rules that give the caller's registers at one
 * instruction. Every table format yields this type. */
#ifndef UNSPOOL_BASE_ROW_H
#define UNSPOOL_BASE_ROW_H

#include "base/base.h"

typedef enum {
    UNSPOOL_RULE_UNDEFINED,
    UNSPOOL_RULE_REGISTER,       /* in register `operand`; "same value" names the register itself */
    UNSPOOL_RULE_OFFSET,         /* saved at CFA + operand */
    UNSPOOL_RULE_VAL_OFFSET,     /* is CFA + operand */
    UNSPOOL_RULE_EXPRESSION,     /* saved at the address that expression `operand` gives */
    UNSPOOL_RULE_VAL_EXPRESSION, /* is the value that expression `operand` gives */
} unspool_rule;

/* Evaluates an expression, which only the format that made the row can read. `cfa` is NULL for
 * the expression that gives the CFA. */
typedef unspool_error_code unspool_evaluator(unspool_scope *scope, unspool_word expression,
                                             const unspool_word *cfa, unspool_word *value);

typedef struct unspool_row {
    unspool_word function; /* where it starts */
    unspool_evaluator *evaluate;

    /* The CFA is `cfa_expression` if that is not zero, and otherwise register plus offset. */
    unspool_word cfa_expression, cfa_offset;
    uint8_t cfa_register;

    uint8_t return_register;
    uint8_t vendor_state; /* the architecture's, such as whether the return address is signed */
    bool signal_frame;    /* the caller was interrupted */

    unspool_regmask preserved; /* keep their value unless they have a rule */
    unspool_regmask ruled;     /* have a rule; only their entries below mean anything */
    uint8_t rule[UNSPOOL_REG_COUNT];
    unspool_word operand[UNSPOOL_REG_COUNT];
} unspool_row;

static inline void unspool_row_set(unspool_row *row, unsigned reg, unspool_rule rule,
                                   unspool_word operand)
{
    row->ruled |= UNSPOOL_BIT(reg);
    row->rule[reg] = (uint8_t)rule;
    row->operand[reg] = operand;
}

static inline bool unspool_row_has(const unspool_row *row, unsigned reg, unspool_rule rule)
{
    return unspool_has(row->ruled, reg) && row->rule[reg] == rule;
}

/* Reads a register for a rule. An unknown one is an error, never a zero. */
static inline unspool_error_code unspool_rule_register(const unspool_scope *scope, unsigned reg,
                                                       unspool_word *value)
{
    if (reg >= UNSPOOL_NO_REGISTER || !unspool_has(scope->regs.known, reg))
        return UNSPOOL_ERR_UNKNOWN_REGISTER;
    *value = scope->regs.value[reg];
    return UNSPOOL_ERR_OK;
}

static inline unspool_error_code unspool_find_row(unspool_scope *scope, const unspool_image *image,
                                                  unspool_word address, unspool_row *row)
{
    if (!image->format || unspool_is_empty(&image->tables))
        return UNSPOOL_ERR_NATIVE_LOOKUP_TEXT_SECTION;
    return image->format(scope, image, address, row);
}

#endif
