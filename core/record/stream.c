#include "record/stream.h"

#include "base/crc.h"

void unspool_stream_flush(unspool_stream *stream, bool is_last)
{
    if (!stream->failed && !stream->program(stream, is_last))
        stream->failed = true;
    stream->position += stream->unit;
    stream->held = 0;
}

/* A full unit waits for the next byte, since it may turn out to be the last. */
void unspool_stream_put(unspool_stream *stream, const void *bytes, size_t size)
{
    stream->size += size;
    stream->crc = unspool_crc32(stream->crc, bytes, size);
    for (const uint8_t *at = bytes, *end = at + size; at != end; at++) {
        if (stream->held == stream->unit)
            unspool_stream_flush(stream, false);
        /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): it cannot see bytes in words */
        stream->buffer[stream->held++] = *at;
    }
}

void unspool_stream_commit(unspool_stream *stream, size_t position, uint32_t first, uint32_t second)
{
    uint32_t commit[UNSPOOL_COMMIT_SIZE / sizeof(uint32_t)];

    commit[0] = first;
    commit[1] = second;
    stream->position = position;
    unspool_stream_put(stream, commit, sizeof commit);
    unspool_stream_flush(stream, true);
}

void unspool_stream_close(unspool_stream *stream, unspool_ending ending)
{
    uint32_t field = UNSPOOL_CLOSING_TAG | (uint32_t)ending << 8;

    unspool_stream_put(stream, &field, UNSPOOL_CLOSING_SIZE - sizeof field);
    field = stream->crc;
    unspool_stream_put(stream, &field, sizeof field);
    unspool_stream_flush(stream, true);
    if (stream->store)
        unspool_stream_commit(stream, 0, (uint32_t)stream->size, ~(uint32_t)stream->size);
}
