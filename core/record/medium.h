/* What a store needs from the memory under it. A store is laid out in one of two ways:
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
#ifndef UNSPOOL_RECORD_MEDIUM_H
#define UNSPOOL_RECORD_MEDIUM_H

#include <unspool/private_dump.h>

#include "record/format.h"

#define UNSPOOL_COMMIT_SIZE 8u

typedef struct unspool_medium_ops unspool_medium_ops;

/* A store's `medium` fills this in, but for the first members, which come from its commits. */
struct unspool_medium_ops {
    const unspool_store *store;
    size_t record_start, record_size;
    size_t stored_size; /* less than that, if the closing part is the one below */
    union {
        uint32_t words[2];
        uint8_t bytes[8]; /* the last six */
    } closing;

    uint8_t padding; /* what an erased byte reads as */
    size_t unit, start, capacity;
    size_t commit_size; /* in whole units */
    uint8_t *buffer;    /* of a unit, if that is more than UNSPOOL_UNIT_SIZE_ */
    uint8_t *ram;       /* for a medium that is memory: where offset 0 is */

    bool (*read)(const unspool_medium_ops *ops, size_t offset, void *buffer, size_t size);
    /* If `is_last`, it returns only once all that was programmed would outlast a reset. */
    bool (*program)(const unspool_medium_ops *ops, size_t offset, const uint8_t *unit,
                    bool is_last);
    /* Erases all of it, the commit first. A crash gives a `heartbeat`, and skips what is blank. */
    bool (*erase)(const unspool_medium_ops *ops, const unspool_heartbeat *heartbeat);
    /* Gives the number of events since the record. Given a `unit` to work in, it adds one. */
    uint32_t (*count)(const unspool_medium_ops *ops, uint8_t *unit);
};

/* Opens the store's medium, and verifies the record in it. */
UNSPOOL_INTERNAL unspool_error_code unspool_verify_record(const unspool_store *store,
                                                          unspool_medium_ops *ops);

/* The caller keeps within the record's size. */
UNSPOOL_INTERNAL bool unspool_read_record(const unspool_medium_ops *ops, size_t offset,
                                          void *buffer, size_t size);

#endif
