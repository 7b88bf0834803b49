#include "table/header.h"

#include "base/arch.h"

#define FORMAT_VERSION 1u
#define MAX_RANGES 256u

const unspool_table_header *unspool_find_header(const unspool_range *table, uint32_t magic,
                                                size_t body_size)
{
    const unspool_table_header *header = unspool_pointer(table->start);
    unspool_word size = table->end - table->start;

    if (table->start % 4 != 0 || unspool_is_empty(table) || size < sizeof *header ||
        header->magic != magic || header->kind != UNSPOOL_FORMAT_KIND(FORMAT_VERSION) ||
        header->range_count > MAX_RANGES ||
        size < sizeof *header + header->range_count * sizeof *header->ranges + body_size)
        return NULL;
    return header;
}

/* The caller keeps the span for later lookups, so it stops short of any earlier range. */
bool unspool_find_span(const unspool_table_header *header, const unspool_image *image,
                       unspool_word address, unspool_code_span *span)
{
    unspool_word below = ~(unspool_word)0, above = below; /* how far it may reach from `address` */
    uint32_t offset = 0;

    for (const unspool_code_range *range = header->ranges; range != unspool_table_body(header);
         range++) {
        unspool_word into = address - unspool_range_start(range, image);
        unspool_word past = into - range->size;

        if (into < range->size) {
            below = below < into ? below : into;
            span->start = address - below;
            span->size = (uint32_t)(below + (above < ~past ? above : ~past) + 1);
            span->offset = offset + (uint32_t)(into - below);
            return true;
        }
        below = below < past ? below : past;
        above = above < ~into ? above : ~into;
        offset += range->size;
    }
    return false;
}
