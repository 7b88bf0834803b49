/* The readers of generated tables. The input is one table, of either kind. */
#include <string.h>

#include "base/row.h"
#include "machine.h"

#define FIRST_RANGE_OFFSET 12

static bool ends_within_the_table(const unspool_rule *rule)
{
    for (; unspool_contains_all(&image.tables, UNSPOOL_ADDRESS(rule), sizeof *rule); rule++)
        if (*rule & UNSPOOL_RULE_IS_LAST)
            return true;
    return false;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    unspool_table table = {0};
    word linked_at = 0;

    if (size > 0x10000)
        return -1;
    if (size >= FIRST_RANGE_OFFSET + sizeof linked_at)
        memcpy(&linked_at, data + FIRST_RANGE_OFFSET, sizeof linked_at);
    load_tables(data, size);
    image.format = unspool_compact_tables;
    image.names = image.tables;
    image.load_bias = image.code.start - linked_at;
    unspool_use_image(&table, &config, &image);

    for (word offset = 0; offset < 0x4000; offset += 1 + offset / 8) {
        word address = image.code.start + offset, start;
        char name[UNSPOOL_NAME_SIZE];
        unspool_row row;

        if (!unspool_find_row(&table, address, &row) && !ends_within_the_table(row.rules))
            abort();
        if (unspool_name_table(&image, address, name, &start) && !memchr(name, 0, sizeof name))
            abort();
    }
    if (size % 64 == 0) /* it reads all the code, which is slow */
        unspool_check_config(&config);
    return 0;
}
