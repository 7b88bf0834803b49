/* The .eh_frame table format: from an address to its FDE, and so to its row. */
#include "dwarf/constants.h"
#include "dwarf/expression.h"
#include "dwarf/program.h"

#define SCAN_MAX_ENTRIES 0x40000u
#define HEADER_VERSION 1

typedef struct unspool_eh_frame_cache table_cache;

/* Finds the search table in .eh_frame_hdr: sorted pairs of a function and its FDE, as offsets from
 * the header. Any header that cannot be used so leaves the count zero, and the scan takes over. */
static UNSPOOL_NOINLINE void open_index(const unspool_range *index, table_cache *cache)
{
    unspool_reader reader;
    uint8_t version, pointer_encoding, count_encoding, table_encoding;
    unspool_word count;

    cache->fde_count = 0;
    cache->cie.address = 0;
    unspool_reader_open(&reader, index, index->start);
    version = unspool_read_u8(&reader);
    pointer_encoding = unspool_read_u8(&reader);
    count_encoding = unspool_read_u8(&reader);
    table_encoding = unspool_read_u8(&reader);
    if (version != HEADER_VERSION || !unspool_is_pointer_encoding(pointer_encoding) ||
        !unspool_is_pointer_encoding(count_encoding) ||
        table_encoding != (DW_EH_PE_datarel | DW_EH_PE_sdata4))
        return;

    /* The image says where .eh_frame is. lld can get the header's own pointer wrong. */
    unspool_read_encoded(&reader, pointer_encoding);
    count = unspool_read_encoded(&reader, count_encoding);
    cache->search_table = unspool_read_array(&reader, count, 2 * sizeof(unspool_s32));
    if (cache->search_table)
        cache->fde_count = count;
}

/* The FDE of the last function that starts at or before `address`, or else the first FDE. */
static unspool_word search_index(const table_cache *cache, unspool_word header,
                                 unspool_word address)
{
    unspool_sword wanted = (unspool_sword)(address - header);
    const unspool_s32 *pair = cache->search_table;

    for (unspool_word count = cache->fde_count; count > 1;) {
        unspool_word half = count / 2;

        if (pair[2 * half] <= wanted)
            pair += 2 * half;
        count -= half;
    }
    return header + (unspool_word)pair[1];
}

/* An entry that cannot be parsed does not hide the ones after it, but it may have been the one
 * that was wanted, so its error is what a miss reports. */
static unspool_error_code scan_section(const unspool_bases *bases, unspool_word address,
                                       unspool_cie *cie, unspool_fde *fde)
{
    const unspool_range *section = &bases->image->tables;
    unspool_error_code miss = UNSPOOL_ERR_NATIVE_LOOKUP_RANGE;
    uint32_t budget = SCAN_MAX_ENTRIES;

    for (unspool_word entry = section->start; entry != section->end; entry = fde->next_entry) {
        unspool_error_code code = unspool_parse_entry(bases, entry, cie, fde);

        if (budget-- == 0)
            return UNSPOOL_ERR_NATIVE_EXCEEDED_DELTA_LOOKUP_ITERATIONS;
        if (code)
            miss = code;
        else if (unspool_contains(&fde->function, address))
            return UNSPOOL_ERR_OK;
    }
    return miss;
}

static unspool_error_code find_fde(table_cache *cache, const unspool_bases *bases,
                                   unspool_word address, unspool_fde *fde)
{
    unspool_error_code code;

    if (cache->fde_count == 0)
        return scan_section(bases, address, &cache->cie, fde);

    code = unspool_parse_entry(bases, search_index(cache, bases->image->index.start, address),
                               &cache->cie, fde);
    if (code || unspool_contains(&fde->function, address))
        return code;
    /* An empty function shares its address with the next, and lld lists only the first of them. */
    if (fde->function.start != 0 && unspool_is_empty(&fde->function))
        return scan_section(bases, address, &cache->cie, fde);
    return UNSPOOL_ERR_NATIVE_LOOKUP_RANGE;
}

unspool_error_code unspool_eh_frame(unspool_scope *scope, const unspool_image *image,
                                    unspool_word address, unspool_row *row)
{
    unspool_bases bases;
    unspool_fde fde;
    unspool_error_code code;

    if (scope->cached_image != image) {
        scope->cached_image = image;
        open_index(&image->index, &scope->cache.eh_frame);
    }
    unspool_bases_init(&bases, scope->config, image);
    code = find_fde(&scope->cache.eh_frame, &bases, address, &fde);
    if (code)
        return code;
    bases.function = fde.function.start;
    row->evaluate = unspool_evaluate_expression;
    return unspool_run_cfi(&bases, &fde, address, row);
}
