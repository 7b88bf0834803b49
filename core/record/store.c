/* One record in a medium: whole, cut or absent wherever the power fails, and never written over. */
#include "record/ram.h"

unspool_error_code unspool_ask_medium(const unspool_store *store, unspool_stream *stream,
                                      int request)
{
    stream->store = store;
    return store->medium ? store->medium(store, stream, request) : UNSPOOL_ERR_CONFIG_BAD_STORE;
}

unspool_error_code unspool_record_find(const unspool_store *store, unspool_record_info *info)
{
    unspool_stream stream;
    unspool_error_code code = unspool_ask_medium(store, &stream, UNSPOOL_STORE_VERIFY);

    if (code)
        stream.size = stream.later_events = 0;
    if (info) {
        info->size = stream.size;
        info->later_events = stream.later_events;
    }
    return code;
}

unspool_error_code unspool_record_read(const unspool_store *store, size_t offset, void *buffer,
                                       size_t size)
{
    unspool_stream stream;
    unspool_error_code code = unspool_ask_medium(store, &stream, UNSPOOL_STORE_LOCATE);

    if (code)
        return code;
    if (offset > stream.size || size > stream.size - offset)
        return UNSPOOL_ERR_NO_RECORD;
    return stream.read(&stream, offset, buffer, size) ? UNSPOOL_ERR_OK : UNSPOOL_ERR_STORE_FAILED;
}

unspool_error_code unspool_record_clear(const unspool_store *store)
{
    unspool_stream stream;

    return unspool_ask_medium(store, &stream, UNSPOOL_STORE_CLEAR);
}

unspool_error_code unspool_record_drop(const unspool_store *store)
{
    unspool_stream stream;

    return unspool_ask_medium(store, &stream, UNSPOOL_STORE_DROP);
}

static bool program_ram(unspool_stream *stream, bool is_last)
{
    *unspool_ram_unit_at(stream, stream->position) = *(const unspool_ram_unit *)stream->own_buffer;
    if (is_last)
        unspool_flush_ram(stream);
    return true;
}

/* Flash replaces the ways of RAM. They are set here, so that only a writer links them. */
unspool_error_code unspool_open_store(const unspool_store *store, unspool_stream *stream,
                                      const unspool_heartbeat *heartbeat, bool is_new)
{
    unspool_error_code code;

    unspool_clear(stream, sizeof *stream);
    stream->heartbeat = heartbeat;
    stream->buffer = (uint8_t *)stream->own_buffer;
    stream->unit = stream->commit_size = sizeof(unspool_ram_unit);
    stream->start = UNSPOOL_RAM_START;
    stream->program = program_ram;
    code = unspool_ask_medium(store, stream, UNSPOOL_STORE_CLAIM + is_new);
    stream->position = stream->start;
    stream->size = 0;
    return code;
}
