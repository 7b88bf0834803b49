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

#include "base/arch.h"
#include "base/crc.h"
#include "record/format.h"

#define UNSPOOL_COMMIT_SIZE 8u

typedef struct unspool_stream unspool_stream;

#define UNSPOOL_MIN_CAPACITY 64u
#define UNSPOOL_MIN_RECORD_SIZE (UNSPOOL_RECORD_HEADER_SIZE + UNSPOOL_CLOSING_SIZE)

/* What a medium is asked to do. Each does what the one before does, but for the last two. */
enum {
    UNSPOOL_STORE_LOCATE, /* find a commit, and set the stream to read its record */
    UNSPOOL_STORE_VERIFY, /* check the CRC, and count the later events */
    UNSPOOL_STORE_CLAIM, /* erase the store if it has no record, and else give ERR_STORE_OCCUPIED */
    UNSPOOL_STORE_CLAIM_OR_COUNT, /* and then count one more event */
    UNSPOOL_STORE_CLEAR,          /* erase it, the commit first, and read nothing */
    UNSPOOL_STORE_DROP,           /* give up one record, which for a plain store is the same */
};

/* A stream's `refusal`: why an archive has only counted the event. */
enum {
    UNSPOOL_AS_REPEAT = 1,
    UNSPOOL_FOR_LACK_OF_ROOM,
};

UNSPOOL_INTERNAL unspool_error_code unspool_ask_medium(const unspool_store *store,
                                                       unspool_stream *stream, int request);

/* A verdict on a record's CRC. Only that check tells an early commit from one that was torn. It
 * knows only what every version of the format has, so older firmware keeps a newer record. */
static inline unspool_error_code unspool_judge_crc(const unspool_stream *stream, uint32_t crc)
{
    if (crc == UNSPOOL_CRC32_RESIDUE)
        return UNSPOOL_ERR_OK;
    return stream->is_cut ? UNSPOOL_ERR_NO_RECORD : UNSPOOL_ERR_RECORD_DAMAGED;
}

/* A byte of the closing part of an early commit's record, which is not in the store. */
static inline uint8_t unspool_early_closing(const void *after_crc, size_t from_end)
{
    if (from_end > sizeof(uint32_t))
        return from_end == UNSPOOL_CLOSING_SIZE ? UNSPOOL_CLOSING_TAG : UNSPOOL_ENDING_EARLY_COMMIT;
    return *((const uint8_t *)after_crc - from_end);
}

/* These two open a stream for writing. A store that has a record is refused, and if the event
 * `is_new`, it is counted there. */
UNSPOOL_INTERNAL unspool_error_code unspool_open_store(const unspool_store *store,
                                                       unspool_stream *stream,
                                                       const unspool_heartbeat *heartbeat,
                                                       bool is_new);
UNSPOOL_INTERNAL void unspool_open_lines(unspool_stream *stream, const unspool_port *port);

/* Writes a record's closing part, and commits it. */
UNSPOOL_INTERNAL void unspool_stream_close(unspool_stream *stream, unspool_ending ending);

UNSPOOL_INTERNAL void unspool_stream_put(unspool_stream *stream, const void *bytes, size_t size);
/* Writes the unit in hand. If that fails, so has the stream. */
UNSPOOL_INTERNAL void unspool_stream_flush(unspool_stream *stream, bool is_last);
/* Writes a commit at `position`. No unit may be in hand. */
UNSPOOL_INTERNAL void unspool_stream_commit(unspool_stream *stream, size_t position, uint32_t first,
                                            uint32_t second);

static inline void unspool_stream_begin(unspool_stream *stream)
{
    static const uint32_t header[] = {UNSPOOL_MAGIC_RECORD,
                                      UNSPOOL_FORMAT_KIND(UNSPOOL_RECORD_VERSION)};

    unspool_stream_put(stream, header, sizeof header);
}

#endif
