/* An event is a crash, or any other moment worth recording. Its dump is the report, plus when and
 * where the event happened, the registers and, on request, every task and copies of memory. */
#ifndef UNSPOOL_EVENT_H
#define UNSPOOL_EVENT_H

#include <unspool/config.h>

UNSPOOL_BEGIN_DECLS_

/* Kinds of event, as bits. A fault whose frame lies below its stack is given
 * UNSPOOL_EVENT_STACK_OVERFLOW too, by a dumper and by UNSPOOL_SAVE_ON_FAULT. */
#define UNSPOOL_EVENT_FAULT 0x01u
#define UNSPOOL_EVENT_ASSERT 0x02u
#define UNSPOOL_EVENT_WATCHDOG 0x04u
#define UNSPOOL_EVENT_STACK_OVERFLOW 0x08u
#define UNSPOOL_EVENT_OUT_OF_MEMORY 0x10u
#define UNSPOOL_EVENT_USER 0x20u
/* A reset that ran no handler. Only unspool_record_reset gives it. */
#define UNSPOOL_EVENT_RESET 0x40u
/* Kinds of your own, for n from 0 to 15. */
#define UNSPOOL_EVENT_CUSTOM(n) (0x10000u << (n))
/* The kinds after which the program cannot continue: fault, assert, watchdog and stack overflow. */
#define UNSPOOL_EVENTS_FATAL 0x0fu

/* Requests, as bits: optional additions to a dump. Stacks and other memory may hold secrets.
 *
 * Adds every task, with its trace. It needs the platform's `next_task`. */
#define UNSPOOL_REQUEST_TASKS 0x01u
/* Adds a copy of each trace's stacks, and the registers of each interrupted context. */
#define UNSPOOL_REQUEST_STACK 0x02u
/* Adds a copy of the platform's `memory` ranges. */
#define UNSPOOL_REQUEST_MEMORY 0x04u
/* For an agent only: stops the other CPUs before any agent runs. */
#define UNSPOOL_REQUEST_HALT 0x08u
/* Keeps every register's value, as UNSPOOL_REQUEST_STACK does too. Otherwise a value is withheld
 * unless it is small or looks like an address. */
#define UNSPOOL_REQUEST_REGISTERS 0x10u
/* For an agent only: stops the other CPUs, and adds each one's trace. It needs the platform's
 * `cpus` and `stop_other_cpus`. */
#define UNSPOOL_REQUEST_CPUS 0x20u
/* Ends the dump with as many of the newest entries of the platform's `timeline` as fit. */
#define UNSPOOL_REQUEST_TIMELINE 0x40u

/* What an event's time is measured from. */
typedef enum unspool_clock {
    /* The event has no time. */
    UNSPOOL_CLOCK_NONE,
    /* Time since the last boot. */
    UNSPOOL_CLOCK_BOOT,
    /* A clock that never goes back, with a starting point of the platform's choice. */
    UNSPOOL_CLOCK_MONOTONIC,
    /* Time since the start of 1970, UTC. */
    UNSPOOL_CLOCK_REAL,
} unspool_clock;

/* The kinds of code in which an event can happen. */
typedef enum unspool_origin_kind {
    /* Not known. The dump then leaves the origin out. */
    UNSPOOL_ORIGIN_UNKNOWN,
    /* A task or thread. */
    UNSPOOL_ORIGIN_TASK,
    /* A hardware interrupt's handler. */
    UNSPOOL_ORIGIN_IRQ,
    /* Deferred interrupt work. */
    UNSPOOL_ORIGIN_SOFT_IRQ,
} unspool_origin_kind;

/* What the CPU was running when the event happened. */
typedef struct unspool_origin {
    /* An unspool_origin_kind. Default: unknown. */
    uint8_t kind;
    /* The platform's number for the task or interrupt. */
    unspool_word id;
    /* The name of the task or interrupt. Optional. */
    const char *name;
} unspool_origin;

/* One event. unspool_trigger fills this in for its agents; fill it in yourself for
 * unspool_print_event or unspool_record_save. */
typedef struct unspool_event {
    /* What happened, as UNSPOOL_EVENT_* bits. Required. */
    uint32_t kind;
    /* The registers that the trace starts from. Required. */
    const unspool_regs *regs;
    /* A description, such as an assert's condition. It is cut to 79 characters. Optional. */
    const char *message;
    /* Text that identifies this dump. It is cut to 79 characters. Optional. */
    const char *label;
    /* What to add to the dump, as UNSPOOL_REQUEST_* bits. Default: nothing. */
    uint32_t requests;
    /* The event's number. A dumper counts from 1 at each boot. */
    uint32_t sequence;
    /* The number of the CPU on which it happened. Default: 0. */
    uint32_t cpu;
    /* The unspool_clock that `microseconds` is from. Default: since boot, if there is a time. */
    uint8_t clock;
    /* When it happened. If this and `clock` are both zero, the dump has no time. */
    uint64_t microseconds;
    /* The task or interrupt in which it happened. Optional. */
    unspool_origin origin;
    /* The source file in which an assert failed. It is cut to 79 characters. Optional. */
    const char *file;
    /* The line in that file. */
    uint32_t line;
} unspool_event;

/* What the scheduler says a task is doing. The state is only shown: it does not affect the walk. */
typedef enum unspool_task_state {
    /* Not known. */
    UNSPOOL_TASK_UNKNOWN,
    /* On a CPU now. */
    UNSPOOL_TASK_RUNNING,
    /* Ready, and waiting for a CPU. */
    UNSPOOL_TASK_RUNNABLE,
    /* Waiting for time to pass. */
    UNSPOOL_TASK_SLEEPING,
    /* Waiting for a lock, a queue or a device. */
    UNSPOOL_TASK_BLOCKED,
    /* Suspended until something resumes it. */
    UNSPOOL_TASK_STOPPED,
    /* Finished, but still in the list. */
    UNSPOOL_TASK_DEAD,
} unspool_task_state;

/* The kinds of thing that a blocked task waits for. */
typedef enum unspool_wait_kind {
    /* Nothing, or it is not known. The dump then leaves the wait out. */
    UNSPOOL_WAIT_NONE,
    /* A lock that one task holds. */
    UNSPOOL_WAIT_MUTEX,
    /* A semaphore that any code may give. */
    UNSPOOL_WAIT_SEMAPHORE,
    /* Something to take from an empty queue. */
    UNSPOOL_WAIT_RECEIVE,
    /* Room in a full queue. */
    UNSPOOL_WAIT_SEND,
    /* Bits of an event group. */
    UNSPOOL_WAIT_EVENTS,
    /* A signal that is sent to the task itself. */
    UNSPOOL_WAIT_NOTIFICATION,
} unspool_wait_kind;

/* What a task waits for. The host tool finds deadlocks by it. */
typedef struct unspool_wait {
    /* An unspool_wait_kind. Default: none. */
    uint8_t kind;
    /* Set this if the wait will end by itself. Default: false. */
    bool has_timeout;
    /* The address of the mutex or queue, and the `id` of the task that holds it. Zero for none. */
    unspool_word object, holder;
    /* Their names. Optional. */
    const char *name, *holder_name;
} unspool_wait;

/* One task, as the platform's `next_task` describes it. */
typedef struct unspool_task {
    /* The task's name. It is cut to 79 characters. Optional. */
    const char *name;
    /* The platform's number for the task. */
    unspool_word id;
    /* An unspool_task_state. Default: unknown. */
    uint8_t state;
    /* The task's stack, for the dump's figures of size and use. This does not declare it: to be
     * read, it must also be in the configuration's `stacks` or be found by `find_stack`. Default:
     * the stack that the task's SP is on. */
    unspool_range stack;
    /* The byte that the stack was filled with when new, from which its peak use is measured.
     * Default: zero, which means that the peak is not measured. */
    uint8_t stack_paint;
    /* Set this to declare `stack` for this task's trace, which then uses no other. Default: false.
     */
    bool declares_stack;
    /* What it is blocked on. Optional. */
    unspool_wait wait;
    /* The address of a pointer of the scheduler's that cannot be followed. With an `id` of zero,
     * this is no task but a break in the list. Default: none. */
    unspool_word damage;
    /* The registers that the task saved when it last left the CPU. Its trace starts from them.
     * Leave them empty for a running task, whose saved registers are out of date. */
    unspool_regs regs;
} unspool_task;

/* What only the platform knows or can do. Every member is optional. */
typedef struct unspool_platform {
    /* Lists the tasks for UNSPOOL_REQUEST_TASKS. Each call fills in `task`, which is zeroed
     * beforehand, or returns false if none is left. `*position` starts at zero, and the hook may
     * keep an index or a pointer in it. */
    bool (*next_task)(void *context, unspool_word *position, unspool_task *task);
    /* The most tasks in one dump, in case a corrupt list has a cycle. Default: 1,024. */
    uint32_t max_tasks;
    /* The most bytes that UNSPOOL_REQUEST_STACK copies from each stack, starting at SP. Default:
     * 4,096. */
    uint32_t max_stack_copy;
    /* The ranges that UNSPOOL_REQUEST_MEMORY copies. They are read a byte at a time, or through the
     * port's `read`. */
    const unspool_range *memory;
    /* The number of `memory` ranges. */
    size_t memory_count;
    /* Keeps the watchdog from firing during a long dump. It is called for each frame and each line,
     * and before each erase. */
    void (*feed_watchdog)(void *context);

    /* Only a dumper (<unspool/agent.h>) uses the remaining hooks. */

    /* Returns the time now. Default: events have no time. */
    uint64_t (*microseconds)(void *context);
    /* The unspool_clock that `microseconds` reads. Default: since boot. */
    uint8_t clock;
    /* Fills in the task or interrupt that this CPU is running. `origin` is zeroed beforehand, and
     * its name is cut to 31 characters. On Cortex-M the dumper knows an interrupt by itself, so the
     * hook need only name the task. */
    void (*find_origin)(void *context, unspool_origin *origin);

    /* Returns the calling CPU's number, from 0. With more than one CPU, supply this, `try_lock` and
     * `unlock`. These three are the only hooks that must not fault. */
    uint32_t (*cpu)(void *context);
    /* Tries once to take a lock that only this dumper uses, and returns whether it did. It must
     * order memory as a spinlock does. */
    bool (*try_lock)(void *context);
    /* Releases that lock, with a spinlock's memory ordering. */
    void (*unlock)(void *context);
    /* How many times a CPU tries the lock, with no heartbeat from its holder, before it gives up
     * with ERR_DUMPER_BUSY. Default: 33,554,432. */
    uint32_t lock_attempts;
    /* Stops every other CPU, for UNSPOOL_REQUEST_HALT. For UNSPOOL_REQUEST_CPUS it need only send
     * them an interrupt whose handler calls unspool_hand_over. */
    void (*stop_other_cpus)(void *context);
    /* Lets them continue after the dump. It is not called after a fatal event. */
    void (*resume_other_cpus)(void *context);
    /* Resets the machine once a fatal event has been dumped. Default: unspool_trigger returns. */
    void (*reset)(void *context);

    /* Passed to these functions. */
    void *context;

    /* Masks interrupts, calls `dump(argument)` on a stack that this CPU keeps for it, and restores
     * both. Each fatal event goes through it, but for one that interrupts a dump. Default: the
     * ready fault entry does this if it is linked, and otherwise the dump runs on its caller's
     * stack. */
    void (*on_safe_stack)(void *context, void (*dump)(void *argument), void *argument);
    /* The CPUs whose traces UNSPOOL_REQUEST_CPUS adds; see <unspool/cpus.h>. Default: none. */
    const struct unspool_cpus *cpus;
    /* For UNSPOOL_REQUEST_TIMELINE; see <unspool/timeline.h>. Default: none. */
    const struct unspool_timeline *timeline;
} unspool_platform;

/* Prints the event's dump through the port's `write`. `platform` may be NULL. */
void unspool_print_event(const unspool_config *config, const unspool_platform *platform,
                         const unspool_event *event);

UNSPOOL_END_DECLS_

#endif
