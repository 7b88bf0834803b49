/* What any RTOS's port needs: its lists of tasks read with no lock, the stack of the task that is
 * running, and the way from its context switch into that task. docs/porting.md shows their use. */
#ifndef UNSPOOL_RTOS_H
#define UNSPOOL_RTOS_H

#include <unspool/agent.h>

UNSPOOL_BEGIN_DECLS_

/* A list of tasks, or an array of such lists. Each is a ring: its head and a node in each task's
 * control block, linked both ways. */
typedef struct unspool_task_list {
    /* The head of the first list. Like a node, it has the links at the scheduler's `links`. */
    const void *head;
    /* The number of lists. */
    uint16_t count;
    /* The unspool_task_state of their tasks. */
    uint8_t state;
} unspool_task_list;

/* A scheduler's data. A task's ID is the address of its control block. */
typedef struct unspool_scheduler {
    /* Every list that a task may be on. Required. */
    const unspool_task_list *lists;
    /* The number of `lists`. */
    uint8_t list_count;
    /* The distance in bytes from one list's head to the next, in an array. */
    uint8_t list_size;
    /* The offsets in a node of its pointers to the next node and to the previous one. */
    uint8_t links[2];
    /* The size of a control block, and the offsets in it of its node and of its name. */
    uint16_t task_size, node, name;
    /* The size of the array that holds the name. */
    uint16_t name_size;

    /* Returns the control block of the task that has the CPU, or zero until one has. Required. */
    unspool_word (*running_task)(void);
    /* Completes a task whose `id` and `state` are set: its stack, saved registers and wait. The
     * control block may be read, but any pointer in it must pass unspool_rtos_may_read first. The
     * library adds the names. Required. */
    void (*describe)(const unspool_config *config, unspool_task *task);

    /* On Cortex-M: the code of PendSV, at least as far as its call of the scheduler. */
    unspool_range switch_code;
    /* Elsewhere: the word that holds the SP with which the trap handler calls C code, once it has
     * saved the running task. */
    const unspool_word *handler_sp;
    /* The size of that stack. Zero if it is the main one. */
    unspool_word handler_stack_size;
} unspool_scheduler;

/* An RTOS in one program. It is the `context` of the configuration's port and of the platform. */
typedef struct unspool_rtos {
    /* Its `readable` ranges must hold every control block, task stack and queue. They are read with
     * plain loads. Required. */
    const unspool_config *config;
    /* Required. */
    const unspool_scheduler *scheduler;
    /* The stack that `main` runs on. A heap may share its lower part. */
    unspool_range main_stack;
    /* The dumper that calls unspool_rtos_find_origin. */
    const unspool_dumper *dumper;
} unspool_rtos;

/* The port's `find_stack`: the running task's stack, the main one and the trap handler's. */
bool unspool_rtos_find_stack(void *context, unspool_word address, unspool_stack *stack);

/* The platform's `next_task`. The running task comes first, on a list or not. A list with a break
 * in it is read from both ends, up to the break. */
bool unspool_rtos_next_task(void *context, unspool_word *position, unspool_task *task);

/* The platform's `find_origin`. */
void unspool_rtos_find_origin(void *context, unspool_origin *origin);

/* Whether `address` is aligned for a word, and `size` bytes from there lie in a `readable` range.
 */
bool unspool_rtos_may_read(const unspool_config *config, unspool_word address, size_t size);

/* On Cortex-M, a region for the scheduler's `switch_code`. The trace of what PendSV has called goes
 * on into the running task. */
#define UNSPOOL_CONTEXT_SWITCH(start, end)                                                         \
    {UNSPOOL_RANGE(start, end), UNSPOOL_ROLE_OWN_STEP_, unspool_step_by_switch_, 0, 0, 0, 0}

/* Elsewhere, the first of the configuration's `fallbacks` does the same for the trap handler, which
 * it knows by `handler_sp`. It is no guess. */
unspool_fallback unspool_rtos_leave_handler;

/* Private, for the macro and for ports. */
unspool_error_code unspool_step_by_switch_(struct unspool_walk *walk,
                                           const struct unspool_movers_ *movers);
/* Outlines the event, whose kind is zero if it is a fault, and then every task. `task` is room. */
void unspool_outline_rtos_(struct unspool_outline *outline, const unspool_regs *regs,
                           unspool_word sp, const struct unspool_trigger_ *event,
                           unspool_task *task);

UNSPOOL_END_DECLS_

#endif
