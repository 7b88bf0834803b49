/* What every board gives the demo and the tests. Boot code calls board_init, then main. */
#ifndef BOARD_H
#define BOARD_H

#include <unspool/fault.h>

#include "board_cpu.h"

#ifdef BOARD_COMPACT_TABLES
#define BOARD_IMAGE UNSPOOL_THIS_IMAGE_COMPACT
#else
#define BOARD_IMAGE UNSPOOL_THIS_IMAGE
#endif

/* Nothing is mapped here, so a read faults. */
#define BOARD_BAD_ADDRESS 0xdead0000u

/* A board with no guards checks a canary here, as an RTOS would when it switches tasks. */
#ifndef BOARD_CHECK_STACK
#define BOARD_CHECK_STACK() ((void)0)
#endif

/* From the linker script. Below each is a guard. */
extern char main_stack[], main_stack_end[];
extern char irq_stack[], irq_stack_end[];
extern char spare_stack[], spare_stack_end[];

/* Outside every segment, so that neither the loader nor a reset touches it. */
extern char retained_ram[];
#ifndef BOARD_RETAINED_SIZE
#define BOARD_RETAINED_SIZE 8192
#endif

#ifndef BOARD_CLOCK_BITS
#define BOARD_CLOCK_BITS 32
#endif

int main(void);
void board_init(void);
void board_putc(char c);
_Noreturn void board_exit(int status);

/* Makes an interrupt pending. It is taken once board_unmask_irqs has been called. */
void board_raise_irq(void);
/* Lets the next one in; a stub calls it before `uart_isr`, which the image defines. */
void board_acknowledge_irq(void);
void uart_isr(void);

/* On aarch64 and x86_64: drops into unprivileged 32-bit code that faults at once, unless an
 * interrupt is pending. */
_Noreturn void board_run_32bit(void);

_Noreturn void board_reset(void);

/* tasks.c and switch.S, which take the place of the interrupt stub. A context is the registers
 * that a tick leaves on a task's stack. The image defines `schedule`, which gets the context that
 * the tick stopped and returns the one to go on with. */
#define BOARD_TICK_MICROSECONDS 1000u
void *schedule(void *context);
void *board_new_context(void *stack_end, void (*entry)(void));
void board_context_regs(unspool_regs *regs, const unspool_config *config, const void *context);
void board_start_ticks(void);
/* A counter of BOARD_CLOCK_BITS that runs at BOARD_CLOCK_HERTZ, once it has been started. */
void board_start_clock(void);
uint32_t board_clock(void);

/* console.c: the port's `write`, and the `finish` of a run that reached its end. */
void board_write(void *context, const char *text, size_t length);
void board_print(const char *text);
void board_finish(void);

#endif
