#include "record/read.h"

#include "record/outline.h"

#include "base/arch.h"

#define MAX_LENGTH_BITS 28

static bool fail_reading(unspool_record_reader *reader, unspool_error_code code)
{
    if (!reader->error)
        reader->error = code;
    return false;
}

/* With no `buffer`, it skips. */
static bool fetch(unspool_record_reader *reader, void *buffer, size_t size)
{
    if (reader->error || size > reader->end - reader->offset)
        return fail_reading(reader, UNSPOOL_ERR_RECORD_DAMAGED);
    if (buffer && !reader->stream->read(reader->stream, reader->offset, buffer, size))
        return fail_reading(reader, UNSPOOL_ERR_STORE_FAILED);
    reader->offset += size;
    return true;
}

void unspool_record_open(unspool_record_reader *reader, const unspool_stream *stream)
{
    uint32_t header[UNSPOOL_RECORD_HEADER_SIZE / sizeof(uint32_t)];

    unspool_clear(reader, sizeof *reader);
    reader->stream = stream;
    reader->end = stream->size - sizeof(uint32_t);
    if (!fetch(reader, header, sizeof header))
        return;
    if (header[0] != UNSPOOL_MAGIC_RECORD)
        fail_reading(reader, UNSPOOL_ERR_RECORD_DAMAGED);
    if (header[1] != UNSPOOL_FORMAT_KIND(UNSPOOL_RECORD_VERSION))
        fail_reading(reader, UNSPOOL_ERR_RECORD_UNSUPPORTED);
}

static bool fetch_length(unspool_record_reader *reader, size_t *length)
{
    uint8_t byte;

    *length = 0;
    for (unsigned bits = 0; bits < MAX_LENGTH_BITS && fetch(reader, &byte, 1); bits += 7) {
        *length |= (size_t)(byte & 0x7f) << bits;
        if (byte < 0x80)
            return true;
    }
    return fail_reading(reader, UNSPOOL_ERR_RECORD_DAMAGED);
}

/* Loads the next part whose tag this release knows. */
static bool load_part(unspool_record_reader *reader)
{
    size_t length;

    while (fetch(reader, &reader->tag, 1)) {
        if (reader->tag == UNSPOOL_CLOSING_TAG) {
            if (!fetch(reader, &reader->ending, 1) || reader->offset != reader->end)
                fail_reading(reader, UNSPOOL_ERR_RECORD_DAMAGED);
            return false;
        }
        if (!fetch_length(reader, &length))
            return false;
        /* Only the host can make a trace of an outline. */
        if (reader->tag == UNSPOOL_PART_OUTLINE || reader->tag == UNSPOOL_PART_WORDS)
            return fail_reading(reader, UNSPOOL_ERR_RECORD_UNSUPPORTED);
        if (reader->tag >= UNSPOOL_ITEM_TAGS) {
            fetch(reader, NULL, length);
            continue;
        }
        if (length >= sizeof reader->part)
            return fail_reading(reader, UNSPOOL_ERR_RECORD_DAMAGED);
        unspool_reader_begin(&reader->fields, reader->part, reader->part + length);
        reader->part[length] = 0;
        return fetch(reader, reader->part, length);
    }
    return false;
}

static const char *take_text(unspool_reader *fields)
{
    const char *text = (const char *)fields->at;

    while (unspool_read_u8(fields) != 0)
        ;
    return text[0] != '\0' ? text : NULL;
}

static bool take_fields(unspool_record_reader *reader, unspool_item *item)
{
    unspool_shape shape = unspool_shape_of(item->tag);
    unspool_reader *fields = &reader->fields;

    for (size_t i = 0; i < shape.numbers; i++)
        item->number[i] = unspool_read_sleb128(fields);
    if (shape.has_bytes) {
        item->size = unspool_read_u8(fields);
        item->bytes = fields->at;
        if (item->size > unspool_reader_left(fields))
            return fail_reading(reader, UNSPOOL_ERR_RECORD_DAMAGED);
        fields->at += item->size;
    }
    for (size_t i = 0; i < shape.texts; i++)
        item->text[i] = take_text(fields);
    return true;
}

static void take_cause(unspool_reader *fields, unspool_regs *regs)
{
    unspool_clear(regs, sizeof *regs);
    while (fields->at != fields->end) {
        unspool_word reg = unspool_read_sleb128(fields), value = unspool_read_sleb128(fields);

        if (reg < UNSPOOL_REG_COUNT)
            unspool_regs_set(regs, (unsigned)reg, value);
    }
}

bool unspool_record_next(unspool_record_reader *reader, unspool_item *item, unspool_regs *regs)
{
    unspool_reader *fields = &reader->fields;

    while (reader->tag != UNSPOOL_ITEM_FRAME || fields->at == fields->end) {
        if (!load_part(reader))
            return false;
        item->tag = (unspool_item_tag)reader->tag;
        if (reader->tag == UNSPOOL_ITEM_FRAME) {
            unspool_read_u8(fields); /* how they were found */
        } else if (reader->tag != UNSPOOL_ITEM_CAUSE) {
            return take_fields(reader, item);
        } else if (regs) {
            take_cause(fields, regs);
            item->cause = regs;
            return true;
        }
    }
    item->tag = UNSPOOL_ITEM_FRAME;
    item->frame.how = reader->part[0];
    item->frame.pc = reader->last_pc += unspool_read_sleb128(fields);
    return true;
}
