#ifndef configTOTAL_HEAP_SIZE
#define configTOTAL_HEAP_SIZE (1280 * sizeof(void *))
#endif

#include <unspool/freertos_config.h>
