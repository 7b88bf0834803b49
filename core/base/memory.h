/* Every load from a stack or from code is checked against a declared range. That happens here, or
 * for the frame of an ordinary call in walk/step.c, or for code near the PC in decode.h. None is
 * wider than its address is aligned.
 *
 * After a read has failed, its result may hold anything. */
#ifndef UNSPOOL_BASE_MEMORY_H
#define UNSPOOL_BASE_MEMORY_H

#include "base/user.h"

typedef struct unspool_memory unspool_memory;

static inline void unspool_memory_begin(unspool_memory *memory, const unspool_config *config)
{
    memory->config = config;
    memory->window.start = memory->window.end = 0;
    UNSPOOL_SET_USER_FLAG(memory->is_user, false);
}

/* Copies bytes that the caller has checked: through the port's `read`, if there is a port and it
 * has one. */
UNSPOOL_INTERNAL bool unspool_load_bytes(const unspool_port *port, unspool_word address,
                                         size_t size, void *bytes);

/* The same for a number of `size` bytes, at most a word. */
UNSPOOL_INTERNAL bool unspool_load(const unspool_port *port, unspool_word address,
                                   unspool_word size, unspool_word *value);

/* The `readable` range that holds all of it, or NULL. */
UNSPOOL_INTERNAL const unspool_range *
unspool_find_readable(const unspool_config *config, unspool_word address, unspool_word size);

/* Reads a number from any declared stack or readable range. */
UNSPOOL_INTERNAL bool unspool_read_data(unspool_memory *memory, unspool_word address,
                                        unspool_word size, unspool_word *value);

/* Whether `size` bytes are declared, and so aligned that each word of them is one load. */
UNSPOOL_INTERNAL bool unspool_may_load_words(unspool_memory *memory, unspool_word address,
                                             unspool_word size);

static UNSPOOL_ALWAYS_INLINE unspool_word unspool_word_at(unspool_word address)
{
    return *(const unspool_any_word *)unspool_pointer(address);
}

/* Reads a word from any declared stack or readable range. */
UNSPOOL_INTERNAL bool unspool_read_word(unspool_walk *walk, unspool_word address,
                                        unspool_word *value);

UNSPOOL_INTERNAL bool unspool_read_code(const unspool_config *config, const unspool_image *image,
                                        unspool_word address, size_t size, void *bytes);

#endif
