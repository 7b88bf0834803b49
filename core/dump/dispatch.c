/* From an event to its agents, through any number of further fatal events.
 *
 * A dump is a list of jobs: some preparations, then the agents. Each is marked as started in the
 * state. If one is stopped, by a fault or by an event that cannot be masked, this runs again on the
 * same CPU and does the jobs that are left, with the event that the state holds. That may happen at
 * any instruction, so the order of the stores to the state matters. */
#include "dump/agent.h"
#include "dump/emit.h"

/* How far below its caller's frame the platform's `reset` may fault. */
#define RESET_STACK_REACH 4096u

static bool is_owner(const unspool_trigger_call *call)
{
    return call->dump->owner == unspool_owner_mark(call->cpu);
}

static bool is_fatal(uint32_t kind)
{
    return kind & UNSPOOL_EVENTS_FATAL;
}

/* Moves the pending agent of the highest priority to `running`. NULL if none is left. */
static const unspool_agent *take_agent(const unspool_dumper *dumper, unspool_dump *dump)
{
    const unspool_agent *best = NULL;
    unsigned index = 0;

    for (unsigned i = 0; i < UNSPOOL_MAX_AGENTS; i++) {
        const unspool_agent *agent = unspool_agent_at(dumper, i);

        if (dump->pending >> i & 1 && agent && (!best || agent->priority > best->priority)) {
            best = agent;
            index = i;
        }
    }
    dump->is_failing_over = false;
    dump->running = (uint8_t)(best ? index + 1 : 0);
    dump->pending &= ~(1u << index);
    return best;
}

/* Goes on with the failover sink, if that is where the agent was stopped. */
static unspool_error_code run_agent(const unspool_trigger_call *call, const unspool_agent *agent)
{
    unspool_dump *dump = call->dump;
    unspool_action *action = agent->action; /* it may remove itself */
    const unspool_sink *failover = agent->failover;
    unspool_error_code code = UNSPOOL_ERR_SINK_FAILED;

    call->expand_label(dump, agent);
    dump->event.requests = agent->requests;
    if (!dump->is_failing_over)
        code = action(call->dumper, &dump->event, agent->sink);
    if (code && failover && dump->running) {
        dump->is_failing_over = true;
        code = action(call->dumper, &dump->event, failover);
    }
    dump->running = 0;
    dump->progress++;
    return code;
}

/* An interrupt may stop an agent on its first instructions, before it has shown that it saves. So
 * if nothing has been saved in the end, and that agent had a store, it gets another turn. */
static bool recall_stopped_agent(const unspool_dumper *dumper, unspool_dump *dump)
{
    unsigned index = dump->stopped - 1u;
    const unspool_agent *agent = unspool_agent_at(dumper, index);

    dump->stopped = UINT8_MAX; /* which names no agent, and is never replaced */
    if (!agent || dump->has_saved || !(agent->sink ? agent->sink->store : dumper->store))
        return false;
    dump->pending |= 1u << index;
    return true;
}

/* Returns the first error of an agent. */
static unspool_error_code do_remaining_jobs(const unspool_trigger_call *call)
{
    unspool_error_code first = UNSPOOL_ERR_OK;

    unspool_prepare_event(call->dumper);
    /* A fatal event that interrupts an agent runs the remaining agents itself, and gives up the
     * state. If it then returns here, the owner has changed and nothing is left to do. */
    while (is_owner(call)) {
        const unspool_agent *agent = take_agent(call->dumper, call->dump);
        unspool_error_code code = agent ? run_agent(call, agent) : UNSPOOL_ERR_OK;

        first = first ? first : code;
        if (!agent && !recall_stopped_agent(call->dumper, call->dump))
            break;
    }
    return first;
}

/* A watchdog fires because something hangs. If that may be a hook of the walk, none is called
 * again: there would be no second warning. */
static void note_interrupt(const unspool_dumper *dumper, unspool_dump *dump)
{
    bool was_walking = dump->saves > 0 ? dump->writer.readiness == UNSPOOL_WRITER_READY
                                       : unspool_is_preparing_by_walk(dump) || dump->close_output;

    if (was_walking && unspool_has_hooks(dumper->config))
        dump->suspects_hooks = true;
    if (dump->stopped == 0 && dump->saves == 0 && !dump->close_output)
        dump->stopped = dump->running;
}

/* A fatal event has stopped this CPU in the middle of a dump. */
static void finish_interrupted_dump(const unspool_trigger_call *call)
{
    unspool_dump *dump = call->dump;
    unsigned running = dump->running;
    const unspool_agent *agent = unspool_agent_at(call->dumper, running - 1);
    void (*close_output)(unspool_dump *) = dump->close_output;

    dump->interruptions++;
    unspool_copy(&dump->latest, call->latest, sizeof dump->latest);
    if (call->episode->is_by_interrupt || call->latest_kind & UNSPOOL_EVENT_WATCHDOG)
        note_interrupt(call->dumper, dump);
    dump->close_output = NULL;

    /* The record comes before any word about it. */
    if (dump->saves > 0 && agent)
        run_agent(call, agent);
    dump->running = dump->saves = 0;
    if (close_output)
        close_output(dump);
    if (!dump->is_printing_interruption) { /* if it is, the console faults too */
        dump->is_printing_interruption = true;
        call->print_interruption(call, running);
        dump->is_printing_interruption = false;
    }
    do_remaining_jobs(call);

    /* After a fatal event, this one is taken for its consequence and gets no dump. After any other,
     * it is the first that is fatal, and must have one. */
    if (!is_fatal(dump->event.kind)) {
        unspool_adopt_event(call);
        do_remaining_jobs(call);
    }
    /* Should the agent that was stopped ever go on. */
    dump->output.port.write = NULL;
    dump->writer.stream.failed = true;
}

/* The lock is in memory that a reset may not have cleared yet. If it cannot be had, this CPU goes
 * on only where the state shows that no other is dumping. */
static bool take_state(const unspool_trigger_call *call)
{
    unspool_dump *dump = call->dump;

    unspool_set_waiting(call, UNSPOOL_WAITS_TO_DUMP);
    return unspool_lock_dumper(call, false) || is_owner(call) ||
           (dump->owner == 0 && (dump->reset_sp != 0 || call->episode->attempts > 1));
}

static unspool_error_code dump_event(const unspool_trigger_call *call)
{
    const struct unspool_episode_ *episode = call->episode;
    unspool_dump *dump = call->dump;
    bool follows_reset = episode->stage == UNSPOOL_STAGE_NEW_ && (uint8_t)episode->unfinished > 1;
    bool is_nested = is_owner(call) && !follows_reset;

    if (!is_nested && !take_state(call))
        return UNSPOOL_ERR_DUMPER_BUSY;
    /* What the ready entry has stopped never goes on, so the reserve stack needs no room for a
     * second emitter. */
    if (follows_reset || episode->latest_kind != 0)
        dump->is_emitter_taken = 0;
    if (is_nested) {
        finish_interrupted_dump(call);
        return UNSPOOL_ERR_FAULT_IN_REPORT;
    }
    dump->has_halted = dump->is_printing_interruption = false;
    unspool_adopt_event(call);
    return do_remaining_jobs(call);
}

static void release_state(const unspool_trigger_call *call)
{
    const unspool_platform *platform = &call->dumper->platform;
    unspool_dump *dump = call->dump;
    bool resumes = dump->has_halted && !is_fatal(dump->event.kind);

    unspool_set_waiting(call, UNSPOOL_WAITS_TO_FINISH);
    if (!is_owner(call))
        return;
    dump->has_halted = false;
    if (resumes && platform->resume_other_cpus)
        platform->resume_other_cpus(platform->context);
    dump->owner = 0;
    unspool_unlock_dumper(call->dumper);
}

/* The CPUs that crashed at the same time dump first, and the last of them resets. With no `reset`
 * it still waits for them, because its caller is about to. */
static void reset_machine(const unspool_trigger_call *call)
{
    const unspool_platform *platform = &call->dumper->platform;
    bool is_locked;

    if (!platform->reset && !unspool_is_awaited(call->dump))
        return;
    is_locked = unspool_lock_dumper(call, true);
    if (platform->reset) {
        call->episode->stage = UNSPOOL_STAGE_RESETTING_;
        call->episode->unfinished = 0;
        call->dump->reset_sp = UNSPOOL_ADDRESS(__builtin_frame_address(0));
        platform->reset(platform->context);
        call->dump->reset_sp = 0;
    }
    if (is_locked)
        unspool_unlock_dumper(call->dumper);
}

/* A flag would not do, since it outlasts the reset: a fault in the next boot, before .bss is
 * zeroed, would be taken for one in `reset`. */
static bool has_reset_failed(const unspool_trigger_call *call)
{
    const struct unspool_episode_ *episode = call->episode;

    if (episode->attempts > 0)
        return episode->stage == UNSPOOL_STAGE_RESETTING_ && !episode->is_by_interrupt;
    return call->dump->reset_sp != 0 &&
           call->dump->reset_sp - unspool_value_or_zero(call->latest, UNSPOOL_REG_SP) <
               RESET_STACK_REACH;
}

unspool_error_code unspool_dispatch(const unspool_trigger_call *call)
{
    unspool_error_code code = UNSPOOL_ERR_DUMPER_BUSY;

    if (has_reset_failed(call) || (is_owner(call) && !is_fatal(call->trigger->kind)))
        return code;
    if (call->episode->stage < UNSPOOL_STAGE_DUMPED_)
        code = dump_event(call);
    call->episode->stage = UNSPOOL_STAGE_DUMPED_;
    release_state(call);
    if (is_fatal(call->trigger->kind))
        reset_machine(call);
    unspool_set_waiting(call, UNSPOOL_WAITS_FOR_NOTHING);
    return code;
}
