/* What keeps user space apart from the kernel. A user program chooses its own tables and its own
 * SP, so neither may lead the walk to the kernel's memory or back into its code. On a 32-bit
 * target there is no such program, and all this is constant. */
#ifndef UNSPOOL_BASE_USER_H
#define UNSPOOL_BASE_USER_H

#include "base/base.h"

#if UNSPOOL_FINDS_IMAGES_
#define UNSPOOL_USER_FLAG(flag) (flag)
#define UNSPOOL_SET_USER_FLAG(flag, value) ((flag) = (value))
#else
#define UNSPOOL_USER_FLAG(flag) false
#define UNSPOOL_SET_USER_FLAG(flag, value) ((void)0)
#endif

static UNSPOOL_ALWAYS_INLINE bool unspool_is_user_image(const unspool_image *image)
{
    return image && UNSPOOL_USER_FLAG(image->is_user_);
}

static UNSPOOL_ALWAYS_INLINE bool unspool_is_in_user_space(const unspool_walk *walk)
{
    (void)walk;
    return UNSPOOL_USER_FLAG(walk->memory.is_user);
}

static inline bool unspool_has_image_hook(const unspool_config *config)
{
    (void)config;
    return UNSPOOL_USER_FLAG(config->find_image);
}

#endif
