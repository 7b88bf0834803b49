#include "base/row.h"

void unspool_use_image(unspool_table *table, const unspool_config *config,
                       const unspool_image *image)
{
    if (table->image == image)
        return;
    unspool_clear(table, sizeof *table);
    table->config = config;
    table->image = image;
    if (image && !unspool_is_empty(&image->tables))
        table->format = image->format;
}

const unspool_rule *unspool_find_rule(const unspool_row *row, unsigned reg)
{
    const unspool_rule *rule = row->rules;

    while (unspool_register_of(*rule) != reg)
        if (*rule++ & UNSPOOL_RULE_IS_LAST)
            return NULL;
    return rule;
}
