#include "outline/parts.h"

#include "dump/emit.h"

/* Where things are in the outline's `part`. */
enum {
    OUTLINE_TAG,
    OUTLINE_LENGTH,
    OUTLINE_FIELDS
};

_Static_assert(4 * UNSPOOL_MAX_NUMBER_SIZE + UNSPOOL_NAME_SIZE < UNSPOOL_PART_SIZE_,
               "a stack's fields fit in a part");

/* For one more part's fields, if the record is still to be closed. */
static size_t room_for_fields(const unspool_stream *stream)
{
    size_t taken = stream->size + OUTLINE_FIELDS + UNSPOOL_CLOSING_SIZE;

    return taken < stream->capacity ? stream->capacity - taken : 0;
}

/* Writes the fields up to `end`, and gives the place for the next part's. */
static uint8_t *write_outline_part(unspool_outline *outline, unsigned tag, const uint8_t *end)
{
    unspool_outline_writer *writer = &outline->writer;
    uint8_t *fields = &outline->part[OUTLINE_FIELDS];
    size_t length = (size_t)(end - fields), room;

    outline->part[OUTLINE_TAG] = (uint8_t)tag;
    outline->part[OUTLINE_LENGTH] = (uint8_t)length;
    if (length > room_for_fields(&outline->stream))
        writer->ending = UNSPOOL_ENDING_NO_ROOM;
    else if (length > 0)
        unspool_stream_put(&outline->stream, outline->part, OUTLINE_FIELDS + length);
    room = unspool_min(room_for_fields(&outline->stream), UNSPOOL_PART_SIZE_ - 1);
    writer->limit = room < UNSPOOL_MAX_WORD_SIZE || writer->ending
                        ? fields - 1
                        : fields + room - UNSPOOL_MAX_WORD_SIZE;
    return writer->at = fields;
}

static uint8_t *write_words(unspool_outline *outline)
{
    return write_outline_part(outline, UNSPOOL_PART_WORDS, outline->writer.at);
}

unspool_outline_writer *unspool_ready_writer(unspool_outline *outline)
{
    if (outline->writer.at > outline->writer.limit)
        write_words(outline);
    return &outline->writer;
}

void unspool_put_image(unspool_outline *outline, const unspool_image *image)
{
    const uint8_t *id;
    size_t size = unspool_min(unspool_find_build_id(image, &id), UNSPOOL_OUTLINE_ID_SIZE);
    uint8_t *at = write_words(outline);

    at = unspool_add_number(at, image->code.start);
    at = unspool_add_number(at, image->code.end - image->code.start);
    at = unspool_add_number(at, image->load_bias);
    *at++ = (uint8_t)size;
    unspool_copy_bytes(at, id, size);
    write_outline_part(outline, UNSPOOL_ITEM_IMAGE, at + size);
}

void unspool_put_stack(unspool_outline *outline, const unspool_stack *stack)
{
    uint8_t *at = write_words(outline);

    at = unspool_add_number(at, stack->range.start);
    at = unspool_add_number(at, stack->range.end - stack->range.start);
    at = unspool_add_number(at, stack->link);
    at = unspool_add_number(at, stack->entry_sp);
    for (size_t i = 0; stack->name && i < UNSPOOL_NAME_SIZE - 1 && stack->name[i] != '\0'; i++)
        *at++ = (uint8_t)stack->name[i];
    write_outline_part(outline, UNSPOOL_PART_STACK, at);
}

static UNSPOOL_ALWAYS_INLINE void put_fields(unspool_outline *outline, unsigned tag,
                                             const unspool_word *numbers, size_t count,
                                             const char *const texts[2])
{
    uint8_t *at = write_words(outline);
    const uint8_t *end = at + UNSPOOL_PART_SIZE_ - 1 - 2;

    for (size_t i = 0; i < count; i++)
        at = unspool_add_number(at, numbers[i]);
    for (size_t i = 0; i < 2; i++) {
        const char *text = texts[i];

        for (size_t n = 0; text && text[n] != '\0' && n < UNSPOOL_NAME_SIZE - 1 && at < end; n++)
            *at++ = (uint8_t)text[n];
        *at++ = 0;
    }
    write_outline_part(outline, tag, at);
}

void unspool_put_part(unspool_outline *outline, unsigned tag, const unspool_item *item,
                      size_t count)
{
    put_fields(outline, tag, item->number, count, item->text);
}

/* The stack has no room for an item here. */
void unspool_put_fact(unspool_outline *outline, const char *const text[2])
{
    put_fields(outline, UNSPOOL_ITEM_FACT, NULL, 0, text);
}

void unspool_begin_outline(unspool_outline *outline)
{
    uint8_t *fields = &outline->part[OUTLINE_FIELDS];

    unspool_stream_begin(&outline->stream);
    unspool_begin_words(&outline->writer, fields, fields + UNSPOOL_MAX_WORD_SIZE);
    write_words(outline);
}

void unspool_end_outline(unspool_outline *outline, bool is_cut_by_fault)
{
    write_words(outline);
    if (is_cut_by_fault && !outline->writer.ending)
        outline->writer.ending = UNSPOOL_ENDING_FAULT;
    unspool_stream_close(&outline->stream, (unspool_ending)outline->writer.ending);
}
