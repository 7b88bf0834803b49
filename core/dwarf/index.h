/* .eh_frame_hdr: a head, and then a table of the functions in address order. */
#ifndef UNSPOOL_DWARF_INDEX_H
#define UNSPOOL_DWARF_INDEX_H

#include "dwarf/constants.h"
#include "dwarf/pointer.h"

#define UNSPOOL_INDEX_VERSION 1

/* A function and its FDE, as offsets from the start of the section. */
typedef struct {
    unspool_s32 function, fde;
} unspool_index_pair;

/* Leaves the reader at the pairs, and gives their number: zero if they have another form. */
static UNSPOOL_ALWAYS_INLINE unspool_word unspool_read_index_head(unspool_reader *reader)
{
    /* The version, and the encodings of a pointer, the count and the table. */
    uint32_t head = unspool_read_u32(reader);

    if ((head & 0xff0000ff) != ((DW_EH_PE_datarel | DW_EH_PE_sdata4) << 24 | UNSPOOL_INDEX_VERSION))
        return 0;
    /* The image says where .eh_frame is. lld can get the header's own pointer wrong. */
    unspool_read_encoded(reader, (uint8_t)(head >> 8));
    return unspool_read_encoded(reader, (uint8_t)(head >> 16));
}

#endif
