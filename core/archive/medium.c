/* An archive as a store's medium: which record a request is about, and giving records up. */
#include "archive/archive.h"

/* Damage is told of only once there is no intact record left, so that it holds none up. */
static unsigned chosen_slot(const unspool_slot_cursor *cursor, const unspool_store *store)
{
    unsigned in_use = cursor->intact | cursor->damaged | cursor->unreadable;

    if (store->size == UNSPOOL_WHOLE_ARCHIVE_)
        return unspool_oldest_slot(cursor, cursor->intact ? cursor->intact : in_use);
    return unspool_oldest_slot(cursor, in_use & 1u << store->size % UNSPOOL_NO_SLOT);
}

/* A plain store's record may reach into any slot. */
static unspool_error_code release_slots(unspool_slot_cursor *cursor, unsigned index, bool is_all)
{
    is_all |= cursor->is_undivided;
    cursor->is_undivided = false;
    unspool_move_to_slot(cursor, index);
    return cursor->medium.release(cursor, is_all) ? UNSPOOL_ERR_OK : UNSPOOL_ERR_STORE_FAILED;
}

unspool_error_code unspool_archive_medium_(const unspool_store *store, unspool_stream *stream,
                                           int request)
{
    const unspool_archive *archive = store->context;
    unspool_slot_cursor *cursor = &archive->state->reader;
    int look = request == UNSPOOL_STORE_LOCATE ? request : UNSPOOL_STORE_VERIFY;
    unspool_error_code code;
    unsigned index;

    if (request == UNSPOOL_STORE_CLAIM || request == UNSPOOL_STORE_CLAIM_OR_COUNT)
        return unspool_open_archive(archive, stream, request);
    cursor->heartbeat = NULL;
    /* A record that was found intact is the one to drop, even if it has been damaged since. */
    if (!unspool_survey(cursor, archive,
                        request == UNSPOOL_STORE_DROP ? UNSPOOL_STORE_LOCATE : look))
        return UNSPOOL_ERR_CONFIG_BAD_STORE;
    if (request == UNSPOOL_STORE_CLEAR)
        return release_slots(cursor, 0, true);
    index = chosen_slot(cursor, store);
    if (index == UNSPOOL_NO_SLOT)
        return UNSPOOL_ERR_NO_RECORD;
    if (request == UNSPOOL_STORE_DROP)
        return release_slots(cursor, index, false);
    unspool_move_to_slot(cursor, index);
    code = unspool_ask_slot(cursor, look);
    if (!code)
        unspool_read_with_tally(cursor, stream);
    return code;
}

unspool_error_code unspool_record_at(const unspool_store *archive, size_t index,
                                     unspool_store *record)
{
    const unspool_archive *own = archive->context;
    unspool_slot_cursor *cursor;
    unsigned left;

    if (archive->medium != unspool_archive_medium_)
        return UNSPOOL_ERR_CONFIG_BAD_STORE;
    cursor = &own->state->reader;
    cursor->heartbeat = NULL;
    if (!unspool_survey(cursor, own, UNSPOOL_STORE_VERIFY))
        return UNSPOOL_ERR_CONFIG_BAD_STORE;
    for (left = cursor->intact; left && index > 0; index--)
        left &= ~(1u << unspool_oldest_slot(cursor, left));
    if (!left)
        return UNSPOOL_ERR_NO_RECORD;
    unspool_copy(record, archive, sizeof *record);
    record->size = unspool_oldest_slot(cursor, left);
    return UNSPOOL_ERR_OK;
}
