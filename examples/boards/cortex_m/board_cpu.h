#ifndef BOARD_CPU_H
#define BOARD_CPU_H

#include <stdint.h>

#define BOARD_REGISTER(address) (*(volatile uint32_t *)(address))

#define BOARD_RETAINED_SIZE 2048
#define BOARD_CLOCK_HERTZ (__ARM_ARCH == 6 ? 16000000u : __ARM_ARCH == 7 ? 25000000u : 20000000u)

/* The handler of interrupts 0 to 3. The image supplies it. */
void irq_entry(void);

#if __ARM_ARCH == 6
#define BOARD_CANARY 0xa5a5a5a5u
#define BOARD_CANARY_WORD BOARD_REGISTER((uintptr_t)main_stack - 4)
#define BOARD_CHECK_STACK() (BOARD_CANARY_WORD == BOARD_CANARY ? (void)0 : __builtin_trap())
#endif

static inline void board_mask_irqs(void)
{
    __asm__ volatile("cpsid i" ::: "memory");
}

__attribute__((always_inline)) static inline void board_unmask_irqs(void)
{
    __asm__ volatile("cpsie i" ::: "memory");
}

#endif
