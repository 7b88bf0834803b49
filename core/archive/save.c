/* Saving to an archive. A writer knows nothing of slots, and only the record itself shows whether
 * the crash is a repeat. So the record's head is held back in RAM until that is known. A crash loop
 * then costs flash one unit for each turn, and never an erase. */
#include "archive/archive.h"

static unspool_archive_state *state_of(const unspool_stream *stream)
{
    return (unspool_archive_state *)(uintptr_t)stream->store;
}

static bool is_repeat(const unspool_archive_state *state, uint32_t signature)
{
    const unspool_slot_cursor *cursor = &state->writer;
    bool is_retry = state->is_accounted_for && state->signature == signature;
    bool is_newest = cursor->number == cursor->highest_of_all;

    return cursor->number != 0 && cursor->signature == signature &&
           (signature % 2 == 0 || (is_retry && is_newest));
}

static bool move_to_repeated(unspool_archive_state *state, uint32_t signature)
{
    unspool_slot_cursor *cursor = &state->writer;

    for (unsigned index = 0; index < cursor->archive->slots; index++) {
        if (cursor->intact >> index & 1) {
            unspool_move_to_slot(cursor, index);
            if (is_repeat(state, signature))
                return true;
        }
    }
    return false;
}

static bool move_to_newest(unspool_slot_cursor *cursor)
{
    unsigned left = cursor->intact;

    while (left & (left - 1))
        left &= ~(1u << unspool_oldest_slot(cursor, left));
    if (left)
        unspool_move_to_slot(cursor, unspool_oldest_slot(cursor, left));
    return left != 0;
}

/* A slot that fails is passed over, since flash wears out a sector at a time. */
static bool claim_slot(unspool_slot_cursor *cursor, uint32_t signature)
{
    const struct unspool_slot_medium_ *medium = &cursor->medium;
    unspool_label label;

    for (unsigned urgency = UNSPOOL_IF_READY; urgency <= UNSPOOL_IN_ANY_CASE; urgency++) {
        for (unsigned index = 0; index < cursor->archive->slots; index++) {
            if (unspool_kept_slots(cursor) >> index & 1)
                continue;
            unspool_move_to_slot(cursor, index);
            if (!medium->prepare(cursor, urgency))
                continue;
            label.number = cursor->highest_of_all + 1;
            label.signature = signature;
            if (medium->label(cursor, &label) && !unspool_ask_slot(cursor, UNSPOOL_STORE_CLAIM))
                return true;
        }
    }
    return false;
}

/* True if the record is to be written. An event that is tried again is counted only once. */
static bool place_record(unspool_archive_state *state, unspool_stream *stream, bool is_whole)
{
    unspool_slot_cursor *cursor = &state->writer;
    uint32_t signature = unspool_signature_of(state->head, state->head_size, is_whole);
    bool is_new = !state->is_accounted_for, is_repeated = move_to_repeated(state, signature);

    state->is_accounted_for = true;
    state->signature = signature;
    if (is_repeated) {
        stream->refusal = UNSPOOL_AS_REPEAT;
        if (is_new)
            unspool_ask_slot(cursor, UNSPOOL_STORE_CLAIM_OR_COUNT);
        return false;
    }
    if (claim_slot(cursor, signature))
        return true;
    if (move_to_newest(cursor)) {
        stream->refusal = UNSPOOL_FOR_LACK_OF_ROOM;
        if (is_new)
            cursor->medium.count_unsaved(cursor);
    }
    return false;
}

/* The memory's own `program` then takes the rest of the record. */
static bool write_head(const unspool_archive_state *state, unspool_stream *stream, bool is_last)
{
    stream->ram = state->writer.stream.ram;
    stream->program = state->program;
    for (size_t offset = 0; offset < state->head_size; offset += stream->unit) {
        size_t left = state->head_size - offset;

        stream->held = unspool_min(left, stream->unit);
        stream->position = state->head_position + offset;
        unspool_copy_bytes(stream->buffer, state->head + offset, stream->held);
        if (!stream->program(stream, is_last && left == stream->held))
            return false;
    }
    return true;
}

static bool hold_unit(unspool_stream *stream, bool is_last)
{
    unspool_archive_state *state = state_of(stream);

    if (state->head_size == 0)
        state->head_position = stream->position;
    unspool_copy_bytes(state->head + state->head_size, stream->buffer, stream->held);
    state->head_size += stream->held;
    if (!is_last && stream->unit <= sizeof state->head - state->head_size)
        return true;
    return place_record(state, stream, is_last) && write_head(state, stream, is_last);
}

unspool_error_code unspool_open_archive(const unspool_archive *archive, unspool_stream *stream,
                                        int request)
{
    unspool_archive_state *state = archive->state;
    unspool_slot_cursor *cursor = &state->writer;

    /* The caller's may be on a stack that a second fault takes. */
    _Static_assert(sizeof state->heartbeat == sizeof(unspool_heartbeat), "it must hold one");
    unspool_copy_bytes((void *)state->heartbeat, stream->heartbeat, sizeof state->heartbeat);
    cursor->heartbeat = (const unspool_heartbeat *)state->heartbeat;
    if (request == UNSPOOL_STORE_CLAIM_OR_COUNT)
        state->is_accounted_for = false;
    if (!unspool_survey(cursor, archive, UNSPOOL_STORE_VERIFY))
        return UNSPOOL_ERR_CONFIG_BAD_STORE;
    if (cursor->is_undivided)
        return unspool_ask_plain_store(archive->memory, stream, request);

    /* Any slot gives the stream its units and its capacity. */
    unspool_move_to_slot(cursor, 0);
    unspool_ask_plain_store(&cursor->store, stream, UNSPOOL_STORE_LOCATE);
    state->program = stream->program;
    state->head_size = 0;
    stream->program = hold_unit;
    return UNSPOOL_ERR_OK;
}
