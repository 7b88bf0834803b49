/* Finding out what an archive's slots hold. */
#include "archive/archive.h"

void unspool_seal_label(const unspool_slot_cursor *cursor, unspool_label *label)
{
    label->magic = UNSPOOL_MAGIC_LABEL;
    label->store_size = (uint32_t)cursor->store.size;
    label->crc = unspool_crc32(0, label, offsetof(unspool_label, crc));
}

bool unspool_is_label(const unspool_label *label)
{
    return label->magic == UNSPOOL_MAGIC_LABEL &&
           unspool_crc32(0, label, sizeof *label) == UNSPOOL_CRC32_RESIDUE;
}

void unspool_move_to_slot(unspool_slot_cursor *cursor, unsigned index)
{
    const unspool_archive *archive = cursor->archive;

    cursor->index = index;
    cursor->number = cursor->signature = cursor->highest = cursor->unsaved = 0;
    cursor->is_dropped = false;
    cursor->full = 0;
    unspool_copy(&cursor->store, archive->memory, sizeof cursor->store);
    if (!cursor->is_undivided && cursor->medium.open(cursor))
        cursor->medium.inspect(cursor);
}

UNSPOOL_NOINLINE unspool_error_code unspool_ask_plain_store(const unspool_store *store,
                                                            unspool_stream *stream, int request)
{
    stream->store = store;
    return store->medium(store, stream, request);
}

unspool_error_code unspool_ask_slot(unspool_slot_cursor *cursor, int request)
{
    cursor->stream.buffer = (uint8_t *)cursor->stream.own_buffer;
    cursor->stream.heartbeat = cursor->heartbeat;
    return unspool_ask_plain_store(&cursor->store, &cursor->stream, request);
}

/* Only its CRC tells an early commit from one that was torn. */
static unspool_error_code examine_slot(unspool_slot_cursor *cursor, int request, bool was_damaged)
{
    unspool_error_code code = unspool_ask_slot(cursor, request);

    if (!code && request == UNSPOOL_STORE_LOCATE && (was_damaged || cursor->stream.is_cut))
        code = unspool_ask_slot(cursor, UNSPOOL_STORE_VERIFY);
    return code;
}

static void note_slot(unspool_slot_cursor *cursor, unspool_error_code code)
{
    unsigned slot = 1u << cursor->index;

    cursor->numbers[cursor->index] = cursor->number;
    if (cursor->highest > cursor->highest_of_all) {
        cursor->highest_of_all = cursor->highest;
        cursor->has_highest = 0;
    }
    if (cursor->highest == cursor->highest_of_all)
        cursor->has_highest |= slot;
    if (cursor->is_dropped)
        return;
    cursor->intact |= code == UNSPOOL_ERR_OK ? slot : 0;
    cursor->damaged |= code == UNSPOOL_ERR_RECORD_DAMAGED ? slot : 0;
    cursor->unreadable |= code == UNSPOOL_ERR_STORE_FAILED ? slot : 0;
}

/* With no label anywhere, the memory may be as firmware with no archive has left it. */
static void look_for_plain_record(unspool_slot_cursor *cursor)
{
    cursor->is_undivided = true;
    unspool_move_to_slot(cursor, 0);
    cursor->is_undivided = unspool_ask_slot(cursor, UNSPOOL_STORE_VERIFY) == UNSPOOL_ERR_OK;
    if (cursor->is_undivided) {
        cursor->intact = 1;
        cursor->damaged = cursor->unreadable = 0;
    }
}

bool unspool_survey(unspool_slot_cursor *cursor, const unspool_archive *archive, int request)
{
    unsigned was_damaged = cursor->damaged | cursor->unreadable;

    cursor->archive = archive;
    archive->describe_medium(&cursor->medium);
    cursor->index = 0;
    cursor->is_undivided = false;
    cursor->highest_of_all = 0;
    cursor->intact = cursor->damaged = cursor->unreadable = cursor->has_highest = 0;
    unspool_copy(&cursor->store, archive->memory, sizeof cursor->store);
    if (!cursor->medium.open(cursor))
        return false;
    for (unsigned index = 0; index < archive->slots; index++) {
        unspool_error_code code;

        unspool_move_to_slot(cursor, index);
        code = examine_slot(cursor, request, was_damaged >> index & 1);
        if (code == UNSPOOL_ERR_CONFIG_BAD_STORE)
            return false;
        note_slot(cursor, code);
    }
    /* A record in a later slot is an archive's, even if every label has been damaged. */
    if (cursor->highest_of_all == 0 && cursor->intact <= 1)
        look_for_plain_record(cursor);
    return true;
}

unsigned unspool_oldest_slot(const unspool_slot_cursor *cursor, unsigned set)
{
    unsigned oldest = UNSPOOL_NO_SLOT;

    for (unsigned index = 0; set >> index != 0; index++)
        if (set >> index & 1 &&
            (oldest == UNSPOOL_NO_SLOT || cursor->numbers[index] < cursor->numbers[oldest]))
            oldest = index;
    return oldest;
}
