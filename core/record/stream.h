/* A record's bytes, in a store or as text lines. A store is laid out in one of two ways:
 *
 *     0          start                                         size
 *     | commit   | the record                    | spare       |
 *     | commit   | early commit | the record     | spare       |
 *
 * The commit is the record's size and its complement, and is written last. A write that is torn
 * leaves some bits as they were erased, so it cannot leave a matching pair.
 *
 * The early commit stands for the record as far as its trace. That has no closing part in the
 * store, so the early commit holds the complement of its size and the CRC that it would end with. A
 * record starts with its magic, and an early commit never does. */
#ifndef UNSPOOL_RECORD_STREAM_H
#define UNSPOOL_RECORD_STREAM_H

#include <unspool/private_dump.h>

#include "record/format.h"

#define UNSPOOL_COMMIT_SIZE 8u

typedef struct unspool_stream unspool_stream;

/* Opens a store for reading, and verifies the record in it. */
UNSPOOL_INTERNAL unspool_error_code unspool_verify_record(const unspool_store *store,
                                                          unspool_stream *stream);
/* The caller keeps within the record's size. */
UNSPOOL_INTERNAL bool unspool_read_record(const unspool_stream *stream, size_t offset, void *buffer,
                                          size_t size);

/* These two open a stream for writing. A store that has a record is refused, and if the event
 * `is_new`, it is counted there. */
UNSPOOL_INTERNAL unspool_error_code unspool_open_store(const unspool_store *store,
                                                       unspool_stream *stream,
                                                       const unspool_heartbeat *heartbeat,
                                                       bool is_new);
UNSPOOL_INTERNAL void unspool_open_lines(unspool_stream *stream, const unspool_port *port);

UNSPOOL_INTERNAL void unspool_stream_put(unspool_stream *stream, const void *bytes, size_t size);
/* Writes the unit in hand. If that fails, so has the stream. */
UNSPOOL_INTERNAL void unspool_stream_flush(unspool_stream *stream, bool is_last);
/* Writes a commit at `position`. No unit may be in hand. */
UNSPOOL_INTERNAL void unspool_stream_commit(unspool_stream *stream, size_t position, uint32_t first,
                                            uint32_t second);

#endif
