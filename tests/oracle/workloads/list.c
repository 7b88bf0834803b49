#include "workloads.h"

const workload *const workloads[] = {WORKLOADS, NULL};

void *workload_alloc(size_t size)
{
    static _Alignas(16) char heap[sizeof(size_t) == 8 ? 2 << 20 : 256 << 10];
    static size_t used;
    void *block = heap + used;

    used += (size + 15) & ~(size_t)15;
    workload_require(used <= sizeof heap);
    return block;
}

void workload_require(bool holds)
{
    if (!holds)
        __builtin_trap();
}
