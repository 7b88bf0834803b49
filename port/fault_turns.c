/* Several CPUs in the entry, when no dumper is there to put them in order. This is Lamport's
 * one-bit lock, which needs no atomic instruction: those may not work with the MMU off, and a
 * Cortex-M0 has none. Every wait has a bound, since the other CPU may have hung, or its flag be
 * from before a reset. */
#include "reserve.h"

#ifdef UNSPOOL_CPU_COUNT

#define SET 0x5ca1ab1eu /* unlikely to be in random memory */
/* Some seconds, which is longer than a report takes on a slow serial port. */
#define PATIENCE (sizeof(void *) == 8 ? UINT32_MAX : 1u << 27)

/* The CPUs that have no reserve stack share the last of each. */
static volatile uint32_t has_crashed[UNSPOOL_CPU_COUNT + 1], wants_turn[UNSPOOL_CPU_COUNT + 1],
    has_turn[UNSPOOL_CPU_COUNT + 1];

static size_t own_index(void)
{
    return unspool_has_reserve() ? (size_t)unspool_fault_cpu() : UNSPOOL_CPU_COUNT;
}

static void set_flag(volatile uint32_t *flag, uint32_t value)
{
    __atomic_thread_fence(__ATOMIC_SEQ_CST);
    *flag = value;
    __atomic_thread_fence(__ATOMIC_SEQ_CST);
}

static void wait_for_flag(volatile uint32_t *flag)
{
    for (uint32_t left = PATIENCE; *flag == SET; left--)
        if (left == 0)
            *flag = 0;
    __atomic_thread_fence(__ATOMIC_SEQ_CST);
}

/* A CPU gives way to those with lower numbers, and then waits for the rest to give way. */
static void lock(size_t own)
{
    /* An attempt that was stopped still has the turn. */
    if (own < UNSPOOL_CPU_COUNT && has_turn[own] == SET)
        return;
    set_flag(&wants_turn[own], SET);
    for (size_t other = 0; other < own;) {
        if (wants_turn[other] != SET) {
            other++;
            continue;
        }
        set_flag(&wants_turn[own], 0);
        wait_for_flag(&wants_turn[other]);
        set_flag(&wants_turn[own], SET);
        other = 0;
    }
    for (size_t other = own + 1; other < UNSPOOL_COUNT(wants_turn); other++)
        wait_for_flag(&wants_turn[other]);
    has_turn[own] = SET;
}

static void unlock(size_t own)
{
    has_turn[own] = 0;
    set_flag(&wants_turn[own], 0);
}

void unspool_fault_take_turn(void)
{
    size_t own = own_index();

    set_flag(&has_crashed[own], SET);
    lock(own);
}

/* The lock is kept, so that only one CPU finishes. */
void unspool_fault_wait_for_others(void)
{
    size_t own = own_index();

    set_flag(&has_crashed[own], 0);
    lock(own);
    for (size_t other = 0; other < UNSPOOL_COUNT(has_crashed);) {
        if (has_crashed[other] != SET) {
            other++;
            continue;
        }
        unlock(own);
        wait_for_flag(&has_crashed[other]);
        lock(own);
        other = 0;
    }
}

#endif
