/* Flash. With ECC no unit may be programmed twice, so each later event takes a unit of the spare
 * room. A unit need not be a power of two. */
#include "base/number.h"
#include "record/stream.h"

#define DEFAULT_PROGRAM_UNIT 4u
#define SPARE_SHIFT 4 /* a sixteenth is kept for counting */

static size_t flash_unit(const unspool_store *store)
{
    return store->flash.program_unit ? store->flash.program_unit : DEFAULT_PROGRAM_UNIT;
}

static size_t flash_sector(const unspool_store *store)
{
    return store->flash.sector_size ? store->flash.sector_size : store->size;
}

static uint8_t erased_byte(const unspool_store *store)
{
    return store->flash.erases_to_zero ? 0 : 0xff;
}

static size_t remainder_of(size_t number, size_t divisor)
{
    return number - divisor * (size_t)unspool_divide((unspool_word)number, (unspool_word)divisor);
}

static size_t round_to_units(const unspool_store *store, size_t size)
{
    size_t last = size + flash_unit(store) - 1;

    return last - remainder_of(last, flash_unit(store));
}

static bool flash_read(const unspool_stream *stream, size_t offset, void *buffer, size_t size)
{
    if (stream->store->flash.read(stream->store->context, offset, buffer, size))
        return true;
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)buffer)[i] = erased_byte(stream->store);
    return stream->store->flash.blank_is_unreadable;
}

static bool flash_program(unspool_stream *stream, bool is_last)
{
    const unspool_store *store = stream->store;

    (void)is_last;
    for (size_t i = stream->held; i < stream->unit; i++)
        stream->buffer[i] = erased_byte(store);
    return store->flash.program(store->context, stream->position, stream->buffer, stream->unit);
}

/* What cannot be read is not blank: a torn write can leave a unit so. */
static bool is_blank(const unspool_stream *stream, size_t offset, size_t size)
{
    uint8_t bytes[32];

    for (size_t done = 0; done < size; done += sizeof bytes) {
        size_t length = unspool_min(size - done, sizeof bytes);

        if (!flash_read(stream, offset + done, bytes, length))
            return false;
        for (size_t i = 0; i < length; i++)
            if (bytes[i] != erased_byte(stream->store))
                return false;
    }
    return true;
}

static bool flash_erase(const unspool_stream *stream, const unspool_heartbeat *heartbeat)
{
    const unspool_store *store = stream->store;
    /* Where blank flash cannot be read, it looks the same as what a torn write leaves. */
    bool skips_blank = heartbeat && !store->flash.blank_is_unreadable;

    for (size_t offset = 0; offset < store->size; offset += flash_sector(store)) {
        if (heartbeat)
            unspool_send_heartbeat(heartbeat);
        if (!(skips_blank && is_blank(stream, offset, flash_sector(store))) &&
            !store->flash.erase(store->context, offset))
            return false;
    }
    return true;
}

static uint32_t flash_count(unspool_stream *stream, bool is_new)
{
    const unspool_store *store = stream->store;
    /* After an early commit's record comes whatever the save had gone on to write. */
    size_t offset = stream->is_cut ? stream->start + stream->capacity
                                   : stream->position + round_to_units(store, stream->size);
    uint32_t count = 0;

    for (; offset < store->size && !is_blank(stream, offset, stream->unit); count++)
        offset += stream->unit;
    if (is_new && offset < store->size) {
        for (size_t i = 0; i < stream->unit; i++)
            stream->buffer[i] = (uint8_t)~erased_byte(store);
        store->flash.program(store->context, offset, stream->buffer, stream->unit);
    }
    return count;
}

static bool is_sound_flash(const unspool_store *store)
{
    const unspool_flash_port *flash = &store->flash;

    return flash->read && flash->program && flash->erase && store->size > 0 &&
           (flash_unit(store) <= UNSPOOL_UNIT_SIZE_ || flash->buffer) &&
           remainder_of(store->size, flash_sector(store)) == 0 &&
           remainder_of(flash_sector(store), flash_unit(store)) == 0;
}

bool unspool_flash(const unspool_store *store, unspool_stream *stream)
{
    size_t overhead;

    if (!is_sound_flash(store))
        return false;
    stream->unit = flash_unit(store);
    stream->start = stream->commit_size = round_to_units(store, UNSPOOL_COMMIT_SIZE);
    overhead = stream->start + round_to_units(store, store->size >> SPARE_SHIFT);
    stream->capacity = store->size - unspool_min(overhead, store->size);
    if (store->flash.buffer)
        stream->buffer = store->flash.buffer;
    stream->read = flash_read;
    stream->program = flash_program;
    stream->erase = flash_erase;
    stream->count = flash_count;
    return true;
}
