/* The entries of .eh_frame: CIEs and FDEs. */
#ifndef UNSPOOL_DWARF_ENTRY_H
#define UNSPOOL_DWARF_ENTRY_H

#include "dwarf/pointer.h"

typedef struct unspool_cie unspool_cie;

typedef struct {
    const unspool_cie *cie;
    unspool_range function, instructions;
    unspool_word next_entry; /* the section's end, after its last entry */
} unspool_fde;

/* Parses the entry at `address`. Only a live FDE covers any code: `function` comes back empty for
 * a CIE, a terminator or the FDE of a discarded function.
 *
 * `cie` is the last one parsed, and is parsed again only if this FDE has another. */
UNSPOOL_INTERNAL unspool_error_code unspool_parse_entry(const unspool_bases *bases,
                                                        unspool_word address, unspool_cie *cie,
                                                        unspool_fde *fde);

#endif
