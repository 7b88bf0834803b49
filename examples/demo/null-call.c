/* A callback that nobody registered. */
#include "demo.h"

static int (*volatile on_packet)(int length);

NOINLINE int deliver_packet(int length)
{
    return on_packet(length) + 1; /* NOLINT(clang-analyzer-core.CallAndMessage) */
}

NOINLINE int poll_uart(void)
{
    return deliver_packet(64) + 1;
}

int main(void)
{
    return poll_uart() > 0 ? 1 : 2;
}
