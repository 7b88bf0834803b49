#include "base/table_header.h"

#include "base/arch.h"
#include "base/crc.h"

#define FORMAT_VERSION 1u
#define MAX_RANGES 257u /* with the seal */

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

bool unspool_find_span(const unspool_table_header *header, const unspool_image *image,
                       unspool_word address, unspool_code_span *span)
{
    uint32_t offset = 0;

    for (const unspool_code_range *range = header->ranges; range != unspool_table_body(header);
         range++) {
        unspool_word start = unspool_range_start(range, image);

        if (address - start < range->size) {
            span->start = start;
            span->size = range->size;
            span->offset = offset;
            return true;
        }
        offset += range->size;
    }
    return false;
}

const unspool_table_header *unspool_find_code_list(const unspool_image *image)
{
    const unspool_table_header *rows;

    if (unspool_is_user_image(image))
        return NULL;
    rows = unspool_find_header(&image->tables, UNSPOOL_MAGIC_UNWIND, 0);
    return rows ? rows : unspool_find_header(&image->names, UNSPOOL_MAGIC_NAMES, 0);
}

bool unspool_is_sealed(const unspool_table_header *header)
{
    size_t size = sizeof *header + header->range_count * sizeof *header->ranges;

    return unspool_crc32(0, header, size) == UNSPOOL_CRC32_RESIDUE;
}
