/* The file that tasks.c includes at its end. An SDK may have one of its own. */
#include <unspool/private_freertos_tasks.h>
#include <unspool/private_freertos_timeline.h>

#if __has_include_next(<freertos_tasks_c_additions.h>)
#pragma GCC system_header /* or -Wpedantic objects */
#include_next <freertos_tasks_c_additions.h>
#endif
