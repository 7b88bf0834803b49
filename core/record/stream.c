#include "record/stream.h"

#include "base/crc.h"

void unspool_stream_begin(unspool_stream *stream, const void *target, size_t unit,
                          bool (*write_unit)(unspool_stream *, bool))
{
    unspool_clear(stream, sizeof *stream);
    stream->write_unit = write_unit;
    stream->target = target;
    stream->buffer = (uint8_t *)stream->own_buffer;
    stream->unit = unit;
    stream->capacity = SIZE_MAX;
}

static void finish_unit(unspool_stream *stream, bool is_last)
{
    stream->failed = stream->failed || !stream->write_unit(stream, is_last);
    stream->held = 0;
}

/* A full unit waits for the next byte, since it may turn out to be the last. */
void unspool_stream_put(unspool_stream *stream, const void *bytes, size_t size)
{
    stream->size += size;
    stream->crc = unspool_crc32(stream->crc, bytes, size);
    for (size_t i = 0; i < size; i++) {
        if (stream->held == stream->unit)
            finish_unit(stream, false);
        stream->buffer[stream->held++] = ((const uint8_t *)bytes)[i];
    }
}

bool unspool_stream_finish(unspool_stream *stream)
{
    finish_unit(stream, true);
    return !stream->failed;
}
