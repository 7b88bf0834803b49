/* Shows that the board does check alignment, which all the other images rely on. */
#include "demo.h"

static _Alignas(8) char bytes[16];

int main(void)
{
    __asm__ volatile("ldr x0, [%0]" : : "r"(bytes + 1) : "x0");
    return 1;
}
