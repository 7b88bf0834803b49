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

/* Parses the entry at `address`, and makes its CIE the table's. The size is zero for whatever
 * covers no code: a CIE, a terminator or the FDE of a discarded function. */
UNSPOOL_INTERNAL unspool_error_code unspool_parse_entry(unspool_table *table, unspool_word address,
                                                        unspool_fde *fde);

#define UNSPOOL_USUAL_FDE_SIZE 17u /* up to its instructions */

/* Nearly every FDE has the CIE of the one before, 32-bit fields and no augmentation data, so its
 * fields are at fixed places. False for any other, which the function above then parses. */
static UNSPOOL_ALWAYS_INLINE bool unspool_read_usual_fde(const unspool_table *table,
                                                         unspool_word address, unspool_fde *fde)
{
    enum {
        LENGTH = 0,
        CIE_POINTER = 4,
        START = 8,
        SIZE = 12,
        DATA_SIZE = 16
    };
    const unspool_image *image = table->image;
    const unspool_cie *cie = &table->open.eh_frame.cie;
    const uint8_t *bytes = unspool_pointer(address);
    unspool_word length, offset;

    if (address - image->tables.start >= cie->usual_reach)
        return false;
    length = unspool_u32_at(bytes + LENGTH);
    offset = (unspool_word)(int32_t)unspool_u32_at(bytes + START);
    if (length > image->tables.end - (address + CIE_POINTER) ||
        length < UNSPOOL_USUAL_FDE_SIZE - CIE_POINTER ||
        address + CIE_POINTER - unspool_u32_at(bytes + CIE_POINTER) != cie->address ||
        bytes[DATA_SIZE] != 0)
        return false;
    fde->start = address + START + offset;
    fde->size = (unspool_word)(int32_t)unspool_u32_at(bytes + SIZE);
    fde->instructions = bytes + UNSPOOL_USUAL_FDE_SIZE;
    fde->end = bytes + CIE_POINTER + length;
    return offset != 0 && fde->start != 0 && fde->start != image->load_bias; /* not discarded */
}

#endif
