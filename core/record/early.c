/* The early commit: it makes the trace a record of its own before the tasks and the memory are
 * written. record/stream.h shows where it lies. */
#include "base/crc.h"
#include "record/write.h"

#define SLOW_REQUESTS                                                                              \
    (UNSPOOL_REQUEST_CPUS | UNSPOOL_REQUEST_TASKS | UNSPOOL_REQUEST_STACK |                        \
     UNSPOOL_REQUEST_MEMORY | UNSPOOL_REQUEST_TIMELINE)
/* Of the room that a store has, the early commit may take at most one part in this many. Its
 * padding may take as much again. */
#define LARGEST_SHARE 4u

void unspool_plan_early_commit(unspool_stream *stream, const unspool_event *event)
{
    if (!stream->store || !(event->requests & SLOW_REQUESTS) ||
        stream->commit_size > stream->capacity / LARGEST_SHARE)
        return;
    stream->has_early_commit = true;
    stream->position += stream->commit_size;
    stream->capacity -= stream->commit_size;
}

/* Fills the unit in hand with parts that mean nothing, since it cannot be programmed again. The
 * shortest part has two bytes. False if the record would then have no room to close. */
static bool pad_to_unit(unspool_stream *stream)
{
    size_t left = stream->unit - stream->held;
    uint8_t part[3];

    left += left == 1 ? stream->unit : 0;
    if (left + UNSPOOL_CLOSING_SIZE > stream->capacity - stream->size)
        return false;
    while (left > 0) {
        size_t size = left == 3 ? 3 : 2;

        part[0] = UNSPOOL_PADDING_TAG;
        part[1] = (uint8_t)(size - 2);
        part[2] = 0;
        unspool_stream_put(stream, part, size);
        left -= size;
    }
    return true;
}

static void commit_early(unspool_stream *stream)
{
    static const uint8_t closing[] = {UNSPOOL_CLOSING_TAG, UNSPOOL_ENDING_EARLY_COMMIT};
    uint32_t crc = stream->crc;
    size_t size = stream->size, position;

    unspool_stream_flush(stream, true);
    position = stream->position;
    unspool_stream_commit(stream, stream->start, ~(uint32_t)(size + UNSPOOL_CLOSING_SIZE),
                          unspool_crc32(crc, closing, sizeof closing));
    stream->position = position;
    stream->size = size;
    stream->crc = crc;
}

static UNSPOOL_NOINLINE void secure_trace(unspool_record_writer *writer)
{
    unspool_write_part(writer);
    if (writer->stream.has_early_commit && pad_to_unit(&writer->stream))
        commit_early(&writer->stream);
    writer->has_trace = true;
    unspool_set_ready(writer);
}

void unspool_record_requests(unspool_event_emitter *scratch, const unspool_event *event)
{
    secure_trace(((unspool_recorder *)scratch->emitter.sink)->writer);
    unspool_emit_requests(scratch, event);
}
