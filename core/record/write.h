#ifndef UNSPOOL_RECORD_WRITE_H
#define UNSPOOL_RECORD_WRITE_H

#include "dump/emit.h"
#include "record/format.h"
#include "record/stream.h"

typedef struct unspool_record_writer unspool_record_writer;

/* Takes items, and writes them as a record. */
typedef struct {
    unspool_item_sink sink;
    unspool_record_writer *writer;
} unspool_recorder;

/* Give it a heartbeat if there is one, open the writer's stream, and then write. */
UNSPOOL_INTERNAL void unspool_recorder_begin(unspool_recorder *recorder,
                                             unspool_record_writer *writer);

/* Writes the event to the stream, and closes that. `requests` may be NULL. */
UNSPOOL_INTERNAL bool unspool_write_record(unspool_recorder *recorder, const unspool_config *config,
                                           const unspool_event *event,
                                           unspool_request_emitter *requests);

#endif
