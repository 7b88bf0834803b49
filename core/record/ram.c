/* Retained RAM. The count of later events follows the commit. */
#include "record/medium.h"

/* RAM with ECC may hold back a write of less than its word, and lose it at the reset. */
typedef uint64_t __attribute__((may_alias)) ram_unit;

#define RAM_COUNT_OFFSET UNSPOOL_COMMIT_SIZE
#define RAM_START (RAM_COUNT_OFFSET + sizeof(ram_unit))

static size_t ram_misalignment(const unspool_store *store)
{
    return -(uintptr_t)store->ram % sizeof(ram_unit);
}

static uint8_t *ram_at(const unspool_store *store, size_t offset)
{
    return (uint8_t *)store->ram + ram_misalignment(store) + offset;
}

static size_t ram_size(const unspool_store *store)
{
    return (store->size - ram_misalignment(store)) & -sizeof(ram_unit);
}

static void ram_store(const unspool_store *store, size_t offset, ram_unit value)
{
    *(volatile ram_unit *)ram_at(store, offset) = value;
}

static bool ram_read(const unspool_store *store, size_t offset, void *buffer, size_t size)
{
    unspool_copy_bytes(buffer, ram_at(store, offset), size);
    return true;
}

static bool ram_program(const unspool_store *store, size_t offset, const uint8_t *unit)
{
    ram_store(store, offset, *(const ram_unit *)unit);
    return true;
}

static void ram_flush(const unspool_store *store)
{
    if (store->flush)
        store->flush(store->context, ram_at(store, 0), ram_size(store));
}

static bool ram_erase(const unspool_store *store, const unspool_heartbeat *heartbeat)
{
    (void)heartbeat;
    ram_store(store, 0, 0);
    ram_flush(store);
    for (size_t offset = sizeof(ram_unit); offset < ram_size(store); offset += sizeof(ram_unit))
        ram_store(store, offset, 0);
    ram_flush(store);
    return true;
}

static uint32_t ram_count(const unspool_store *store, size_t size)
{
    (void)size;
    return (uint32_t) * (const ram_unit *)ram_at(store, RAM_COUNT_OFFSET);
}

static void ram_add_to_count(const unspool_store *store, size_t size, uint8_t *unit)
{
    uint32_t count = ram_count(store, size);

    (void)unit;
    ram_store(store, RAM_COUNT_OFFSET, count + (count < UINT32_MAX));
    ram_flush(store);
}

bool unspool_retained_ram(const unspool_store *store, unspool_medium_ops *ops)
{
    if (!store->ram || store->size < RAM_START + sizeof(ram_unit))
        return false;
    ops->unit = sizeof(ram_unit);
    ops->start = RAM_START;
    ops->capacity = ram_size(store) - RAM_START;
    ops->read = ram_read;
    ops->program = ram_program;
    ops->flush = ram_flush;
    ops->erase = ram_erase;
    ops->count = ram_count;
    ops->add_to_count = ram_add_to_count;
    return true;
}
