/* Flash. With ECC no unit may be programmed twice, so each later event takes a unit of the spare
 * room. A unit need not be a power of two. */
#include "record/flash.h"

#include "base/number.h"

#define SPARE_SHIFT 4 /* a sixteenth is kept for counting */

static size_t remainder_of(size_t number, size_t divisor)
{
    return number - divisor * (size_t)unspool_divide((unspool_word)number, (unspool_word)divisor);
}

size_t unspool_round_to_units(const unspool_store *store, size_t size)
{
    size_t last = size + unspool_flash_unit(store) - 1;

    return last - remainder_of(last, unspool_flash_unit(store));
}

static bool flash_read(const unspool_store *store, size_t offset, void *buffer, size_t size)
{
    if (store->flash.read(store->context, offset, buffer, size))
        return true;
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)buffer)[i] = unspool_erased_byte(store);
    return store->flash.blank_is_unreadable;
}

static bool flash_program(unspool_stream *stream, bool is_last)
{
    const unspool_store *store = stream->store;

    (void)is_last;
    for (size_t i = stream->held; i < stream->unit; i++)
        stream->buffer[i] = unspool_erased_byte(store);
    return store->flash.program(store->context, stream->position, stream->buffer, stream->unit);
}

bool unspool_is_blank(const unspool_store *store, size_t offset, size_t size)
{
    uint8_t bytes[32];

    for (size_t done = 0; done < size; done += sizeof bytes) {
        size_t length = unspool_min(size - done, sizeof bytes);

        if (!flash_read(store, offset + done, bytes, length))
            return false;
        for (size_t i = 0; i < length; i++)
            if (bytes[i] != unspool_erased_byte(store))
                return false;
    }
    return true;
}

/* A crash gives a `heartbeat`, and skips what is blank. */
static bool flash_erase(const unspool_stream *stream, const unspool_heartbeat *heartbeat)
{
    const unspool_store *store = stream->store;
    /* Where blank flash cannot be read, it looks the same as what a torn write leaves. */
    bool skips_blank = heartbeat && !store->flash.blank_is_unreadable;

    for (size_t offset = 0; offset < store->size; offset += unspool_flash_sector(store)) {
        if (heartbeat)
            unspool_send_heartbeat(heartbeat);
        if (!(skips_blank && unspool_is_blank(store, offset, unspool_flash_sector(store))) &&
            !store->flash.erase(store->context, offset))
            return false;
    }
    return true;
}

static void count_later_events(unspool_stream *stream, bool is_new)
{
    const unspool_store *store = stream->store;
    /* After an early commit's record comes whatever the save had gone on to write. */
    size_t offset = stream->is_cut ? stream->start + stream->capacity
                                   : stream->position + unspool_round_to_units(store, stream->size);
    uint32_t count = 0;

    for (; offset < store->size && !unspool_is_blank(store, offset, stream->unit); count++)
        offset += stream->unit;
    if (is_new && offset < store->size) {
        for (size_t i = 0; i < stream->unit; i++)
            stream->buffer[i] = (uint8_t)~unspool_erased_byte(store);
        store->flash.program(store->context, offset, stream->buffer, stream->unit);
    }
    stream->later_events = count;
}

bool unspool_is_sound_flash(const unspool_store *store)
{
    const unspool_flash_port *flash = &store->flash;

    return flash->read && flash->program && flash->erase && store->size > 0 &&
           (unspool_flash_unit(store) <= UNSPOOL_UNIT_SIZE_ || flash->buffer) &&
           remainder_of(store->size, unspool_flash_sector(store)) == 0 &&
           remainder_of(unspool_flash_sector(store), unspool_flash_unit(store)) == 0;
}

static bool open_flash(const unspool_store *store, unspool_stream *stream)
{
    size_t overhead;

    if (!unspool_is_sound_flash(store))
        return false;
    stream->unit = unspool_flash_unit(store);
    stream->start = stream->commit_size = unspool_round_to_units(store, UNSPOOL_COMMIT_SIZE);
    overhead = stream->start + unspool_round_to_units(store, store->size >> SPARE_SHIFT);
    stream->capacity = store->size - unspool_min(overhead, store->size);
    if (store->flash.buffer)
        stream->buffer = store->flash.buffer;
    stream->program = flash_program;
    return stream->capacity >= UNSPOOL_MIN_CAPACITY;
}

static bool read_from_flash(const unspool_stream *stream, size_t offset, void *buffer, size_t size)
{
    for (; size > 0; size--) {
        size_t from_end = stream->size - (offset + size - 1);

        if (!stream->is_cut || from_end > UNSPOOL_CLOSING_SIZE)
            return flash_read(stream->store, stream->position + offset, buffer, size);
        ((uint8_t *)buffer)[size - 1] = unspool_early_closing(&stream->early_crc + 1, from_end);
    }
    return true;
}

/* A power cut can leave either commit unreadable, and the other then still counts. */
static unspool_error_code locate_in_flash(unspool_stream *stream)
{
    uint32_t commit[UNSPOOL_COMMIT_SIZE / sizeof(uint32_t)];
    size_t skipped = 0, size = 0;
    bool is_readable;

    if (flash_read(stream->store, stream->start, commit, sizeof commit) &&
        commit[0] != UNSPOOL_MAGIC_RECORD) {
        skipped = stream->commit_size;
        size = (uint32_t)~commit[0];
    }
    stream->early_crc = commit[1];
    is_readable = flash_read(stream->store, 0, commit, sizeof commit);
    stream->is_cut = !is_readable || commit[1] != ~commit[0];
    if (!stream->is_cut)
        size = commit[0];
    stream->read = read_from_flash;
    stream->position = stream->start + skipped;
    stream->size = size;
    if (size >= UNSPOOL_MIN_RECORD_SIZE && size <= stream->capacity - skipped)
        return UNSPOOL_ERR_OK;
    return is_readable ? UNSPOOL_ERR_NO_RECORD : UNSPOOL_ERR_STORE_FAILED;
}

static unspool_error_code verify_in_flash(unspool_stream *stream)
{
    uint32_t crc = 0;

    for (size_t offset = 0, length; offset < stream->size; offset += length) {
        length = unspool_min(stream->size - offset, sizeof stream->own_buffer);
        if (!read_from_flash(stream, offset, stream->own_buffer, length))
            return UNSPOOL_ERR_STORE_FAILED;
        crc = unspool_crc32(crc, stream->own_buffer, length);
    }
    return unspool_judge_crc(stream, crc);
}

unspool_error_code unspool_flash(const unspool_store *store, unspool_stream *stream, int request)
{
    const unspool_heartbeat *heartbeat = NULL;
    unspool_error_code code;

    if (!open_flash(store, stream))
        return UNSPOOL_ERR_CONFIG_BAD_STORE;
    if (request < UNSPOOL_STORE_CLEAR) {
        code = locate_in_flash(stream);
        if (request == UNSPOOL_STORE_LOCATE)
            return code;
        if (!code && !(code = verify_in_flash(stream)))
            count_later_events(stream, request == UNSPOOL_STORE_CLAIM_OR_COUNT);
        /* A store that cannot be read may yet hold a record. */
        if (request == UNSPOOL_STORE_VERIFY || code == UNSPOOL_ERR_STORE_FAILED)
            return code;
        if (!code)
            return UNSPOOL_ERR_STORE_OCCUPIED;
        heartbeat = stream->heartbeat;
    }
    return flash_erase(stream, heartbeat) ? UNSPOOL_ERR_OK : UNSPOOL_ERR_STORE_FAILED;
}
