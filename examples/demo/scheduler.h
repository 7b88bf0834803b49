/* A scheduler that switches tasks only at a tick, and what it tells unspool. An image links one of
 * its policies: round_robin.c or priorities.c. */
#ifndef SCHEDULER_H
#define SCHEDULER_H

#include "demo.h"

#define MAX_TASKS 4

struct task {
    const char *name;
    unspool_range stack;
    void *volatile context;
    volatile uint8_t state;
    volatile uint32_t wake_at;
};

/* A task's ID is its index. */
extern struct task tasks[MAX_TASKS];
extern size_t task_count;
extern volatile size_t current;
extern volatile uint32_t ticks;

void start_task(const char *name, void (*entry)(void));
/* The caller becomes the task "idle". */
void run_tasks(const unspool_config *config);

void sleep_ticks(uint32_t count);
void block_forever(void);
/* Whether the task that was started nth, from 1, is in that state and has been switched out. */
bool is_parked(size_t id, unspool_task_state state);

bool find_task_stack(void *context, unspool_word address, unspool_stack *stack);
bool next_task(void *context, unspool_word *position, unspool_task *task);
void find_origin(void *context, unspool_origin *origin);
uint64_t uptime(void *context);

#endif
