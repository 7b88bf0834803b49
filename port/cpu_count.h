/* What the entries' C and their assembly must agree on. */
#ifndef UNSPOOL_PORT_CPU_COUNT_H
#define UNSPOOL_PORT_CPU_COUNT_H

/* Without a count there is one stack, which any CPU takes, and no CPU is asked for its number. */
#ifdef UNSPOOL_CPU_COUNT
#define UNSPOOL_RESERVE_STACKS UNSPOOL_CPU_COUNT
/* The count is in this name, so that the link fails if the C and the assembly disagree on it. */
#define UNSPOOL_PASTE(name, count) name##count
#define UNSPOOL_NAME_WITH(name, count) UNSPOOL_PASTE(name, count)
#define unspool_fault_handle UNSPOOL_NAME_WITH(unspool_handle_if_cpu_count_is_, UNSPOOL_CPU_COUNT)
#else
#define UNSPOOL_RESERVE_STACKS 1
#endif

/* In a struct unspool_reserves_. */
#define UNSPOOL_RESERVES_FIRST 0
#define UNSPOOL_RESERVES_SIZE __SIZEOF_POINTER__
#define UNSPOOL_RESERVES_STRIDE (2 * __SIZEOF_POINTER__)

/* On aarch64: which registers are not left over from some other exception, as bits. */
#define UNSPOOL_FRESH_ESR 1
#define UNSPOOL_FRESH_FAR 2

/* What a CPU with no reserve stack sets aside on its current one, for an unspool_reserve. */
#define UNSPOOL_ROOM_FOR_RESERVE (48 * __SIZEOF_POINTER__)

#endif
