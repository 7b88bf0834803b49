/* Retained RAM. The count of later events follows the commit. */
#ifndef UNSPOOL_RECORD_RAM_H
#define UNSPOOL_RECORD_RAM_H

#include "record/stream.h"

/* RAM with ECC may hold back a write of less than its word until the next write, and lose it at
 * the reset. So the last thing written is always a whole one of these. */
typedef uint64_t __attribute__((may_alias)) unspool_ram_unit;

#define UNSPOOL_RAM_START (UNSPOOL_COMMIT_SIZE + sizeof(unspool_ram_unit))

static inline volatile unspool_ram_unit *unspool_ram_unit_at(const unspool_stream *stream,
                                                             size_t offset)
{
    return (volatile unspool_ram_unit *)(stream->ram + offset);
}

/* Returns once all that has been written would outlast a reset. */
UNSPOOL_INTERNAL void unspool_flush_ram(const unspool_stream *stream);

#endif
