/* Stepping with a timer, for CPUs that cannot trap on each instruction. Under QEMU's -icount every
 * instruction takes the same time, so one delay lets exactly one of them run. */
#ifndef TIMER_H
#define TIMER_H

#include "oracle.h"

/* ARCH/step_entry.S sets the timer to this as it returns, or stops it if this is zero. */
extern volatile uint32_t timer_delay;

/* For the timer's handler, with the interrupted registers. */
void timer_step(const unspool_regs *regs);

/* ARCH/step.c: sets the CPU up for a workload. */
void timer_prepare(void);

/* ARCH/step_entry.S: starts the timer, and runs through 64 instructions of 2 bytes each. */
void timer_start(void);
extern const char timer_runway[], timer_runway_end[];

#endif
