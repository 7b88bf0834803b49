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
static void find_declared_stack(const unspool_config *config, unspool_word sp,
                                unspool_stack *nearest)
{
    const unspool_stack *stack = config->stacks;

    unspool_clear(nearest, sizeof *nearest);
    for (size_t left = config->stack_count; left > 0; left--, stack++)
        if (is_on_or_just_below(stack, sp) &&
            (nearest->range.end == 0 || stack->range.end < nearest->range.end))
            unspool_copy(nearest, stack, sizeof *nearest);
}

static bool ask_for_stack(const unspool_port *port, unspool_word address, unspool_stack *stack)
{
    unspool_clear(stack, sizeof *stack);
    return port->find_stack && port->find_stack(port->context, address, stack);
}

/* The hook is asked unless SP is on a declared stack and above its start. The hook finds the stack
 * that holds a byte, and SP may be at either end of one, so it is asked about the byte below SP and
 * then the one at SP. A stack that SP is on is preferred to one that SP has overflowed. */
void unspool_find_stack(const unspool_config *config, unspool_word sp, unspool_stack *stack)
{
    unspool_stack answer;

    find_declared_stack(config, sp, stack);
    if (stack->range.end != 0 && sp > stack->range.start)
        return;
    for (unspool_word address = sp - 1; address != sp + 1; address++) {
        if (ask_for_stack(&config->port, address, &answer) && is_on_or_just_below(&answer, sp)) {
            if (sp >= answer.range.start || sp != stack->range.start)
                unspool_copy(stack, &answer, sizeof *stack);
            return;
        }
    }
}
