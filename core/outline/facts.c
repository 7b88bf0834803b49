#include "dump/facts.h"

#include "outline/parts.h"

void unspool_outline_facts_(unspool_outline *outline, bool with_hooks)
{
    const char *text[2];

    outline->facts.turn = 0;
    while (unspool_next_fact(outline->config.facts, with_hooks, &outline->facts, text))
        unspool_put_fact(outline, text);
}
