#include "base/lookup.h"

const unspool_image *unspool_find_image(const unspool_config *config, unspool_word address)
{
    const unspool_image *image = config->images;

    for (size_t left = config->image_count; left > 0; left--, image++)
        if (unspool_contains(&image->code, address))
            return image;
    return NULL;
}

const unspool_region *unspool_find_region(const unspool_config *config, unspool_word address)
{
    const unspool_region *region = config->regions;

    for (size_t left = config->region_count; left > 0; left--, region++)
        if (unspool_contains_code(&region->code, address))
            return region;
    return NULL;
}

static bool is_on_or_just_below(const unspool_stack *stack, unspool_word sp)
{
    return !unspool_is_empty(&stack->range) && sp <= stack->range.end &&
           (sp >= stack->range.start || stack->range.start - sp <= UNSPOOL_OVERFLOW_REACH);
}

/* Where two stacks touch, an SP on the border belongs to the lower: empty is likelier than full. */
static const unspool_stack *nearest_declared_stack(const unspool_config *config, unspool_word sp)
{
    const unspool_stack *nearest = NULL;

    for (size_t i = 0; i < config->stack_count; i++) {
        const unspool_stack *stack = &config->stacks[i];

        if (is_on_or_just_below(stack, sp) && (!nearest || stack->range.end < nearest->range.end))
            nearest = stack;
    }
    return nearest;
}

/* The hook deals in bytes, and SP may be at either edge: try the byte below it, then above. */
static bool ask_for_stack(const unspool_port *port, unspool_word sp, unspool_stack *stack)
{
    for (unspool_word address = sp - 1; address != sp + 1; address++)
        if (unspool_ask_for_stack(port, address, stack) && is_on_or_just_below(stack, sp))
            return true;
    return false;
}

/* The hook has a say unless SP is well within a declared stack. A stack that SP is on comes before
 * one that it is only near. */
void unspool_find_stack(const unspool_config *config, unspool_word sp, unspool_stack *stack)
{
    const unspool_stack *declared = nearest_declared_stack(config, sp);
    bool is_on_declared = declared && sp >= declared->range.start;

    if (!(is_on_declared && sp > declared->range.start) &&
        ask_for_stack(&config->port, sp, stack) && (!is_on_declared || sp >= stack->range.start))
        return;
    if (declared)
        unspool_copy(stack, declared, sizeof *stack);
    else
        unspool_clear(stack, sizeof *stack);
}
