/* The entries of .eh_frame. An FDE describes one function, and names the CIE that it starts from.
 *
 *     CIE   | length | 0            | version, augmentation, factors | instructions |
 *     FDE   | length | back to CIE  | start, size, augmentation data | instructions |
 */
#ifndef UNSPOOL_DWARF_ENTRY_H
#define UNSPOOL_DWARF_ENTRY_H

#include "dwarf/pointer.h"

typedef struct unspool_cie unspool_cie;

typedef struct {
    const uint8_t *instructions;
    const uint8_t *end;       /* also after an error: the next entry, or else the section's end */
    unspool_word start, size; /* of the function */
} unspool_fde;

/* A damaged size that wraps round the address space covers nothing. */
static UNSPOOL_ALWAYS_INLINE bool unspool_covers(const unspool_fde *fde, unspool_word address)
{
    return address >= fde->start && address < fde->start + fde->size;
}

/* Parses the entry at `address`, and makes its CIE the table's. The size is zero for whatever
 * covers no code: a CIE, a terminator or the FDE of a discarded function. */
UNSPOOL_INTERNAL unspool_error_code unspool_parse_entry(unspool_table *table, unspool_word address,
                                                        unspool_fde *fde);

#define UNSPOOL_USUAL_FDE_SIZE 17u /* up to its instructions */

/* Nearly every FDE is aligned and has the CIE of the one before, 32-bit fields and no augmentation
 * data, so its fields are at fixed places. False for any other, which the function above then
 * parses. */
static UNSPOOL_ALWAYS_INLINE bool unspool_read_usual_fde(const unspool_table *table,
                                                         unspool_word address, unspool_fde *fde)
{
    const unspool_image *image = table->image;
    const unspool_cie *cie = &table->open.eh_frame.cie;
    const struct {
        unspool_u32 length, cie_pointer;
        unspool_s32 start, size;
        uint8_t data_size, instructions[];
    } *entry = unspool_pointer(address);
    unspool_word contents = address + sizeof entry->length;

    if (address - image->tables.start >= cie->usual_reach || address % 4 != 0 ||
        entry->length > image->tables.end - contents ||
        entry->length < UNSPOOL_USUAL_FDE_SIZE - sizeof entry->length ||
        contents - entry->cie_pointer != cie->address || entry->data_size != 0)
        return false;
    fde->start = UNSPOOL_ADDRESS(&entry->start) + (unspool_word)entry->start;
    fde->size = (unspool_word)entry->size;
    fde->instructions = entry->instructions;
    fde->end = unspool_pointer(contents + entry->length);
    /* It may be that of a function that the linker has discarded. */
    return entry->start != 0 && fde->start != image->load_bias;
}

#endif
