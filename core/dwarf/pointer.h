/* The pointer encodings of .eh_frame, DW_EH_PE_*. */
#ifndef UNSPOOL_DWARF_POINTER_H
#define UNSPOOL_DWARF_POINTER_H

#include "base/reader.h"

/* What a pointer may be relative to. */
typedef struct {
    const unspool_config *config;
    const unspool_image *image;
    unspool_word data, function;
} unspool_bases;

static inline void unspool_bases_init(unspool_bases *bases, const unspool_config *config,
                                      const unspool_image *image)
{
    bases->config = config;
    bases->image = image;
    bases->data = image->data_base;
    bases->function = 0;
}

/* Whether the encoding is defined. DW_EH_PE_omit is not: it stands for no pointer at all. */
UNSPOOL_INTERNAL bool unspool_is_pointer_encoding(uint8_t encoding);

/* Reads the number as it is stored, with no base added. */
UNSPOOL_INTERNAL unspool_word unspool_read_encoded(unspool_reader *reader, uint8_t encoding);

/* Reads a run-time address, or zero for a null pointer. */
UNSPOOL_INTERNAL unspool_word unspool_read_pointer(unspool_reader *reader, uint8_t encoding,
                                                   const unspool_bases *bases);

#endif
