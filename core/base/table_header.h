/* The header that generated tables share. docs/formats.md describes it.
 *
 * It lists every range of the image's code, so it declares code in RAM or in a second section. A
 * damaged list must declare nothing, so a list of more than one range ends in a seal: an entry of
 * no size, whose `crc` is that of the header before it. */
#ifndef UNSPOOL_BASE_TABLE_HEADER_H
#define UNSPOOL_BASE_TABLE_HEADER_H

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

/* The header of the image's compact tables or else of its names, or NULL if it has neither. */
UNSPOOL_INTERNAL const unspool_table_header *unspool_find_code_list(const unspool_image *image);

UNSPOOL_INTERNAL bool unspool_is_sealed(const unspool_table_header *header);

/* How many of a header's ranges, from the first, hold their code from reset on. The others are
 * copied into place, or may be written to. A seal has that number in place of an address. */
static inline size_t unspool_count_fixed_ranges(const unspool_table_header *header)
{
    return header->range_count > 0 && unspool_is_sealed(header)
               ? header->ranges[header->range_count - 1].start_high
               : header->range_count;
}

#endif
