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

/* To write a record: call this, give the sink a heartbeat if there is one, open the writer's
 * stream, begin the record, emit its items to the sink, and end it. */
UNSPOOL_INTERNAL void unspool_recorder_begin(unspool_recorder *recorder,
                                             unspool_record_writer *writer);
UNSPOOL_INTERNAL void unspool_begin_record(unspool_record_writer *writer);
/* Closes the stream too. False if the record was not written. */
UNSPOOL_INTERNAL bool unspool_end_record(const unspool_recorder *recorder);

#endif
