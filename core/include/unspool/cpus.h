/* Every CPU's trace in one dump. The dumping CPU interrupts the others through the platform's
 * `stop_other_cpus`. Each hands over its registers, and keeps still while its stack is walked. */
#ifndef UNSPOOL_CPUS_H
#define UNSPOOL_CPUS_H

#include <unspool/agent.h>

UNSPOOL_BEGIN_DECLS_

/* Where one CPU leaves its registers. It must start as zeros, and its members are private. */
typedef struct unspool_cpu_state {
    const unspool_regs *volatile regs_;
    volatile uint32_t question_, answer_;
    uint32_t silent_at_;
} unspool_cpu_state;

/* The CPUs of a machine, for the platform's `cpus`. Start it with UNSPOOL_CPUS:
 *
 *     static unspool_cpu_state states[4];
 *     static const unspool_cpus cpus = {UNSPOOL_CPUS(states)};
 */
typedef struct unspool_cpus {
    /* Private: UNSPOOL_CPUS sets these. */
    unspool_cpu_state *states_;
    size_t count_;
    const unspool_regs *(*emit_)(struct unspool_emitter *emitter, const unspool_event *event,
                                 uint32_t cpu, uint32_t *attempts);
    void (*answer_)(const unspool_dumper *dumper, const unspool_regs *regs);
    /* Says whether a CPU is running. One that is not is neither waited for nor listed. It gets the
     * platform's `context`. Default: all are. */
    bool (*is_online)(void *context, uint32_t cpu);
    /* How many times a dump looks for an answer, among all the CPUs together, before it lists those
     * that are left as silent. Default: 268,435,456, which takes about a second. */
    uint32_t attempts;
} unspool_cpus;

/* `states` is an array with an element for each number that the platform's `cpu` gives. */
#define UNSPOOL_CPUS(states)                                                                       \
    .states_ = (states), .count_ = UNSPOOL_COUNT(states), .emit_ = unspool_emit_cpu_,              \
    .answer_ = unspool_answer_

/* Call this from the handler of the interrupt that `stop_other_cpus` sends, with interrupts masked.
 * `regs` are where this CPU's trace is to start. It returns true once the dump is over, or false at
 * once if no dump has asked, so a handler may share the interrupt. After a fatal event it does not
 * return. A CPU that is waiting to dump an event of its own needs no call, and one returns at once.
 */
bool unspool_hand_over(const unspool_dumper *dumper, const unspool_regs *regs);

#ifdef UNSPOOL_CAPTURED_
/* Like unspool_hand_over, with a trace that starts in the calling function. */
__attribute__((always_inline)) static inline bool
unspool_hand_over_here(const unspool_dumper *dumper)
{
    unspool_regs regs;

    unspool_regs_capture(&regs);
    return unspool_hand_over(dumper, &regs);
}
#endif

/* Private, for UNSPOOL_CPUS. The first emits a CPU's line. If a trace is to follow, it begins that
 * and gives its registers. */
const unspool_regs *unspool_emit_cpu_(struct unspool_emitter *emitter, const unspool_event *event,
                                      uint32_t cpu, uint32_t *attempts);
void unspool_answer_(const unspool_dumper *dumper, const unspool_regs *regs);

UNSPOOL_END_DECLS_

#endif
