/* An archive's slots in flash. Each field is whole program units, and is programmed once.
 *
 *     | plain store | label | floor | dropped | a unit for each unsaved crash |
 *
 * Slots that share a sector form a group, which can be erased only when none of them has a record.
 * So a record is dropped by a mark. The floor is a label that is written just after an erase, with
 * the highest number so far. A group that alone has that number is erased last. */
#include "record/flash.h"
#include "archive/archive.h"
#include "base/number.h"

#define UNSAVED_SHIFT 5 /* a slot's share for counting unsaved crashes */
#define MAX_UNSAVED_UNITS 255u
#define MEDIUM_ERASES_TO_ZERO (1u << 31)

typedef struct {
    size_t unit, sector, slot_size, group_size;
    unsigned slots_to_a_group, groups, unsaved_units;
} flash_layout;

typedef enum {
    LABEL_FIELD,
    FLOOR_FIELD,
    DROPPED_FIELD,
    UNSAVED_FIELD,
} flash_field;

static size_t quotient(size_t dividend, size_t divisor)
{
    return (size_t)unspool_divide((unspool_word)dividend, (unspool_word)divisor);
}

/* The memory has been found sound. */
static void lay_out(const unspool_archive *archive, flash_layout *layout)
{
    const unspool_store *memory = archive->memory;
    size_t sectors = quotient(memory->size, unspool_flash_sector(memory)), slot_units;

    layout->unit = unspool_flash_unit(memory);
    layout->sector = unspool_flash_sector(memory);
    layout->groups = (unsigned)unspool_min(sectors, archive->slots);
    layout->slots_to_a_group = (unsigned)quotient(archive->slots - 1, layout->groups) + 1;
    layout->group_size = quotient(sectors, layout->groups) * layout->sector;
    slot_units = quotient(layout->group_size, layout->slots_to_a_group * layout->unit);
    layout->slot_size = slot_units * layout->unit;
    layout->unsaved_units =
        (unsigned)unspool_min((slot_units >> UNSAVED_SHIFT) + 1, MAX_UNSAVED_UNITS);
}

/* From the end of the plain store. */
static size_t offset_of_field(const unspool_store *memory, flash_field field)
{
    size_t label_size = unspool_round_to_units(memory, sizeof(unspool_label));

    return field < UNSAVED_FIELD ? field * label_size : 2 * label_size + unspool_flash_unit(memory);
}

static size_t place_of_field(const unspool_slot_cursor *cursor, flash_field field)
{
    return cursor->offset + cursor->store.size + offset_of_field(cursor->archive->memory, field);
}

/* The driver of a slot's plain store. That finds its slot blank, or is told so. */

static bool read_in_slot(void *context, size_t offset, void *buffer, size_t size)
{
    const unspool_slot_cursor *cursor = context;
    const unspool_store *memory = cursor->archive->memory;

    return memory->flash.read(memory->context, cursor->offset + offset, buffer, size);
}

static bool program_in_slot(void *context, size_t offset, const void *bytes, size_t size)
{
    const unspool_slot_cursor *cursor = context;
    const unspool_store *memory = cursor->archive->memory;

    return memory->flash.program(memory->context, cursor->offset + offset, bytes, size);
}

static bool leave_as_it_is(void *context, size_t offset)
{
    (void)context, (void)offset;
    return true;
}

static bool open_flash_slot(unspool_slot_cursor *cursor)
{
    unspool_store *store = &cursor->store;
    flash_layout layout;
    size_t group, trailer_size;

    if (store->medium != unspool_flash || !unspool_is_sound_flash(store))
        return false;
    lay_out(cursor->archive, &layout);
    trailer_size = offset_of_field(store, UNSAVED_FIELD) + layout.unsaved_units * layout.unit;
    group = quotient(cursor->index, layout.slots_to_a_group);
    cursor->offset = group * layout.group_size +
                     (cursor->index - group * layout.slots_to_a_group) * layout.slot_size;
    store->size = layout.slot_size - trailer_size;
    store->flash.sector_size = 0;
    store->flash.read = read_in_slot;
    store->flash.program = program_in_slot;
    store->flash.erase = leave_as_it_is;
    store->context = cursor;
    return layout.slot_size > trailer_size && layout.unit <= sizeof cursor->archive->state->head;
}

static bool is_blank_at(const unspool_slot_cursor *cursor, size_t offset, size_t size)
{
    return unspool_is_blank(cursor->archive->memory, offset, size);
}

/* Zero if there is no label there. */
static uint32_t read_label(const unspool_slot_cursor *cursor, flash_field field,
                           unspool_label *label)
{
    const unspool_store *memory = cursor->archive->memory;

    return memory->flash.read(memory->context, place_of_field(cursor, field), label,
                              sizeof *label) &&
                   unspool_is_label(label)
               ? label->number
               : 0;
}

/* A mark that cannot be read was torn, unless the flash is not answering at all. */
static bool has_mark(const unspool_slot_cursor *cursor, size_t unit)
{
    const unspool_store *memory = cursor->archive->memory;
    size_t mark = place_of_field(cursor, DROPPED_FIELD);
    uint8_t byte;

    return !is_blank_at(cursor, mark, unit) &&
           (cursor->number || memory->flash.read(memory->context, mark, &byte, 1));
}

static void inspect_flash_slot(unspool_slot_cursor *cursor)
{
    size_t unsaved = place_of_field(cursor, UNSAVED_FIELD);
    flash_layout layout;
    unspool_label label;

    lay_out(cursor->archive, &layout);
    cursor->highest = read_label(cursor, FLOOR_FIELD, &label);
    cursor->number = read_label(cursor, LABEL_FIELD, &label);
    cursor->is_dropped = has_mark(cursor, layout.unit);
    if (cursor->number == 0)
        return;
    cursor->highest = cursor->number;
    cursor->signature = label.signature;
    for (; cursor->unsaved < layout.unsaved_units && !is_blank_at(cursor, unsaved, layout.unit);
         unsaved += layout.unit)
        cursor->unsaved++;
    if (cursor->unsaved == layout.unsaved_units)
        cursor->full |= UNSPOOL_UNSAVED_ARE_FULL;
    if (!is_blank_at(cursor, place_of_field(cursor, LABEL_FIELD) - layout.unit, layout.unit))
        cursor->full |= UNSPOOL_REPEATS_ARE_FULL;
}

/* With no `bytes`, it programs every bit. */
static bool program_units(unspool_slot_cursor *cursor, size_t offset, const void *bytes,
                          size_t size)
{
    const unspool_store *memory = cursor->archive->memory;
    uint8_t *buffer = memory->flash.buffer ? memory->flash.buffer : cursor->stream.own_buffer;
    size_t unit = unspool_flash_unit(memory);
    uint8_t erased = unspool_erased_byte(memory);

    for (size_t done = 0; done < size; done += unit) {
        for (size_t i = 0; i < unit; i++)
            buffer[i] = !bytes            ? (uint8_t)~erased
                        : done + i < size ? ((const uint8_t *)bytes)[done + i]
                                          : erased;
        if (!memory->flash.program(memory->context, offset + done, buffer, unit))
            return false;
    }
    return true;
}

static bool program_label(unspool_slot_cursor *cursor, flash_field field, unspool_label *label)
{
    flash_layout layout;

    lay_out(cursor->archive, &layout);
    label->medium = (uint32_t)layout.unit | layout.unsaved_units << 16 |
                    (cursor->store.flash.erases_to_zero ? MEDIUM_ERASES_TO_ZERO : 0);
    unspool_seal_label(cursor, label);
    return program_units(cursor, place_of_field(cursor, field), label, sizeof *label);
}

static bool label_flash_slot(unspool_slot_cursor *cursor, unspool_label *label)
{
    return program_label(cursor, LABEL_FIELD, label);
}

static void count_unsaved_in_flash(unspool_slot_cursor *cursor)
{
    size_t unit = unspool_flash_unit(&cursor->store);

    if (cursor->number && !(cursor->full & UNSPOOL_UNSAVED_ARE_FULL))
        program_units(cursor, place_of_field(cursor, UNSAVED_FIELD) + cursor->unsaved * unit, NULL,
                      1);
}

/* The floor makes no difference to a slot's next record. */
static bool is_unused(const unspool_slot_cursor *cursor, const flash_layout *layout)
{
    size_t floor = place_of_field(cursor, FLOOR_FIELD),
           marks = place_of_field(cursor, DROPPED_FIELD);

    return is_blank_at(cursor, cursor->offset, floor - cursor->offset) &&
           is_blank_at(cursor, marks, cursor->offset + layout->slot_size - marks);
}

static unsigned slots_in_group(const flash_layout *layout, size_t group)
{
    return ((1u << layout->slots_to_a_group) - 1) << group * layout->slots_to_a_group;
}

static bool is_number_safe(const unspool_slot_cursor *cursor, unsigned group_slots)
{
    return cursor->highest_of_all == 0 || (cursor->has_highest & ~group_slots) != 0;
}

/* It leaves the cursor on one of the group's slots. The last group takes any spare sectors. */
static bool erase_group(unspool_slot_cursor *cursor, const flash_layout *layout, size_t group)
{
    const unspool_store *memory = cursor->archive->memory;
    unsigned first = (unsigned)group * layout->slots_to_a_group;
    size_t start = group * layout->group_size;
    size_t end = group + 1 == layout->groups ? memory->size : start + layout->group_size;
    unspool_label floor;

    cursor->has_highest &= ~slots_in_group(layout, group);
    for (size_t offset = start; offset < end; offset += layout->sector) {
        if (cursor->heartbeat)
            unspool_send_heartbeat(cursor->heartbeat);
        if (!memory->flash.erase(memory->context, offset))
            return false;
    }
    if (cursor->highest_of_all == 0 || first >= cursor->archive->slots)
        return true;
    floor.number = cursor->highest_of_all;
    floor.signature = 0;
    unspool_move_to_slot(cursor, first);
    if (program_label(cursor, FLOOR_FIELD, &floor))
        cursor->has_highest |= 1u << first;
    return true;
}

/* Where blank flash cannot be read, it looks the same as what a torn write leaves. So a slot is
 * then erased if it can be. */
static bool prepare_flash_slot(unspool_slot_cursor *cursor, unsigned urgency)
{
    unsigned index = cursor->index, neighbours;
    flash_layout layout;
    size_t group;

    lay_out(cursor->archive, &layout);
    group = quotient(index, layout.slots_to_a_group);
    neighbours = slots_in_group(&layout, group);
    if (unspool_kept_slots(cursor) & neighbours)
        return urgency == UNSPOOL_IF_READY && is_unused(cursor, &layout);
    if (urgency == UNSPOOL_IF_READY)
        return !cursor->store.flash.blank_is_unreadable && is_unused(cursor, &layout);
    if ((urgency != UNSPOOL_IN_ANY_CASE && !is_number_safe(cursor, neighbours)) ||
        !erase_group(cursor, &layout, group))
        return false;
    unspool_move_to_slot(cursor, index);
    return true;
}

static bool is_group_unused(unspool_slot_cursor *cursor, const flash_layout *layout, unsigned slots)
{
    for (unsigned index = 0; index < cursor->archive->slots; index++) {
        if (slots >> index & 1) {
            unspool_move_to_slot(cursor, index);
            if (!is_unused(cursor, layout))
                return false;
        }
    }
    return true;
}

/* Erases what it can now, so that a crash need not. The second round takes the group that had to
 * wait for another to have the highest number. */
static bool erase_free_groups(unspool_slot_cursor *cursor, const flash_layout *layout, bool is_all)
{
    unsigned done = 0;
    bool is_sound = true;

    for (unsigned round = 0; round < 2; round++) {
        for (size_t group = 0; group < layout->groups; group++) {
            unsigned slots = slots_in_group(layout, group);
            bool cannot_wait =
                round == 1 && (is_all || layout->slots_to_a_group >= cursor->archive->slots);

            if (done >> group & 1 || !(cannot_wait || is_number_safe(cursor, slots)) ||
                (!is_all &&
                 (unspool_kept_slots(cursor) & slots || is_group_unused(cursor, layout, slots))))
                continue;
            is_sound &= erase_group(cursor, layout, group);
            done |= 1u << group;
        }
    }
    return is_sound;
}

static bool release_flash_slots(unspool_slot_cursor *cursor, bool is_all)
{
    size_t mark = place_of_field(cursor, DROPPED_FIELD);
    unsigned slot = 1u << cursor->index;
    flash_layout layout;
    bool is_marked;

    lay_out(cursor->archive, &layout);
    if (is_all)
        return erase_free_groups(cursor, &layout, true);
    is_marked = is_blank_at(cursor, mark, layout.unit) && program_units(cursor, mark, NULL, 1);
    cursor->intact &= ~slot;
    cursor->unreadable &= ~slot;
    return erase_free_groups(cursor, &layout, false) && is_marked;
}

void unspool_flash_slots_(struct unspool_slot_medium_ *medium)
{
    medium->open = open_flash_slot;
    medium->inspect = inspect_flash_slot;
    medium->prepare = prepare_flash_slot;
    medium->label = label_flash_slot;
    medium->count_unsaved = count_unsaved_in_flash;
    medium->release = release_flash_slots;
}
