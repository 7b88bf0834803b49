/* Asserts are off in both builds, since their calls belong to the kernel's size. */
#define configTOTAL_HEAP_SIZE 2048

#ifdef WITHOUT_PORT
#define configINCLUDE_FREERTOS_TASK_C_ADDITIONS_H 0
#define configTASK_RETURN_ADDRESS 0
#else
#include <unspool/freertos_config.h>
#undef configASSERT
#endif

#define configASSERT(condition) ((void)0)
