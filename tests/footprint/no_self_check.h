/* Included before a board's source. A board runs the self-check at boot, but that is optional, and
 * it would link the report's text into an image that only saves. */
#include <unspool/fault.h>

#define unspool_check_config(config) UNSPOOL_ERR_OK
