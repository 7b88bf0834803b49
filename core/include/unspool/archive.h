/* An archive is a store that keeps several records. It divides a plain store's memory into slots:
 *
 *     UNSPOOL_PINNED_STORE(memory, 2048);
 *     UNSPOOL_RAM_ARCHIVE(store, &memory, 4);
 *
 * A crash that differs from those that it keeps gets a slot, and a repeat of one is counted. No
 * record is ever displaced. Each gets a number, which does not start again when the archive is
 * cleared. The number and the counts are part of the record's bytes, lines and chunks.
 *
 * Use it wherever a store is taken. The functions of <unspool/record.h> work on its oldest record,
 * but for unspool_record_clear, which erases them all. docs/fleets.md has the details. */
#ifndef UNSPOOL_ARCHIVE_H
#define UNSPOOL_ARCHIVE_H

#include <unspool/private_archive.h>

UNSPOOL_BEGIN_DECLS_

/* Each defines a store called `name` with `slots` equal slots, from 1 to 16. `memory` points to a
 * plain store in retained RAM, or in flash with a program unit of at most 512 bytes. If that has a
 * record of its own, the archive keeps only that one until it is dropped. */
#define UNSPOOL_RAM_ARCHIVE(name, memory, slots)                                                   \
    UNSPOOL_ARCHIVE_(name, memory, slots, unspool_ram_slots_)
#define UNSPOOL_FLASH_ARCHIVE(name, memory, slots)                                                 \
    UNSPOOL_ARCHIVE_(name, memory, slots, unspool_flash_slots_)

/* Fills in `record` as a store that stands for one of the archive's intact records, from 0 for the
 * oldest. Use it to find, print, read or drop that one. Returns ERR_NO_RECORD if there are fewer,
 * or ERR_CONFIG_BAD_STORE if `archive` is no sound archive. */
unspool_error_code unspool_record_at(const unspool_store *archive, size_t index,
                                     unspool_store *record);

UNSPOOL_END_DECLS_

#endif
