/* Copies of memory as items. */
#include "dump/emit.h"

#define DEFAULT_MAX_STACK_COPY 4096u

/* Stops short at a word that cannot be read. */
static size_t read_piece(const unspool_port *port, unspool_word start, unspool_word end,
                         uint8_t *bytes)
{
    size_t size = 0;

    while (size < UNSPOOL_ITEM_BYTES && start < end) {
        unspool_word length = end - start < UNSPOOL_WORD_SIZE ? end - start : UNSPOOL_WORD_SIZE;

        if (!unspool_load_bytes(port, start, (size_t)length, bytes + size))
            break;
        start += length;
        size += (size_t)length;
    }
    return size;
}

UNSPOOL_NOINLINE void unspool_emit_memory(unspool_emitter *emitter, unspool_word start,
                                          unspool_word end)
{
    unspool_item_sink *sink = emitter->sink;
    _Alignas(unspool_word) uint8_t bytes[UNSPOOL_ITEM_BYTES];

    while (start < end && !sink->is_full) {
        sink->item.memory.address = start;
        sink->item.bytes = bytes;
        sink->item.size = read_piece(&emitter->config->port, start, end, bytes);
        if (sink->item.size > 0) {
            start += (unspool_word)sink->item.size;
            unspool_emit(sink, UNSPOOL_ITEM_MEMORY);
        } else {
            start = end - start > UNSPOOL_WORD_SIZE ? start + UNSPOOL_WORD_SIZE : end;
            unspool_send_heartbeat(&sink->heartbeat);
        }
    }
}

/* The lowest address that the frame may use and that is declared: an overflow goes on below its
 * stack only in a readable range. */
static unspool_word lowest_in_use(const unspool_walk *walk)
{
    unspool_word sp = walk->frame.sp, start = walk->stack.range.start;
    unspool_word red_zone = walk->image ? walk->image->red_zone : 0;

    if (sp >= start)
        return sp - start > red_zone ? sp - red_zone : start;
    return unspool_find_readable(walk->config, sp, start - sp) ? sp : start;
}

/* `copied` is the last copy. A nested interrupt's context is often within it. */
static void emit_stack(unspool_emitter *emitter, unspool_range *copied)
{
    const unspool_platform *platform = emitter->sink->heartbeat.platform;
    const unspool_walk *walk = &emitter->cursor.private_;
    unspool_word limit =
        platform && platform->max_stack_copy ? platform->max_stack_copy : DEFAULT_MAX_STACK_COPY;
    unspool_word start, end = walk->stack.range.end;

    if (end == 0)
        return;
    start = lowest_in_use(walk);
    end = end - start > limit ? start + limit : end;
    unspool_emit_memory(emitter, unspool_contains(copied, start) ? copied->end : start, end);
    copied->start = start;
    copied->end = end;
}

void unspool_emit_stacks(unspool_emitter *emitter, const unspool_regs *event)
{
    const unspool_walk *walk = &emitter->cursor.private_;
    unspool_word fpu_owner;
    unspool_range copied;
    uint32_t frame = 0;

    if (walk->result.frame_count == 0)
        return;
    fpu_owner = event ? unspool_emit_fpu(emitter->sink, event, 0) : 0;
    unspool_emit_saved_floats(emitter, 0);
    copied.start = copied.end = 0;
    emit_stack(emitter, &copied);
    while (!emitter->sink->is_full && !unspool_cursor_next(&emitter->cursor)) {
        frame++;
        unspool_send_heartbeat(&emitter->sink->heartbeat);
        if (walk->frame.crossing == UNSPOOL_CROSSING_NONE)
            continue;
        unspool_emit_registers(emitter, frame, UNSPOOL_REQUEST_STACK);
        unspool_emit_saved_floats(emitter, frame);
        if (fpu_owner && walk->frame.sp - fpu_owner <= UNSPOOL_WORD_SIZE) /* there may be a pad */
            unspool_emit_fpu(emitter->sink, event, frame);
        emit_stack(emitter, &copied);
    }
}
