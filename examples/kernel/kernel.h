#ifndef KERNEL_H
#define KERNEL_H

#define STACK_SIZE 16384

#ifndef __ASSEMBLER__
#include <stddef.h>
#include <stdint.h>

struct thread {
    uint64_t *sp; /* where X19 to X30 are saved */
    char *stack;
};

extern char boot_stack[STACK_SIZE], idle_stack[STACK_SIZE], irq_stack[STACK_SIZE];

void kernel_main(void);
void switch_threads(struct thread *from, const struct thread *to);
void thread_entry(void);
void handle_irq(void);
void handle_fault(uint64_t esr, uint64_t far);
void check_crash_setup(void);
void console_write(void *context, const char *text, size_t length);
void power_off(void);
#endif

#endif
