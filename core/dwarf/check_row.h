#ifndef UNSPOOL_DWARF_CHECK_ROW_H
#define UNSPOOL_DWARF_CHECK_ROW_H

#include "base/row.h"

/* Holds the frame's row against its code, and mends it. False if the row is then only a guess. */
UNSPOOL_INTERNAL bool unspool_check_row(unspool_walk *walk, unspool_row *row);

#endif
