/* Products that the compiler works out, against the same at run time. Then an ordinary fault. */
#include "demo.h"

#define IS_RIGHT(a, b) (product((uintptr_t)(a), (uintptr_t)(b)) == (uintptr_t)(a) * (uintptr_t)(b))

static uintptr_t product(volatile uintptr_t a, volatile uintptr_t b)
{
    return a * b;
}

int main(void)
{
    if (!IS_RIGHT(0, 7) || !IS_RIGHT(7, 0) || !IS_RIGHT(1, -1) || !IS_RIGHT(-4, 19) ||
        !IS_RIGHT(-3, -5) || !IS_RIGHT(0x12345678, 0x9abcdef1))
        return 1;
    return parse_packet(rx_buffer) > 0 ? 1 : 2;
}
