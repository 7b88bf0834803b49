/* The insides of an archive. They are visible only so that a macro can define one: any release may
 * change anything here. */
#ifndef UNSPOOL_PRIVATE_ARCHIVE_H
#define UNSPOOL_PRIVATE_ARCHIVE_H

#include <unspool/private_dump.h>

#define UNSPOOL_MAX_SLOTS_ 16
/* A store's `size`, where it stands for a whole archive. Otherwise that is the index of a slot. */
#define UNSPOOL_WHOLE_ARCHIVE_ SIZE_MAX

struct unspool_archive_;
struct unspool_label_;
struct unspool_slot_cursor_;

/* What differs between RAM and flash. Each works on the cursor's slot. A function fills this in,
 * since the library has no data that needs relocating. */
struct unspool_slot_medium_ {
    /* Sets the cursor's `store` and `offset` for its index. False if the memory does not suit. */
    bool (*open)(struct unspool_slot_cursor_ *cursor);
    /* Sets what the cursor has of one slot, which is zero beforehand. */
    void (*inspect)(struct unspool_slot_cursor_ *cursor);
    /* These four come after a survey. The first makes a slot with no record ready for one. */
    bool (*prepare)(struct unspool_slot_cursor_ *cursor, unsigned urgency);
    bool (*label)(struct unspool_slot_cursor_ *cursor, struct unspool_label_ *label);
    void (*count_unsaved)(struct unspool_slot_cursor_ *cursor);
    /* Gives up the cursor's slot, or all of them. */
    bool (*release)(struct unspool_slot_cursor_ *cursor, bool is_all);
};

/* One slot at a time, and what is known of them all. Reading and writing each have one, since an
 * event may interrupt a reader. */
struct unspool_slot_cursor_ {
    unspool_store store; /* the slot's record is in a plain store. This must come first */
    const struct unspool_archive_ *archive;
    struct unspool_slot_medium_ medium;
    unsigned index;
    size_t offset; /* in the memory */
    struct unspool_stream stream;
    const struct unspool_heartbeat *heartbeat;

    /* Of this slot. */
    uint32_t number, signature, highest, unsaved;
    bool is_dropped;
    uint8_t full;

    /* Of them all. The sets have a bit for each slot. */
    bool is_undivided; /* the memory holds a plain store's record, as its only slot */
    uint32_t highest_of_all;
    unsigned intact, damaged, unreadable, has_highest;
    uint32_t numbers[UNSPOOL_MAX_SLOTS_];
};

struct unspool_archive_state_ {
    struct unspool_slot_cursor_ writer;                           /* this must come first */
    bool (*program)(struct unspool_stream *stream, bool is_last); /* the memory's own */
    const void *heartbeat[2];
    bool is_accounted_for; /* an attempt at this event has counted it, or begun to save it */
    uint32_t signature;    /* that attempt's */
    size_t head_position, head_size;
    uint8_t head[512]; /* of the record that is being saved, until it is known where that goes */
    struct unspool_slot_cursor_ reader;
};

struct unspool_archive_ {
    const unspool_store *memory;
    unsigned slots;
    void (*describe_medium)(struct unspool_slot_medium_ *medium);
    struct unspool_archive_state_ *state;
};

#define UNSPOOL_ARCHIVE_(name, memory, slots, slot_medium)                                         \
    static struct unspool_archive_state_ unspool_state_of_##name##_;                               \
    static const struct unspool_archive_ unspool_archive_##name##_ = {                             \
        (memory), sizeof(char[(slots) >= 1 && (slots) <= UNSPOOL_MAX_SLOTS_ ? (slots) : -1]),      \
        (slot_medium), &unspool_state_of_##name##_};                                               \
    static const unspool_store name = {unspool_archive_medium_,                                    \
                                       UNSPOOL_WHOLE_ARCHIVE_,                                     \
                                       0,                                                          \
                                       0,                                                          \
                                       {0, 0, 0, 0, 0, 0, false, false},                           \
                                       (void *)&unspool_archive_##name##_}

UNSPOOL_BEGIN_DECLS_

unspool_medium unspool_archive_medium_;
void unspool_ram_slots_(struct unspool_slot_medium_ *medium);
void unspool_flash_slots_(struct unspool_slot_medium_ *medium);

UNSPOOL_END_DECLS_

#endif
