#include "record/ram.h"

/* The store's first words. */
enum {
    COMMIT_SIZE,
    COMMIT_COMPLEMENT,
    LATER_EVENTS,
    EARLY_COMPLEMENT = UNSPOOL_RAM_START / sizeof(uint32_t), /* or the record's magic */
};

__attribute__((weak)) void unspool_clean_cache_(const void *start, size_t size)
{
    (void)start, (void)size;
}

/* The hook is still called, since it may serve a cache outside the CPU. */
void unspool_flush_ram(const unspool_stream *stream)
{
    const unspool_store *store = stream->store;
    size_t size = UNSPOOL_RAM_START + stream->capacity;

    unspool_clean_cache_(stream->ram, size);
    if (store->flush)
        store->flush(store->context, stream->ram, size);
}

static bool read_ram(const unspool_stream *stream, size_t offset, void *buffer, size_t size)
{
    const uint8_t *record = stream->ram + stream->position;

    while (size-- > 0) {
        size_t from_end = stream->size - (offset + size);

        /* The early commit ends in the CRC, just before the record. */
        ((uint8_t *)buffer)[size] = stream->is_cut && from_end <= UNSPOOL_CLOSING_SIZE
                                        ? unspool_early_closing(record, from_end)
                                        : record[offset + size];
    }
    return true;
}

static unspool_error_code find_in_ram(unspool_stream *stream, int request)
{
    const unspool_u32 *words = (const unspool_u32 *)stream->ram;
    size_t size = words[COMMIT_SIZE], position = UNSPOOL_RAM_START;
    uint32_t crc = 0;

    stream->later_events = words[LATER_EVENTS];
    stream->read = read_ram;
    stream->is_cut = false;
    if (words[COMMIT_COMPLEMENT] != (uint32_t)~size) {
        stream->is_cut = true;
        size = (uint32_t)~words[EARLY_COMPLEMENT]; /* from the magic, that is too large */
    }
    if (words[EARLY_COMPLEMENT] != UNSPOOL_MAGIC_RECORD)
        position += UNSPOOL_COMMIT_SIZE;
    stream->position = position;
    stream->size = size;
    if (size < UNSPOOL_MIN_RECORD_SIZE || size > UNSPOOL_RAM_START + stream->capacity - position)
        return UNSPOOL_ERR_NO_RECORD;
    if (request == UNSPOOL_STORE_LOCATE)
        return UNSPOOL_ERR_OK;
    for (size_t offset = 0; offset < size; offset++) {
        read_ram(stream, offset, stream->own_buffer, 1);
        crc = unspool_crc32(crc, stream->own_buffer, 1);
    }
    return unspool_judge_crc(stream, crc);
}

unspool_error_code unspool_retained_ram(const unspool_store *store, unspool_stream *stream,
                                        int request)
{
    size_t head = -(uintptr_t)store->ram % sizeof(unspool_ram_unit) + UNSPOOL_RAM_START;
    unspool_error_code code = UNSPOOL_ERR_NO_RECORD;

    if (!store->ram || store->size < head + UNSPOOL_MIN_CAPACITY)
        return UNSPOOL_ERR_CONFIG_BAD_STORE;
    stream->ram = (uint8_t *)store->ram + head - UNSPOOL_RAM_START;
    stream->capacity = (store->size - head) & -sizeof(unspool_ram_unit);
    if (request < UNSPOOL_STORE_CLEAR) {
        code = find_in_ram(stream, request);
        if (request <= UNSPOOL_STORE_VERIFY)
            return code;
    }
    if (code) {
        volatile unspool_ram_unit *at = unspool_ram_unit_at(stream, 0);
        volatile unspool_ram_unit *end =
            unspool_ram_unit_at(stream, UNSPOOL_RAM_START + stream->capacity);

        while (at != end)
            *at++ = 0;
        code = UNSPOOL_ERR_OK;
    } else {
        uint32_t count = stream->later_events + (uint32_t)(request - UNSPOOL_STORE_CLAIM);

        if (count != 0)
            *unspool_ram_unit_at(stream, UNSPOOL_COMMIT_SIZE) = count;
        code = UNSPOOL_ERR_STORE_OCCUPIED;
    }
    unspool_flush_ram(stream);
    return code;
}
