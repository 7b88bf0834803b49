/* What the driver, stress.c, shares with each unwinder under test. */
#ifndef STRESS_H
#define STRESS_H

#include <stdbool.h>
#include <stddef.h>

#include "chain.h"

#define PAGE 4096
#define STACK_SIZE (16 * PAGE)
#define MAX_FRAMES 1000

typedef struct {
    uint8_t *start;
    size_t size;
} span;

extern char *main_stack_end;

/* Readable and writable, between two pages that are not. It touches the upper or the lower one. */
uint8_t *map_guarded(size_t size, bool flush_with_end);

/* The linked-in tables, and the FDE of the nth function in them if it is one of the chain's. */
span eh_frame(void), eh_frame_hdr(void);
size_t fde_count(void);
int32_t *header_entry(uint8_t *header, size_t n);

/* Each unwinder supplies these. */

/* How many walks one process may make: a peer's caches would remember a corruption. */
extern const unsigned walks_per_process;
void prepare_unwinder(char **arguments);
/* Where the byte that is at this offset in .eh_frame is, for the walk with this seed. */
uint8_t *table_byte(size_t offset, uint64_t seed);
/* Returns the number of frames from measure_here outwards. */
size_t count_frames(const struct registers *registers, uint64_t seed);

#endif
