/* The numbers that this release adds. Records hold them, so they never change. */
#include <unspool/unspool.h>

_Static_assert(UNSPOOL_ERR_DOUBTFUL_ROW == 7021, "an error code has changed");
_Static_assert(UNSPOOL_FOUND_BY_DOUBTFUL_ROW == 20, "a way to find a frame has changed");
