/* An event's dump as items, the most useful first, since a small store cuts the record short. */
#include "dump/emit.h"

UNSPOOL_NOINLINE bool unspool_has_overflowed(const unspool_config *config, const unspool_regs *regs)
{
    unspool_cursor cursor;

    return !unspool_cursor_begin(&cursor, config, regs) && unspool_overflow(&cursor.private_) > 0;
}

void unspool_note_overflow(const unspool_config *config, unspool_event *event)
{
    if (event->kind & UNSPOOL_EVENT_FAULT && unspool_has_overflowed(config, event->regs))
        event->kind |= UNSPOOL_EVENT_STACK_OVERFLOW;
}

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

/* An item holds registers whose numbers follow one another. */
void unspool_emit_registers(unspool_emitter *emitter, uint32_t frame)
{
    const unspool_regs *regs = unspool_cursor_regs(&emitter->cursor);
    unspool_item *item = &emitter->sink->item;
    unspool_regmask left = regs->known & UNSPOOL_ARCH_DUMPED;

    while (left != 0) {
        unsigned reg = unspool_arch_lowest(left);
        size_t size = 0;

        item->registers.frame = frame;
        item->registers.first = reg;
        item->bytes = (const uint8_t *)&regs->value[reg];
        for (; unspool_has(left, reg) && size < UNSPOOL_ITEM_BYTES; reg++) {
            left &= left - 1;
            size += sizeof(unspool_word);
        }
        item->size = size;
        unspool_emit(emitter->sink, UNSPOOL_ITEM_REGISTERS);
    }
}

/* The report, and then the first frame's registers. */
static UNSPOOL_ALWAYS_INLINE void emit_machine_state(unspool_emitter *emitter,
                                                     const unspool_regs *regs)
{
    const unspool_config *config = emitter->config;
    size_t early_images = config->image_count;

    if (emitter->sink->is_short_of_room)
        early_images = unspool_min(early_images, 1);
    unspool_emit_report(emitter, regs, early_images);

    /* The registers come from a cursor, which on Cortex-M adds those that the hardware stacked. */
    unspool_begin_trace(emitter, regs);
    unspool_emit_registers(emitter, 0);
    for (size_t i = early_images; i < config->image_count; i++)
        unspool_emit_image(emitter->sink, &config->images[i]);
}

UNSPOOL_NOINLINE void unspool_emit_event_by(unspool_emitter *emitter, const unspool_event *event,
                                            unspool_request_emitter *requests)
{
    emit_circumstances(emitter->sink, event);
    emit_machine_state(emitter, event->regs);
    if (requests)
        requests(emitter, event);
}

UNSPOOL_NOINLINE void unspool_emit_event(unspool_item_sink *sink, const unspool_config *config,
                                         const unspool_event *event,
                                         unspool_request_emitter *requests)
{
    unspool_emitter emitter;

    emitter.sink = sink;
    emitter.config = config;
    unspool_emit_event_by(&emitter, event, requests);
}

void unspool_emit_fault(unspool_item_sink *sink, const unspool_config *config,
                        const unspool_regs *regs, uint32_t kind)
{
    unspool_emitter emitter;

    emitter.sink = sink;
    emitter.config = config;
    sink->item.event.kind = kind;
    sink->item.event.sequence = 1;
    unspool_emit(sink, UNSPOOL_ITEM_EVENT);
    emit_machine_state(&emitter, regs);
}
