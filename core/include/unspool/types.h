/* What every other header needs. <unspool/arch.h> comes from the architecture's include folder. */
#ifndef UNSPOOL_TYPES_H
#define UNSPOOL_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <unspool/arch.h>
#include <unspool/error.h>

#ifdef __cplusplus
#define UNSPOOL_BEGIN_DECLS_ extern "C" {
#define UNSPOOL_END_DECLS_ }
#else
#define UNSPOOL_BEGIN_DECLS_
#define UNSPOOL_END_DECLS_
#endif

/* The run-time addresses from `start` up to, but not including, `end`. */
typedef struct unspool_range {
    unspool_word start, end;
} unspool_range;

#define UNSPOOL_COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define UNSPOOL_ADDRESS(pointer) ((unspool_word)(uintptr_t)(pointer))
#define UNSPOOL_RANGE(start, end)                                                                  \
    {                                                                                              \
        UNSPOOL_ADDRESS(start), UNSPOOL_ADDRESS(end)                                               \
    }
#define UNSPOOL_RANGE_OF(array)                                                                    \
    {                                                                                              \
        UNSPOOL_ADDRESS(array), UNSPOOL_ADDRESS(array) + sizeof(array)                             \
    }

typedef struct unspool_config unspool_config;

/* Private. They appear in the types of the functions by which a configuration names a feature:
 * what it does not name is not linked. */
struct unspool_row;
struct unspool_table;
struct unspool_walk;

#endif
