/* The timer that disturbs a dump. With UNMASKABLE it is one that the dump cannot mask. Under QEMU's
 * -icount shift=10 each instruction takes 1,024 ns. */
#ifndef SWEEP_H
#define SWEEP_H

#include "demo.h"

#define INSTRUCTION_PICOSECONDS 1024000u
extern const uint32_t tick_picoseconds;

void timer_start(uint32_t ticks);
/* Returns whether it had run out. */
bool timer_stop(void);
void sweep_putc(char c);

bool sweep_needs_guards(void);

/* The timer's handler calls this, with the PC that it has interrupted. */
void on_timer(uintptr_t pc);

#endif
