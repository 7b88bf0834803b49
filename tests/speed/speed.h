/* What each unwinder gives the benchmark. */
#ifndef SPEED_H
#define SPEED_H

#include <stddef.h>
#include <stdint.h>

#define MAX_FRAMES 1024

extern uintptr_t pcs[MAX_FRAMES];
/* unspool stops at its root, `main`. The peers stop after this many, to walk the same frames. */
extern size_t frames_to_main;

/* `argv` is also the top of the stack. */
void prepare_walk(char **argv);
/* Captures the registers, walks, and gives the number of frames if it knows that. */
size_t measured_walk(void);
/* Leaves their PCs in `pcs`, and gives their number. */
size_t finish_walk(size_t count);

#endif
