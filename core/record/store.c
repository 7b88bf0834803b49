/* One record in a medium: whole, cut or absent wherever the power fails, and never written over. */
#include "base/crc.h"
#include "record/stream.h"

#define MIN_CAPACITY 64u
#define MIN_RECORD_SIZE (UNSPOOL_RECORD_HEADER_SIZE + UNSPOOL_CLOSING_SIZE)

static bool open_medium(const unspool_store *store, unspool_stream *stream)
{
    unspool_clear(stream, sizeof *stream);
    stream->store = store;
    stream->buffer = (uint8_t *)stream->own_buffer;
    return store->medium && store->medium(store, stream) && stream->capacity >= MIN_CAPACITY;
}

/* A power cut can leave either commit unreadable, and the other then still counts. */
static unspool_error_code read_commit(const unspool_store *store, unspool_stream *stream)
{
    uint32_t commit[UNSPOOL_COMMIT_SIZE / sizeof(uint32_t)], *early = stream->closing.words;
    size_t skipped = 0, size = 0;
    bool is_readable;

    if (!open_medium(store, stream))
        return UNSPOOL_ERR_CONFIG_BAD_STORE;
    if (stream->read(stream, stream->start, early, UNSPOOL_COMMIT_SIZE) &&
        early[0] != UNSPOOL_MAGIC_RECORD) {
        skipped = stream->commit_size;
        size = (uint32_t)~early[0];
    }
    early[0] = (UNSPOOL_CLOSING_TAG | (uint32_t)UNSPOOL_ENDING_EARLY_COMMIT << 8) << 16;
    is_readable = stream->read(stream, 0, commit, sizeof commit);
    stream->is_cut = !is_readable || commit[1] != ~commit[0];
    if (!stream->is_cut)
        size = commit[0];
    stream->position = stream->start + skipped;
    stream->size = size;
    if (size >= MIN_RECORD_SIZE && size <= stream->capacity - skipped)
        return UNSPOOL_ERR_OK;
    return is_readable ? UNSPOOL_ERR_NO_RECORD : UNSPOOL_ERR_STORE_FAILED;
}

bool unspool_read_record(const unspool_stream *stream, size_t offset, void *buffer, size_t size)
{
    for (; size > 0; size--) {
        size_t from_end = stream->size - (offset + size - 1);

        if (!stream->is_cut || from_end > UNSPOOL_CLOSING_SIZE)
            return stream->read(stream, stream->position + offset, buffer, size);
        ((uint8_t *)buffer)[size - 1] = stream->closing.bytes[sizeof stream->closing - from_end];
    }
    return true;
}

/* It knows only what every version of the format has, so older firmware keeps a newer record. */
unspool_error_code unspool_verify_record(const unspool_store *store, unspool_stream *stream)
{
    unspool_error_code code = read_commit(store, stream);
    uint32_t crc = 0;

    if (code)
        return code;
    for (size_t offset = 0, length; offset < stream->size; offset += length) {
        length = unspool_min(stream->size - offset, sizeof stream->own_buffer);
        if (!unspool_read_record(stream, offset, stream->own_buffer, length))
            return UNSPOOL_ERR_STORE_FAILED;
        crc = unspool_crc32(crc, stream->own_buffer, length);
    }
    if (crc == UNSPOOL_CRC32_RESIDUE)
        return UNSPOOL_ERR_OK;
    /* Only this check tells an early commit from one that was torn. */
    return stream->is_cut ? UNSPOOL_ERR_NO_RECORD : UNSPOOL_ERR_RECORD_DAMAGED;
}

unspool_error_code unspool_record_find(const unspool_store *store, unspool_record_info *info)
{
    unspool_stream stream;
    unspool_error_code code = unspool_verify_record(store, &stream);

    if (info) {
        info->size = code ? 0 : stream.size;
        info->later_events = code ? 0 : stream.count(&stream, false);
    }
    return code;
}

unspool_error_code unspool_record_read(const unspool_store *store, size_t offset, void *buffer,
                                       size_t size)
{
    unspool_stream stream;
    unspool_error_code code = read_commit(store, &stream);

    if (code)
        return code;
    if (offset > stream.size || size > stream.size - offset)
        return UNSPOOL_ERR_NO_RECORD;
    return unspool_read_record(&stream, offset, buffer, size) ? UNSPOOL_ERR_OK
                                                              : UNSPOOL_ERR_STORE_FAILED;
}

unspool_error_code unspool_record_clear(const unspool_store *store)
{
    unspool_stream stream;

    if (!open_medium(store, &stream))
        return UNSPOOL_ERR_CONFIG_BAD_STORE;
    return stream.erase(&stream, NULL) ? UNSPOOL_ERR_OK : UNSPOOL_ERR_STORE_FAILED;
}

unspool_error_code unspool_open_store(const unspool_store *store, unspool_stream *stream,
                                      const unspool_heartbeat *heartbeat, bool is_new)
{
    unspool_error_code code = unspool_verify_record(store, stream);

    if (!code) {
        stream->count(stream, is_new);
        return UNSPOOL_ERR_STORE_OCCUPIED;
    }
    /* A store that cannot be read may yet hold a record. */
    if (code != UNSPOOL_ERR_NO_RECORD && code != UNSPOOL_ERR_RECORD_DAMAGED)
        return code;
    stream->position = stream->start;
    stream->size = 0;
    return stream->erase(stream, heartbeat) ? UNSPOOL_ERR_OK : UNSPOOL_ERR_STORE_FAILED;
}
