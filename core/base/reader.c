#include "base/reader.h"

#define LEB128_MAX_BITS 70 /* ten bytes hold any 64-bit number */

static unspool_word extend_sign(unspool_word value, size_t bits)
{
    return bits < UNSPOOL_WORD_BITS ? value | -(2 * value >> bits) << bits : value;
}

UNSPOOL_NOINLINE unspool_word unspool_read_uleb128(unspool_reader *reader)
{
    unspool_word value = 0;

    for (unsigned bits = 0; bits != LEB128_MAX_BITS && reader->at != reader->end; bits += 7) {
        unspool_word byte = *reader->at++;

        if (bits < UNSPOOL_WORD_BITS)
            value += byte % 0x80 << bits;
        if (byte < 0x80)
            return value;
    }
    unspool_reader_fail(reader);
    return 0;
}

UNSPOOL_NOINLINE unspool_word unspool_read_sleb128(unspool_reader *reader)
{
    const uint8_t *start = reader->at;
    unspool_word value = unspool_read_uleb128(reader);

    return extend_sign(value, 7 * (size_t)(reader->at - start));
}

UNSPOOL_NOINLINE unspool_word unspool_read_number(unspool_reader *reader, unsigned form)
{
    unsigned size = form & ~UNSPOOL_SIGNED;
    const uint8_t *start = reader->at;
    unspool_word value = 0;

    if (size == UNSPOOL_LEB128)
        return form != size ? unspool_read_sleb128(reader) : unspool_read_uleb128(reader);
    unspool_skip(reader, size);
    if (reader->failed)
        return 0;
    for (const uint8_t *at = reader->at; at != start;)
        value = value << 8 | *--at;
    return form != size ? extend_sign(value, 8 * size) : value;
}
