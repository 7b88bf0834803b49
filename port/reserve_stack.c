/* The stacks that the fault entries move to. */
#include "reserve.h"

/* `scripts/bench size` measures the deepest paths with GCC, and a test holds the defaults to that.
 * clang's frames are not measured, so it gets the next size up. */
#if defined(__OPTIMIZE_SIZE__) && !defined(__clang__)
#define RESERVE_FOR(size, speed, debugging) (size)
#elif defined(__OPTIMIZE_SIZE__) || (defined(__OPTIMIZE__) && !defined(__clang__))
#define RESERVE_FOR(size, speed, debugging) (speed)
#elif defined(__OPTIMIZE__) || !defined(__clang__)
#define RESERVE_FOR(size, speed, debugging) (debugging)
#else
#define RESERVE_FOR(size, speed, debugging) ((debugging) + (debugging) / 4)
#endif

/* This is for a dump with every feature linked, where any hook or `finish` may take 768 bytes. */
#ifndef UNSPOOL_RESERVE_STACK_SIZE
#if defined(__arm__) && __ARM_ARCH == 7
#define UNSPOOL_RESERVE_STACK_SIZE RESERVE_FOR(2168, 2560, 3200)
#elif defined(__arm__)
#define UNSPOOL_RESERVE_STACK_SIZE RESERVE_FOR(2352, 2624, 3328)
#elif __SIZEOF_POINTER__ == 4
#define UNSPOOL_RESERVE_STACK_SIZE RESERVE_FOR(2624, 2944, 4480)
#else
#define UNSPOOL_RESERVE_STACK_SIZE RESERVE_FOR(5184, 5376, 6912)
#endif
#endif

/* An outline's holds its deepest path, and a second event on top of that. Hooks get what is left,
 * which is least on the smallest CPUs. */
#ifndef UNSPOOL_OUTLINE_STACK_SIZE
#if defined(__arm__) && __ARM_ARCH < 8
#define UNSPOOL_OUTLINE_STACK_SIZE RESERVE_FOR(504, 768, 1024)
#elif __SIZEOF_POINTER__ == 4
#define UNSPOOL_OUTLINE_STACK_SIZE RESERVE_FOR(1024, 1024, 1536)
#else
#define UNSPOOL_OUTLINE_STACK_SIZE RESERVE_FOR(2048, 2048, 2560)
#endif
#endif

/* Of SP, as the ABI wants it. The size is rounded down to it. */
#ifdef __arm__
#define RESERVE_ALIGNMENT 8
#else
#define RESERVE_ALIGNMENT 16
#endif

#define ALIGNED(size) ((size) / RESERVE_ALIGNMENT * RESERVE_ALIGNMENT)

#ifdef UNSPOOL_CPU_COUNT
#define STRIDE_OF(size) .stride = ALIGNED(size)
#else
#define STRIDE_OF(size)
#endif

#define DEFINE_RESERVES(name, stack, bytes)                                                        \
    _Static_assert(ALIGNED(bytes) >= 2 * UNSPOOL_ROOM_FOR_RESERVE, #bytes " is too small");        \
    _Alignas(RESERVE_ALIGNMENT) char(stack)[UNSPOOL_RESERVE_STACKS * ALIGNED(bytes)];              \
    const struct unspool_reserves_ name = {.first = (stack),                                       \
                                           .size =                                                 \
                                               ALIGNED(ALIGNED(bytes) - sizeof(unspool_reserve)),  \
                                           STRIDE_OF(bytes)}

DEFINE_RESERVES(unspool_dump_reserves_, unspool_reserve_stack, UNSPOOL_RESERVE_STACK_SIZE);
DEFINE_RESERVES(unspool_outline_reserves_, unspool_outline_stack, UNSPOOL_OUTLINE_STACK_SIZE);
/* An RTOS's outline goes deeper, through its lists. */
DEFINE_RESERVES(unspool_rtos_outline_reserves_, unspool_rtos_outline_stack,
                UNSPOOL_OUTLINE_STACK_SIZE + 128 * sizeof(void *));
/* An archive chooses a slot in the middle of the outline, which may be an RTOS's. */
DEFINE_RESERVES(unspool_archive_outline_reserves_, unspool_archive_outline_stack,
                2 * UNSPOOL_OUTLINE_STACK_SIZE + 128 * sizeof(void *));

/* UNSPOOL_OUTLINE_ON_FAULT replaces these, and the linker then drops the larger stack. They are
 * aliases because GCC may use a constant's initialiser even if the constant is weak. */
static const struct unspool_reserves_ *const default_reserves = &unspool_dump_reserves_;
static const bool default_holds_a_dump = true;

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wredundant-decls" /* an alias is defined by a declaration */
extern const struct unspool_reserves_ *const unspool_reserves_
    __attribute__((weak, alias("default_reserves")));
extern const bool unspool_reserve_holds_a_dump_
    __attribute__((weak, alias("default_holds_a_dump")));
#pragma GCC diagnostic pop
