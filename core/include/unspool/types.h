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

/* Private: whether images may be found at run time, and user code walked. On a 32-bit part that
 * would cost every program flash. */
#define UNSPOOL_FINDS_IMAGES_ (UNSPOOL_WORD_BITS_ == 64)

/* A range of run-time addresses. */
typedef struct unspool_range {
    /* From `start` up to, but not including, `end`. */
    unspool_word start, end;
} unspool_range;

/* The number of elements in an array. */
#define UNSPOOL_COUNT(array) (sizeof(array) / sizeof((array)[0]))
/* A pointer as an unspool_word. */
#define UNSPOOL_ADDRESS(pointer) ((unspool_word)(uintptr_t)(pointer))
/* Initialises an unspool_range from two pointers, such as symbols of the linker script. */
#define UNSPOOL_RANGE(start, end) {UNSPOOL_ADDRESS(start), UNSPOOL_ADDRESS(end)}
/* Initialises an unspool_range to cover a whole array. */
#define UNSPOOL_RANGE_OF(array) {UNSPOOL_ADDRESS(array), UNSPOOL_ADDRESS(array) + sizeof(array)}

typedef struct unspool_config unspool_config;

/* Private. These appear in the types of the functions that a configuration names to select a
 * feature. A feature that it does not name is not linked. */
struct unspool_row;
struct unspool_table;
struct unspool_walk;

#endif
