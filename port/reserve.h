/* What the architectures' fault entries share. Each CPU has a reserve stack, laid out like this:
 *
 *     +-----------------+
 *     | unspool_reserve |  the first fatal event, out of reach of an overflow
 *     +-----------------+  SP starts here, at every attempt
 *     | frames          |
 *     |                 |
 *     +- - - - - - - - -+
 *     | unspool_regs    |  of a later event, until the attempt that it starts has read them
 *     +-----------------+
 *
 * An event interrupts a dump if it happens on this stack. No flag in memory says so, because a flag
 * outlasts a reset, and the next boot may fault before it has zeroed .bss. */
#ifndef UNSPOOL_PORT_RESERVE_H
#define UNSPOOL_PORT_RESERVE_H

#include <unspool/fault.h>

#include "cpu_count.h"

typedef struct unspool_reserve_ {
    /* Makes an attempt at a trigger's dump. NULL if the first event is a fault. */
    unspool_error_code (*resume)(struct unspool_reserve_ *reserve);
    struct unspool_episode_ episode;
    union {
        unspool_regs regs;
        const struct unspool_trigger_ *trigger;
    };
} unspool_reserve;

_Static_assert(sizeof(unspool_reserve) <= UNSPOOL_ROOM_FOR_RESERVE, "the entries leave too little");

/* They are defined in C, which is compiled as the library is, and so knows how much that needs.
 * unspool_reserves_ points to the set that the image uses. */
struct unspool_reserves_ {
    char *first;
    unspool_word size; /* which leaves out the unspool_reserve */
#ifdef UNSPOOL_CPU_COUNT
    unspool_word stride; /* from one CPU's stack to the next */
#endif
};

static inline unspool_word unspool_reserve_stride(void)
{
#ifdef UNSPOOL_CPU_COUNT
    return unspool_reserves_->stride;
#else
    return unspool_reserves_->size;
#endif
}

#ifdef UNSPOOL_CPU_COUNT
/* The calling CPU's number, by UNSPOOL_CPU_NUMBER. It may be above the count. */
unspool_word unspool_fault_cpu(void);

/* One CPU at a time prints or saves, and none finishes while another has yet to. */
void unspool_fault_take_turn(void);
void unspool_fault_wait_for_others(void);
#else
static inline unspool_word unspool_fault_cpu(void)
{
    return 0;
}

static inline void unspool_fault_take_turn(void)
{
}

static inline void unspool_fault_wait_for_others(void)
{
}
#endif

static inline bool unspool_has_reserve(void)
{
    return unspool_fault_cpu() < UNSPOOL_RESERVE_STACKS;
}

/* For a CPU that has none, it gives another's. */
static inline unspool_reserve *unspool_own_reserve(void)
{
    char *stack = unspool_reserves_->first;

    for (unspool_word cpu = unspool_has_reserve() ? unspool_fault_cpu() : 0; cpu > 0; cpu--)
        stack += unspool_reserve_stride();
    return (unspool_reserve *)(stack + unspool_reserves_->size);
}

static inline unspool_reserve *unspool_reserve_of(const unspool_regs *first_event)
{
    return (unspool_reserve *)((uintptr_t)first_event - offsetof(unspool_reserve, regs));
}

static inline bool unspool_is_on_reserve(const unspool_reserve *reserve, unspool_word sp)
{
    return UNSPOOL_ADDRESS(reserve) - sp < unspool_reserves_->size;
}

static inline unspool_regs *unspool_later_regs(const unspool_reserve *reserve)
{
    return (unspool_regs *)((uintptr_t)reserve - unspool_reserves_->size);
}

/* An episode's `unfinished`, before any has begun. It is unlikely to be in random memory. */
#define UNSPOOL_NONE_UNFINISHED 0x5c005c00u

static inline _Noreturn void unspool_halt(void)
{
    for (;;)
        ;
}

/* Counts the attempt that an event of `kind` starts. */
void unspool_fault_count(unspool_reserve *reserve, uint8_t kind, bool is_by_interrupt);

/* Makes that attempt, unless there have been too many, and finishes. Then the caller halts. */
void unspool_fault_report(unspool_reserve *reserve);
/* Calls `finish`. `reserve` is NULL if the CPU has none. */
void unspool_fault_finish(unspool_reserve *reserve);

/* What the assembly's unspool_dump_fatal_ goes on with, once it has seen that it is privileged. */
unspool_error_code unspool_fault_trigger(const struct unspool_trigger_ *trigger);
/* The instruction at which unprivileged code traps instead, with its argument untouched. */
void unspool_fault_trap(void);

/* Calls `function` with SP at `reserve`. */
typedef unspool_error_code unspool_on_reserve(unspool_reserve *reserve,
                                              const struct unspool_trigger_ *trigger);
unspool_error_code unspool_fault_call(unspool_reserve *reserve,
                                      const struct unspool_trigger_ *trigger,
                                      unspool_on_reserve *function);

/* Each architecture's cpu.h has the rest of what a trigger needs:
 *
 *   unspool_cpu_mask, _unmask      interrupts. The second takes what the first gave
 *   unspool_cpu_can_mask           false where masking has done nothing, and has not trapped
 *   unspool_cpu_interrupts_dump    whether the caller has interrupted this reserve's episode
 *   UNSPOOL_CPU_SP_TELLS           whether SP alone shows that. If not, a trigger's episode must be
 *                                  counted before SP moves
 *   unspool_cpu_is_in_nmi          as far as the CPU can tell
 *   unspool_cpu_complete_fault     reads what the entry has yet to read of a first fault
 *   unspool_cpu_prepare_walk       does for a fault's registers what only a walk needs
 *   unspool_cpu_leave_handler      so that a hook can fault
 *   unspool_cpu_trapped_trigger    the argument, if a fault is at unspool_fault_trap; else NULL
 */

#endif
