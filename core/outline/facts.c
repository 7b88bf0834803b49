#include "dump/facts.h"
#include "outline/parts.h"

void unspool_outline_facts_(unspool_outline *outline, bool with_hooks)
{
    /* An outline's stack is small, and CPUs take turns. */
    static unspool_fact_cursor cursor;
    static unspool_item item;

    cursor.turn = 0;
    while (unspool_next_fact(outline->config.facts, with_hooks, &cursor, &item))
        unspool_put_part(outline, UNSPOOL_ITEM_FACT, &item, 0);
}
