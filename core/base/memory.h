/* Every load from stacks, code and tables is made here or in reader.h, after a check against a
 * declared range. None is wider than its address is aligned. All targets are little-endian. */
#ifndef UNSPOOL_BASE_MEMORY_H
#define UNSPOOL_BASE_MEMORY_H

#include "base/base.h"

static inline const void *unspool_pointer(unspool_word address)
{
    return (const void *)(uintptr_t)address;
}

/* Loads `size` bytes, at most a word, that the caller has checked. `port` may be NULL. */
UNSPOOL_INTERNAL bool unspool_load(const unspool_port *port, unspool_word address,
                                   unspool_word size, unspool_word *value);

/* Reads from any declared stack or readable range. */
UNSPOOL_INTERNAL bool unspool_read_data(const unspool_config *config, unspool_word address,
                                        unspool_word size, unspool_word *value);

UNSPOOL_INTERNAL bool unspool_read_code(const unspool_config *config, const unspool_image *image,
                                        unspool_word address, unspool_word size,
                                        unspool_word *value);

/* unspool_read_data for a word, with a short cut for the frame's own stack. */
static inline bool unspool_read_word(const unspool_scope *scope, unspool_word address,
                                     unspool_word *value)
{
    if (scope->config->port.read || address % UNSPOOL_WORD_SIZE != 0 ||
        !unspool_contains_all(&scope->stack.range, address, UNSPOOL_WORD_SIZE))
        return unspool_read_data(scope->config, address, UNSPOOL_WORD_SIZE, value);
    *value = *(const unspool_any_word *)unspool_pointer(address);
    return true;
}

#endif
