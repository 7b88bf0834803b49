/* unspool_trigger: dump/dispatch.c, with the two things in it that need text. */
#include "dump/agent.h"
#include "text/print.h"

/* `context` is a label that was all zeros. */
static void append_to_label(void *context, const char *text, size_t length)
{
    char *label = context;

    for (size_t at = 0; length > 0 && at < UNSPOOL_NAME_SIZE - 1; at++) {
        if (label[at] == '\0') {
            label[at] = *text++;
            length--;
        }
    }
}

static void expand_label(unspool_dump *dump, const unspool_agent *agent)
{
    const unspool_event *event = &dump->event;
    unspool_port port;

    unspool_clear(dump->label, sizeof dump->label);
    port.write = append_to_label;
    port.context = dump->label;
    for (size_t i = 0; i < sizeof agent->label && agent->label[i] != '\0'; i++) {
        if (agent->label[i] == UNSPOOL_LABEL_SEQUENCE[0])
            unspool_put_number(&port, PHRASE_DECIMAL, event->sequence);
        else if (agent->label[i] == UNSPOOL_LABEL_EVENT[0])
            unspool_put_set(&port, KEYWORDS_OF_EVENT, event->kind);
        else if (agent->label[i] == UNSPOOL_LABEL_CPU[0])
            unspool_put_number(&port, PHRASE_DECIMAL, event->cpu);
        else if (agent->label[i] == UNSPOOL_LABEL_TIME[0])
            unspool_put_seconds(&port, event->microseconds);
        else
            append_to_label(dump->label, &agent->label[i], 1);
    }
}

/* No hook of the walk is called, since one may be what faulted. */
static void print_interruption(const unspool_trigger_call *call, unsigned running)
{
    const unspool_config *config = call->dumper->config;
    const unspool_port *port = &config->port;
    unspool_dump *dump = call->dump;
    unspool_cursor cursor;
    bool has_pc;

    if (!unspool_is_sane_(config))
        return;
    has_pc = !unspool_cursor_begin(&cursor, unspool_make_bare(&dump->bare, config), &dump->latest);
    unspool_put_number(port, running > 0 ? PHRASE_THE_AGENT : PHRASE_A_HOOK, running - 1);
    if (call->latest_kind & (UNSPOOL_EVENT_FAULT | UNSPOOL_EVENT_STACK_OVERFLOW)) {
        unspool_print_fault(port, has_pc, unspool_cursor_frame(&cursor)->pc, &dump->latest);
    } else {
        unspool_put(port, PHRASE_STOPPED_BY_EVENT);
        unspool_put_set(port, KEYWORDS_OF_EVENT, call->latest_kind);
        unspool_end_line(port);
    }
}

UNSPOOL_NOINLINE unspool_error_code unspool_dump_(const struct unspool_trigger_ *trigger,
                                                  struct unspool_episode_ *episode,
                                                  const unspool_regs *latest)
{
    bool is_first_attempt = !episode || episode->attempts <= 1;
    struct unspool_episode_ no_episode;
    unspool_trigger_call call;

    no_episode.attempts = no_episode.stage = no_episode.latest_kind = 0;
    no_episode.is_by_interrupt = false;
    no_episode.unfinished = 0;
    call.dumper = trigger->dumper;
    call.dump = unspool_dump_of(call.dumper);
    call.trigger = trigger;
    call.episode = episode ? episode : &no_episode;
    call.latest_kind = is_first_attempt ? trigger->kind : episode->latest_kind;
    call.latest = is_first_attempt ? trigger->regs : latest;
    call.expand_label = expand_label;
    call.print_interruption = print_interruption;
    call.cpu = unspool_cpu_of(call.dumper);
    return unspool_dispatch(&call);
}

__attribute__((weak)) unspool_error_code unspool_dump_fatal_(const struct unspool_trigger_ *trigger)
{
    return unspool_dump_(trigger, NULL, NULL);
}

typedef struct {
    const struct unspool_trigger_ *trigger;
    unspool_error_code code;
} platform_call;

static void dump_for_platform(void *argument)
{
    platform_call *call = argument;

    call->code = unspool_dump_(call->trigger, NULL, NULL);
}

/* An event that interrupts a dump stays where it is, since that dump has the platform's stack. */
static UNSPOOL_NOINLINE unspool_error_code
dump_on_platform_stack(const struct unspool_trigger_ *trigger)
{
    const unspool_dumper *dumper = trigger->dumper;
    platform_call call;

    if (unspool_dump_of(dumper)->owner == unspool_owner_mark(unspool_cpu_of(dumper)))
        return unspool_dump_(trigger, NULL, NULL);
    call.trigger = trigger;
    call.code = UNSPOOL_ERR_DUMPER_BUSY;
    dumper->platform.on_safe_stack(dumper->platform.context, dump_for_platform, &call);
    return call.code;
}

/* Until a fatal event has left the caller's stack, every byte of a frame counts. */
static UNSPOOL_ALWAYS_INLINE unspool_error_code raise_event(const struct unspool_trigger_ *trigger)
{
    if (!(trigger->kind & UNSPOOL_EVENTS_FATAL))
        return unspool_dump_(trigger, NULL, NULL);
    if (trigger->dumper->platform.on_safe_stack)
        return dump_on_platform_stack(trigger);
    return unspool_dump_fatal_(trigger);
}

unspool_error_code unspool_trigger(const unspool_dumper *dumper, uint32_t kind, const char *message,
                                   const unspool_regs *regs)
{
    struct unspool_trigger_ trigger;

    trigger.dumper = dumper;
    trigger.kind = kind;
    trigger.message = message;
    trigger.regs = regs;
    trigger.file = NULL;
    trigger.line = 0;
    return raise_event(&trigger);
}

#ifdef UNSPOOL_CAPTURED_
/* The registers are captured here and not at each assert, where that would take code and stack even
 * while all is well. The dump steps over this frame. */
UNSPOOL_NOINLINE void unspool_assert_failed_(const unspool_dumper *dumper, const char *condition,
                                             const char *path, uint32_t line)
{
    struct unspool_trigger_ trigger;
    unspool_regs regs;

    trigger.dumper = dumper;
    trigger.kind = UNSPOOL_EVENT_ASSERT;
    trigger.message = condition;
    trigger.regs = &regs;
    trigger.file = path;
    trigger.line = line;
    for (; *path != '\0'; path++)
        if (*path == '/' || *path == '\\')
            trigger.file = path + 1;
    unspool_regs_capture(&regs);
    raise_event(&trigger);
}
#endif
