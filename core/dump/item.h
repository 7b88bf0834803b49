/* A dump is a sequence of items, about one to a line, so that text and records cannot disagree:
 *
 *     a walk or an event (dump/) ---+                +---> text (text/)
 *                                   +--> item sink --+
 *     a saved record (record/) -----+                +---> a record (record/)
 */
#ifndef UNSPOOL_DUMP_ITEM_H
#define UNSPOOL_DUMP_ITEM_H

#include <unspool/event.h>

#include "base/base.h"
#include "dump/fields.h"

#define UNSPOOL_ITEM_BYTES 96u /* at most */

/* A frame's `how` has these, with an unspool_found_by in the bits below. */
#define UNSPOOL_HOW_RETURN_ADDRESS 0x20u
#define UNSPOOL_HOW_UNCERTAIN 0x40u

/* A task's `used` or `peak` that is not known. */
#define UNSPOOL_UNMEASURED (~(unspool_word)0)

/* Only the fields that its tag has are set. */
typedef struct {
    unspool_item_tag tag;
    union {
        UNSPOOL_ITEM_NUMBERS
        const unspool_regs *cause;
    };
    const char *text[2]; /* from the device: NULL, or anything */
    const uint8_t *bytes;
    size_t size;
} unspool_item;

/* Shows that a long dump has not hung. Both members are optional. */
typedef struct unspool_heartbeat {
    const unspool_platform *platform; /* for its watchdog */
    volatile uint32_t *progress;      /* which a waiting CPU watches */
} unspool_heartbeat;

UNSPOOL_INTERNAL void unspool_send_heartbeat(const unspool_heartbeat *heartbeat);

typedef struct unspool_item_sink unspool_item_sink;

/* Takes `sink->item`. False if it has no room for it. */
typedef bool unspool_item_taker(unspool_item_sink *sink);

/* The first member of whatever takes items. */
struct unspool_item_sink {
    bool is_short_of_room; /* so give it the first trace before anything that can wait */
    bool is_full;
    unspool_item item;
    unspool_item_taker *take;
    unspool_heartbeat heartbeat;
};

/* Hands over `sink->item`, whose fields are set. */
UNSPOOL_INTERNAL void unspool_emit(unspool_item_sink *sink, unspool_item_tag tag);

#endif
