/* The ready entry and a dumper: faults go to the dumper, and its fatal triggers come here. */
#include "cpu.h"

static unspool_error_code attempt_dump(unspool_reserve *reserve,
                                       const struct unspool_trigger_ *trigger)
{
    return unspool_dump_(trigger, &reserve->episode, unspool_later_regs(reserve));
}

/* Unprivileged code does not get to name the dumper, since that would choose the hooks that run
 * privileged. */
void unspool_fault_dump_(unspool_reserve *reserve)
{
    const struct unspool_trigger_ *trapped = unspool_cpu_trapped_trigger(&reserve->regs);
    struct unspool_trigger_ trigger;

    trigger.dumper = unspool_fault.dumper_;
    trigger.kind = UNSPOOL_EVENT_FAULT;
    trigger.regs = &reserve->regs;
    trigger.message = trigger.file = NULL;
    trigger.line = 0;
    if (trapped) {
        trigger.kind = trapped->kind;
        trigger.regs = trapped->regs;
        trigger.message = trapped->message;
        trigger.file = trapped->file;
        trigger.line = trapped->line;
    }
    attempt_dump(reserve, &trigger);
}

static unspool_error_code resume_trigger(unspool_reserve *reserve)
{
    return attempt_dump(reserve, reserve->trigger);
}

static inline __attribute__((always_inline)) void
open_episode(unspool_reserve *reserve, const struct unspool_trigger_ *trigger)
{
    reserve->trigger = trigger;
    reserve->resume = resume_trigger;
    reserve->episode.attempts = reserve->episode.stage = 0;
}

static unspool_error_code dump_first_event(unspool_reserve *reserve,
                                           const struct unspool_trigger_ *trigger)
{
    unspool_error_code code;

    /* An NMI has had the reserve stack just before this call moved there. */
    if (reserve->trigger != trigger)
        open_episode(reserve, trigger);
    if (reserve->episode.attempts == 0)
        unspool_fault_count(reserve, 0, unspool_cpu_is_in_nmi());
    unspool_cpu_leave_handler(false);
    code = resume_trigger(reserve);
    if (trigger->file) {
        unspool_fault_finish(reserve);
        unspool_halt();
    }
    reserve->episode.unfinished = 0;
    return code;
}

/* The frames of both events are given up, since the stack has no room for a dump below a dump. */
static unspool_error_code return_to_first_event(unspool_reserve *reserve,
                                                const struct unspool_trigger_ *trigger)
{
    bool was_interrupted = reserve->episode.attempts > 0 && reserve->episode.is_by_interrupt;
    uint8_t kind = reserve->episode.latest_kind;

    (void)trigger;
    unspool_cpu_complete_fault(reserve);
    unspool_fault_count(reserve, kind, true);
    unspool_cpu_leave_handler(was_interrupted);
    unspool_fault_report(reserve);
    unspool_halt();
}

static __attribute__((noinline)) unspool_error_code
stop_first_event(unspool_reserve *reserve, const struct unspool_trigger_ *trigger)
{
    unspool_regs *later = unspool_later_regs(reserve);

    later->known = trigger->regs->known;
    later->pc_is_return_address = trigger->regs->pc_is_return_address;
    for (unsigned reg = 0; reg < UNSPOOL_REG_COUNT; reg++)
        ((volatile unspool_word *)later->value)[reg] = trigger->regs->value[reg];
    reserve->episode.latest_kind = (uint8_t)trigger->kind;
    return unspool_fault_call(reserve, trigger, return_to_first_event);
}

static __attribute__((noinline)) unspool_error_code
dump_in_place(const struct unspool_trigger_ *trigger)
{
    unspool_error_code code = unspool_dump_(trigger, NULL, NULL);

    if (trigger->file) {
        unspool_fault_finish(NULL);
        unspool_halt();
    }
    return code;
}

/* With no count of CPUs the one stack is for faults, on whichever CPU. A trigger may have it only
 * where the dumper knows of no other. */
static bool owns_reserve(const unspool_dumper *dumper)
{
#ifdef UNSPOOL_CPU_COUNT
    (void)dumper;
    return unspool_has_reserve();
#else
    return !dumper->platform.try_lock;
#endif
}

/* Its frame is on the stack that is short, so each way on is a function of its own. */
unspool_error_code unspool_fault_trigger(const struct unspool_trigger_ *trigger)
{
    unspool_word mask = unspool_cpu_mask();
    unspool_reserve *reserve = unspool_own_reserve();
    bool is_own = owns_reserve(trigger->dumper);
    unspool_error_code code;

    if (is_own && unspool_cpu_interrupts_dump(reserve)) {
        code = stop_first_event(reserve, trigger);
    } else if (!is_own || !unspool_reserve_holds_a_dump_) {
        code = dump_in_place(trigger);
    } else {
        open_episode(reserve, trigger);
        if (!UNSPOOL_CPU_SP_TELLS)
            unspool_fault_count(reserve, 0, false);
        code = unspool_fault_call(reserve, trigger, dump_first_event);
    }
    unspool_cpu_unmask(mask);
    return code;
}
