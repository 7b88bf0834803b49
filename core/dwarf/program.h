/* Call frame instructions (DWARF 5, 6.4.2). */
#ifndef UNSPOOL_DWARF_PROGRAM_H
#define UNSPOOL_DWARF_PROGRAM_H

#include "dwarf/entry.h"

/* Runs the instructions of the table's CIE and of `fde`, as far as the row for `address`. */
UNSPOOL_INTERNAL unspool_error_code unspool_run_cfi(unspool_table *table, const unspool_fde *fde,
                                                    unspool_word address, unspool_row *row);

#endif
