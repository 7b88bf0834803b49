/* The stack that the fault entries move to. */
#include "fault_report.h"

/* The deepest path through a dump with every feature linked, and 768 bytes for the hooks or
 * `finish`. `scripts/bench size` measures that path, and a test holds these figures to it. */
#ifndef UNSPOOL_RESERVE_STACK_SIZE
#if defined(__OPTIMIZE_SIZE__)
#define RESERVE_FOR(size, speed, debugging) (size)
#elif defined(__OPTIMIZE__)
#define RESERVE_FOR(size, speed, debugging) (speed)
#else
#define RESERVE_FOR(size, speed, debugging) (debugging)
#endif

#if defined(__arm__)
#define UNSPOOL_RESERVE_STACK_SIZE RESERVE_FOR(2128, 2560, 3584)
#elif __SIZEOF_POINTER__ == 4
#define UNSPOOL_RESERVE_STACK_SIZE RESERVE_FOR(3072, 3072, 4096)
#else
#define UNSPOOL_RESERVE_STACK_SIZE RESERVE_FOR(5120, 5120, 6144)
#endif
#endif

/* The size is rounded down, so that SP starts as aligned as any ABI wants it. */
_Alignas(16) char unspool_reserve_stack[UNSPOOL_RESERVE_STACK_SIZE];
const uint32_t unspool_reserve_stack_size = UNSPOOL_RESERVE_STACK_SIZE / 16 * 16;
