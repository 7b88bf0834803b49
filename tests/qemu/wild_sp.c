/* SP points at nothing when the fault is taken. */
#include "demo.h"

int main(void)
{
#ifdef __aarch64__
    unspool_fault_install();
    __asm__ volatile("mov sp, %0; str xzr, [sp]" : : "r"((uintptr_t)BOARD_BAD_ADDRESS));
#elif defined(__arm__)
    __asm__ volatile("mov sp, %0; push {r0}" : : "r"((uintptr_t)BOARD_BAD_ADDRESS));
#elif defined(__riscv)
    unspool_fault_install();
    __asm__ volatile("mv sp, %0; mv gp, sp; sw zero, (sp)" : : "r"((uintptr_t)BOARD_BAD_ADDRESS));
#else
    __asm__ volatile("movq %0, %%rsp; pushq $0" : : "r"((uintptr_t)BOARD_BAD_ADDRESS));
#endif
    return 1;
}
