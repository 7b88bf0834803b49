/* The .eh_frame table format: from an address to its FDE, and so to its row. */
#include "base/arch.h"
#include "dwarf/check_row.h"
#include "dwarf/expression.h"
#include "dwarf/index.h"
#include "dwarf/program.h"

#define SCAN_MAX_ENTRIES 0x40000u

static void open_eh_frame(unspool_table *table)
{
    const unspool_range *header = &table->image->index;
    struct unspool_fde_index *index = &table->open.eh_frame.index;
    const unspool_index_pair *pairs;
    unspool_reader reader;
    unspool_word count;
    uint32_t power_of_two = 1;

    if (UNSPOOL_ARCH_HAS_DECODER)
        table->check_row = unspool_check_row;
    table->evaluate = unspool_evaluate_expression;
    table->preserved = UNSPOOL_ARCH_PRESERVED;

    unspool_reader_open(&reader, header, header->start);
    count = unspool_read_index_head(&reader);
    if (count == 0 || count != (uint32_t)count ||
        count > unspool_reader_left(&reader) / sizeof(unspool_index_pair) ||
        UNSPOOL_ADDRESS(reader.at) % 4 != 0)
        return;
    index->pairs = pairs = unspool_pointer(UNSPOOL_ADDRESS(reader.at));
    index->is_wrapped = pairs[count - 1].function < pairs[0].function;
    while (power_of_two <= count / 2)
        power_of_two *= 2;
    index->power_of_two = power_of_two;
    index->excess = (uint32_t)count - power_of_two;
}

/* The FDE of the last function that starts at or before `address`, or else the first FDE. After the
 * first comparison, a power of two are left to choose from. */
static UNSPOOL_ALWAYS_INLINE unspool_word search_index(const struct unspool_fde_index *index,
                                                       unspool_word header, unspool_word address)
{
    int32_t wanted = (int32_t)(address - header);
    const unspool_index_pair *pair = index->pairs;
    ptrdiff_t step = (ptrdiff_t)index->power_of_two / 2;

    if (pair[index->excess].function <= wanted)
        pair += index->excess;
    do {
        if (pair[step].function <= wanted)
            pair += step;
        step >>= 1;
    } while (step != 0);
    return header + (unspool_word)pair->fde;
}

/* With code on both sides of the header, lld sorts the offsets as unsigned numbers. And in a 32-bit
 * address space they may wrap. Either way, they still rise from the first. */
static UNSPOOL_NOINLINE unspool_word search_wrapped_index(const struct unspool_fde_index *index,
                                                          unspool_word header, unspool_word address)
{
    const unspool_index_pair *pair = index->pairs;
    uint32_t first = (uint32_t)pair->function, wanted = (uint32_t)(address - header) - first;

    for (uint32_t left = index->power_of_two + index->excess; left > 1; left -= left / 2)
        if ((uint32_t)pair[left / 2].function - first <= wanted)
            pair += left / 2;
    return header + (unspool_word)pair->fde;
}

/* An entry that cannot be parsed does not hide the ones after it, but it may have been the one
 * that was wanted, so its error is what a miss reports. */
static unspool_error_code scan_section(unspool_table *table, unspool_word address, unspool_fde *fde)
{
    const unspool_range *section = &table->image->tables;
    unspool_error_code miss = UNSPOOL_ERR_NATIVE_LOOKUP_RANGE;
    uint32_t budget = SCAN_MAX_ENTRIES;

    for (unspool_word entry = section->start; entry != section->end;
         entry = UNSPOOL_ADDRESS(fde->end)) {
        unspool_error_code code = unspool_parse_entry(table, entry, fde);

        if (budget-- == 0)
            return UNSPOOL_ERR_NATIVE_EXCEEDED_DELTA_LOOKUP_ITERATIONS;
        if (code)
            miss = code;
        else if (unspool_covers(fde, address))
            return UNSPOOL_ERR_OK;
    }
    return miss;
}

static unspool_error_code find_fde(unspool_table *table, unspool_word address, unspool_fde *fde)
{
    const struct unspool_fde_index *index = &table->open.eh_frame.index;

    if (index->pairs) {
        unspool_word header = table->image->index.start;
        unspool_word entry = UNSPOOL_RARELY(index->is_wrapped)
                                 ? search_wrapped_index(index, header, address)
                                 : search_index(index, header, address);
        unspool_error_code code = unspool_read_usual_fde(table, entry, fde)
                                      ? UNSPOOL_ERR_OK
                                      : unspool_parse_entry(table, entry, fde);

        if (code || unspool_covers(fde, address))
            return code;
        /* An empty function shares its address with the next, and lld lists only the first. */
        if (fde->start == 0 || fde->size != 0)
            return UNSPOOL_ERR_NATIVE_LOOKUP_RANGE;
    }
    return scan_section(table, address, fde);
}

unspool_error_code unspool_eh_frame(unspool_table *table, unspool_word address, unspool_row *row)
{
    unspool_fde fde;
    unspool_error_code code;

    if (UNSPOOL_RARELY(!table->evaluate))
        open_eh_frame(table);
    code = find_fde(table, address, &fde);
    return code ? code : unspool_run_cfi(table, &fde, address, row);
}
