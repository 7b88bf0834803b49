/* The policy in which each task outranks those that were started before it. It feeds a timeline,
 * and has one mutex, which lends its holder no priority. */
#ifndef PRIORITIES_H
#define PRIORITIES_H

#include "scheduler.h"

#define TICK_IRQ 0

/* The image defines these. Each tick calls `on_tick` with the context that it has stopped. */
extern const unspool_timeline timeline;
void on_tick(const void *context);

void lock_mutex(void);
void unlock_mutex(void);

#endif
