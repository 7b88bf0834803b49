/* From an event to its agents, through any number of further faults.
 *
 * A dump is a list of jobs: some preparations, then the agents. Each is marked as done before it
 * starts. If it faults, the handler triggers again on the same CPU, and that call does the jobs
 * that are left, with the event that the state holds. */
#include "dump/agent.h"
#include "dump/emit.h"

/* The jobs that come before the agents, in the order in which they are done. */
enum {
    COPY_MESSAGE,
    READ_CLOCK,
    FIND_ORIGIN,
    FIND_OVERFLOW,
    SELECT_AGENTS,
    HALT_OTHER_CPUS,
    PREPARATIONS
};

static uint32_t owner_mark(const unspool_trigger_call *call)
{
    return UNSPOOL_MARK + call->cpu;
}

/* `to` is zeroed, so it is a string wherever `from` faults. */
static UNSPOOL_NOINLINE void copy_text(volatile char *to, size_t size, const char *from)
{
    for (size_t i = 0; from && i < size - 1 && from[i] != '\0'; i++)
        to[i] = from[i];
}

static void read_clock(const unspool_platform *platform, unspool_event *event)
{
    if (platform->microseconds) {
        event->microseconds = platform->microseconds(platform->context);
        event->clock = platform->clock ? platform->clock : (uint8_t)UNSPOOL_CLOCK_BOOT;
    }
}

/* A bad name must fault here, and not in every agent. */
static void find_origin(const unspool_platform *platform, unspool_dump *dump)
{
    volatile unspool_origin *kept = &dump->event.origin;
    unspool_origin origin;

    unspool_clear(&origin, sizeof origin);
    if (platform->find_origin)
        platform->find_origin(platform->context, &origin);
    kept->name = dump->origin_name;
    kept->id = origin.id;
    kept->kind = origin.kind;
    copy_text(dump->origin_name, sizeof dump->origin_name, origin.name);
}

static void halt_if_requested(const unspool_dumper *dumper, unspool_dump *dump)
{
    const unspool_platform *platform = &dumper->platform;

    for (unsigned i = 0; i < UNSPOOL_MAX_AGENTS && !dump->has_halted; i++) {
        const unspool_agent *agent = unspool_agent_at(dumper, i);

        if (dump->pending >> i & 1 && agent && agent->requests & UNSPOOL_REQUEST_HALT &&
            platform->stop_other_cpus) {
            dump->has_halted = true;
            platform->stop_other_cpus(platform->context);
        }
    }
}

static void prepare_event(const unspool_trigger_call *call)
{
    const unspool_dumper *dumper = call->dumper;
    unspool_dump *dump = call->dump;

    while (dump->preparations < PREPARATIONS) {
        switch (dump->preparations++) {
        case COPY_MESSAGE:
            copy_text(dump->message, sizeof dump->message, call->message);
            break;
        case READ_CLOCK:
            read_clock(&dumper->platform, &dump->event);
            break;
        case FIND_ORIGIN:
            find_origin(&dumper->platform, dump);
            break;
        case FIND_OVERFLOW:
            unspool_note_overflow(dumper->config, &dump->event);
            break;
        case SELECT_AGENTS:
            dump->pending = unspool_select_agents(dumper);
            break;
        case HALT_OTHER_CPUS:
            halt_if_requested(dumper, dump);
            break;
        }
    }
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
    dump->pending &= ~(1u << index);
    dump->running = (uint8_t)(best ? index + 1 : 0);
    return best;
}

static unspool_error_code run_agent(const unspool_trigger_call *call, const unspool_agent *agent)
{
    unspool_dump *dump = call->dump;
    unspool_action *action = agent->action; /* it may remove itself */
    const unspool_sink *failover = agent->failover;
    unspool_error_code code;

    call->expand_label(dump, agent);
    dump->event.requests = agent->requests;
    code = action(call->dumper, &dump->event, agent->sink);
    if (code && failover && dump->running)
        code = action(call->dumper, &dump->event, failover);
    dump->progress++;
    return code;
}

/* Returns the first error of an agent. */
static unspool_error_code do_remaining_jobs(const unspool_trigger_call *call)
{
    unspool_error_code first = UNSPOOL_ERR_OK;
    const unspool_agent *agent;

    prepare_event(call);
    /* A fatal event that interrupts an agent runs the remaining agents itself, and gives up the
     * state. If it then returns here, the owner has changed and nothing is left to do. */
    while (call->dump->owner == owner_mark(call) &&
           (agent = take_agent(call->dumper, call->dump))) {
        unspool_error_code code = run_agent(call, agent);

        first = first ? first : code;
    }
    return first;
}

/* Makes the call's event the state's, with all its jobs still to do. */
static void adopt_event(const unspool_trigger_call *call)
{
    unspool_dump *dump = call->dump;
    uint32_t sequence = dump->event.sequence + 1;

    dump->preparations = PREPARATIONS;
    dump->pending = dump->running = 0;
    dump->close_output = NULL;
    unspool_clear(&dump->event, sizeof dump->event);
    unspool_clear(dump->message, sizeof dump->message);
    unspool_clear(dump->origin_name, sizeof dump->origin_name);
    unspool_copy(&dump->regs, call->regs, sizeof dump->regs);
    dump->event.kind = call->kind;
    dump->event.regs = &dump->regs;
    dump->event.message = dump->message;
    dump->event.label = dump->label;
    dump->event.sequence = sequence;
    dump->event.cpu = call->cpu;
    dump->preparations = 0;
    dump->owner = owner_mark(call);
}

/* The call's event is fatal, and has stopped this CPU in the middle of another's dump. */
static void finish_interrupted_dump(const unspool_trigger_call *call)
{
    unspool_dump *dump = call->dump;
    void (*close_output)(unspool_dump *) = dump->close_output;

    dump->close_output = NULL;
    if (close_output)
        close_output(dump);
    if (!dump->is_printing_interruption) { /* if it is, the console faults too */
        dump->is_printing_interruption = true;
        call->print_interruption(call);
        dump->is_printing_interruption = false;
    }
    dump->running = 0;
    do_remaining_jobs(call);

    /* After a fatal event, this one is taken for its consequence and gets no dump. After any other,
     * it is the first that is fatal, and must have one. */
    if (!(dump->event.kind & UNSPOOL_EVENTS_FATAL)) {
        adopt_event(call);
        do_remaining_jobs(call);
    }
    dump->output.port.write = NULL; /* should the agent that was stopped ever go on */
}

/* The CPUs that crashed at the same time dump first, and the last of them resets. */
static void reset_machine(const unspool_trigger_call *call)
{
    const unspool_platform *platform = &call->dumper->platform;
    bool is_locked;

    if (!platform->reset)
        return;
    is_locked = unspool_lock_dumper(call->dumper, true);
    call->dump->is_resetting = UNSPOOL_MARK;
    platform->reset(platform->context);
    call->dump->is_resetting = 0;
    if (is_locked)
        unspool_unlock_dumper(call->dumper);
}

static void end_dump(const unspool_trigger_call *call)
{
    const unspool_platform *platform = &call->dumper->platform;
    unspool_dump *dump = call->dump;
    bool resumes = dump->has_halted && !(dump->event.kind & UNSPOOL_EVENTS_FATAL);

    if (dump->owner != owner_mark(call))
        return;
    dump->has_halted = false;
    if (resumes && platform->resume_other_cpus)
        platform->resume_other_cpus(platform->context);
    dump->owner = 0;
    unspool_unlock_dumper(call->dumper);
}

unspool_error_code unspool_dispatch(const unspool_trigger_call *call)
{
    bool is_fatal = call->kind & UNSPOOL_EVENTS_FATAL;
    bool is_nested = call->dump->owner == owner_mark(call);
    unspool_error_code code = UNSPOOL_ERR_DUMPER_BUSY;

    if (call->dump->is_resetting == UNSPOOL_MARK || (is_nested && !is_fatal))
        return code;
    if (is_nested) {
        finish_interrupted_dump(call);
        code = UNSPOOL_ERR_FAULT_IN_REPORT;
    } else if (unspool_lock_dumper(call->dumper, false)) {
        call->dump->has_halted = call->dump->is_printing_interruption = false;
        adopt_event(call);
        code = do_remaining_jobs(call);
    }
    end_dump(call);
    if (is_fatal)
        reset_machine(call);
    return code;
}
