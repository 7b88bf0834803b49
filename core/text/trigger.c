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

static void print_interruption(const unspool_trigger_call *call)
{
    const unspool_port *port = &call->dumper->config->port;
    unsigned running = call->dump->running;
    unspool_cursor cursor;
    bool has_pc = !unspool_cursor_begin(&cursor, call->dumper->config, call->regs);

    unspool_put_number(port, running > 0 ? PHRASE_THE_AGENT : PHRASE_A_HOOK, running - 1);
    if (call->kind & (UNSPOOL_EVENT_FAULT | UNSPOOL_EVENT_STACK_OVERFLOW)) {
        unspool_print_fault(port, has_pc, unspool_cursor_frame(&cursor)->pc, call->regs);
    } else {
        unspool_put(port, PHRASE_STOPPED_BY_EVENT);
        unspool_put_set(port, KEYWORDS_OF_EVENT, call->kind);
        unspool_put(port, PHRASE_NEWLINE);
    }
}

unspool_error_code unspool_trigger(const unspool_dumper *dumper, uint32_t kind, const char *message,
                                   const unspool_regs *regs)
{
    const unspool_platform *platform = &dumper->platform;
    unspool_trigger_call call;

    call.dumper = dumper;
    call.dump = unspool_dump_of(dumper);
    call.kind = kind;
    call.message = message;
    call.regs = regs;
    call.expand_label = expand_label;
    call.print_interruption = print_interruption;
    call.cpu = platform->cpu ? platform->cpu(platform->context) : 0;
    return unspool_dispatch(&call);
}

/* An agent that this fault has stopped never goes on, so the reserve stack needs no room for a
 * second emitter. */
void unspool_trigger_fault_(const unspool_dumper *dumper, const unspool_regs *regs)
{
    unspool_dump_of(dumper)->is_emitter_taken = 0;
    unspool_trigger(dumper, UNSPOOL_EVENT_FAULT, NULL, regs);
}
