/* An outline's words as a record's fields. Each word that is kept becomes two numbers:
 *
 *     4 * the words dropped since the last one + its kind
 *     its value, or for code its difference from the last such
 *
 * So a return address takes about three bytes, wherever the code lies. The registers come first.
 * A mark, in place of the count of dropped words, says that the next words are at that address. */
#ifndef UNSPOOL_OUTLINE_WRITER_H
#define UNSPOOL_OUTLINE_WRITER_H

#include "record/outline.h"
#include "record/stream.h"

#define UNSPOOL_WORD_KINDS 4u
#define UNSPOOL_WORD_DROPPED UNSPOOL_WORD_KINDS
#define UNSPOOL_MAX_WORD_SIZE (2 * UNSPOOL_MAX_NUMBER_SIZE)

/* Of the build ID. It is enough to tell builds apart, and the host shows the rest. */
#define UNSPOOL_OUTLINE_ID_SIZE 8u
/* The ID follows an ELF note's three numbers, and its name. */
#define UNSPOOL_ID_OFFSET (3 * sizeof(uint32_t) + sizeof "GNU")

typedef struct unspool_outline_writer unspool_outline_writer;

static inline void unspool_begin_words(unspool_outline_writer *writer, uint8_t *start, uint8_t *end)
{
    writer->last_code = writer->skipped = 0;
    writer->ending = UNSPOOL_ENDING_WHOLE;
    writer->at = start;
    writer->limit = end - UNSPOOL_MAX_WORD_SIZE;
}

/* Takes the next register or word of memory. */
UNSPOOL_INTERNAL void unspool_put_word(unspool_outline_writer *writer, unsigned kind,
                                       unspool_word value);

static inline void unspool_put_mark(unspool_outline_writer *writer, int mark, unspool_word address)
{
    writer->skipped = (unspool_word)mark * UNSPOOL_WORD_KINDS;
    unspool_put_word(writer, UNSPOOL_WORD_STACK, address);
}

#endif
