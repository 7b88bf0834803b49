/* A real call chain to corrupt: 32 compiled functions on two stacks, with a trap between them. */
#ifndef CHAIN_H
#define CHAIN_H

#include "cpu.h"

#define CHAIN_FUNCTIONS 32
#define CHAIN_FRAMES (CHAIN_FUNCTIONS + SWITCH_FRAMES)
#define TRAP_FRAME_WORDS 8

/* switch.S */
void run_on_stack(void (*function)(void), void *stack_end);
int trap(int (*handler)(int), void *stack_end);
void measure_here(void);
extern const char trap_end[], measure_return[];

/* From chain.ld: a page that holds nothing lies on either side. */
extern char chain_start[], chain_end[];

void run_chain(void);

/* stress.c. measure_here sets the first two, then calls the functions by turns, for ever. */
extern struct registers true_registers;
extern uintptr_t bottom_sp;
extern char *irq_stack_end;
const struct registers *corrupt(void);
void unwind(void);

#endif
