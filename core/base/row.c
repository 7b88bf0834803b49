#include "base/row.h"

unspool_error_code unspool_no_table(unspool_table *table, unspool_word address, unspool_row *row)
{
    (void)table, (void)address, (void)row;
    return UNSPOOL_ERR_NATIVE_LOOKUP_TEXT_SECTION;
}

void unspool_use_image(unspool_table *table, const unspool_config *config,
                       const unspool_image *image)
{
    if (table->image == image && table->format)
        return;
    unspool_clear(table, sizeof *table);
    table->config = config;
    table->image = image;
    table->format = image && image->format && !unspool_is_empty(&image->tables) ? image->format
                                                                                : unspool_no_table;
}

const unspool_rule *unspool_find_rule(const unspool_row *row, unsigned reg)
{
    const unspool_rule *rule = row->rules;

    while (unspool_register_of(*rule) != reg)
        if (*rule++ & UNSPOOL_RULE_IS_LAST)
            return NULL;
    return rule;
}
