#ifndef BOARD_CPU_H
#define BOARD_CPU_H

#define KERNEL_BASE 0xffffffff80000000

#define SELECTOR_CODE 0x08
#define SELECTOR_DATA 0x10
#define SELECTOR_USER_CODE_32 0x1b
#define SELECTOR_USER_DATA 0x23
#define SELECTOR_TSS 0x28

#define BOARD_CLOCK_HERTZ 3579545u
#define BOARD_CLOCK_BITS 24

#define IRQ_VECTOR 0x40
#define SYSCALL_VECTOR 0x80

#ifndef __ASSEMBLER__
#include <stdint.h>

/* What irq_entry pushes, below what the CPU did. */
struct trap_frame {
    uint64_t general[16]; /* in DWARF's order; the slot for RSP is a filler */
    uint64_t error_code, rip, cs, rflags, rsp, ss;
};

/* The image supplies the stub that board_init installs for IRQ_VECTOR. */
extern const char irq_entry[];

/* Routes `vector` to `entry`: on `stack_end` through the IST, or with NULL on the current stack. */
void board_set_gate(unsigned vector, const void *entry, const void *stack_end);

static inline void board_mask_irqs(void)
{
    __asm__ volatile("cli" ::: "memory");
}

__attribute__((always_inline)) static inline void board_unmask_irqs(void)
{
    __asm__ volatile("sti" ::: "memory");
}
#endif

#endif
