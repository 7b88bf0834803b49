/* The stacks that the fault entries move to. */
#include "reserve.h"

/* Each default is the deepest path through a dump with every feature linked, where any hook or
 * `finish` may take 768 bytes. `scripts/bench size` measures that with GCC, and a test holds these
 * figures to it. clang's frames are not measured, so it gets the next size up. */
#ifndef UNSPOOL_RESERVE_STACK_SIZE
#if defined(__OPTIMIZE_SIZE__) && !defined(__clang__)
#define RESERVE_FOR(size, speed, debugging) (size)
#elif defined(__OPTIMIZE_SIZE__) || (defined(__OPTIMIZE__) && !defined(__clang__))
#define RESERVE_FOR(size, speed, debugging) (speed)
#elif defined(__OPTIMIZE__) || !defined(__clang__)
#define RESERVE_FOR(size, speed, debugging) (debugging)
#else
#define RESERVE_FOR(size, speed, debugging) ((debugging) + (debugging) / 4)
#endif

#if defined(__arm__) && __ARM_ARCH == 7
#define UNSPOOL_RESERVE_STACK_SIZE RESERVE_FOR(2168, 2560, 3072)
#elif defined(__arm__)
#define UNSPOOL_RESERVE_STACK_SIZE RESERVE_FOR(2304, 2624, 3136)
#elif __SIZEOF_POINTER__ == 4
#define UNSPOOL_RESERVE_STACK_SIZE RESERVE_FOR(2624, 2944, 4352)
#else
#define UNSPOOL_RESERVE_STACK_SIZE RESERVE_FOR(3968, 4736, 5376)
#endif
#endif

/* Of SP, as the ABI wants it. The size is rounded down to it. */
#ifdef __arm__
#define RESERVE_ALIGNMENT 8
#else
#define RESERVE_ALIGNMENT 16
#endif

#define ALIGNED(size) ((size) / RESERVE_ALIGNMENT * RESERVE_ALIGNMENT)
#define STRIDE ALIGNED(UNSPOOL_RESERVE_STACK_SIZE)

_Static_assert(STRIDE >= 2 * UNSPOOL_ROOM_FOR_RESERVE, "UNSPOOL_RESERVE_STACK_SIZE is too small");

_Alignas(RESERVE_ALIGNMENT) char unspool_reserve_stack[UNSPOOL_RESERVE_STACKS * STRIDE];
const uint32_t unspool_reserve_stack_size = ALIGNED(STRIDE - sizeof(unspool_reserve));
const uint32_t unspool_reserve_stack_stride = STRIDE;
