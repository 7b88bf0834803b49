/* From a trigger's arguments to the event that the agents get. The registers are copied first, and
 * only then does any hook run. */
#include <unspool/timeline.h>

#include "dump/agent.h"
#include "dump/emit.h"

/* The jobs, in the order in which they are done. Each has two tries. One that would do harm if it
 * were repeated, or that is only a hook, uses up both at once. */
enum {
    COPY_MESSAGE,
    EXAMINE_FRAME,
    SELECT_AGENTS,
    FIRST_SINGLE_JOB,
    COUNT_EVENT = FIRST_SINGLE_JOB,
    READ_CLOCK,
    FIND_ORIGIN,
    HALT_OTHER_CPUS,
    PREPARATIONS
};

#define TRIES 2u

void unspool_adopt_event(const unspool_trigger_call *call)
{
    const struct unspool_trigger_ *trigger = call->trigger;
    unspool_dump *dump = call->dump;
    unspool_event *event = &dump->event;

    dump->owner = 0; /* so an event that comes now starts this afresh */
    unspool_barrier();
    /* Before .bss is zeroed, random counts would put an agent out of its range. */
    if (dump->has_counts != UNSPOOL_MARK) {
        unspool_clear(dump->counts, sizeof dump->counts);
        dump->event_count = 0;
        dump->has_counts = UNSPOOL_MARK;
    }
    dump->pending = dump->matching = 0;
    dump->running = dump->saves = dump->stopped = 0;
    dump->has_saved = dump->suspects_hooks = false;
    dump->close_output = NULL;
    dump->reset_sp = 0;
    dump->given_message = trigger->message;
    unspool_clear(event, sizeof *event);
    unspool_clear(dump->message, sizeof dump->message);
    unspool_clear(dump->origin_name, sizeof dump->origin_name);
    unspool_copy(&dump->regs, trigger->regs, sizeof dump->regs);
    event->kind = trigger->kind;
    event->regs = &dump->regs;
    event->message = dump->message;
    event->label = dump->label;
    event->file = trigger->file;
    event->line = trigger->line;
    event->sequence = dump->event_count + 1;
    event->cpu = call->cpu;
    dump->preparations = 0;
    unspool_barrier();
    dump->owner = unspool_owner_mark(call->cpu);
    call->episode->stage = UNSPOOL_STAGE_ADOPTED_;
}

/* `to` is zeroed, so it is a string wherever `from` faults. */
static UNSPOOL_NOINLINE void copy_text(volatile char *to, size_t size, const char *from)
{
    for (size_t i = 0; from && i < size - 1 && from[i] != '\0'; i++)
        to[i] = from[i];
}

/* Learns what the first frame says of the event. An assert's is our own, which is stepped over. */
static UNSPOOL_NOINLINE void examine_by(unspool_cursor *cursor, const unspool_config *config,
                                        unspool_dump *dump)
{
    unspool_event *event = &dump->event;
    const unspool_walk *walk = &cursor->private_;

    if (dump->suspects_hooks || !unspool_is_sane_(config))
        config = unspool_make_bare(&dump->bare, NULL);
    if (unspool_cursor_begin(cursor, config, &dump->regs))
        return;
    unspool_arch_find_interrupt(&walk->regs, &event->origin);
    if (event->kind & UNSPOOL_EVENT_FAULT)
        event->kind |= unspool_kind_of_fault(walk);
    if (event->file && !unspool_cursor_next(cursor) && !walk->frame.uncertain) {
        /* A second try must find either set whole. */
        unspool_copy(&dump->caller, &walk->regs, sizeof dump->caller);
        unspool_barrier();
        event->regs = &dump->caller;
    }
}

static UNSPOOL_NOINLINE void examine_on_stack(const unspool_config *config, unspool_dump *dump)
{
    unspool_cursor cursor;

    examine_by(&cursor, config, dump);
}

static UNSPOOL_NOINLINE void examine_frame(const unspool_config *config, unspool_dump *dump)
{
    if (dump->is_emitter_taken == UNSPOOL_MARK) {
        examine_on_stack(config, dump);
        return;
    }
    dump->is_emitter_taken = UNSPOOL_MARK;
    examine_by(&dump->scratch.emitter.cursor, config, dump);
    dump->is_emitter_taken = 0;
}

static void read_clock(const unspool_platform *platform, unspool_event *event)
{
    /* The dump may take a second to reach the timeline, whose times are counted from here. */
    if (platform->timeline)
        platform->timeline->state_->event_time = platform->timeline->clock();
    if (platform->microseconds) {
        event->microseconds = platform->microseconds(platform->context);
        event->clock = platform->clock ? platform->clock : (uint8_t)UNSPOOL_CLOCK_BOOT;
    }
}

/* The hook runs after the ready entry has left handler mode, so it cannot overrule an interrupt
 * that the registers show. It may give that a name and a number of its own. */
static void find_origin(const unspool_platform *platform, unspool_dump *dump)
{
    volatile unspool_origin *kept = &dump->event.origin;
    unspool_origin origin;

    unspool_clear(&origin, sizeof origin);
    if (platform->find_origin)
        platform->find_origin(platform->context, &origin);
    if (kept->kind == UNSPOOL_ORIGIN_IRQ && origin.kind < UNSPOOL_ORIGIN_IRQ)
        return;
    kept->kind = UNSPOOL_ORIGIN_UNKNOWN;
    kept->name = dump->origin_name;
    kept->id = origin.id;
    kept->kind = origin.kind;
    /* A bad name must fault here, and not in every agent. */
    copy_text(dump->origin_name, sizeof dump->origin_name, origin.name);
}

static void halt_if_requested(const unspool_dumper *dumper, unspool_dump *dump)
{
    const unspool_platform *platform = &dumper->platform;

    for (unsigned i = 0; i < UNSPOOL_MAX_AGENTS && !dump->has_halted; i++) {
        const unspool_agent *agent = unspool_agent_at(dumper, i);

        if (dump->pending >> i & 1 && agent &&
            agent->requests & (UNSPOOL_REQUEST_HALT | UNSPOOL_REQUEST_CPUS) &&
            platform->stop_other_cpus) {
            dump->has_halted = true;
            platform->stop_other_cpus(platform->context);
        }
    }
}

static void do_job(const unspool_dumper *dumper, unspool_dump *dump, unsigned job)
{
    switch (job) {
    case COPY_MESSAGE:
        dump->event_count = dump->event.sequence;
        copy_text(dump->message, sizeof dump->message, dump->given_message);
        break;
    case EXAMINE_FRAME:
        examine_frame(dumper->config, dump);
        break;
    case SELECT_AGENTS:
        unspool_select_agents(dumper);
        break;
    case COUNT_EVENT:
        unspool_count_event(dump);
        break;
    case READ_CLOCK:
        read_clock(&dumper->platform, &dump->event);
        break;
    case FIND_ORIGIN:
        find_origin(&dumper->platform, dump);
        break;
    case HALT_OTHER_CPUS:
        halt_if_requested(dumper, dump);
        break;
    }
}

void unspool_prepare_event(const unspool_dumper *dumper)
{
    unspool_dump *dump = unspool_dump_of(dumper);

    while (dump->preparations < PREPARATIONS * TRIES) {
        unsigned job = dump->preparations / TRIES;
        uint8_t next = (uint8_t)((job + 1) * TRIES);

        dump->preparations = job < FIRST_SINGLE_JOB ? (uint8_t)(dump->preparations + 1) : next;
        do_job(dumper, dump, job);
        if (dump->preparations < next) /* unless an event came in between, and did the rest */
            dump->preparations = next;
    }
}

bool unspool_is_preparing_by_walk(const unspool_dump *dump)
{
    return dump->preparations == EXAMINE_FRAME * TRIES + 1;
}
