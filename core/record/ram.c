/* Retained RAM. The count of later events follows the commit. */
#include "record/medium.h"

/* RAM with ECC may hold back a write of less than its word, and lose it at the reset. */
typedef uint64_t __attribute__((may_alias)) ram_unit;

#define RAM_COUNT_OFFSET UNSPOOL_COMMIT_SIZE
#define RAM_START (RAM_COUNT_OFFSET + sizeof(ram_unit))

static volatile ram_unit *ram_unit_at(const unspool_medium_ops *ops, size_t offset)
{
    return (volatile ram_unit *)(ops->ram + offset);
}

static bool ram_read(const unspool_medium_ops *ops, size_t offset, void *buffer, size_t size)
{
    unspool_copy_bytes(buffer, ops->ram + offset, size);
    return true;
}

__attribute__((weak)) void unspool_clean_cache_(const void *start, size_t size)
{
    (void)start, (void)size;
}

/* The hook is still called, since it may serve a cache outside the CPU. */
static void ram_flush(const unspool_medium_ops *ops)
{
    unspool_clean_cache_(ops->ram, RAM_START + ops->capacity);
    if (ops->store->flush)
        ops->store->flush(ops->store->context, ops->ram, RAM_START + ops->capacity);
}

static bool ram_program(const unspool_medium_ops *ops, size_t offset, const uint8_t *unit,
                        bool is_last)
{
    *ram_unit_at(ops, offset) = *(const ram_unit *)unit;
    if (is_last)
        ram_flush(ops);
    return true;
}

static bool ram_erase(const unspool_medium_ops *ops, const unspool_heartbeat *heartbeat)
{
    (void)heartbeat;
    for (size_t offset = 0; offset < RAM_START + ops->capacity; offset += sizeof(ram_unit)) {
        *ram_unit_at(ops, offset) = 0;
        if (offset == 0)
            ram_flush(ops);
    }
    ram_flush(ops);
    return true;
}

static uint32_t ram_count(const unspool_medium_ops *ops, uint8_t *unit)
{
    uint32_t count = (uint32_t)*ram_unit_at(ops, RAM_COUNT_OFFSET);

    if (unit && count < UINT32_MAX) {
        *ram_unit_at(ops, RAM_COUNT_OFFSET) = count + 1;
        ram_flush(ops);
    }
    return count;
}

bool unspool_retained_ram(const unspool_store *store, unspool_medium_ops *ops)
{
    size_t misalignment = -(uintptr_t)store->ram % sizeof(ram_unit);

    if (!store->ram || store->size < RAM_START + sizeof(ram_unit))
        return false;
    ops->ram = (uint8_t *)store->ram + misalignment;
    ops->unit = ops->commit_size = sizeof(ram_unit);
    ops->start = RAM_START;
    ops->capacity = (store->size - misalignment - RAM_START) & -sizeof(ram_unit);
    ops->read = ram_read;
    ops->program = ram_program;
    ops->erase = ram_erase;
    ops->count = ram_count;
    return true;
}
