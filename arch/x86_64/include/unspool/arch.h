/* x86_64 in long mode. Include <unspool/unspool.h> rather than this. */
#ifndef UNSPOOL_ARCH_H
#define UNSPOOL_ARCH_H

/* The psABI's column for CS. A stub whose .cfi_signal_frame CFI also gives this one lets the walk
 * see the mode that it interrupted. */
#define UNSPOOL_COLUMN_CS 51

#ifndef __ASSEMBLER__

#include <stdint.h>

#include <unspool/registers.h>

typedef uint64_t unspool_word;
typedef int64_t unspool_sword;
typedef uint32_t unspool_regmask;

#define UNSPOOL_CODE_BIT_ 0u

/* The registers below this are those that a step can recover. */
#define UNSPOOL_REG_TRACKED_ (UNSPOOL_REG_CS + 1)

typedef struct unspool_arch_config {
    /* The selectors of the kernel's 32-bit code segments. Their privilege bits are ignored. */
    uint16_t compat_selectors[4];
} unspool_arch_config;

#ifdef __x86_64__
/* RBX, RBP, RSP, R12 to R15 and RIP: in the middle of a function, its rules need no others. */
#define UNSPOOL_CAPTURED_ 0x1f0c8u

__attribute__((always_inline)) static inline void unspool_capture_(unspool_word *value)
{
    __asm__ volatile("movq %%rbx, 3 * 8(%0)\n\t"
                     "movq %%rbp, 6 * 8(%0)\n\t"
                     "movq %%rsp, 7 * 8(%0)\n\t"
                     "movq %%r12, 12 * 8(%0)\n\t"
                     "movq %%r13, 13 * 8(%0)\n\t"
                     "movq %%r14, 14 * 8(%0)\n\t"
                     "movq %%r15, 15 * 8(%0)\n\t"
                     "leaq 0(%%rip), %%rax\n\t"
                     "movq %%rax, 16 * 8(%0)"
                     :
                     : "r"(value)
                     : "rax", "memory");
}
#endif

#endif /* __ASSEMBLER__ */
#endif
