/* A flash driver's geometry, with its defaults, and what blank flash looks like. */
#ifndef UNSPOOL_RECORD_FLASH_H
#define UNSPOOL_RECORD_FLASH_H

#include "record/stream.h"

#define UNSPOOL_DEFAULT_PROGRAM_UNIT 4u

static inline size_t unspool_flash_unit(const unspool_store *store)
{
    return store->flash.program_unit ? store->flash.program_unit : UNSPOOL_DEFAULT_PROGRAM_UNIT;
}

static inline size_t unspool_flash_sector(const unspool_store *store)
{
    return store->flash.sector_size ? store->flash.sector_size : store->size;
}

static inline uint8_t unspool_erased_byte(const unspool_store *store)
{
    return store->flash.erases_to_zero ? 0 : 0xff;
}

UNSPOOL_INTERNAL size_t unspool_round_to_units(const unspool_store *store, size_t size);
UNSPOOL_INTERNAL bool unspool_is_sound_flash(const unspool_store *store);

/* What cannot be read is not blank: a torn write can leave a unit so. */
UNSPOOL_INTERNAL bool unspool_is_blank(const unspool_store *store, size_t offset, size_t size);

#endif
