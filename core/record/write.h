/* A save that is stopped, by a fault or by a second event, is tried again. From 0, the attempts
 * are:
 *
 *     0, 1   the whole record, from its start
 *     2      the last resort: the record is closed with what it has, and the essentials that it
 *            lacks. No hook of the walk runs, and no table is read
 *     3      the same, with nothing from the configuration
 */
#ifndef UNSPOOL_RECORD_WRITE_H
#define UNSPOOL_RECORD_WRITE_H

#include "dump/emit.h"
#include "record/stream.h"

#define UNSPOOL_LAST_RESORT 2u
#define UNSPOOL_SAVE_ATTEMPTS 4u

typedef struct unspool_record_writer unspool_record_writer;

/* Takes items, and writes them as a record. */
typedef struct {
    unspool_item_sink sink;
    unspool_record_writer *writer;
    uint32_t unwanted; /* tags, as bits. Only the last resort has any */
} unspool_recorder;

/* To write a record: begin the recorder, give its sink a heartbeat if there is one, make the
 * writer busy, open its stream, begin the record, emit its items to the sink, and end it. */
UNSPOOL_INTERNAL void unspool_recorder_begin(unspool_recorder *recorder,
                                             unspool_record_writer *writer);

static inline void unspool_set_busy(unspool_record_writer *writer)
{
    writer->readiness = 0;
    unspool_barrier();
}

UNSPOOL_INTERNAL void unspool_begin_record(unspool_record_writer *writer);
/* The same, with the items of a reset that ran no handler. The recorder must be fresh. */
UNSPOOL_INTERNAL void unspool_begin_reset_record(unspool_recorder *recorder,
                                                 const unspool_config *config, const char *reason);
/* Commits it too. */
UNSPOOL_INTERNAL void unspool_end_record(const unspool_recorder *recorder);
/* `failure` is the code for a record that has not been written. */
UNSPOOL_INTERNAL unspool_error_code unspool_check_written(const unspool_stream *stream,
                                                          unspool_error_code failure);

/* Moves the part that is being put together into the stream, and leaves the writer not ready. */
UNSPOOL_INTERNAL void unspool_write_part(unspool_record_writer *writer);

/* Whether the writer has an open record, and is between two items. */
static inline bool unspool_is_ready(const unspool_record_writer *writer)
{
    return writer->readiness == UNSPOOL_WRITER_READY;
}

static inline void unspool_set_ready(unspool_record_writer *writer)
{
    unspool_barrier();
    writer->readiness = UNSPOOL_WRITER_READY;
}

static inline bool unspool_has_item(const unspool_record_writer *writer, unspool_item_tag tag)
{
    return writer->tags >> tag & 1;
}

/* Which of the attempts above to make. A configuration that a wild write has filled serves none. */
static inline unsigned unspool_way_to_save(const unspool_config *config, unsigned attempt)
{
    return unspool_is_sane_(config) ? attempt : UNSPOOL_SAVE_ATTEMPTS - 1;
}

/* Sets the recorder to take only the essentials that its record lacks. Returns the configuration to
 * emit them by. The registers come in several items, so they are always taken. */
static inline const unspool_config *unspool_keep_to_essentials(unspool_recorder *recorder,
                                                               struct unspool_bare_config *bare,
                                                               const unspool_config *config,
                                                               unsigned way)
{
    recorder->unwanted =
        (recorder->writer->tags | UNSPOOL_BARE_ARTEFACTS) & ~(1u << UNSPOOL_ITEM_REGISTERS);
    return unspool_make_bare(bare, way == UNSPOOL_LAST_RESORT ? config : NULL);
}

/* For a record with requests, which may take long to write. Call the first on the open stream,
 * before the record begins. The second commits the record so far, and then emits the requests. */
UNSPOOL_INTERNAL void unspool_plan_early_commit(unspool_stream *stream, const unspool_event *event);
UNSPOOL_INTERNAL unspool_request_emitter unspool_record_requests;

#endif
