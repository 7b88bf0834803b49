/* Where a record's bytes go as they are made: into a store, or out as text lines. */
#ifndef UNSPOOL_RECORD_STREAM_H
#define UNSPOOL_RECORD_STREAM_H

#include <unspool/private_dump.h>

#include "dump/item.h"

typedef struct unspool_stream unspool_stream;

/* With its own buffer, and no limit. */
UNSPOOL_INTERNAL void unspool_stream_begin(unspool_stream *stream, const void *target, size_t unit,
                                           bool (*write_unit)(unspool_stream *, bool));
UNSPOOL_INTERNAL void unspool_stream_put(unspool_stream *stream, const void *bytes, size_t size);
/* Writes the last unit. False if any has failed. */
UNSPOOL_INTERNAL bool unspool_stream_finish(unspool_stream *stream);

UNSPOOL_INTERNAL void unspool_open_lines(unspool_stream *stream, const unspool_port *port);

/* Refuses a store that has a record. If the event `is_new`, it is counted there. */
UNSPOOL_INTERNAL unspool_error_code unspool_open_store(unspool_stream *stream,
                                                       const unspool_store *store,
                                                       const unspool_heartbeat *heartbeat,
                                                       bool is_new);

#endif
