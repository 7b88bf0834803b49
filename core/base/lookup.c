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

bool unspool_find_stack(const unspool_config *config, unspool_word address, unspool_stack *found)
{
    const unspool_stack *stack = config->stacks;
    const unspool_port *port = &config->port;

    for (size_t left = config->stack_count; left > 0; left--, stack++) {
        if (unspool_contains(&stack->range, address)) {
            unspool_copy(found, stack, sizeof *found);
            return true;
        }
    }
    unspool_clear(found, sizeof *found);
    if (port->find_stack && port->find_stack(port->context, address, found) &&
        address != found->range.end && unspool_is_in_reach(&found->range, address))
        return true;
    unspool_clear(found, sizeof *found);
    return false;
}
