/* Items as a record's parts. A part is put together before any of it is written, so the record is
 * well formed wherever the room runs out or the device's memory faults. */
#include "record/write.h"

#define MAX_PART_LENGTH 127u /* so that its ULEB128 is one byte */
#define ROOM_FOR_TRACE 176u  /* the cause, an image and 16 frames */
#define MIN_TEXT_LIMIT 10u

/* Where things are in the writer's `part`. */
enum {
    PART_TAG,
    PART_LENGTH,
    PART_FIELDS
};

/* Each of these adds a field at `at`, and returns where the next goes. */

/* One that is cut short of a name's usual limit ends in dots. */
static uint8_t *add_text(uint8_t *at, const char *text, size_t limit)
{
    size_t length = 0;

    for (; text && length < UNSPOOL_NAME_SIZE - 1 && text[length] != '\0'; length++) {
        if (length == limit) {
            for (size_t i = length - unspool_min(length, 3); i < length; i++)
                at[i] = '.';
            break;
        }
        at[length] = (uint8_t)text[length];
    }
    at[length] = 0;
    return at + length + 1;
}

/* The texts that come before the trace must leave it room. */
static size_t text_limit(const unspool_stream *stream, const unspool_item *item)
{
    size_t room = stream->capacity - stream->size;

    if (item->tag > UNSPOOL_ITEM_ORIGIN)
        return MAX_PART_LENGTH;
    return room > ROOM_FOR_TRACE + MIN_TEXT_LIMIT ? room - ROOM_FOR_TRACE : MIN_TEXT_LIMIT;
}

static uint8_t *add_fields(uint8_t *at, const unspool_item *item, size_t limit)
{
    unspool_shape shape = unspool_shape_of(item->tag);
    const uint8_t *end = at + MAX_PART_LENGTH;

    for (size_t i = 0; i < shape.numbers; i++)
        at = unspool_add_number(at, item->number[i]);
    if (shape.has_bytes) {
        *at++ = (uint8_t)item->size;
        unspool_copy_bytes(at, item->bytes, item->size);
        at += item->size;
    }
    for (size_t i = 0; i < shape.texts; i++)
        at =
            add_text(at, item->text[i], unspool_min(limit, (size_t)(end - at) - (shape.texts - i)));
    return at;
}

static uint8_t *add_cause(uint8_t *at, const unspool_regs *regs)
{
    for (unsigned reg = 0; reg < UNSPOOL_REG_COUNT; reg++)
        if (unspool_has(regs->known & UNSPOOL_ARCH_CAUSE_REGISTERS, reg))
            at = unspool_add_number(unspool_add_number(at, reg), regs->value[reg]);
    return at;
}

UNSPOOL_NOINLINE void unspool_write_part(unspool_record_writer *writer)
{
    uint8_t *part = writer->part;

    unspool_set_busy(writer);
    if (part[PART_TAG] == UNSPOOL_CLOSING_TAG)
        return;
    unspool_stream_put(&writer->stream, part, PART_FIELDS + (size_t)part[PART_LENGTH]);
    part[PART_TAG] = UNSPOOL_CLOSING_TAG;
    part[PART_LENGTH] = 0;
}

/* Frames that were found the same way share a part, each as the distance from the one before. */
static bool joins_part(const uint8_t *part, const unspool_item *item)
{
    return item->tag == UNSPOOL_ITEM_FRAME && part[PART_TAG] == UNSPOOL_ITEM_FRAME &&
           item->frame.how == part[PART_FIELDS] &&
           part[PART_LENGTH] + UNSPOOL_MAX_NUMBER_SIZE <= MAX_PART_LENGTH;
}

/* False if there is no room for it. The part gets its tag and length only once it is whole. */
static bool add_item(unspool_record_writer *writer, const unspool_item *item)
{
    const unspool_stream *stream = &writer->stream;
    uint8_t *part = writer->part, *at;

    if (!joins_part(part, item))
        unspool_write_part(writer);
    unspool_set_ready(writer); /* an item's texts may fault */
    at = &part[PART_FIELDS + part[PART_LENGTH]];
    if (item->tag == UNSPOOL_ITEM_FRAME) {
        if (part[PART_LENGTH] == 0)
            *at++ = (uint8_t)item->frame.how;
        at = unspool_add_number(at, item->frame.pc - writer->last_pc);
    } else if (item->tag == UNSPOOL_ITEM_CAUSE) {
        at = add_cause(at, item->cause);
    } else {
        at = add_fields(at, item, text_limit(stream, item));
    }
    if ((size_t)(at - part) + UNSPOOL_CLOSING_SIZE > stream->capacity - stream->size)
        return false;
    unspool_set_busy(writer);
    part[PART_LENGTH] = (uint8_t)(at - &part[PART_FIELDS]);
    part[PART_TAG] = (uint8_t)item->tag;
    writer->tags |= 1u << item->tag;
    if (item->tag == UNSPOOL_ITEM_FRAME)
        writer->last_pc = item->frame.pc;
    unspool_set_ready(writer);
    return true;
}

static bool record_item(unspool_item_sink *sink)
{
    const unspool_recorder *recorder = (unspool_recorder *)sink;

    return recorder->unwanted >> sink->item.tag & 1 ||
           (!recorder->writer->stream.failed && add_item(recorder->writer, &sink->item));
}

void unspool_recorder_begin(unspool_recorder *recorder, unspool_record_writer *writer)
{
    unspool_clear(recorder, sizeof *recorder);
    recorder->sink.take = record_item;
    recorder->sink.is_short_of_room = true;
    recorder->writer = writer;
}

void unspool_begin_record(unspool_record_writer *writer)
{
    unspool_clear(writer, offsetof(unspool_record_writer, part) + sizeof(unspool_word));
    unspool_stream_begin(&writer->stream);
    unspool_set_ready(writer);
}

void unspool_end_record(const unspool_recorder *recorder)
{
    unspool_ending ending = recorder->sink.is_full ? UNSPOOL_ENDING_NO_ROOM : UNSPOOL_ENDING_WHOLE;

    if (recorder->unwanted)
        ending = UNSPOOL_ENDING_FAULT;
    unspool_write_part(recorder->writer);
    unspool_stream_close(&recorder->writer->stream, ending);
}

/* Reading it back catches flash that has worn out. */
unspool_error_code unspool_check_written(const unspool_stream *stream, unspool_error_code failure)
{
    if (stream->refusal)
        return stream->refusal == UNSPOOL_AS_REPEAT ? UNSPOOL_ERR_OK : UNSPOOL_ERR_STORE_OCCUPIED;
    if (stream->failed || (stream->store && unspool_record_find(stream->store, NULL)))
        return failure;
    return UNSPOOL_ERR_OK;
}
