#include "dump/secrets.h"

_Static_assert(offsetof(unspool_image, code) == 0, "an image is taken for its range");

/* Whether `value` is near one of `count` ranges, which lie `stride` bytes apart. */
static UNSPOOL_NOINLINE bool is_near_any(unspool_word value, uintptr_t ranges, size_t count,
                                         size_t stride)
{
    for (; count > 0; count--, ranges += stride)
        if (unspool_is_near((const unspool_range *)ranges, value, UNSPOOL_NEAR))
            return true;
    return false;
}

bool unspool_is_near_declared(const unspool_config *config, const unspool_range *stack,
                              unspool_word value)
{
    return is_near_any(value, (uintptr_t)stack, 1, 0) ||
           is_near_any(value, (uintptr_t)config->images, config->image_count,
                       sizeof(unspool_image)) ||
           is_near_any(value, (uintptr_t)config->stacks + offsetof(unspool_stack, range),
                       config->stack_count, sizeof(unspool_stack)) ||
           is_near_any(value, (uintptr_t)config->readable, config->readable_count,
                       sizeof(unspool_range));
}
