#ifndef UNSPOOL_DUMP_FACTS_H
#define UNSPOOL_DUMP_FACTS_H

#include <unspool/facts.h>

#include "dump/item.h"

#define UNSPOOL_MAX_FACT_BYTES 32u

/* Where a list of facts has been read up to. Start it with `turn` at zero. */
typedef struct {
    size_t turn;
    char digits[2 * UNSPOOL_MAX_FACT_BYTES + 1];
} unspool_fact_cursor;

/* Sets the item's texts to the next fact that has a value. Those with hooks come last, since a hook
 * that faults ends the list. */
UNSPOOL_INTERNAL bool unspool_next_fact(const unspool_facts *facts, bool with_hooks,
                                        unspool_fact_cursor *cursor, unspool_item *item);

#endif
