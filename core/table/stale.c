/* Each generated table holds a CRC of the code that it was made from. */
#include "table/stale.h"

#include "base/crc.h"
#include "base/memory.h"
#include "base/table_header.h"

/* False also if the code cannot be read. */
static bool matches_code(const unspool_config *config, const unspool_image *image,
                         const unspool_code_range *range)
{
    unspool_word start = unspool_range_start(range, image);
    uint8_t piece[64];
    uint32_t crc = 0;

    if (!unspool_contains_all(&image->code, start, range->size))
        return false;
    if (!config->port.read)
        return unspool_crc32_by_table(0, unspool_pointer(start), range->size) == range->crc;
    for (uint32_t done = 0; done < range->size;) {
        size_t size = unspool_min(range->size - done, sizeof piece);

        if (!unspool_load_bytes(&config->port, start + done, size, piece))
            return false;
        crc = unspool_crc32_by_table(crc, piece, size);
        done += (uint32_t)size;
    }
    return crc == range->crc;
}

static bool has_same_range(const unspool_table_header *header, size_t index,
                           const unspool_code_range *range)
{
    const unspool_code_range *own =
        header && index < header->range_count ? &header->ranges[index] : NULL;

    return own && own->start_low == range->start_low && own->start_high == range->start_high &&
           own->size == range->size && own->crc == range->crc;
}

/* `fresh` is a table that has passed, or NULL. What it vouches for is not read again. */
static bool is_stale(const unspool_config *config, const unspool_image *image,
                     const unspool_table_header *header, const unspool_table_header *fresh)
{
    bool any_matches = false;

    if (!header)
        return false;
    for (size_t i = 0, fixed = unspool_count_fixed_ranges(header); i < header->range_count; i++) {
        const unspool_code_range *range = &header->ranges[i];
        unspool_word start = unspool_range_start(range, image);

        /* Code that is copied into place may not be there yet. */
        if (i >= fixed) {
            any_matches |= start < image->code.end && image->code.start < start + range->size;
            continue;
        }
        /* Code that is not declared may be in a memory that is not mapped yet. */
        if (!unspool_contains(&image->code, start))
            continue;
        if (!has_same_range(fresh, i, range) && !matches_code(config, image, range))
            return true;
        any_matches = true;
    }
    return !any_matches;
}

bool unspool_has_stale_table(const unspool_config *config, const unspool_image *image)
{
    const unspool_table_header *rows = unspool_find_header(&image->tables, UNSPOOL_MAGIC_UNWIND, 0);
    const unspool_table_header *names = unspool_find_header(&image->names, UNSPOOL_MAGIC_NAMES, 0);

    return !image->execute_only &&
           (is_stale(config, image, rows, NULL) || is_stale(config, image, names, rows));
}
