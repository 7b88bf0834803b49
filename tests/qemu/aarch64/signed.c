/* The irq scenario with return addresses really signed. The compiler's flags choose the key. */
#include "demo.h"

#define SCTLR_ENABLE_BOTH_KEYS (3ul << 30)

NOINLINE _Noreturn void run_signed(void)
{
    const uintptr_t *record = __builtin_frame_address(0);

    if (record[1] >> 39 == 0) { /* the saved LR, as it is on the stack */
        board_print("the return address is not signed\n");
        board_exit(1);
    }
    board_raise_irq();
    checksum();
}

int main(void)
{
    uint64_t sctlr;

    __asm__ volatile("msr S3_0_C2_C1_0, %0; msr S3_0_C2_C1_2, %1" : : "r"(0xaul), "r"(0xbul));
    __asm__ volatile("mrs %0, sctlr_el1" : "=r"(sctlr));
    __asm__ volatile("msr sctlr_el1, %0; isb" : : "r"(sctlr | SCTLR_ENABLE_BOTH_KEYS));
    run_signed();
}
