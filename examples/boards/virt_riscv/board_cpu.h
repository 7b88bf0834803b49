/* An image runs in machine mode, or in supervisor mode if it is compiled with BOARD_SUPERVISOR. */
#ifndef BOARD_CPU_H
#define BOARD_CPU_H

#include <stdbool.h>
#include <stdint.h>

#define BOARD_CLOCK_HERTZ 10000000u

/* What irq_entry pushes. */
struct trap_frame {
    uintptr_t x[32], epc, status, padding[2];
};

/* The image supplies these, through trap.inc. */
extern const char board_vectors[];
extern const bool board_is_supervisor;

#define BOARD_CSR(operation, name, value)                                                          \
    __asm__ volatile(".option push\n.option arch, +zicsr\n" operation " " name                     \
                     ", %0\n.option pop" ::"r"((uintptr_t)(value))                                 \
                     : "memory")

#ifdef BOARD_SUPERVISOR
#define BOARD_STATUS_REGISTER UNSPOOL_REG_SSTATUS
#define BOARD_IRQ_ENABLE(operation) BOARD_CSR(operation, "sstatus", 2)
#else
#define BOARD_STATUS_REGISTER UNSPOOL_REG_MSTATUS
#define BOARD_IRQ_ENABLE(operation) BOARD_CSR(operation, "mstatus", 8)
#endif

static inline void board_mask_irqs(void)
{
    BOARD_IRQ_ENABLE("csrc");
}

__attribute__((always_inline)) static inline void board_unmask_irqs(void)
{
    BOARD_IRQ_ENABLE("csrs");
}

#endif
