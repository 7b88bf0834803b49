#ifndef UNSPOOL_TABLE_STALE_H
#define UNSPOOL_TABLE_STALE_H

#include "base/base.h"

/* Whether the image has a generated table that was made from other code than its own. */
UNSPOOL_INTERNAL bool unspool_has_stale_table(const unspool_config *config,
                                              const unspool_image *image);

#endif
