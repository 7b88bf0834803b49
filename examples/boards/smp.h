/* A board as a kernel with four CPUs. Its smp.c and vectors.S take the place of the interrupt stub.
 * The stubs describe themselves with <unspool/vectors.h>, so an image declares no region. */
#ifndef SMP_H
#define SMP_H

#include "board.h"

#define BOARD_CPUS 4
#define BOARD_PAGE 4096

/* The first CPU is on the main stack, and the others on these. */
typedef struct {
    _Alignas(BOARD_PAGE) char guard[BOARD_PAGE];
    char bytes[4 * BOARD_PAGE];
} board_stack;
extern board_stack board_stacks[BOARD_CPUS - 1];

/* The first CPU calls this before the rest. It starts the others in `cpu_main`. */
void board_start_cpus(void);
uint32_t board_cpu(void *context);
/* Makes every other CPU call `on_ipi`: by NMI on x86_64, and elsewhere once interrupts are on. */
void board_interrupt_others(void *context);

/* Runs `entry` unprivileged, with `memory` open to it and SP at the end of that. */
_Noreturn void board_enter_user(unspool_word entry, unspool_range memory);

/* Saves this thread's registers on its stack, and that SP in `*from`. Then it goes on with the
 * thread that was saved at `to`. */
void board_switch(void **from, void *to);
/* Gives what board_switch takes, for a thread that is to call `entry`. */
void *board_new_thread(unspool_range stack, void (*entry)(void));

/* The image defines these. A fault in the kernel goes to the dumper. */
void cpu_main(uint32_t cpu);
void on_ipi(void);
void on_syscall(uintptr_t argument);
extern const unspool_dumper dumper;

/* For smp.c. */
void board_add_guard(const char *stack);
void board_init_cpu(void);
void board_open_to_user(const unspool_range *memory);

#endif
