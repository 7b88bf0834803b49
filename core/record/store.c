/* One record in a medium: whole or absent wherever the power fails, and never written over. */
#include "base/crc.h"
#include "record/format.h"
#include "record/medium.h"
#include "record/stream.h"

#define MIN_CAPACITY 64u

static bool open_medium(const unspool_store *store, unspool_medium_ops *ops)
{
    unspool_clear(ops, sizeof *ops);
    ops->store = store;
    return store->medium && store->medium(store, ops) && ops->capacity >= MIN_CAPACITY;
}

static bool is_size_of_record(const unspool_medium_ops *ops, size_t size)
{
    return size >= UNSPOOL_RECORD_HEADER_SIZE + UNSPOOL_CLOSING_SIZE &&
           size <= ops->capacity - (ops->record_start - ops->start);
}

/* A power cut can leave either commit unreadable, and the other then still counts. */
static unspool_error_code read_commit(const unspool_store *store, unspool_medium_ops *ops)
{
    uint32_t commit[UNSPOOL_COMMIT_SIZE / sizeof(uint32_t)], *early = ops->closing.words;
    bool is_readable;

    if (!open_medium(store, ops))
        return UNSPOOL_ERR_CONFIG_BAD_STORE;
    ops->record_start = ops->start;
    if (!ops->read(ops, ops->start, early, UNSPOOL_COMMIT_SIZE))
        early[0] = UNSPOOL_MAGIC_RECORD;
    if (early[0] != UNSPOOL_MAGIC_RECORD)
        ops->record_start += ops->commit_size;
    is_readable = ops->read(ops, 0, commit, sizeof commit);
    if (is_readable && commit[1] == ~commit[0]) {
        ops->stored_size = ops->record_size = commit[0];
    } else {
        ops->record_size = (uint32_t)~early[0];
        ops->stored_size = ops->record_size - UNSPOOL_CLOSING_SIZE;
        early[0] = (UNSPOOL_CLOSING_TAG | (uint32_t)UNSPOOL_ENDING_EARLY_COMMIT << 8) << 16;
    }
    if (is_size_of_record(ops, ops->record_size))
        return UNSPOOL_ERR_OK;
    return is_readable ? UNSPOOL_ERR_NO_RECORD : UNSPOOL_ERR_STORE_FAILED;
}

bool unspool_read_record(const unspool_medium_ops *ops, size_t offset, void *buffer, size_t size)
{
    for (; size > 0 && offset + size > ops->stored_size; size--)
        ((uint8_t *)buffer)[size - 1] = ops->closing.bytes[offset + size + 1 - ops->stored_size];
    return size == 0 || ops->read(ops, ops->record_start + offset, buffer, size);
}

/* It knows only what every version of the format has, so older firmware keeps a newer record. */
unspool_error_code unspool_verify_record(const unspool_store *store, unspool_medium_ops *ops)
{
    unspool_error_code code = read_commit(store, ops);
    uint8_t bytes[32];
    uint32_t crc = 0;

    if (code)
        return code;
    for (size_t offset = 0; offset < ops->record_size; offset += sizeof bytes) {
        size_t length = unspool_min(ops->record_size - offset, sizeof bytes);

        if (!unspool_read_record(ops, offset, bytes, length))
            return UNSPOOL_ERR_STORE_FAILED;
        crc = unspool_crc32(crc, bytes, length);
    }
    if (crc == UNSPOOL_CRC32_RESIDUE)
        return UNSPOOL_ERR_OK;
    /* Only this check tells an early commit from one that was torn. */
    return ops->stored_size == ops->record_size ? UNSPOOL_ERR_RECORD_DAMAGED
                                                : UNSPOOL_ERR_NO_RECORD;
}

unspool_error_code unspool_record_find(const unspool_store *store, unspool_record_info *info)
{
    unspool_medium_ops ops;
    unspool_error_code code = unspool_verify_record(store, &ops);

    if (info) {
        info->size = code ? 0 : ops.record_size;
        info->later_events = code ? 0 : ops.count(&ops, NULL);
    }
    return code;
}

unspool_error_code unspool_record_read(const unspool_store *store, size_t offset, void *buffer,
                                       size_t size)
{
    unspool_medium_ops ops;
    unspool_error_code code = read_commit(store, &ops);

    if (code)
        return code;
    if (offset > ops.record_size || size > ops.record_size - offset)
        return UNSPOOL_ERR_NO_RECORD;
    return unspool_read_record(&ops, offset, buffer, size) ? UNSPOOL_ERR_OK
                                                           : UNSPOOL_ERR_STORE_FAILED;
}

unspool_error_code unspool_record_clear(const unspool_store *store)
{
    unspool_medium_ops ops;

    if (!open_medium(store, &ops))
        return UNSPOOL_ERR_CONFIG_BAD_STORE;
    return ops.erase(&ops, NULL) ? UNSPOOL_ERR_OK : UNSPOOL_ERR_STORE_FAILED;
}

static bool program_unit(unspool_stream *stream, bool is_last)
{
    size_t offset = stream->position;
    unspool_medium_ops ops;

    open_medium(stream->target, &ops);
    while (stream->held < stream->unit)
        stream->buffer[stream->held++] = ops.padding;
    stream->position += stream->unit;
    return ops.program(&ops, offset, stream->buffer, is_last);
}

/* The whole record is in the medium by now. Reading it back catches flash that has worn out. */
static bool commit_record(unspool_stream *stream)
{
    uint32_t commit[UNSPOOL_COMMIT_SIZE / sizeof(uint32_t)];

    commit[0] = (uint32_t)stream->size;
    commit[1] = ~commit[0];
    stream->position = 0;
    unspool_stream_put(stream, commit, sizeof commit);
    return unspool_stream_finish(stream) && !unspool_record_find(stream->target, NULL);
}

unspool_error_code unspool_open_store(unspool_stream *stream, const unspool_store *store,
                                      const unspool_heartbeat *heartbeat, bool is_new)
{
    unspool_medium_ops ops;
    unspool_error_code code = unspool_verify_record(store, &ops);

    /* A store that cannot be read may yet hold a record. */
    if (code == UNSPOOL_ERR_CONFIG_BAD_STORE || code == UNSPOOL_ERR_STORE_FAILED)
        return code;
    unspool_stream_begin(stream, store, ops.unit, program_unit);
    stream->commit = commit_record;
    stream->position = ops.start;
    stream->capacity = ops.capacity;
    if (ops.buffer)
        stream->buffer = ops.buffer;
    if (code)
        return ops.erase(&ops, heartbeat) ? UNSPOOL_ERR_OK : UNSPOOL_ERR_STORE_FAILED;
    if (is_new)
        ops.count(&ops, stream->buffer);
    return UNSPOOL_ERR_STORE_OCCUPIED;
}
