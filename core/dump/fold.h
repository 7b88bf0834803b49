/* Which frames of a trace become items. A trace may have 100,000 frames and a serial port is slow,
 * so recursion is folded and the middle of any other long trace is left out. */
#ifndef UNSPOOL_DUMP_FOLD_H
#define UNSPOOL_DUMP_FOLD_H

#include "dump/item.h"

/* Both the longest cycle that is folded and the tail that is kept. A power of two. */
#define UNSPOOL_RECENT_FRAMES 8u
/* After this many items, only crossings and the frames just before them and the end are shown. */
#define UNSPOOL_MAX_FRAME_ITEMS 128u

typedef struct {
    uint8_t how[UNSPOOL_RECENT_FRAMES]; /* with `pc`, a ring of the last frames */
    unspool_item_sink *sink;
    uint32_t added;   /* frames so far */
    uint32_t held;    /* the last of those, which no item has yet accounted for */
    uint32_t emitted; /* items */
    unsigned periods; /* bit n: each frame that is held repeats the one n + 1 before it */
    unspool_word pc[UNSPOOL_RECENT_FRAMES];
} unspool_folder;

static inline void unspool_folder_begin(unspool_folder *folder, unspool_item_sink *sink)
{
    folder->sink = sink;
    folder->added = folder->held = folder->emitted = folder->periods = 0;
}

/* Emits the frame, or holds it back. */
UNSPOOL_INTERNAL void unspool_folder_add(unspool_folder *folder, const unspool_frame *frame);

/* Accounts for all that is held back. Call it before emitting any other kind of item. */
UNSPOOL_INTERNAL void unspool_folder_flush(unspool_folder *folder);

#endif
