/* The pointer encodings of .eh_frame, DW_EH_PE_*. */
#ifndef UNSPOOL_DWARF_POINTER_H
#define UNSPOOL_DWARF_POINTER_H

#include "base/reader.h"
#include "base/row.h"

/* Whether the encoding is defined. DW_EH_PE_omit is not: it stands for no pointer at all. */
UNSPOOL_INTERNAL bool unspool_is_pointer_encoding(uint8_t encoding);

/* Reads the number as it is stored, with no base added. An undefined encoding fails the reader. */
UNSPOOL_INTERNAL unspool_word unspool_read_encoded(unspool_reader *reader, uint8_t encoding);

/* Reads a run-time address in the table's image, or zero for a null pointer. `function` is the base
 * of DW_EH_PE_funcrel. */
UNSPOOL_INTERNAL unspool_word unspool_read_pointer(unspool_reader *reader, uint8_t encoding,
                                                   const unspool_table *table,
                                                   unspool_word function);

#endif
