/* A record is a header, a part for each item, and a closing part. docs/record-format.md describes
 * it. */
#ifndef UNSPOOL_RECORD_FORMAT_H
#define UNSPOOL_RECORD_FORMAT_H

#include "dump/item.h"

#define UNSPOOL_MAGIC_RECORD 0x52505355u /* "USPR" */
#define UNSPOOL_RECORD_VERSION 1u
#define UNSPOOL_RECORD_HEADER_SIZE 8u

/* This tag, an unspool_ending, and the CRC of all before it. */
#define UNSPOOL_CLOSING_TAG 0u
#define UNSPOOL_CLOSING_SIZE 6u

typedef enum {
    UNSPOOL_ENDING_WHOLE,
    UNSPOOL_ENDING_NO_ROOM,
    UNSPOOL_ENDING_FAULT,
    UNSPOOL_ENDING_EARLY_COMMIT,
} unspool_ending;

/* A tally's `full`. */
#define UNSPOOL_REPEATS_ARE_FULL 1u
#define UNSPOOL_UNSAVED_ARE_FULL 2u

/* No release gives this tag a meaning, so every reader skips its part. */
#define UNSPOOL_PADDING_TAG 0xffu

#define UNSPOOL_MAX_NUMBER_SIZE ((UNSPOOL_WORD_BITS + 6) / 7)

/* Adds a field at `at`, and returns where the next goes. */
UNSPOOL_INTERNAL uint8_t *unspool_add_number(uint8_t *at, unspool_word number);

/* A part's fields come in this order. A cause and frames have a form of their own. */
typedef struct __attribute__((packed)) {
    unsigned numbers : 4, has_bytes : 1, texts : 3;
} unspool_shape;

static inline unspool_shape unspool_shape_of(unsigned tag)
{
    static const unspool_shape shapes[UNSPOOL_ITEM_TAGS] = UNSPOOL_PART_SHAPES;

    return shapes[tag];
}

#endif
