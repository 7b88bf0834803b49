#ifndef UNSPOOL_DUMP_FACTS_H
#define UNSPOOL_DUMP_FACTS_H

#include <unspool/facts.h>
#include <unspool/private_dump.h>

#include "dump/item.h"

typedef struct unspool_fact_cursor_ unspool_fact_cursor;

/* Sets `text` to the name and the value of the next fact that has one. Those with hooks come last,
 * since a hook that faults ends the list. */
UNSPOOL_INTERNAL bool unspool_next_fact(const unspool_facts *facts, bool with_hooks,
                                        unspool_fact_cursor *cursor, const char *text[2]);

#endif
