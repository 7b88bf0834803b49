#ifndef BOARD_CPU_H
#define BOARD_CPU_H

#include <stdint.h>

#define BOARD_CLOCK_HERTZ 10000000u

/* What irq_entry pushes. */
struct trap_frame {
    uint64_t x[31];
    uint64_t sp_el0, elr, spsr;
};

/* The table that board_init installs. The image supplies it. */
extern const char board_vectors[];

static inline void board_mask_irqs(void)
{
    __asm__ volatile("msr daifset, #2" ::: "memory");
}

__attribute__((always_inline)) static inline void board_unmask_irqs(void)
{
    __asm__ volatile("msr daifclr, #2" ::: "memory");
}

#endif
