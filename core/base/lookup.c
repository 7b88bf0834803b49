#include "base/lookup.h"

#include "base/table_header.h"
#include "base/user.h"

/* A listed range that meets the declared one is cut to it, and so needs no seal. Only a sealed list
 * may add a range, or show that the declared one has a hole. */
bool unspool_find_code(const unspool_image *image, unspool_word address, unspool_range *code)
{
    const unspool_table_header *header = unspool_find_code_list(image);
    unspool_word start = image->code.start, end = image->code.end;
    unspool_code_span span;

    if (header && unspool_find_span(header, image, address, &span)) {
        unspool_word span_end = span.start + span.size;
        bool is_added = (span.start >= end || span_end <= start) && unspool_is_sealed(header);

        start = is_added || span.start > start ? span.start : start;
        end = is_added || span_end < end ? span_end : end;
    } else if (header && unspool_contains(&image->code, address) && unspool_is_sealed(header)) {
        return false;
    }
    code->start = start;
    code->end = end;
    return unspool_contains(code, address);
}

/* User memory may be unmapped, so without a guarded `read` there is no user image. */
static const unspool_image *ask_for_image(const unspool_config *config, unspool_word address)
{
#if UNSPOOL_FINDS_IMAGES_
    const unspool_image *image =
        config->find_image ? config->find_image(config->port.context, address) : NULL;
    unspool_range code;

    if (image && (config->port.read || !image->is_user_) &&
        unspool_find_code(image, address, &code))
        return image;
#endif
    (void)config, (void)address;
    return NULL;
}

static UNSPOOL_NOINLINE const unspool_image *find_other_image(const unspool_config *config,
                                                              unspool_word address)
{
    const unspool_image *image = config->images;
    unspool_range code;

    for (size_t left = config->image_count; left > 0; left--, image++)
        if (unspool_find_code(image, address, &code))
            return image;
    return ask_for_image(config, address);
}

const unspool_image *unspool_find_image(const unspool_config *config, unspool_word address)
{
    const unspool_image *image = config->images;

    for (size_t left = config->image_count; left > 0; left--, image++)
        if (unspool_contains(&image->code, address))
            return image;
    return find_other_image(config, address);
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
        !UNSPOOL_USER_FLAG(found->user && !port->read) &&
        (found->is_certain_ || unspool_is_in_reach(&found->range, address)))
        return true;
    unspool_clear(found, sizeof *found);
    return false;
}
