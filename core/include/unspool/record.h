/* Crash records: an event's dump in a few hundred bytes, kept in a store until after the reboot.
 * A plain store holds one record, and an archive (<unspool/archive.h>) several. Only one CPU may
 * use a store at a time. */
#ifndef UNSPOOL_RECORD_H
#define UNSPOOL_RECORD_H

#include <unspool/event.h>

UNSPOOL_BEGIN_DECLS_

typedef struct unspool_store unspool_store;
struct unspool_outline;
struct unspool_stream;

/* A kind of memory. Name one in a store; do not call it. The type is private. */
typedef unspool_error_code unspool_medium(const unspool_store *store, struct unspool_stream *stream,
                                          int request);

/* RAM that keeps its contents over a reset. Neither start-up code nor a boot loader may write
 * it. */
unspool_medium unspool_retained_ram;
/* Flash, reached through the store's `flash` functions. */
unspool_medium unspool_flash;

/* A flash driver. Its functions must work in the fault handler. Offsets count from the start of the
 * store, and each function returns whether it worked. */
typedef struct unspool_flash_port {
    /* Copies `size` bytes from `offset` to `buffer`. Required. */
    bool (*read)(void *context, size_t offset, void *buffer, size_t size);
    /* Programs one unit, at an offset that is a multiple of `program_unit`. No unit is programmed
     * twice between erases. Required. */
    bool (*program)(void *context, size_t offset, const void *bytes, size_t size);
    /* Erases the sector that starts at `offset`. Required. */
    bool (*erase)(void *context, size_t offset);
    /* The number of bytes that the flash programs at once. Default: 4. */
    size_t program_unit;
    /* RAM in which a unit is gathered, of `program_unit` bytes. Required only if that is more than
     * 32. */
    void *buffer;
    /* The number of bytes that one `erase` clears. Default: the whole store. */
    size_t sector_size;
    /* Set this if erased bytes read as 0x00. Default: they read as 0xff. */
    bool erases_to_zero;
    /* Set this if `read` fails on erased flash, as with ECC on an LPC55. What cannot be read is
     * then taken for blank, and a crash erases the store before it saves. Default: a store that
     * cannot be read may hold a record, so it is left alone. */
    bool blank_is_unreadable;
} unspool_flash_port;

/* A place for one record. */
struct unspool_store {
    /* The kind of memory: unspool_retained_ram or unspool_flash. Required. */
    unspool_medium *medium;
    /* The store's size in bytes. After the store's own bookkeeping, at least 64 must be left for
     * the record. */
    size_t size;
    /* For retained RAM: where the store starts. */
    void *ram;
    /* For retained RAM behind a write-back cache: writes that range out to the RAM. It is called
     * before and after the write that commits a record. Default: the ready fault entry cleans the
     * CPU's own data cache, except on RISC-V. */
    void (*flush)(void *context, const void *start, size_t size);
    /* For flash: the driver. */
    unspool_flash_port flash;
    /* Passed to `flush` and to the flash driver. */
    void *context;
};

/* Defines a store called `name` in `bytes` of retained RAM that no firmware update moves. The
 * linker script must include unspool-store.ld. An image may have one.
 *
 *     UNSPOOL_PINNED_STORE(store, 512);
 */
#define UNSPOOL_PINNED_STORE(name, bytes)                                                          \
    __attribute__((used, aligned(1),                                                               \
                   section(".unspool.store"))) char unspool_one_pinned_store_[bytes] = {0};        \
    static const unspool_store name = {.medium = unspool_retained_ram,                             \
                                       .size = (bytes),                                            \
                                       .ram = unspool_store_needs_unspool_store_ld_}

/* Private. These name the same RAM, and their names are the linker's message if an image has two
 * pinned stores, or if its script lacks the fragment. */
extern char unspool_one_pinned_store_[], unspool_store_needs_unspool_store_ld_[];

/* Saves as much of the event's dump as fits. The trace is committed before any tasks or memory are
 * written, so a reset then leaves a cut record. If the store already holds a record, that record
 * stays, the event is only counted, and the result is ERR_STORE_OCCUPIED. Other errors are
 * ERR_STORE_FAILED and ERR_CONFIG_BAD_STORE. `platform` may be NULL. */
unspool_error_code unspool_record_save(const unspool_store *store, const unspool_config *config,
                                       const unspool_platform *platform,
                                       const unspool_event *event);

/* Saves a record of a reset that left none, such as a hardware watchdog's or a brown-out's. Call it
 * at the next boot. The record has `reason`, the first image and the facts, and no trace. Returns
 * what unspool_record_save does. */
unspool_error_code unspool_record_reset(const unspool_store *store, const unspool_config *config,
                                        const char *reason);

/* The members that UNSPOOL_SAVE_ON_FAULT, in <unspool/fault.h>, takes. The struct's own name is
 * private. */
struct unspool_fault_saver_ {
    /* What the walk may read. Saving does not use the port's `write`. Required. */
    const unspool_config *config;
    /* Where the record goes. A store that already holds a record keeps it, and only counts this
     * fault. Required. */
    const unspool_store *store;
    /* Called after the save, to reset or power off. If it is NULL or returns, the CPU halts. */
    void (*finish)(void);
    /* Private: an RTOS's port outlines the stacks itself. `sp` is that of the first frame. */
    void (*scan_)(struct unspool_outline *outline, const unspool_regs *regs, unspool_word sp);
};

/* What unspool_record_find learns about a record. */
typedef struct unspool_record_info {
    /* The record's size in bytes. */
    size_t size;
    /* How many later events found the store occupied, and were not saved. Flash uses one program
     * unit after the record for each, and stops counting when the store is full. */
    uint32_t later_events;
} unspool_record_info;

/* Checks for a record and verifies its CRC. Returns OK if there is an intact one, and otherwise
 * ERR_NO_RECORD, ERR_RECORD_DAMAGED, ERR_STORE_FAILED or ERR_CONFIG_BAD_STORE. `info` may be
 * NULL. */
unspool_error_code unspool_record_find(const unspool_store *store, unspool_record_info *info);

/* Prints the record as a dump, without its copies of memory. A frame gets a name only if an image
 * in `config` has the same build ID as the frame's. Returns the errors of unspool_record_find, or
 * ERR_RECORD_UNSUPPORTED if the record's format is newer than this library. */
unspool_error_code unspool_record_print(const unspool_store *store, const unspool_config *config);

/* Prints the record's bytes as checksummed text lines, which the host tool finds in any log.
 * Returns the errors of unspool_record_find. */
unspool_error_code unspool_record_print_lines(const unspool_store *store,
                                              const unspool_config *config);

/* Copies `size` bytes of the record from `offset`, for upload. Returns ERR_NO_RECORD if they are
 * not all within the record. It does not verify the CRC, so call unspool_record_find first. */
unspool_error_code unspool_record_read(const unspool_store *store, size_t offset, void *buffer,
                                       size_t size);

/* Gives up the record that unspool_record_find has found, even a damaged one. An archive's other
 * records stay, and its next find gives the next oldest. A plain store is cleared. */
unspool_error_code unspool_record_drop(const unspool_store *store);

/* Erases the whole store, whatever it holds. The next crash can then be saved with no erase. */
unspool_error_code unspool_record_clear(const unspool_store *store);

UNSPOOL_END_DECLS_

#endif
