/* Without M, a compiler multiplies by calling this, even to index an array, and no way of writing C
 * stops clang from doing so. It is weak, so an image that links libgcc's may have either. libgcc's
 * own assembly calls it too, and lets it change only A0 to A3. */
#include "base/arch.h"

#if defined(__riscv) && !defined(__riscv_mul) && !defined(__riscv_zmmul)

#if __riscv_xlen == 64
#define MULTIPLY __muldi3
#else
#define MULTIPLY __mulsi3
#endif

void MULTIPLY(void);
__attribute__((weak, used, naked)) void MULTIPLY(void)
{
    __asm__("    mv   a3, zero\n"
            "1:  andi a2, a1, 1\n"
            "    neg  a2, a2\n"
            "    and  a2, a2, a0\n"
            "    add  a3, a3, a2\n"
            "    slli a0, a0, 1\n"
            "    srli a1, a1, 1\n"
            "    bnez a1, 1b\n"
            "    mv   a0, a3\n"
            "    ret");
}

#endif
