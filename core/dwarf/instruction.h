/* The machine that call frame instructions run on (DWARF 5, 6.4.2). */
#ifndef UNSPOOL_DWARF_INSTRUCTION_H
#define UNSPOOL_DWARF_INSTRUCTION_H

#include "base/arch.h"
#include "dwarf/entry.h"

/* In a set of writable registers, this stands for the CFA and the vendor state. */
#define CFA_BIT UNSPOOL_BIT(UNSPOOL_CFA_BY_EXPRESSION)
#define EVERYTHING (UNSPOOL_BITS(0, UNSPOOL_REG_TRACKED_ - 1) | CFA_BIT)

/* The programs that make a row. */
typedef enum {
    FUNCTION_INSTRUCTIONS, /* the FDE's */
    INITIAL_INSTRUCTIONS,  /* before those, the CIE's, unless their row is remembered */
    RESTORED_RULES,        /* after them, the CIE's again, if one of its rules was restored */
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

/* With no rule, the return address is still in its register. */
static inline unspool_rule same_value(unsigned reg)
{
    return unspool_make_rule(reg, UNSPOOL_RULE_REGISTER, reg);
}

/* As in libgcc, a new register ends an expression and resumes with the old offset, while a new
 * offset leaves an expression in force. Hand-written CFI relies on both. */
static UNSPOOL_ALWAYS_INLINE void set_cfa_register(cfi_machine *m, unsigned reg)
{
    if (m->writable & CFA_BIT)
        m->row->cfa_register = (uint8_t)reg;
}

/* Runs any instruction but the four that program.c keeps to itself: DW_CFA_advance_loc, DW_CFA_nop,
 * and those that remember and restore the state. The reader is past the opcode. */
UNSPOOL_INTERNAL unspool_error_code unspool_run_instruction(cfi_machine *m, unsigned opcode);

#endif
