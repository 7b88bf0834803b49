/* The configuration for the essentials: the cause, the build ID, the PC and the registers. It is
 * the last resort, when a hook or a table has kept the trace from being made. */
#include "dump/emit.h"

const unspool_config *unspool_make_bare(struct unspool_bare_config *bare,
                                        const unspool_config *config)
{
    unspool_clear(bare, sizeof *bare);
    if (config && config->image_count > 0) {
        /* On Cortex-M, a handler of the program's own leaves the PC on one of these. */
        bare->config.stacks = config->stacks;
        bare->config.stack_count = config->stack_count;
        bare->config.images = &bare->image;
        bare->config.image_count = 1;
        unspool_copy(&bare->image, config->images, sizeof bare->image);
        bare->image.format = NULL;
    }
    return &bare->config;
}
