/* What the entries' C and their assembly must agree on. */
#ifndef UNSPOOL_PORT_CPU_COUNT_H
#define UNSPOOL_PORT_CPU_COUNT_H

/* Without a count there is one stack, which any CPU takes, and no CPU is asked for its number. */
#ifdef UNSPOOL_CPU_COUNT
#define UNSPOOL_RESERVE_STACKS UNSPOOL_CPU_COUNT
#else
#define UNSPOOL_RESERVE_STACKS 1
#endif

/* What a CPU with no reserve stack sets aside on its current one, for an unspool_reserve. */
#define UNSPOOL_ROOM_FOR_RESERVE (48 * __SIZEOF_POINTER__)

#endif
