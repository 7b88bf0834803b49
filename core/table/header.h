/* The header that generated tables share. docs/formats.md describes it. */
#ifndef UNSPOOL_TABLE_HEADER_H
#define UNSPOOL_TABLE_HEADER_H

#include "base/base.h"

#define UNSPOOL_MAGIC_UNWIND 0x55505355u /* "USPU" */
#define UNSPOOL_MAGIC_NAMES 0x4e505355u  /* "USPN" */

typedef struct {
    unspool_u32 start_low, start_high; /* as it was linked */
    unspool_u32 size, crc;
} unspool_code_range;

typedef struct {
    unspool_u32 magic, kind, range_count;
    unspool_code_range ranges[];
} unspool_table_header;

typedef struct unspool_code_span unspool_code_span;

/* The header of `table`, or NULL if that is not such a table for this machine, with at least
 * `body_size` bytes after the header. */
UNSPOOL_INTERNAL const unspool_table_header *unspool_find_header(const unspool_range *table,
                                                                 uint32_t magic, size_t body_size);

static inline const void *unspool_table_body(const unspool_table_header *header)
{
    return &header->ranges[header->range_count];
}

static inline unspool_word unspool_range_start(const unspool_code_range *range,
                                               const unspool_image *image)
{
    return (unspool_word)((uint64_t)range->start_high << 32 | range->start_low) + image->load_bias;
}

/* Finds a range that holds `address`. Ranges overlap only in a damaged table. */
UNSPOOL_INTERNAL bool unspool_find_span(const unspool_table_header *header,
                                        const unspool_image *image, unspool_word address,
                                        unspool_code_span *span);

/* Whether the image has a generated table that was made from other code than its own. */
UNSPOOL_INTERNAL bool unspool_has_stale_table(const unspool_config *config,
                                              const unspool_image *image);

#endif
