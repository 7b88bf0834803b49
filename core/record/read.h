/* A stored record's parts as items. Its checksum may be right and its contents still anything. */
#ifndef UNSPOOL_RECORD_READ_H
#define UNSPOOL_RECORD_READ_H

#include <unspool/private_dump.h>

#include "base/reader.h"
#include "record/stream.h"

typedef struct {
    const unspool_stream *stream;
    size_t offset, end; /* of the parts that are left */
    unspool_error_code error;
    uint8_t ending; /* once they have run out */

    uint8_t tag;
    unspool_word last_pc;
    unspool_reader fields; /* what is left of `part`. Fields that a part lacks read as zero */
    uint8_t part[UNSPOOL_PART_SIZE_]; /* with a zero after it */
} unspool_record_reader;

/* The stream's record has been verified. */
UNSPOOL_INTERNAL void unspool_record_open(unspool_record_reader *reader,
                                          const unspool_stream *stream);

/* Gives the next item, which points into the reader. A cause points at `regs`, or is skipped if
 * that is NULL. False at the end and on an error. */
UNSPOOL_INTERNAL bool unspool_record_next(unspool_record_reader *reader, unspool_item *item,
                                          unspool_regs *regs);

#endif
