/* A module. It has no data, so it runs at any address without being relocated. */
#include "board.h"

typedef uint32_t kernel_function(uintptr_t address);

__attribute__((noinline)) uint32_t probe_device(kernel_function *read_device, uintptr_t base)
{
    return read_device(base) + 1;
}

uint32_t start(kernel_function *read_device)
{
    return probe_device(read_device, BOARD_BAD_ADDRESS) + 1;
}
