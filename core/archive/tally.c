/* A record as it leaves an archive. Counts change after a record is committed, so they are not in
 * it. A Tally part is put in as the record is read, and the CRC is made again:
 *
 *     in the slot    | parts | 0, ending | CRC |
 *     as it is read  | parts | tally | 0, ending | CRC |
 */
#include "archive/archive.h"

/* Each count takes the most bytes that it can, so that the record's size does not depend on it. */
#define COUNT_SIZE 5u
#define TALLY_SIZE (2 + 3 * COUNT_SIZE + 1)

static uint8_t *add_count(uint8_t *at, uint32_t count)
{
    for (unsigned left = COUNT_SIZE; left > 0; left--, count >>= 7)
        *at++ = (uint8_t)((count & 0x7f) | (left > 1 ? 0x80 : 0));
    return at;
}

/* A plain store has counted every later event alike, so none is known for a repeat. */
static void add_tally(uint8_t *at, const unspool_slot_cursor *cursor)
{
    uint32_t later = cursor->stream.later_events;

    *at++ = UNSPOOL_ITEM_TALLY;
    *at++ = TALLY_SIZE - 2;
    at = add_count(at, cursor->number);
    at = add_count(at, cursor->is_undivided ? 0 : later);
    at = add_count(at, cursor->is_undivided ? later : cursor->unsaved);
    *at = cursor->full;
}

/* The old CRC is checked on the very bytes that the new one covers, so it hides no damage. */
static bool make_tail(unspool_slot_cursor *cursor, uint8_t *tail)
{
    unspool_stream *saved = &cursor->stream;
    uint8_t *closing = tail + TALLY_SIZE;
    size_t parts_size;
    uint32_t crc = 0;

    if (unspool_ask_slot(cursor, UNSPOOL_STORE_VERIFY))
        return false;
    parts_size = saved->size - UNSPOOL_CLOSING_SIZE;
    for (size_t offset = 0, length; offset < parts_size; offset += length) {
        length = unspool_min(parts_size - offset, sizeof saved->own_buffer);
        if (!saved->read(saved, offset, saved->own_buffer, length))
            return false;
        crc = unspool_crc32(crc, saved->own_buffer, length);
    }
    if (!saved->read(saved, parts_size, closing, UNSPOOL_CLOSING_SIZE) ||
        unspool_crc32(crc, closing, UNSPOOL_CLOSING_SIZE) != UNSPOOL_CRC32_RESIDUE)
        return false;
    add_tally(tail, cursor);
    crc = unspool_crc32(crc, tail, TALLY_SIZE + UNSPOOL_CLOSING_SIZE - sizeof crc);
    unspool_copy_bytes(closing + UNSPOOL_CLOSING_SIZE - sizeof crc, &crc, sizeof crc);
    return true;
}

static bool read_tallied(const unspool_stream *stream, size_t offset, void *buffer, size_t size)
{
    unspool_slot_cursor *cursor = &((const unspool_archive *)stream->store->context)->state->reader;
    uint8_t tail[TALLY_SIZE + UNSPOOL_CLOSING_SIZE];
    size_t parts_size = stream->size - sizeof tail;
    size_t plain = offset < parts_size ? unspool_min(size, parts_size - offset) : 0;

    if (plain > 0 && !cursor->stream.read(&cursor->stream, offset, buffer, plain))
        return false;
    if (plain == size)
        return true;
    if (!make_tail(cursor, tail))
        return false;
    unspool_copy_bytes((uint8_t *)buffer + plain, tail + (offset + plain - parts_size),
                       size - plain);
    return true;
}

void unspool_read_with_tally(unspool_slot_cursor *cursor, unspool_stream *stream)
{
    uint32_t later = cursor->stream.later_events + cursor->unsaved;

    stream->size = cursor->stream.size + TALLY_SIZE;
    stream->later_events = later < cursor->unsaved ? UINT32_MAX : later;
    stream->read = read_tallied;
}
