/* Sequential, bounded reads from a table or a record.
 *
 * A read past the end gives zero and fails the reader, which from then on is at its end. So a
 * parser reads a whole entry and checks once. */
#ifndef UNSPOOL_BASE_READER_H
#define UNSPOOL_BASE_READER_H

#include "base/base.h"

typedef struct {
    const uint8_t *at, *end; /* at <= end, always */
    bool failed;
} unspool_reader;

static UNSPOOL_ALWAYS_INLINE void unspool_reader_begin(unspool_reader *reader, const uint8_t *at,
                                                       const uint8_t *end)
{
    reader->at = at;
    reader->end = end;
    reader->failed = false;
}

static UNSPOOL_ALWAYS_INLINE void unspool_reader_fail(unspool_reader *reader)
{
    reader->at = reader->end;
    reader->failed = true;
}

/* Starts at `address`, which may be anywhere, and reads no further than the end of `range`. */
static inline void unspool_reader_open(unspool_reader *reader, const unspool_range *range,
                                       unspool_word address)
{
    unspool_reader_begin(reader, unspool_pointer(address), unspool_pointer(range->end));
    if (!unspool_contains(range, address)) {
        reader->end = (const uint8_t *)reader; /* any address but NULL, on which C has no sums */
        unspool_reader_fail(reader);
    }
}

static UNSPOOL_ALWAYS_INLINE size_t unspool_reader_left(const unspool_reader *reader)
{
    return (size_t)(reader->end - reader->at);
}

static inline void unspool_skip(unspool_reader *reader, unspool_word size)
{
    if (size > unspool_reader_left(reader))
        unspool_reader_fail(reader);
    else
        reader->at += size;
}

/* Narrows the reader to its next `size` bytes. */
static inline void unspool_reader_limit(unspool_reader *reader, unspool_word size)
{
    if (size > unspool_reader_left(reader))
        unspool_reader_fail(reader);
    else
        reader->end = reader->at + size;
}

/* How a number is stored: its size in bytes or LEB128, and whether it is signed. */
#define UNSPOOL_LEB128 0u
#define UNSPOOL_SIGNED 0x10u

/* It keeps the low word of a wider number. A signed one comes back in two's complement, since
 * unsigned arithmetic may wrap on corrupt input where signed arithmetic must not. */
UNSPOOL_INTERNAL unspool_word unspool_read_number(unspool_reader *reader, unsigned form);

/* The same for one form alone, which is all that some images need. */
UNSPOOL_INTERNAL unspool_word unspool_read_uleb128(unspool_reader *reader);
UNSPOOL_INTERNAL unspool_word unspool_read_sleb128(unspool_reader *reader);

static inline uint8_t unspool_read_u8(unspool_reader *reader)
{
    if (reader->at != reader->end)
        return *reader->at++;
    unspool_reader_fail(reader);
    return 0;
}

/* At any alignment. */
static inline uint32_t unspool_read_u32(unspool_reader *reader)
{
    const uint8_t *bytes = reader->at;

    if (unspool_reader_left(reader) < 4) {
        unspool_reader_fail(reader);
        return 0;
    }
    reader->at += 4;
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

#endif
