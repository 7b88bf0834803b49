/* An event's dump as items, the most useful first, since a small store cuts the record short. */
#include <unspool/facts.h>

#include "dump/emit.h"

static void emit_circumstances(unspool_item_sink *sink, const unspool_event *event)
{
    unspool_item *item = &sink->item;

    item->event.kind = event->kind;
    item->event.sequence = event->sequence;
    item->event.cpu = event->cpu;
    item->event.clock = event->clock || !event->microseconds ? event->clock : UNSPOOL_CLOCK_BOOT;
    item->event.time_low = (uint32_t)event->microseconds;
    item->event.time_high = (uint32_t)(event->microseconds >> 32);
    item->text[0] = event->message;
    unspool_emit(sink, UNSPOOL_ITEM_EVENT);
    if (event->file && event->file[0] != '\0') {
        item->source.line = event->line;
        item->text[0] = event->file;
        unspool_emit(sink, UNSPOOL_ITEM_SOURCE);
    }
    if (event->label && event->label[0] != '\0') {
        item->text[0] = event->label;
        unspool_emit(sink, UNSPOOL_ITEM_LABEL);
    }
    if (event->origin.kind != UNSPOOL_ORIGIN_UNKNOWN) {
        item->origin.kind = event->origin.kind;
        item->origin.id = event->origin.id;
        item->text[0] = event->origin.name;
        unspool_emit(sink, UNSPOOL_ITEM_ORIGIN);
    }
}

UNSPOOL_NOINLINE void unspool_emit_any_facts(unspool_item_sink *sink, const unspool_facts *facts)
{
    if (facts)
        facts->emit_(sink, facts);
}

/* The report, the first frame's registers, and the facts. */
static UNSPOOL_ALWAYS_INLINE void emit_machine_state(unspool_emitter *emitter,
                                                     const unspool_regs *regs, uint32_t requests,
                                                     bool is_short_of_room)
{
    const unspool_config *config = emitter->config;
    size_t early_images = config->image_count;

    if (is_short_of_room)
        early_images = unspool_min(early_images, 1);
    unspool_emit_report(emitter, regs, early_images);

    /* The registers come from a cursor, which on Cortex-M adds those that the hardware stacked. */
    unspool_begin_trace(emitter, regs);
    unspool_emit_registers(emitter, 0, requests);
    for (size_t i = early_images; i < config->image_count; i++)
        unspool_emit_image(emitter->sink, &config->images[i]);
    unspool_emit_any_facts(emitter->sink, config->facts);
}

UNSPOOL_NOINLINE void unspool_emit_event_by(unspool_event_emitter *scratch,
                                            const unspool_event *event,
                                            unspool_request_emitter *requests)
{
    emit_circumstances(scratch->emitter.sink, event);
    emit_machine_state(&scratch->emitter, event->regs, event->requests,
                       scratch->emitter.sink->is_short_of_room);
    if (requests)
        requests(scratch, event);
}

UNSPOOL_NOINLINE void unspool_emit_event(unspool_item_sink *sink, const unspool_config *config,
                                         const unspool_event *event,
                                         unspool_request_emitter *requests)
{
    unspool_event_emitter scratch;

    scratch.emitter.sink = sink;
    scratch.emitter.config = config;
    unspool_emit_event_by(&scratch, event, requests);
}

void unspool_emit_fault(unspool_item_sink *sink, const unspool_config *config,
                        const unspool_regs *regs)
{
    unspool_emitter emitter;

    emitter.sink = sink;
    emitter.config = config;
    unspool_begin_trace(&emitter, regs);
    sink->item.event.kind = unspool_kind_of_fault(&emitter.cursor.private_);
    sink->item.event.sequence = 1;
    unspool_emit(sink, UNSPOOL_ITEM_EVENT);
    emit_machine_state(&emitter, regs, 0, true);
}
