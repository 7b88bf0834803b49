/* An archive's memory is a row of slots. Each is a plain store, which keeps the record safe from a
 * power cut and counts its repeats, and then a label:
 *
 *     | plain store | label ... | plain store | label ... | ...
 *
 * The label is written before the record, so a record that is committed has its number. A slot's
 * record starts where a plain store's would, so firmware with no archive still finds the first. */
#ifndef UNSPOOL_ARCHIVE_ARCHIVE_H
#define UNSPOOL_ARCHIVE_ARCHIVE_H

#include <unspool/archive.h>

#include "record/stream.h"

typedef struct unspool_archive_ unspool_archive;
typedef struct unspool_archive_state_ unspool_archive_state;
typedef struct unspool_slot_cursor_ unspool_slot_cursor;

#define UNSPOOL_NO_SLOT ((unsigned)UNSPOOL_MAX_SLOTS_)
#define UNSPOOL_MAGIC_LABEL 0x4c505355u /* "USPL" */

typedef struct unspool_label_ {
    uint32_t magic, number, signature;
    uint32_t store_size, medium; /* with these, the host finds the counts in a dump */
    uint32_t crc;
} unspool_label;

/* A slot's urgency: how far it may be disturbed to make room. A crash tries each in turn. */
enum {
    UNSPOOL_IF_READY,
    UNSPOOL_IF_NUMBER_IS_SAFE, /* another slot has the highest number */
    UNSPOOL_IN_ANY_CASE,
};

static inline unsigned unspool_kept_slots(const unspool_slot_cursor *cursor)
{
    return cursor->intact | cursor->unreadable;
}

/* The slots' geometry has been checked. It reads the label too. */
UNSPOOL_INTERNAL void unspool_move_to_slot(unspool_slot_cursor *cursor, unsigned index);

/* Like unspool_ask_medium. It is apart so that a bound on the stack can tell the two. */
UNSPOOL_INTERNAL unspool_error_code unspool_ask_plain_store(const unspool_store *store,
                                                            unspool_stream *stream, int request);

/* Asks the slot's plain store, through the cursor's stream. */
UNSPOOL_INTERNAL unspool_error_code unspool_ask_slot(unspool_slot_cursor *cursor, int request);

/* Looks at every slot. With UNSPOOL_STORE_LOCATE it saves time by trusting the last survey on which
 * records are damaged. False if the memory does not suit. */
UNSPOOL_INTERNAL bool unspool_survey(unspool_slot_cursor *cursor, const unspool_archive *archive,
                                     int request);

/* The slot of the set whose record is the oldest, or UNSPOOL_NO_SLOT. */
UNSPOOL_INTERNAL unsigned unspool_oldest_slot(const unspool_slot_cursor *cursor, unsigned set);

/* Completes a label that has its number, its signature and its medium. */
UNSPOOL_INTERNAL void unspool_seal_label(const unspool_slot_cursor *cursor, unspool_label *label);
UNSPOOL_INTERNAL bool unspool_is_label(const unspool_label *label);

/* What tells one crash from another, given the start of its record. It is even if that much says
 * where the crash happened, and only then can a later one be a repeat. */
UNSPOOL_INTERNAL uint32_t unspool_signature_of(const uint8_t *head, size_t size, bool is_whole);

/* The medium's requests, for a writer and for a reader. */
UNSPOOL_INTERNAL unspool_error_code unspool_open_archive(const unspool_archive *archive,
                                                         unspool_stream *stream, int request);
UNSPOOL_INTERNAL void unspool_read_with_tally(unspool_slot_cursor *cursor, unspool_stream *stream);

#endif
