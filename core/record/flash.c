/* Flash. With ECC no unit may be programmed twice, so each later event takes a unit of the spare
 * room. A unit need not be a power of two. */
#include "base/number.h"
#include "record/medium.h"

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

static size_t remainder_of(size_t number, size_t divisor)
{
    return number - divisor * (size_t)unspool_divide((unspool_word)number, (unspool_word)divisor);
}

static size_t round_to_units(const unspool_store *store, size_t size)
{
    size_t last = size + flash_unit(store) - 1;

    return last - remainder_of(last, flash_unit(store));
}

static bool flash_read(const unspool_medium_ops *ops, size_t offset, void *buffer, size_t size)
{
    if (ops->store->flash.read(ops->store->context, offset, buffer, size))
        return true;
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)buffer)[i] = ops->padding;
    return ops->store->flash.blank_is_unreadable;
}

static bool flash_program(const unspool_medium_ops *ops, size_t offset, const uint8_t *unit,
                          bool is_last)
{
    (void)is_last;
    return ops->store->flash.program(ops->store->context, offset, unit, ops->unit);
}

/* What cannot be read is not blank: a torn write can leave a unit so. */
static bool is_blank(const unspool_medium_ops *ops, size_t offset, size_t size)
{
    uint8_t bytes[32];

    for (size_t done = 0; done < size; done += sizeof bytes) {
        size_t length = unspool_min(size - done, sizeof bytes);

        if (!flash_read(ops, offset + done, bytes, length))
            return false;
        for (size_t i = 0; i < length; i++)
            if (bytes[i] != ops->padding)
                return false;
    }
    return true;
}

static bool flash_erase(const unspool_medium_ops *ops, const unspool_heartbeat *heartbeat)
{
    const unspool_store *store = ops->store;
    /* Where blank flash cannot be read, it looks the same as what a torn write leaves. */
    bool skips_blank = heartbeat && !store->flash.blank_is_unreadable;

    for (size_t offset = 0; offset < store->size; offset += flash_sector(store)) {
        if (heartbeat)
            unspool_send_heartbeat(heartbeat);
        if (!(skips_blank && is_blank(ops, offset, flash_sector(store))) &&
            !store->flash.erase(store->context, offset))
            return false;
    }
    return true;
}

static uint32_t flash_count(const unspool_medium_ops *ops, uint8_t *unit)
{
    size_t offset = ops->record_start + round_to_units(ops->store, ops->record_size);
    uint32_t count = 0;

    /* After an early commit's record comes whatever the save had gone on to write. */
    if (ops->stored_size != ops->record_size)
        offset = ops->start + ops->capacity;
    for (; offset < ops->store->size && !is_blank(ops, offset, ops->unit); count++)
        offset += ops->unit;
    if (unit && offset < ops->store->size) {
        for (size_t i = 0; i < ops->unit; i++)
            unit[i] = (uint8_t)~ops->padding;
        flash_program(ops, offset, unit, true);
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

bool unspool_flash(const unspool_store *store, unspool_medium_ops *ops)
{
    size_t overhead;

    if (!is_sound_flash(store))
        return false;
    ops->unit = flash_unit(store);
    ops->start = ops->commit_size = round_to_units(store, UNSPOOL_COMMIT_SIZE);
    overhead = ops->start + round_to_units(store, store->size >> SPARE_SHIFT);
    ops->capacity = store->size - unspool_min(overhead, store->size);
    ops->buffer = store->flash.buffer;
    ops->padding = store->flash.erases_to_zero ? 0 : 0xff;
    ops->read = flash_read;
    ops->program = flash_program;
    ops->erase = flash_erase;
    ops->count = flash_count;
    return true;
}
