/* A real call chain to corrupt: 32 compiled functions on two stacks, with a trap between them. */
#ifndef CHAIN_H
#define CHAIN_H

#include <stdint.h>

#define CHAIN_FUNCTIONS 32
/* Those, and the three in switch.S. */
#define CHAIN_FRAMES (CHAIN_FUNCTIONS + 3)

/* What `trap` pushes. */
struct trap_frame {
    uint64_t rbx, rbp, r12, r13, r14, r15, rip, rsp;
};

/* switch.S */
void run_on_stack(void (*function)(void), void *stack_end);
int trap(int (*handler)(int), void *stack_end);
void measure_here(void);
extern const char trap_end[], measure_return[];

/* From chain.ld: a page that holds nothing lies on either side. */
extern char chain_start[], chain_end[];

void run_chain(void);

/* stress.c. measure_here sets the first two, then calls the functions by turns, for ever. */
extern struct trap_frame true_registers;
extern uint64_t bottom_sp;
extern char *irq_stack_end;
const struct trap_frame *corrupt(void);
void unwind(void);

#endif
