/* A row of the unwind table (DWARF 5, 6.4.1): the rules that give the caller's registers at one
 * instruction. A table format answers one question: the row for an address. */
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
} unspool_rule_kind;

/* One register's rule. Compact tables store these very words, so their rows need no decoding.
 *
 *      31                      10    9     8      6   5        0
 *     | operand, signed          | last | kind      | register  |
 *
 * A damaged table may have any register or kind in one. */
typedef unspool_s32 unspool_rule;

#define UNSPOOL_RULE_KIND_SHIFT 6
#define UNSPOOL_RULE_IS_LAST (1 << 9)
#define UNSPOOL_RULE_OPERAND_SHIFT 10
#define UNSPOOL_RULE_OPERAND_LIMIT ((unspool_word)1 << 21) /* either side of zero */

static UNSPOOL_ALWAYS_INLINE unspool_rule unspool_make_rule(unsigned reg, unspool_rule_kind kind,
                                                            unspool_word operand)
{
    return (int32_t)((uint32_t)operand << UNSPOOL_RULE_OPERAND_SHIFT |
                     (uint32_t)kind << UNSPOOL_RULE_KIND_SHIFT | reg);
}

static UNSPOOL_ALWAYS_INLINE unsigned unspool_register_of(unspool_rule rule)
{
    return (uint32_t)rule % (1u << UNSPOOL_RULE_KIND_SHIFT);
}

static UNSPOOL_ALWAYS_INLINE unsigned unspool_kind_of(unspool_rule rule)
{
    return (uint32_t)rule % UNSPOOL_RULE_IS_LAST >> UNSPOOL_RULE_KIND_SHIFT;
}

static UNSPOOL_ALWAYS_INLINE unspool_word unspool_operand_of(unspool_rule rule)
{
    return (unspool_word)(unspool_sword)(rule >> UNSPOOL_RULE_OPERAND_SHIFT);
}

/* The register that the rule says is saved at CFA + operand. For any other kind of rule, it is a
 * number of 64 or more. */
static UNSPOOL_ALWAYS_INLINE unsigned unspool_saved_register(unspool_rule rule)
{
    return (uint32_t)(rule ^ UNSPOOL_RULE_OFFSET << UNSPOOL_RULE_KIND_SHIFT) % UNSPOOL_RULE_IS_LAST;
}

/* Whether the rule's slot is aligned, and within an aligned frame that is `size` bytes long. */
static UNSPOOL_ALWAYS_INLINE bool unspool_is_in_frame(unspool_rule rule, unspool_word size)
{
    return size + unspool_operand_of(rule) < size &&
           ((uint32_t)rule & (UNSPOOL_WORD_SIZE - 1) << UNSPOOL_RULE_OPERAND_SHIFT) == 0;
}

/* As a row's `cfa_register`. No set of registers has it, or UNSPOOL_NO_REGISTER. */
#define UNSPOOL_CFA_BY_EXPRESSION (UNSPOOL_NO_REGISTER + 1)

typedef struct unspool_row {
    /* CFA = cfa_register + cfa_offset, or what cfa_expression gives. */
    uint8_t cfa_register;
    uint8_t vendor_state;   /* the architecture's, such as whether the return address is signed */
    bool signal_frame;      /* the caller was interrupted */
    int32_t cfa_expression; /* only the table's `evaluate` can read an expression */
    unspool_word cfa_offset;
    unspool_word function; /* where it starts */
    /* The return column's rule, then those of the other registers that have one. */
    const unspool_rule *rules;
    unspool_rule own_rules[UNSPOOL_REG_TRACKED_]; /* for a format that has to make them */
} unspool_row;

/* NULL if the row has none for `reg`. */
UNSPOOL_INTERNAL const unspool_rule *unspool_find_rule(const unspool_row *row, unsigned reg);

typedef struct unspool_table unspool_table;

/* The format of an image that has no table. */
UNSPOOL_INTERNAL unspool_table_format unspool_no_table;

/* Makes `table` the one of `image`, which may be NULL. If it is already, it keeps what it knows. */
UNSPOOL_INTERNAL void unspool_use_image(unspool_table *table, const unspool_config *config,
                                        const unspool_image *image);

/* The row's expressions can be evaluated until the table's next lookup. */
static UNSPOOL_ALWAYS_INLINE unspool_error_code unspool_find_row(unspool_table *table,
                                                                 unspool_word address,
                                                                 unspool_row *row)
{
    return table->format(table, address, row);
}

#endif
