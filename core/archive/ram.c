/* An archive's slots in retained RAM. A label stays when its record goes, and so keeps the highest
 * number.
 *
 *     | plain store | label | count of unsaved crashes |
 */
#include "record/ram.h"
#include "archive/archive.h"
#include "base/number.h"

/* It leaves room for a billion crashes before the numbers would wrap. */
#define FIRST_NUMBER_MASK 0x3fffffffu

typedef union {
    struct {
        unspool_label label;
        uint32_t unsaved, unused;
    };
    unspool_ram_unit units[4];
} ram_trailer;

static ram_trailer *trailer_of(const unspool_slot_cursor *cursor)
{
    return (ram_trailer *)((uintptr_t)cursor->store.ram + cursor->store.size);
}

static bool open_ram_slot(unspool_slot_cursor *cursor)
{
    unspool_store *store = &cursor->store;
    size_t skipped = -(uintptr_t)store->ram % sizeof(unspool_ram_unit), size;

    if (store->medium != unspool_retained_ram || !store->ram || store->size < skipped)
        return false;
    size = (size_t)unspool_divide((unspool_word)(store->size - skipped), cursor->archive->slots);
    size &= -sizeof(unspool_ram_unit);
    cursor->offset = skipped + cursor->index * size;
    store->ram = (uint8_t *)store->ram + cursor->offset;
    store->size = size - sizeof(ram_trailer);
    return size > sizeof(ram_trailer);
}

static void inspect_ram_slot(unspool_slot_cursor *cursor)
{
    const ram_trailer *trailer = trailer_of(cursor);

    if (unspool_is_label(&trailer->label)) {
        cursor->number = cursor->highest = trailer->label.number;
        cursor->signature = trailer->label.signature;
        cursor->unsaved = trailer->unsaved;
    }
}

static void write_trailer(const unspool_slot_cursor *cursor, const ram_trailer *from, size_t first)
{
    const unspool_store *store = &cursor->store;
    ram_trailer *trailer = trailer_of(cursor);

    for (size_t i = first; i < UNSPOOL_COUNT(from->units); i++)
        ((volatile unspool_ram_unit *)trailer->units)[i] = from->units[i];
    unspool_clean_cache_(trailer, sizeof *trailer);
    if (store->flush)
        store->flush(store->context, trailer, sizeof *trailer);
}

/* RAM forgets the highest number with the power, and comes up with random bits. If the numbers
 * start from those, a later crash is unlikely to get one that has been uploaded. */
static uint32_t number_from_noise(const unspool_store *memory)
{
    uint32_t sum = 0;

    for (size_t i = 0; i < memory->size; i++)
        sum = (sum << 5) + sum + ((const uint8_t *)memory->ram)[i];
    return sum & FIRST_NUMBER_MASK;
}

static bool prepare_ram_slot(unspool_slot_cursor *cursor, unsigned urgency)
{
    unsigned others = cursor->has_highest & ~(1u << cursor->index);

    return others || urgency == UNSPOOL_IN_ANY_CASE;
}

static bool label_ram_slot(unspool_slot_cursor *cursor, unspool_label *label)
{
    ram_trailer trailer;

    if (cursor->highest_of_all == 0)
        label->number += number_from_noise(cursor->archive->memory);
    label->medium = 0;
    unspool_seal_label(cursor, label);
    unspool_copy_bytes(&trailer.label, label, sizeof *label);
    trailer.unsaved = trailer.unused = 0;
    write_trailer(cursor, &trailer, 0);
    return true;
}

static void count_unsaved_in_ram(unspool_slot_cursor *cursor)
{
    ram_trailer trailer;

    trailer.unsaved = cursor->unsaved + (cursor->unsaved < UINT32_MAX);
    trailer.unused = 0;
    write_trailer(cursor, &trailer, UNSPOOL_COUNT(trailer.units) - 1);
}

/* With no label in it, what the memory holds is worth keeping only as a first number. */
static bool clear_ram_archive(unspool_slot_cursor *cursor)
{
    const unspool_store *memory = cursor->archive->memory;
    unspool_label label;

    if (cursor->highest_of_all == 0) {
        label.number = cursor->highest_of_all = number_from_noise(memory);
        label.signature = 0;
        unspool_ask_plain_store(memory, &cursor->stream, UNSPOOL_STORE_CLEAR);
        return label.number == 0 || label_ram_slot(cursor, &label);
    }
    for (unsigned index = 0; index < cursor->archive->slots; index++) {
        unspool_move_to_slot(cursor, index);
        unspool_ask_slot(cursor, UNSPOOL_STORE_CLEAR);
    }
    return true;
}

static bool release_ram_slots(unspool_slot_cursor *cursor, bool is_all)
{
    return is_all ? clear_ram_archive(cursor) : !unspool_ask_slot(cursor, UNSPOOL_STORE_CLEAR);
}

void unspool_ram_slots_(struct unspool_slot_medium_ *medium)
{
    medium->open = open_ram_slot;
    medium->inspect = inspect_ram_slot;
    medium->prepare = prepare_ram_slot;
    medium->label = label_ram_slot;
    medium->count_unsaved = count_unsaved_in_ram;
    medium->release = release_ram_slots;
}
