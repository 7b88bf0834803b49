/* Retained RAM. The count of later events follows the commit. */
#include "record/stream.h"

/* RAM with ECC may hold back a write of less than its word, and lose it at the reset. */
typedef uint64_t __attribute__((may_alias)) ram_unit;

#define RAM_COUNT_OFFSET UNSPOOL_COMMIT_SIZE
#define RAM_START (RAM_COUNT_OFFSET + sizeof(ram_unit))

static volatile ram_unit *ram_unit_at(const unspool_stream *stream, size_t offset)
{
    return (volatile ram_unit *)(stream->ram + offset);
}

static bool ram_read(const unspool_stream *stream, size_t offset, void *buffer, size_t size)
{
    unspool_copy_bytes(buffer, stream->ram + offset, size);
    return true;
}

__attribute__((weak)) void unspool_clean_cache_(const void *start, size_t size)
{
    (void)start, (void)size;
}

/* The hook is still called, since it may serve a cache outside the CPU. */
static void ram_flush(const unspool_stream *stream)
{
    unspool_clean_cache_(stream->ram, RAM_START + stream->capacity);
    if (stream->store->flush)
        stream->store->flush(stream->store->context, stream->ram, RAM_START + stream->capacity);
}

static bool ram_program(unspool_stream *stream, bool is_last)
{
    *ram_unit_at(stream, stream->position) = *(const ram_unit *)stream->own_buffer;
    if (is_last)
        ram_flush(stream);
    return true;
}

static bool ram_erase(const unspool_stream *stream, const unspool_heartbeat *heartbeat)
{
    (void)heartbeat;
    for (size_t offset = 0; offset < RAM_START + stream->capacity; offset += sizeof(ram_unit)) {
        *ram_unit_at(stream, offset) = 0;
        if (offset == 0)
            ram_flush(stream);
    }
    ram_flush(stream);
    return true;
}

static uint32_t ram_count(unspool_stream *stream, bool is_new)
{
    uint32_t count = (uint32_t)*ram_unit_at(stream, RAM_COUNT_OFFSET);

    if (is_new && count < UINT32_MAX) {
        *ram_unit_at(stream, RAM_COUNT_OFFSET) = count + 1;
        ram_flush(stream);
    }
    return count;
}

bool unspool_retained_ram(const unspool_store *store, unspool_stream *stream)
{
    size_t misalignment = -(uintptr_t)store->ram % sizeof(ram_unit);

    if (!store->ram || store->size < RAM_START + sizeof(ram_unit))
        return false;
    stream->ram = (uint8_t *)store->ram + misalignment;
    stream->unit = stream->commit_size = sizeof(ram_unit);
    stream->start = RAM_START;
    stream->capacity = (store->size - misalignment - RAM_START) & -sizeof(ram_unit);
    stream->read = ram_read;
    stream->program = ram_program;
    stream->erase = ram_erase;
    stream->count = ram_count;
    return true;
}
