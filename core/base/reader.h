/* Sequential, bounded reads from a table.
 *
 * A read past the end gives zero, sets `failed` and leaves the reader at its end, so a parser
 * reads a whole record and checks once. */
#ifndef UNSPOOL_BASE_READER_H
#define UNSPOOL_BASE_READER_H

#include "base/memory.h"

typedef struct {
    unspool_word at, end; /* at <= end, always */
    bool failed;
} unspool_reader;

static inline void unspool_reader_fail(unspool_reader *reader)
{
    reader->at = reader->end;
    reader->failed = true;
}

/* Starts at `at`, which may be anywhere, and reads no further than the end of `range`. */
static inline void unspool_reader_open(unspool_reader *reader, const unspool_range *range,
                                       unspool_word at)
{
    reader->at = at;
    reader->end = range->end;
    reader->failed = false;
    if (at < range->start || at > range->end)
        unspool_reader_fail(reader);
}

static inline unspool_word unspool_reader_left(const unspool_reader *reader)
{
    return reader->end - reader->at;
}

static inline bool unspool_skip(unspool_reader *reader, unspool_word size)
{
    if (size > unspool_reader_left(reader)) {
        unspool_reader_fail(reader);
        return false;
    }
    reader->at += size;
    return true;
}

/* Narrows the reader to its next `size` bytes. */
static inline void unspool_reader_limit(unspool_reader *reader, unspool_word size)
{
    if (size > unspool_reader_left(reader))
        unspool_reader_fail(reader);
    else
        reader->end = reader->at + size;
}

static inline uint8_t unspool_read_u8(unspool_reader *reader)
{
    if (reader->at == reader->end) {
        reader->failed = true;
        return 0;
    }
    return *(const uint8_t *)unspool_pointer(reader->at++);
}

static inline uint32_t unspool_read_u32(unspool_reader *reader)
{
    const uint8_t *b = unspool_pointer(reader->at);

    if (!unspool_skip(reader, 4))
        return 0;
    return b[0] | (uint32_t)b[1] << 8 | (uint32_t)b[2] << 16 | (uint32_t)b[3] << 24;
}

typedef uint16_t __attribute__((may_alias)) unspool_u16;
typedef uint32_t __attribute__((may_alias)) unspool_u32;
typedef int32_t __attribute__((may_alias)) unspool_s32;

/* Claims the next `count` elements, for the caller to index. `size` is 2, 4 or 8. Gives NULL unless
 * they are all there and aligned to their size, or to 4. */
UNSPOOL_INTERNAL const void *unspool_read_array(unspool_reader *reader, unspool_word count,
                                                unsigned size);

/* These keep the low word of a wider number. Signed values come back in two's complement, since
 * unsigned arithmetic may wrap on corrupt input where signed arithmetic must not. */
UNSPOOL_INTERNAL unspool_word unspool_read_unsigned(unspool_reader *reader, unsigned size);
UNSPOOL_INTERNAL unspool_word unspool_read_signed(unspool_reader *reader, unsigned size);
UNSPOOL_INTERNAL unspool_word unspool_read_leb128(unspool_reader *reader, bool is_signed);

static inline unspool_word unspool_read_uleb128(unspool_reader *reader)
{
    return unspool_read_leb128(reader, false);
}

static inline unspool_word unspool_read_sleb128(unspool_reader *reader)
{
    return unspool_read_leb128(reader, true);
}

#endif
