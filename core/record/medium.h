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

typedef struct unspool_medium_ops {
    size_t unit, start, capacity;
    uint8_t *buffer; /* of a unit, if that is more than UNSPOOL_UNIT_SIZE_ */
    uint8_t padding;

    bool (*read)(const unspool_store *store, size_t offset, void *buffer, size_t size);
    bool (*program)(const unspool_store *store, size_t offset, const uint8_t *unit);
    /* Returns once all that was programmed would outlast a reset. Optional. */
    void (*flush)(const unspool_store *store);
    /* Erases all of it, the commit first. At a crash, which has a `heartbeat`, only what needs it.
     */
    bool (*erase)(const unspool_store *store, const unspool_heartbeat *heartbeat);
    /* The count of events after a record of this size: gives it, or adds one. */
    uint32_t (*count)(const unspool_store *store, size_t size);
    void (*add_to_count)(const unspool_store *store, size_t size, uint8_t *unit);
} unspool_medium_ops;

#endif
