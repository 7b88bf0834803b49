/* What a store needs from the memory under it. Every store is laid out like this:
 *
 *     0          start                                   size
 *     | commit   | the record              | spare       |
 *
 * The commit is the record's size and its complement, and is written last. A write that is torn
 * leaves some bits as they were erased, so it cannot leave a matching pair. */
#ifndef UNSPOOL_RECORD_MEDIUM_H
#define UNSPOOL_RECORD_MEDIUM_H

#include <unspool/private_dump.h>

#include "dump/item.h"

#define UNSPOOL_COMMIT_SIZE 8u

typedef struct unspool_medium_ops unspool_medium_ops;

/* A store's `medium` fills this in, but for the first two members. */
struct unspool_medium_ops {
    const unspool_store *store;
    size_t record_size; /* once the commit has been read */

    uint8_t padding; /* what an erased byte reads as */
    size_t unit, start, capacity;
    uint8_t *buffer; /* of a unit, if that is more than UNSPOOL_UNIT_SIZE_ */
    uint8_t *ram;    /* for a medium that is memory: where offset 0 is */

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
static inline bool unspool_read_record(const unspool_medium_ops *ops, size_t offset, void *buffer,
                                       size_t size)
{
    return ops->read(ops, ops->start + offset, buffer, size);
}

#endif
