#ifndef SYSCALL_H
#define SYSCALL_H

#include "board.h"

/* Traps into the kernel's `on_syscall`. */
__attribute__((always_inline)) static inline void make_syscall(uintptr_t argument)
{
#if defined(__aarch64__)
    register uintptr_t first __asm__("x0") = argument;

    __asm__ volatile("svc #0" ::"r"(first) : "memory");
#elif defined(__riscv)
    register uintptr_t first __asm__("a0") = argument;

    __asm__ volatile("ecall" ::"r"(first) : "memory");
#else
    __asm__ volatile("int %0" ::"i"(SYSCALL_VECTOR), "D"(argument) : "memory");
#endif
}

#endif
