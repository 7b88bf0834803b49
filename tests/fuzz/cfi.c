/* The parser and the instructions: from a snapshot's tables to the row at its PC. */
#include "base/row.h"
#include "machine.h"

/* The list ends within the row, and has each register at most once. */
static bool is_well_formed(const unspool_row *row)
{
    unspool_regmask seen = 0;

    for (size_t i = 0; i < UNSPOOL_COUNT(row->own_rules); i++) {
        unsigned reg = unspool_register_of(row->rules[i]);

        if (reg >= UNSPOOL_REG_COUNT || unspool_has(seen, reg) ||
            unspool_kind_of(row->rules[i]) > UNSPOOL_RULE_VAL_EXPRESSION)
            return false;
        if (row->rules[i] & UNSPOOL_RULE_IS_LAST)
            return true;
        seen |= UNSPOOL_BIT(reg);
    }
    return false;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    unspool_table table = {0};
    unspool_row row;

    if (!load_snapshot(data, size))
        return -1;
    unspool_use_image(&table, &config, &image);
    if (!unspool_find_row(&table, regs.value[UNSPOOL_REG_PC], &row) &&
        image.format == unspool_eh_frame && !is_well_formed(&row))
        abort();
    return 0;
}
