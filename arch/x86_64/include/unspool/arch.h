/* x86_64 in long mode. Include <unspool/unspool.h> rather than this. */
#ifndef UNSPOOL_ARCH_H
#define UNSPOOL_ARCH_H

/* The psABI's CFI column for CS. If a stub's .cfi_signal_frame CFI has a rule for it, the walk can
 * tell which mode was interrupted. */
#define UNSPOOL_COLUMN_CS 51

#ifndef __ASSEMBLER__

#include <stdint.h>

#include <unspool/registers.h>

/* An address or a register's value, its signed form, and a set of registers with a bit for each. */
typedef uint64_t unspool_word;
typedef int64_t unspool_sword;
typedef uint32_t unspool_regmask;

#define UNSPOOL_WORD_BITS_ 64
#define UNSPOOL_CODE_BIT_ 0u

/* The registers below this are those that a step can recover. */
#define UNSPOOL_REG_TRACKED_ (UNSPOOL_REG_CS + 1)

/* The configuration's `arch` member. */
typedef struct unspool_arch_config {
    /* The selectors of the kernel's 32-bit code segments. A context whose CS is one of them ends
     * the walk as foreign-mode. Their privilege bits are ignored. Default: none. */
    uint16_t compat_selectors[4];
} unspool_arch_config;

#ifdef __x86_64__
#define UNSPOOL_HAS_SPARE_STACK_

/* What unspool_regs_capture saves: RBX, RBP, RSP, R12 to R15 and RIP. The rules for a function's
 * body need no others. */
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
