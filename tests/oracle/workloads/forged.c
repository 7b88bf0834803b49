/* Shows that the oracle can fail, whatever the tables. For a moment a saved return address is that
 * of the frame above, so every walk leaves out a caller and ends at the root. */
#include <stdint.h>

#include "workloads.h"

#define NOINLINE __attribute__((noinline))
#define RETURN_ADDRESS ((uintptr_t)__builtin_return_address(0))
#define NO_TAIL_CALL() __asm__ volatile("" ::: "memory")

static NOINLINE void forge(uintptr_t true_address, uintptr_t false_address)
{
    volatile uintptr_t start = 0, *slot = &start;

    __asm__("" : "+r"(slot)); /* the search leaves `start` on purpose */
    while (*slot != true_address)
        slot++;
    *slot = false_address;
    *slot = true_address;
}

static NOINLINE void victim(uintptr_t false_address)
{
    forge(RETURN_ADDRESS, false_address);
    NO_TAIL_CALL();
}

static void run(void)
{
    victim(RETURN_ADDRESS);
    NO_TAIL_CALL();
}

const workload forged_return = {"forged return address", run, false, NULL};
